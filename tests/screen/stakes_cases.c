/* Medals, hints, the table of exports and the folds of a long list, on the screen. */
#include "screen/cases.h"
#include "screen/harness.h"

/* N of `g` win in 60 / N seconds. */
#define COAST                                                                                      \
    "[pack]\nname = test\nships = 1\n[resource cash]\nstart = 1\n"                                 \
    "[generator g]\ncost = 0.001 cash\ngrowth = 1.01\nmakes = 1 cash\n"                            \
    "[port near]\ntitle = Near\nat = 9 2\nlanes = home, far\ngoal = made cash >= 60\n"             \
    "season = 10m\nexports = cash x4\nbronze = 30s\nsilver = 20s\ngold = 5s\n"                     \
    "bronze-reward = g x2\nsilver-reward = g x3\ngold-reward = g x5\n"                             \
    "hint = A nudge.\nhint-2 = A push.\nhint-3 = The answer: ffw\n"                                \
    "[port far]\ntitle = Far\nat = 9 5\ngoal = made cash >= 1e9\nexports = g x7\n"

static struct harness *open_chart(const char *script)
{
    struct harness *harness = harness_new_of(COAST);
    harness_play(harness, script);
    (void)harness_text(harness);
    harness_prompt(harness, "view chart");
    return harness;
}

START_TEST(the_outlook_names_the_medal_that_is_then_won)
{
    struct harness *harness = open_chart("buy g\nsail near\nbuy g 2");
    harness_shows(harness, "Bronze, 10s too slow for");
    harness_wait(harness, 31000);
    harness_shows(harness, "Near is won");
    harness_shows(harness, "Bronze, for a time of 30s");
    harness_keys(harness, "enter");
    harness_shows(harness, "B Near");
    harness_free(harness);
}
END_TEST

START_TEST(only_a_better_medal_gets_another_card)
{
    struct harness *harness = open_chart("buy g\nsail near\nbuy g 2\nwait 1m\nsail near\nbuy g 2");
    harness_shows(harness, "No new medal");
    harness_wait(harness, 31000);
    harness_hides(harness, "for a time of");
    harness_play(harness, "sail near\nbuy g 3");
    harness_wait(harness, 21000);
    harness_shows(harness, "A silver medal at Near");
    harness_shows(harness, "For gold,");
    harness_keys(harness, "enter");
    harness_prompt(harness, "view runs");
    harness_shows(harness, "2 of 3");
    harness_shows(harness, "silver");
    harness_free(harness);
}
END_TEST

START_TEST(a_ports_hints_come_one_for_each_key)
{
    struct harness *harness = open_chart("buy g\nsail near");
    harness_resize(harness, 160, 45);
    harness_hides(harness, "A nudge");
    harness_keys(harness, "enter");
    harness_hides(harness, "A nudge");
    harness_prompt(harness, "view mill");
    harness_hides(harness, "A nudge");
    harness_keys(harness, "H");
    harness_shows(harness, "A nudge");
    harness_hides(harness, "A push");
    harness_keys(harness, "H");
    harness_shows(harness, "A push");
    harness_hides(harness, "The answer");
    harness_keys(harness, "H");
    harness_shows(harness, "The answer: ffw");
    harness_hides(harness, "ffw.");
    harness_sent(harness, "");
    harness_free(harness);
}
END_TEST

START_TEST(one_table_has_every_export_and_lane)
{
    struct harness *harness = open_chart("buy g\nsail near\nbuy g\nwait 2m\nroute near home");
    harness_keys(harness, "w");
    harness_shows(harness, "x4");
    harness_shows(harness, "x7");
    harness_shows(harness, "> . b");
    harness_shows(harness, ". a .");
    harness_free(harness);
}
END_TEST

START_TEST(a_long_list_folds_what_the_foreman_buys)
{
    struct text source = {0};
    text_add(&source, "[pack]\nname = test\n[resource cash]\nstart = 1e7\n");
    for (int i = 0; i < 14; i++)
        text_printf(&source, "[generator g%d]\ntitle = %c ferry\ncost = %s cash\nmakes = 1 cash\n",
                    i, 'A' + i, i < 13 ? "1" : "1e40");
    struct harness *harness = harness_new_of(text_string(&source));
    text_free(&source);
    harness_resize(harness, 100, 40);
    harness_hides(harness, "more makers");
    harness_play(harness, "buy g0 2\nbuy g1 2\nbuy g2 2\norder buy g0\norder buy g1");
    harness_keys(harness, "home");
    harness_shows(harness, "[+] 2 more makers");
    harness_shows(harness, "2 B ferries");
    harness_shows(harness, "C ferry");
    harness_hides(harness, "B ferry");
    harness_keys(harness, "enter");
    harness_shows(harness, "B ferry");
    harness_sent(harness, "");
    harness_free(harness);
}
END_TEST

void stakes_cases(TCase *tests)
{
    tcase_add_test(tests, the_outlook_names_the_medal_that_is_then_won);
    tcase_add_test(tests, only_a_better_medal_gets_another_card);
    tcase_add_test(tests, a_ports_hints_come_one_for_each_key);
    tcase_add_test(tests, one_table_has_every_export_and_lane);
    tcase_add_test(tests, a_long_list_folds_what_the_foreman_buys);
}
