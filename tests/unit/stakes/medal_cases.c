/* The rules of medals. */
#include "sim/voyage/voyage.h"
#include "unit/stakes/stakes_test.h"

static int medals(const struct play *play)
{
    return sim_medals(play_sim(play), play_thing(play, "near"));
}

START_TEST(a_better_time_earns_more_and_a_worse_one_loses_nothing)
{
    struct play play;
    play_open(&play, COAST(MEDALS));
    play_run(&play, "buy g\nsail near\nbuy g\nwait 2m");
    ck_assert_int_eq(play_count(&play, "near"), 1);
    ck_assert_int_eq(medals(&play), 0);
    play_run(&play, "sail near\nbuy g 2\nwait 2m"); /* exactly the bronze time */
    ck_assert_int_eq(medals(&play), 1);
    ck_assert_double_eq_tol(play_amount(&play, "cash"), 0.999 + 150 + 2 * 90, 1e-9);
    play_run(&play, "sail near\nbuy g 12\nwait 2m\nsail near\nbuy g\nwait 2m");
    ck_assert_int_eq(medals(&play), 3);
    ck_assert_int_eq(play_count(&play, "near"), 1);
    ck_assert_double_eq(play_income(&play, "cash"), 30.0);
    play_close(&play);
}
END_TEST

START_TEST(only_a_reward_that_travels_counts_on_a_voyage)
{
    struct play play;
    play_open(&play, COAST(MEDALS));
    play_run(&play, "sail near\nbuy g 12\nwait 10s\nsail near\nbuy g");
    ck_assert_double_eq(play_income(&play, "cash"), 3.0);
    play_close(&play);
}
END_TEST

START_TEST(conditions_measure_medals)
{
    struct play play;
    play_open(&play, COAST(MEDALS "[achievement two]\nneeds = medals near >= 2\n"
                                  "[achievement top]\nneeds = golds ports >= 1\n"));
    play_run(&play, "sail near\nbuy g 2\nwait 1m");
    ck_assert_int_eq(play_count(&play, "two"), 0);
    play_run(&play, "sail near\nbuy g 3\nwait 20s");
    ck_assert_int_eq(play_count(&play, "two"), 1);
    ck_assert_int_eq(play_count(&play, "top"), 0);
    play_run(&play, "sail near\nbuy g 4\nwait 5s");
    ck_assert_int_eq(play_count(&play, "top"), 1);
    play_close(&play);
}
END_TEST

START_TEST(a_time_from_before_there_were_medals_counts)
{
    struct play play;
    play_open(&play, COAST(""));
    play_run(&play, "buy g\nsail near\nbuy g 3\nwait 1m");
    ck_assert_int_eq(medals(&play), 0);
    play_change_rules(&play, COAST(MEDALS));
    ck_assert_int_eq(medals(&play), 2);
    ck_assert_double_eq(play_income(&play, "cash"), 6.0);
    play_close(&play);
}
END_TEST

void medal_cases(TCase *tests)
{
    tcase_add_test(tests, a_better_time_earns_more_and_a_worse_one_loses_nothing);
    tcase_add_test(tests, only_a_reward_that_travels_counts_on_a_voyage);
    tcase_add_test(tests, conditions_measure_medals);
    tcase_add_test(tests, a_time_from_before_there_were_medals_counts);
}
