/* Effects that last only while their notch is the one turned last. */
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

void notch_cases(TCase *tests)
{
    tcase_add_test(tests, only_the_latest_notch_has_its_passing_effects);
    tcase_add_test(tests, an_order_is_told_step_by_step_and_turns_nothing);
    tcase_add_test(tests, the_latest_notch_is_kept_in_a_snapshot);
}
