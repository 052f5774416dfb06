/* The film: its plan, its stills, and its page. */
#include <stdlib.h>
#include <unistd.h>

#include "app/film/recorder.h"
#include "app/session/session.h"
#include "film/delta.h"
#include "screen/harness.h"
#include "ui/views/film/film_view.h"

enum {
    HOUR_TICKS = 3600 * SIM_TICKS_PER_S
};

static struct query_line frozen_save(const char *name)
{
    return query_line("%s/tests/fixtures/saves/%s.db", getenv("top_srcdir"), name);
}

static struct session *open_frozen(const struct query_line *path)
{
    struct error error = {0};
    struct session *session =
        session_open(&(struct session_config){.path = path->text, .read_only = true}, &error);
    ck_assert_msg(session != NULL, "%s", error.text);
    return session;
}

START_TEST(a_delta_gives_back_the_snapshot)
{
    static const char base[] = "a 1\nb 2\nc 3\nd 4\n";
    static const char *const snapshots[] = {base, "", "a 1\nb 22\nd 4\ne 5\n", "d 4\na 1\nb\n"};
    struct text back = {0};
    char *delta = film_delta_make(base, snapshots[_i]);
    film_delta_apply(base, delta, &back);
    ck_assert_str_eq(text_string(&back), snapshots[_i]);
    ck_assert_ptr_null(strstr(delta, "d 4"));
    text_free(&back);
    free(delta);
}
END_TEST

static int share_before_pct(const struct film *film, int64_t tick)
{
    int still = 0;
    while (still < film_length(film) && film_cue(film, still)->tick < tick)
        still++;
    return 100 * still / film_length(film);
}

START_TEST(the_first_hour_lasts_and_a_quiet_year_is_short)
{
    struct harness *harness = harness_new(HARNESS_MOON);
    const int64_t busy_ticks = query_tick(game_sim(harness->game));
    ck_assert_int_lt(busy_ticks, HOUR_TICKS);
    harness_play(harness, "wait 1y\n");
    const struct sim *sim = game_sim(harness->game);
    struct film *film = film_new(sim, 12345, query_tick(sim));
    ck_assert_int_gt(share_before_pct(film, HOUR_TICKS), 40);
    ck_assert_int_eq(film_cue(film, film_start(film))->tick, 12345);
    ck_assert_int_eq(film_end_tick(film), query_tick(sim));
    for (int still = 1; still < film_length(film); still++)
        ck_assert_int_ge(film_cue(film, still)->tick, film_cue(film, still - 1)->tick);
    film_free(film);
    harness_free(harness);
}
END_TEST

START_TEST(a_thread_records_a_released_save_to_the_bit)
{
    const struct query_line path = frozen_save("act2");
    struct session *session = open_frozen(&path);
    const struct sim *last = session_sim(session);
    struct film *film = film_new(last, 0, query_tick(last));
    struct recorder *recorder = recorder_start(film, path.text);
    for (int still = 0; still < film_length(film); still++) {
        while (film_ready(film) <= still && film_failure(film) == NULL)
            (void)usleep(1000);
        ck_assert_ptr_null(film_failure(film));
        struct sim *sim = film_look(film, still);
        const struct film_cue *cue = film_cue(film, still);
        ck_assert_int_eq(query_tick(sim), cue->tick);
        ck_assert_int_eq(film_thing_in(film, cue->page, sim), cue->page);
        ck_assert_int_eq(film_thing_in(film, cue->shot, sim), cue->shot);
        ck_assert(cue->tick < query_tick(last) || query_hash(sim) == query_hash(last));
        film_look_end(sim);
    }
    recorder_free(recorder);
    session_close(session);
}
END_TEST

/* Reaches the ending, and supplies its film with `ready` stills, all of the present. */
static struct film *end_game(struct harness *harness, int ready)
{
    harness->frame.can_film = true;
    (void)harness_text(harness);
    harness_play(harness, "buy rest\n");
    harness_hides(harness, "The water lies down");
    const struct film_wish wish = film_view_wish(harness->screen);
    ck_assert(wish.open);
    struct film *film = film_new(game_sim(harness->game), 0, wish.end_tick);
    while (film_ready(film) < ready && film_ready(film) < film_length(film))
        film_add(film, game_sim(harness->game));
    harness->frame.film = film;
    harness_wait(harness, 50);
    return film;
}

static void watch_for(struct harness *harness, int length_s)
{
    for (int i = 0; i < 2 * length_s; i++)
        harness_wait(harness, 500);
}

static void check_card_and_free(struct harness *harness, struct film *film)
{
    harness_shows(harness, "The water lies down");
    ck_assert(!film_view_wish(harness->screen).open);
    harness_sent(harness, "");
    harness_free(harness);
    film_free(film);
}

START_TEST(an_ending_opens_with_the_film_which_closes_by_itself)
{
    struct harness *harness = harness_new(HARNESS_MOON);
    struct film *film = end_game(harness, FILM_STILLS_MAX);
    watch_for(harness, film_length(film) / 10 - 1);
    harness_shows(harness, "enter skip");
    watch_for(harness, 2);
    check_card_and_free(harness, film);
}
END_TEST

START_TEST(it_waits_for_stills_and_can_be_skipped)
{
    struct harness *harness = harness_new(HARNESS_MOON);
    struct film *film = end_game(harness, 5);
    watch_for(harness, 70);
    harness_shows(harness, "enter skip");
    harness_keys(harness, "?");
    harness_shows(harness, "faster or slower");
    harness_keys(harness, "esc end");
    harness_shows(harness, "Reading the ledger");
    harness_keys(harness, "space enter");
    check_card_and_free(harness, film);
}
END_TEST

START_TEST(a_film_that_fails_gives_way_to_the_card)
{
    struct harness *harness = harness_new(HARNESS_MOON);
    struct film *film = end_game(harness, 5);
    film_fail(film, &(struct error){ERROR_INVALID, "the disk has gone"});
    watch_for(harness, 1);
    harness_shows(harness, "the disk has gone");
    check_card_and_free(harness, film);
}
END_TEST

START_TEST(with_motion_off_it_stands_still)
{
    struct harness *harness = harness_new(HARNESS_MOON);
    harness->settings.motion = false;
    struct film *film = end_game(harness, FILM_STILLS_MAX);
    harness_shows(harness, "paused at");
    char *before = strdup(harness_text(harness));
    watch_for(harness, 70);
    ck_assert_str_eq(harness_text(harness), before);
    free(before);
    harness_keys(harness, "enter");
    check_card_and_free(harness, film);
}
END_TEST

START_TEST(alone_it_is_scrubbed_and_no_key_reaches_the_game)
{
    const struct query_line path = frozen_save("act1");
    struct session *session = open_frozen(&path);
    const struct sim *last = session_sim(session);
    struct film *film = film_new(last, 0, query_tick(last));
    ck_assert(recorder_fill(film, path.text, NULL));
    struct harness *harness = harness_new(HARNESS_MILL);
    harness->frame.only_film = true;
    struct screen_frame frame = *harness_frame(harness);
    frame.sim = last;
    frame.film = film;
    const struct input inputs[] = {{.key = ' '},
                                   {.key = 'u'},
                                   {.key = '2'},
                                   {.key = ':'},
                                   {.kind = INPUT_CLICK, .x = 40, .y = 22},
                                   {.kind = INPUT_SCROLL_DOWN},
                                   {.key = INPUT_LEFT}};
    for (size_t i = 0; i < sizeof inputs / sizeof inputs[0]; i++)
        screen_input(harness->screen, &frame, &inputs[i]);
    screen_draw(harness->screen, &frame, &harness->canvas);
    struct text picture = {0};
    struct screen_request request;
    canvas_dump(&harness->canvas, &picture);
    const int still = 39 * (film_length(film) - 1) / 77 + 1 - 20;
    const struct query_line paused = query_line(
        "paused at %s ", duration_exact(film_cue(film, still)->tick * PACK_TICK_MS).text);
    ck_assert_msg(strstr(picture.bytes, paused.text) != NULL, "%s\n%s", paused.text, picture.bytes);
    ck_assert(!screen_take(harness->screen, &request));
    text_free(&picture);
    harness_free(harness);
    film_free(film);
    session_close(session);
}
END_TEST

void suite_fill(TCase *tests)
{
    tcase_add_loop_test(tests, a_delta_gives_back_the_snapshot, 0, 4);
    tcase_add_test(tests, the_first_hour_lasts_and_a_quiet_year_is_short);
    tcase_add_test(tests, a_thread_records_a_released_save_to_the_bit);
    tcase_add_test(tests, an_ending_opens_with_the_film_which_closes_by_itself);
    tcase_add_test(tests, it_waits_for_stills_and_can_be_skipped);
    tcase_add_test(tests, a_film_that_fails_gives_way_to_the_card);
    tcase_add_test(tests, with_motion_off_it_stands_still);
    tcase_add_test(tests, alone_it_is_scrubbed_and_no_key_reaches_the_game);
}
