/* What holds from frame to frame, at any size and whatever is pressed. */
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "screen/cases.h"
#include "screen/harness.h"
#include "ui/screen/screen_state.h"

/* The cells that differ between this frame and the one after `length_ms`. */
static int changed_cells(struct harness *harness, int64_t length_ms)
{
    const int count = harness->canvas.width * harness->canvas.height;
    struct canvas_cell *before = mem_new((size_t)count, sizeof *before);
    int changed = 0;
    harness_text(harness);
    const struct canvas_cell *cells = canvas_at(&harness->canvas, 0, 0);
    memcpy(before, cells, (size_t)count * sizeof *before);
    harness_wait(harness, length_ms);
    for (int i = 0; i < count; i++)
        changed += memcmp(&before[i], &cells[i], sizeof *before) != 0;
    free(before);
    return changed;
}

/* The columns of the picture in the Mill at 80x24. The caller frees it. */
static char *scene_text(struct harness *harness)
{
    const struct canvas scene = canvas_part(&harness->canvas, 0, 3, 31, 14);
    struct text text = {0};
    canvas_dump(&scene, &text);
    return text_take(&text);
}

static int scene_changes(struct harness *harness, int steps, int64_t step_ms)
{
    int changes = 0;
    harness_text(harness);
    for (int i = 0; i < steps; i++) {
        char *before = scene_text(harness);
        harness_wait(harness, step_ms);
        char *after = scene_text(harness);
        changes += strcmp(before, after) != 0;
        free(before);
        free(after);
    }
    return changes;
}

static int surface_row(struct harness *harness)
{
    int y = 0;
    while (y < harness->canvas.height && (canvas_at(&harness->canvas, 0, y)->code != '~' ||
                                          canvas_at(&harness->canvas, 5, y)->code != '~'))
        y++;
    return y;
}

START_TEST(the_water_rises_and_falls)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    harness_wait(harness, 27000);
    const int high_y = surface_row(harness);
    harness_wait(harness, 120000);
    ck_assert_int_eq(surface_row(harness), high_y + 3);
    harness_free(harness);
}
END_TEST

START_TEST(the_scene_moves_unless_motion_is_off_or_the_game_rests)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    const int playing = scene_changes(harness, 160, PACK_TICK_MS);
    ck_assert_int_ge(playing, 8);
    ck_assert_int_le(playing, 32);
    harness->frame.resting = true;
    ck_assert_int_le(scene_changes(harness, 16, 500), 2);
    harness->frame.resting = false;
    harness->frame.slow_link = true;
    ck_assert_int_le(scene_changes(harness, 16, 500), 2);
    harness->frame.slow_link = false;
    harness->settings.motion = false;
    ck_assert_int_le(scene_changes(harness, 160, PACK_TICK_MS), 1);
    harness_free(harness);
}
END_TEST

START_TEST(a_paused_screen_is_still)
{
    struct harness *harness = harness_new(HARNESS_RACE);
    harness_play(harness, "pause\n");
    ck_assert_int_eq(changed_cells(harness, 5000), 0);
    harness_free(harness);
}
END_TEST

START_TEST(the_first_good_climbs_between_ticks)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    harness->frame.between = 0;
    char *early = mem_string(harness_text(harness));
    harness->frame.between = 0.5;
    const char *late = harness_text(harness);
    ck_assert_int_lt(strcmp(early, late), 0);
    ck_assert_str_eq(strchr(early, '\n'), strchr(late, '\n'));
    free(early);
    harness_free(harness);
}
END_TEST

static struct input random_input(uint64_t *seed, const struct canvas *canvas)
{
    static const char letters[] = "\r\r\r\r\t\t\x1b\x1b\x7f  jjjjkkhlgGtmaoinnexwKJsLpr+-uv:?Sf"
                                  "1234567890y";
    const int64_t kind = suite_below(seed, 20);
    struct input input = {
        .kind = kind < 15   ? INPUT_KEY
                : kind < 18 ? INPUT_CLICK
                            : (enum input_kind)(kind - 15),
        .key = (unsigned char)letters[suite_below(seed, sizeof letters - 1)],
        .x = (int)suite_below(seed, canvas->width + 2) - 1,
        .y = (int)suite_below(seed, canvas->height + 2) - 1,
        .text = "buy \xe6\xbd\xae %s %n \xff",
    };
    if (kind == 0)
        input.key = INPUT_UP + (uint32_t)suite_below(seed, INPUT_F1 - INPUT_UP + 1);
    return input;
}

static void random_resize(struct harness *harness, uint64_t *seed)
{
    const bool small = suite_below(seed, 3) == 0;
    harness_resize(harness, 1 + (int)suite_below(seed, small ? 44 : 220),
                   1 + (int)suite_below(seed, small ? 12 : 60));
}

/* Lets a view that works out one slow figure in each frame finish them all. */
static void settle(struct harness *harness)
{
    (void)harness_text(harness);
    for (int i = 0; i < 100 && harness->screen->redraw_ms == harness->frame.now_ms + 1; i++) {
        harness->frame.now_ms++;
        (void)harness_text(harness);
    }
}

/* Frames that repaint only a little must leave the picture that drawing it all would. Estimates are
 * kept for a while on purpose, so both pictures are drawn from the same ones. */
static void check_patched_is_whole(struct harness *harness)
{
    settle(harness);
    char *patched = mem_string(harness_text(harness));
    harness->screen->stale = true;
    const char *whole = harness_text(harness);
    for (const char *row = patched; *row != '\0';) {
        const int length = (int)strcspn(row, "\n") + 1;
        if (strncmp(row, whole, (size_t)length) != 0)
            ck_abort_msg("patched:\n%.*swhole:\n%.*s", length, row, (int)strcspn(whole, "\n"),
                         whole);
        row += length;
        whole += length;
    }
    free(patched);
}

/* `make check-random-input` runs it fifty times as long. */
static void press_at_random(struct harness *harness, uint64_t seed)
{
    const int inputs = getenv("TIDEMILL_SEEDS") == NULL ? 1200 : 60000;
    for (int i = 0; i < inputs; i++) {
        if (suite_below(&seed, 12) == 0)
            random_resize(harness, &seed);
        if (suite_below(&seed, 10) == 0)
            harness_wait(harness, suite_below(&seed, 20000));
        if (suite_below(&seed, 100) == 0)
            harness->frame.banner = harness->frame.banner == NULL ? "The disk is full." : NULL;
        harness_input(harness, random_input(&seed, &harness->canvas));
        if (i % 8 == 0)
            check_patched_is_whole(harness);
    }
    text_clear(&harness->requests);
    harness_resize(harness, 80, 24);
    /* With a draft, the first q only warns. */
    harness_keys(harness, "esc esc esc q q");
    ck_assert_ptr_nonnull(strstr(text_string(&harness->requests), "<quit>"));
}

START_TEST(random_input_at_random_sizes_does_no_harm)
{
    struct harness *harness = harness_new((enum harness_stage)_i);
    press_at_random(harness, 77 + (uint64_t)_i);
    harness_free(harness);
}
END_TEST

static const char *const odd_packs[] = {
    /* Nothing to do, and nothing but a crank. */
    "[pack]\nname = a\n[resource r]\n",
    "[pack]\nname = a\ncrank = 1 r\n[resource r]\n[story s]\ntext = Alone.\n",
    /* Wide names, huge numbers, achievements without a story, and art with no water. */
    "[pack]\nname = a\n[resource r]\ntitle = 潮潮潮潮潮潮潮潮潮潮潮潮潮潮潮潮\nstart = 1e99999\n"
    "[generator g]\ntitle = 潮潮潮潮潮潮潮潮潮潮潮潮潮潮\ncost = 1e99990 r\nmakes = 1e123456 r\n"
    "[upgrade u]\ncost = 1e200000 r\neffect = g x1e5000\n[achievement a]\nneeds = g >= 2\n"
    "[scene s]\nsize = 1 1\n[art x]\nscene = s\nrow = |#####|\n",
};

START_TEST(random_input_does_no_harm_under_an_odd_pack)
{
    struct harness *harness = harness_new_of(odd_packs[_i]);
    press_at_random(harness, (uint64_t)_i);
    harness_free(harness);
}
END_TEST

START_TEST(a_change_of_pack_leaves_no_view_holding_old_things)
{
    struct harness *harness = harness_new(HARNESS_RACE);
    char *source = suite_read("data/lemonade.pack");
    struct harness *other = harness_new_of(source);
    struct game *game = harness->game;
    harness_keys(harness, "5 1 G i");
    harness->game = other->game;
    other->game = game;
    harness_free(other);
    harness_shows(harness, "> Lemonade stand");
    harness_wait(harness, 1000);
    harness_keys(harness, "enter");
    harness_sent(harness, "buy stand\n");
    harness_free(harness);
    free(source);
}
END_TEST

START_TEST(another_games_past_is_no_news)
{
    struct harness *harness = harness_new(HARNESS_MILL);
    struct harness *later = harness_new(HARNESS_PORT_WON);
    struct game *game = harness->game;
    harness_keys(harness, "?");
    harness->game = later->game;
    later->game = game;
    harness_free(later);
    screen_restart(harness->screen);
    harness_shows(harness, "> Mortar");
    harness_hides(harness, "Gate*");
    harness_free(harness);
}
END_TEST

START_TEST(a_short_absence_gets_no_card_and_two_unread_make_one)
{
    struct harness *harness = harness_new(HARNESS_MILL);
    static const char *const absences[] = {"wait 30s\n", "wait 1h\n", "wait 2h\n"};
    static const char *const shown[] = {"> Mortar", "away for 1h", "away for 3h"};
    for (size_t i = 0; i < MEM_COUNT(absences); i++) {
        struct sim *before = sim_clone(game_sim(harness->game));
        harness_play(harness, absences[i]);
        screen_away(harness->screen, harness_frame(harness), before);
        sim_free(before);
        harness_shows(harness, shown[i]);
    }
    harness_free(harness);
}
END_TEST

void frame_cases(TCase *tests)
{
    tcase_add_test(tests, the_water_rises_and_falls);
    tcase_add_test(tests, the_scene_moves_unless_motion_is_off_or_the_game_rests);
    tcase_add_test(tests, a_paused_screen_is_still);
    tcase_add_test(tests, the_first_good_climbs_between_ticks);
    tcase_add_loop_test(tests, random_input_at_random_sizes_does_no_harm, 0, HARNESS_STAGES);
    tcase_add_loop_test(tests, random_input_does_no_harm_under_an_odd_pack, 0,
                        (int)MEM_COUNT(odd_packs));
    tcase_add_test(tests, a_change_of_pack_leaves_no_view_holding_old_things);
    tcase_add_test(tests, another_games_past_is_no_news);
    tcase_add_test(tests, a_short_absence_gets_no_card_and_two_unread_make_one);
}
