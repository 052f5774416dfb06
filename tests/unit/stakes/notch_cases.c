/* Effects that last only while their notch is the one turned last. */
#include "describe/mill.h"
#include "describe/topics.h"
#include "unit/stakes/stakes_test.h"

#define HOURS                                                                                      \
    "[pack]\nname = test\n[resource cash]\nstart = 10\n"                                           \
    "[generator g]\ncost = 1 cash\nmakes = 1 cash\nlasts = ever\n"                                 \
    "[layer moon]\nby-hand = no\n[layer era]\n"                                                    \
    "[notch a]\nresets = moon\nlasts = moon\neffect = g x2\nwhile-latest = g x5\n"                 \
    "[notch b]\nresets = moon\nlasts = moon\nwhile-latest = g x7\n"                                \
    "[notch c]\nresets = moon\nlasts = moon\n"

START_TEST(only_the_latest_notch_has_its_passing_effects)
{
    struct play play;
    play_open(&play, HOURS);
    play_run(&play, "buy g\nturn a");
    ck_assert_double_eq(play_income(&play, "cash"), 10.0);
    play_run(&play, "turn b");
    ck_assert_double_eq(play_income(&play, "cash"), 14.0);
    play_run(&play, "reset era");
    ck_assert_double_eq(play_income(&play, "cash"), 1.0);
    play_run(&play, "turn b\nturn a");
    ck_assert_double_eq(play_income(&play, "cash"), 10.0);
    play_run(&play, "turn c");
    ck_assert_double_eq(play_income(&play, "cash"), 2.0);
    play_close(&play);
}
END_TEST

START_TEST(the_latest_notch_is_kept_in_a_snapshot)
{
    struct play play;
    play_open(&play, HOURS);
    play_run(&play, "buy g\nturn b\nturn a");
    play_change_rules(&play, HOURS);
    ck_assert_double_eq(play_income(&play, "cash"), 10.0);
    play_close(&play);
}
END_TEST

START_TEST(an_order_is_told_step_by_step_and_turns_nothing)
{
    struct play play;
    struct rows rows = {0};
    struct text told = {0};
    struct error error;
    play_open(&play, HOURS);
    const struct describe_context context = {.sim = play_sim(&play)};
    ck_assert(topic_describe(topic_named("moon"), &context, "b a", &rows, &error));
    rows_text(&rows, &told);
    ck_assert_str_eq(text_string(&told),
                     "1. b\nUntil the next: g x7.\n2. a\nUntil the next: g x5.\n");
    ck_assert_int_eq(play_count(&play, "b"), 0);
    ck_assert(!topic_describe(topic_named("moon"), &context, "a a", &rows, &error));
    ck_assert(!topic_describe(topic_named("moon"), &context, "g", &rows, &error));
    ck_assert_ptr_nonnull(strstr(error.text, "no notch 'g'"));
    text_free(&told);
    rows_free(&rows);
    play_close(&play);
}
END_TEST

static void assert_told(struct play *play, const char *topic, const char *words, bool told)
{
    struct describe_context context = describe_open(play_sim(play), NUM_SUFFIX);
    struct rows rows = {0};
    struct text text = {0};
    struct error error;
    ck_assert(topic_describe(topic_named(topic), &context, "", &rows, &error));
    rows_text(&rows, &text);
    ck_assert_msg((strstr(text_string(&text), words) != NULL) == told, "%s", text_string(&text));
    text_free(&text);
    rows_free(&rows);
    describe_close(&context);
}

/* A reset gives 1 mud for each second of the run. */
#define DEAR_HOURS                                                                                 \
    "[pack]\nname = test\n[resource cash]\nstart = 1\n[resource mud]\nlasts = flood\n"             \
    "[generator g]\ncost = 1 cash\nmakes = 1 cash\nlasts = ever\n"                                 \
    "[layer flood]\ngives = mud\nfrom = cash\nat = 1\n"                                            \
    "[layer moon]\nby-hand = no\neffect = notches cost x7\n"                                       \
    "[notch a]\nresets = moon\nlasts = moon\ncost = 3500 mud\n"                                    \
    "[notch b]\nresets = moon\nlasts = moon\ncost = 3500 mud\n"                                    \
    "[goal turned]\nneeds = moon >= 1\n"

START_TEST(the_goal_of_a_notch_has_a_time_and_a_share)
{
    struct play play;
    struct query_goal goal;
    play_open(&play, DEAR_HOURS);
    play_run(&play, "buy g\nwait 5m");
    struct describe_context context = describe_open(play_sim(&play), NUM_SUFFIX);
    query_goal(context.sim, &goal);
    const struct describe_goal_way way = describe_goal_way(&context, &goal);
    ck_assert_int_eq(way.time.tick, INT64_C(3600) * SIM_TICKS_PER_S);
    ck_assert(way.share > 0.0 && way.share < 1.0);
    describe_close(&context);
    play_close(&play);
}
END_TEST

START_TEST(what_only_the_first_notch_does_is_told_before_it)
{
    struct play play;
    play_open(&play, DEAR_HOURS);
    play_run(&play, "buy g\nwait 1h\nreset flood");
    assert_told(&play, "moon", "If first: also the price of all notches x7", true);
    play_run(&play, "turn a");
    assert_told(&play, "moon", "If first", false);
    play_close(&play);
}
END_TEST

void notch_cases(TCase *tests)
{
    tcase_add_test(tests, the_goal_of_a_notch_has_a_time_and_a_share);
    tcase_add_test(tests, what_only_the_first_notch_does_is_told_before_it);
    tcase_add_test(tests, only_the_latest_notch_has_its_passing_effects);
    tcase_add_test(tests, an_order_is_told_step_by_step_and_turns_nothing);
    tcase_add_test(tests, the_latest_notch_is_kept_in_a_snapshot);
}
