/* The estuary's page: alone, over a game, and on another view's errand. */
#include <string.h>

#include "base/mem.h"
#include "base/random.h"
#include "harbour/harbour.h"
#include "screen/harness.h"
#include "solver/par.h"
#include "ui/screen/screen_state.h"
#include "ui/views/estuary/parts.h"

enum {
    FRIDAY = 20812 /* 2026-12-25 */
};

static struct bests bests;
static struct estuary_id only;

static struct harness *open_game(void)
{
    struct harness *harness = harness_new(HARNESS_MILL);
    bests = (struct bests){0};
    harness->frame.bests = &bests;
    harness->frame.today = FRIDAY;
    return harness;
}

static void close_game(struct harness *harness)
{
    harness_free(harness);
    bests_free(&bests);
}

static void await_par(struct harness *harness)
{
    harness_hides(harness, "Time ");
    harness_wait(harness, ESTUARY_WAIT_MS);
    harness_shows(harness, "Time ");
}

/* A newcomer's offer of the lessons is turned down. */
static struct harness *open_alone(struct estuary_id id)
{
    struct harness *harness = open_game();
    only = id;
    harness->frame.only_estuary = &only;
    await_par(harness);
    if (id.lesson == 0)
        harness_keys(harness, "2");
    return harness;
}

static struct puzzle *puzzle_of(const struct harness *harness)
{
    return &((struct estuary_page *)screen_view_state(harness->screen))->puzzle;
}

START_TEST(each_part_is_pictured)
{
    struct harness *harness = open_alone(estuary_id_of_day(FRIDAY));
    harness_pictures(harness, "estuary");
    harness_keys(harness, "2 j");
    harness_pictures(harness, "estuary-race");
    harness_keys(harness, "enter 3");
    harness_wait(harness, PAR_CACHE_WAIT_MS);
    harness_pictures_at(harness, "estuary-sluices", "80x24");
    harness_keys(harness, "4 j");
    harness_pictures_at(harness, "estuary-choices", "80x24");
    harness_keys(harness, "6");
    harness_pictures_at(harness, "estuary-share", "80x24");
    harness_keys(harness, "7");
    harness_pictures_at(harness, "estuary-days", "80x24");
    close_game(harness);
}
END_TEST

START_TEST(every_edit_changes_the_time_at_once_and_can_be_undone)
{
    static const char *const edits[] = {"2 j enter", "3 w", "4 j enter"};
    struct harness *harness = open_alone(estuary_id_of_day(FRIDAY));
    const struct puzzle *puzzle = puzzle_of(harness);
    const int64_t start_ticks = puzzle->score.ticks;
    harness_keys(harness, edits[_i]);
    const int64_t ticks = estuary_score(puzzle->estuary, &puzzle->plan).ticks;
    ck_assert_int_ne(ticks, start_ticks);
    harness_shows(harness, query_line("Time %s", describe_estuary_time(ticks).text).text);
    harness_keys(harness, "1 u");
    harness_shows(harness, query_line("Time %s", describe_estuary_time(start_ticks).text).text);
    harness_keys(harness, "L");
    ck_assert_int_eq(puzzle->score.ticks, ticks);
    harness_sent(harness, "");
    close_game(harness);
}
END_TEST

START_TEST(a_newcomer_is_led_through_the_lessons_and_a_best_is_resumed)
{
    struct harness *harness = open_game();
    harness_keys(harness, "D");
    harness_shows(harness, "New to estuaries?");
    harness_keys(harness, "1");
    await_par(harness);
    harness_hides(harness, "next puzzle");
    harness_keys(harness, "2 k l l");
    harness_shows(harness, "With enter: 2h 19m 12s");
    harness_keys(harness, "enter");
    harness_shows(harness, "Silver is yours!");
    harness_keys(harness, "n");
    await_par(harness);
    harness_shows(harness, "(lesson 2)");
    harness_click(harness, "Days");
    harness_shows(harness, "[##.] silver, 80% of par");
    harness_keys(harness, "g enter");
    await_par(harness);
    harness_shows(harness, "Time 2h 19m 12s");
    harness_keys(harness, "space esc");
    harness_hides(harness, "Time 2h");
    harness_sent(harness, "");
    close_game(harness);
}
END_TEST

START_TEST(a_host_gives_no_hints_until_the_day_is_over)
{
    struct harness *harness = open_alone(estuary_id_of_day(FRIDAY));
    harness->frame.restricted = true;
    harness_keys(harness, "3");
    harness_wait(harness, PAR_CACHE_WAIT_MS);
    harness_keys(harness, "H H");
    harness_hides(harness, "Hint");
    harness->frame.today++;
    harness_keys(harness, "H");
    harness_shows(harness, "Hint 1");
    close_game(harness);
}
END_TEST

START_TEST(a_work_is_replaced_without_a_question)
{
    struct harness *harness = open_alone(estuary_id_of_lesson(1));
    harness_keys(harness, "2 k l l enter j j j enter");
    harness_shows(harness, "Site 3 has Fulling mill");
    harness_hides(harness, "Make the move");
    close_game(harness);
}
END_TEST

START_TEST(beating_par_is_an_occasion)
{
    struct harness *harness = open_alone(estuary_id_of_lesson(1));
    struct estuary_page *page = screen_view_state(harness->screen);
    page->puzzle.par_ticks = page->puzzle.score.ticks - 1;
    harness_keys(harness, "2 k l l enter");
    harness_shows(harness, "*** You have beaten par by 1h 23m");
    close_game(harness);
}
END_TEST

START_TEST(a_member_of_a_harbour_can_post)
{
    struct harness *harness = open_alone(estuary_id_of_day(FRIDAY));
    struct harbour_player me = {0};
    struct harbour harbour = {.me = &me};
    harness_keys(harness, "3 w 6 enter");
    harness_sent(harness, "");
    harness->frame.harbour = &harbour;
    harness_keys(harness, "enter");
    ck_assert_ptr_nonnull(strstr(text_string(&harness->requests),
                                 query_line("post %s", bests.items[0].code.text).text));
    close_game(harness);
}
END_TEST

static int64_t taken_ticks;

static void take(const struct view_context *context, const struct estuary *estuary,
                 const struct estuary_plan *plan, int64_t par_ticks)
{
    ck_assert_ptr_ne(context->pack, estuary->pack);
    taken_ticks = estuary_score(estuary, plan).ticks;
    ck_assert_int_eq(par_ticks, taken_ticks);
}

START_TEST(an_errand_gets_its_plan)
{
    struct harness *harness = open_game();
    struct solver_par par;
    const struct estuary_id id = estuary_id_of_lesson(2);
    estuary_free(solver_find(&id, &par, NULL, NULL));
    const struct view_context context = screen_follow(harness->screen, harness_frame(harness));
    estuary_view_open(&context, &(struct estuary_errand){id, "sail", take});
    await_par(harness);
    ck_assert(puzzle_set(puzzle_of(harness), &par.plan, NULL));
    harness_shows(harness, "c sail");
    harness_hides(harness, "Days");
    harness_keys(harness, "z c");
    harness_shows(harness, "it takes bronze");
    harness_keys(harness, "u c");
    ck_assert_int_eq(taken_ticks, par.ticks);
    ck_assert_int_eq(harness->screen->depth, 0);
    close_game(harness);
}
END_TEST

/* The general test of random input seldom waits for par, so it does not get far into the page. */
START_TEST(random_input_keeps_the_time_true)
{
    static const char *const keys[] = {"h", "j", "k", "l", "enter", "enter", "x", "I", "u",
                                       "z", "L", "i", "?", "f",     "w",     ".", "p", "space",
                                       "H", "G", "2", "2", "3",     "4",     "1", "5", "6"};
    struct harness *harness = open_alone(estuary_id_of_day(FRIDAY + _i));
    uint64_t seed = (uint64_t)_i + 1;
    for (int i = 0; i < 400; i++) {
        const uint64_t dice = random_next(&seed);
        if (dice % 25 == 0)
            harness_resize(harness, 20 + (int)(dice >> 8 & 127), 5 + (int)(dice >> 16 & 31));
        else
            harness_keys(harness, keys[(dice >> 8) % MEM_COUNT(keys)]);
        const struct puzzle *puzzle = puzzle_of(harness);
        ck_assert_int_eq(puzzle->score.ticks, estuary_score(puzzle->estuary, &puzzle->plan).ticks);
        ck_assert_int_le(puzzle->past_count > 0 ? puzzle_best_ticks(puzzle) : 0,
                         memcmp(&puzzle->plan, &puzzle->estuary->start, sizeof puzzle->plan) != 0
                             ? puzzle->score.ticks
                             : SIM_NEVER);
    }
    ck_assert_uint_eq(bests.count, 1);
    close_game(harness);
}
END_TEST

void suite_fill(TCase *tests)
{
    tcase_add_test(tests, each_part_is_pictured);
    tcase_add_loop_test(tests, every_edit_changes_the_time_at_once_and_can_be_undone, 0, 3);
    tcase_add_test(tests, a_newcomer_is_led_through_the_lessons_and_a_best_is_resumed);
    tcase_add_test(tests, a_host_gives_no_hints_until_the_day_is_over);
    tcase_add_test(tests, a_work_is_replaced_without_a_question);
    tcase_add_test(tests, beating_par_is_an_occasion);
    tcase_add_test(tests, a_member_of_a_harbour_can_post);
    tcase_add_test(tests, an_errand_gets_its_plan);
    tcase_add_loop_test(tests, random_input_keeps_the_time_true, 0, 3);
}
