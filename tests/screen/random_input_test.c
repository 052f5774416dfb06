/* Seeded random keys, clicks, commands and resizes, through every view in the table of views. It
 * finds most under the sanitizers. The log names each seed before it is played, and
 * TIDEMILL_FIRST_SEED=N TIDEMILL_SEEDS=1 plays one again. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "film/film.h"
#include "query/complete.h"
#include "screen/neighbours.h"
#include "screen/starts.h"
#include "ui/screen/bars/tabs.h"
#include "ui/screen/screen_state.h"
#include "ui/views/views.h"

enum {
    FILM_STILLS_READY = 45,
    STEPS_IN_VIEW = 12, /* before the next view in the table is asked for */
};

struct player {
    struct harness *harness;
    struct harbour *harbour;
    struct film *film;
    uint64_t seed;
};

/* The inputs that each view has been given. */
static int inputs[SCREEN_VIEWS_MAX];

static int below(struct player *player, int bound)
{
    return (int)suite_below(&player->seed, bound);
}

static void give(struct player *player, struct input input)
{
    struct harness *harness = player->harness;
    const struct screen *screen = harness->screen;
    const bool on_view = screen->shape == SCREEN_FRAMED || screen->shape == SCREEN_WHOLE;
    inputs[screen->stack[screen->depth]] += on_view && !screen->prompt.open && !screen->dialog.open;
    harness_input(harness, input);
}

static void press_bound_key(struct player *player)
{
    static const enum action common[] = {ACTION_DOWN, ACTION_DOWN, ACTION_UP, ACTION_SELECT,
                                         ACTION_EXPLAIN};
    const enum action action = below(player, 2) == 0 ? common[below(player, MEM_COUNT(common))]
                                                     : (enum action)below(player, ACTION_COUNT);
    give(player, (struct input){.key = player->harness->screen->keys.keys[action][0]});
}

/* What the view offers is the way to its pages and dialogs. */
static void press_offered_key(struct player *player)
{
    struct screen *screen = player->harness->screen;
    const struct view_context context = screen_follow(screen, harness_frame(player->harness));
    struct view_hints hints = {0};
    if (screen->shape == SCREEN_FRAMED && !screen->stale && screen_view(screen)->hints != NULL)
        screen_view(screen)->hints(screen_view_state(screen), &context, &hints);
    const enum action action =
        hints.count == 0 ? ACTION_SELECT : hints.items[below(player, hints.count)].action;
    give(player, (struct input){.key = screen->keys.keys[action][0]});
}

static void press_any_key(struct player *player)
{
    static const uint32_t keys[] = {'y', '1', 0xe9, 0x43e, 0x6f6e, 0x301, 0x1f30a, INPUT_F12};
    const uint32_t key =
        below(player, 2) == 0 ? keys[below(player, MEM_COUNT(keys))] : (uint32_t)below(player, 128);
    give(player, (struct input){.key = below(player, 4) == 0 ? key | INPUT_ALT : key,
                                .repeat = (enum input_repeat)below(player, INPUT_HELD + 1)});
}

static void use_mouse(struct player *player)
{
    static const enum input_kind kinds[] = {INPUT_CLICK, INPUT_CLICK, INPUT_SCROLL_UP,
                                            INPUT_SCROLL_DOWN};
    struct input input = {.kind = kinds[below(player, MEM_COUNT(kinds))]};
    input.x = below(player, player->harness->canvas.width + 2) - 1;
    input.y = below(player, player->harness->canvas.height + 2) - 1;
    for (int clicks = 1 + below(player, 2); clicks > 0; clicks--)
        give(player, input);
}

static void resize(struct player *player)
{
    static const int most[][2] = {{45, 12}, {90, 26}, {90, 26}, {220, 70}};
    const int *size = most[below(player, MEM_COUNT(most))];
    const int width = size[0] - below(player, size[0]) / (1 + below(player, 2));
    harness_resize(player->harness, width,
                   size[1] - below(player, size[1]) / (1 + below(player, 2)));
}

/* Closes any prompt or dialog first. */
static void type_line(struct player *player, const char *line)
{
    harness_keys(player->harness, "esc :");
    give(player, (struct input){.kind = INPUT_PASTE, .text = line});
    harness_keys(player->harness, "enter");
}

/* Only its start is ready, and every still is of the present. */
static void give_film(struct player *player)
{
    const struct sim *sim = game_sim(player->harness->game);
    film_free(player->film);
    player->harness->frame.film = player->film = film_new(sim, 0, query_tick(sim));
    while (film_ready(player->film) < FILM_STILLS_READY)
        film_add(player->film, sim);
}

/* A view that cannot be opened by name is left to be found by the random keys. */
static void open_view(struct player *player, int index)
{
    player->harness->frame.can_film = views_at(index) == &film_view;
    if (views_at(index) == &film_view)
        give_film(player);
    type_line(player, query_line("view %s", views_at(index)->name).text);
    if (views_at(index) == &news_view)
        screen_revised(player->harness->screen, harness_frame(player->harness));
    if (views_at(index) == &visit_view)
        neighbours_visit(player->harness, player->harbour, game_sim(player->harness->game));
}

/* Built word by word from what completion offers, so that new commands are tried too. The game gets
 * some directly, as it does from another shell. */
static void give_command(struct player *player)
{
    struct text line = {0};
    struct text words = {0};
    for (int left = 2 + below(player, 3); left > 0; left--) {
        text_clear(&words);
        (void)query_complete(game_sim(player->harness->game), text_string(&line), &words);
        if (words.length_bytes == 0)
            break;
        const char *word = text_string(&words) + below(player, (int)words.length_bytes);
        while (word > text_string(&words) && word[-1] != '\n')
            word--;
        text_printf(&line, "%.*s ", (int)strcspn(word, "\n"), word);
    }
    if (below(player, 4) == 0)
        type_line(player, text_string(&line));
    else
        (void)game_command(player->harness->game, text_string(&line), NULL, NULL);
    text_free(&line);
    text_free(&words);
}

static void let_time_pass(struct player *player)
{
    static const int64_t lengths_ms[] = {PACK_TICK_MS, 1000, 1000, 1000, 20000, 600000};
    struct harness *harness = player->harness;
    const int64_t length_ms = lengths_ms[below(player, MEM_COUNT(lengths_ms))];
    struct predict_trial *before = predict_trial_new();
    if (below(player, 2) == 0)
        (void)game_command(harness->game, "resume", NULL, NULL);
    predict_trial_begin(before, game_sim(harness->game));
    harness_wait(harness, length_ms);
    if (below(player, 2) == 0)
        screen_away(harness->screen, harness_frame(harness), predict_trial_sim(before));
    predict_trial_free(before);
}

static void take_step(struct player *player)
{
    static void (*const steps[])(struct player *) = {
        press_bound_key,   press_bound_key, press_bound_key, press_offered_key, press_offered_key,
        press_offered_key, press_any_key,   use_mouse,       use_mouse,         resize,
        give_command,      let_time_pass};
    struct harness *harness = player->harness;
    steps[below(player, MEM_COUNT(steps))](player);
    const uint64_t hash = query_hash(game_sim(harness->game));
    const char *picture = harness_text(harness);
    const struct canvas_cursor cursor = screen_cursor(harness->screen);
    ck_assert_msg(query_hash(game_sim(harness->game)) == hash, "drawing changed the game");
    ck_assert_msg(canvas_at(&harness->canvas, cursor.x, cursor.y) != NULL,
                  "the cursor is outside\n%.3000s", picture);
    ck_assert_msg(strstr(picture, "(null)") == NULL, "NULL is printed in\n%.3000s", picture);
}

static void play(int seed)
{
    (void)fprintf(stderr, "seed %d\n", seed);
    struct player player = {.seed = (uint64_t)seed};
    player.harness = starts_open(seed % starts_count(), &player.seed);
    player.harness->frame.harbour = player.harbour = neighbours_new();
    player.harness->frame.harbour_looks = 1;
    for (int step = 0; step < STEPS_IN_VIEW * views_count(); step++) {
        if (step % STEPS_IN_VIEW == 0)
            open_view(&player, (seed + step / STEPS_IN_VIEW) % views_count());
        take_step(&player);
    }
    /* Wherever that has left the player, there is a way out. */
    text_clear(&player.harness->requests);
    type_line(&player, "quit");
    harness_sent(player.harness, "<quit>\n");
    harness_free(player.harness);
    harbour_free(player.harbour);
    film_free(player.film);
}

static int setting(const char *variable, int otherwise)
{
    int64_t value = 0;
    const char *text = getenv(variable);
    return text != NULL && text_to_int(text, &value) ? (int)value : otherwise;
}

START_TEST(every_view_is_reached_and_takes_any_input)
{
    int seed = 0;
    while (seed < starts_count())
        play(seed++);
    /* A page that only one key opens may be missed by chance in one game from each start. */
    for (int i = 0; i < views_count(); i++) {
        while (inputs[i] == 0 && seed < 4 * starts_count())
            play(seed++);
        ck_assert_msg(inputs[i] > 0, "no input reached '%s'; see tests/screen/starts.h",
                      views_at(i)->name);
    }
}
END_TEST

/* Whether one voyage outlasts another depends on both ports, so every pair is tried. */
START_TEST(every_tab_is_drawn_with_each_pair_of_voyages)
{
    struct harness *harness = starts_open_with_ports();
    const struct pack *pack = query_pack(game_sim(harness->game));
    int pairs = 0;
    PACK_EACH (pack, PACK_PORT, first) {
        PACK_EACH (pack, PACK_PORT, second) {
            if (!starts_queue_voyages(harness, first, second))
                continue;
            pairs++;
            /* A young run is so busy that a forecast would stop before the second voyage. */
            harness_play(harness, "wait 1h\n");
            /* A new screen, so that each view starts on what it would choose to show first. */
            screen_restart(harness->screen);
            for (int tab = 0; tab < tabs_count(harness->screen) || tab == 0; tab++)
                harness_keys(harness, "tab");
        }
    }
    ck_assert_int_ge(pairs, 50);
    harness_free(harness);
}
END_TEST

START_TEST(more_seeds)
{
    play(_i);
}
END_TEST

void suite_fill(TCase *tests)
{
    const int first = setting("TIDEMILL_FIRST_SEED", starts_count());
    if (getenv("TIDEMILL_FIRST_SEED") == NULL) {
        tcase_add_test(tests, every_view_is_reached_and_takes_any_input);
        tcase_add_test(tests, every_tab_is_drawn_with_each_pair_of_voyages);
    }
    tcase_add_loop_test(tests, more_seeds, first, first + setting("TIDEMILL_SEEDS", 0));
}
