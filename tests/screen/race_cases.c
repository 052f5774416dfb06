/* The race's drafts. */
#include <stdlib.h>

#include "screen/cases.h"
#include "screen/harness.h"

#define RACE "buy quern 5\nlayout set stones pans\nbuy pans\nwait 10s\nbuy stones\nwait 65s\n"
#define PORTS RACE "wait 4m\nreset gate\nwait 6s\n"

static struct harness *open_race(const char *script)
{
    char *source = suite_read("tests/fixtures/estuary.pack");
    struct harness *harness = harness_new_of(source);
    free(source);
    harness_play(harness, script);
    (void)harness_text(harness);
    harness_prompt(harness, "view race");
    harness_sent(harness, "");
    return harness;
}

START_TEST(moves_are_seen_first_and_committed_as_one)
{
    struct harness *harness = open_race(RACE);
    harness_shows(harness, "Site 1 has Stones");
    harness_keys(harness, "c x down down");
    harness_shows(harness, "Put Forge on site 1?");
    harness_shows(harness, "+ Salt pans x3: Warmth, from Forge");
    harness_keys(harness, "enter");
    harness_shows(harness, "DRAFT  -50% Flour  x3 Salt");
    harness_sent(harness, "");
    harness_keys(harness, "c +");
    harness_sent(harness, "layout set forge pans\nbuy forge\n");
    harness_hides(harness, "DRAFT");
    harness_free(harness);
}
END_TEST

START_TEST(a_change_of_pace_is_not_told_again_for_each_work)
{
    struct harness *harness = harness_new_of(
        "[pack]\nname = yard\nsites = 2\nfall = 9\ntide = sea\ngates = main\nhorsepower = 50\n"
        "[resource cash]\nstart = 9\n[tide sea]\nperiod = 2m\nwater = 0 5 10 5\n[pond pond]\n"
        "[gate main]\nfrom = pond\nfree = 240\nwheel = 80\nstart = ff.w\n[clock race]\npower = "
        "used\n"
        "[generator saw]\ncost = 1 cash\nfall = 1\nmakes = 1 cash\nclock = race\n"
        "[generator axe]\ncost = 1 cash\nfall = 1\nmakes = 1 cash\nclock = race\n"
        "[generator wright]\ncost = 1 cash\nmakes = 1 works\n");
    harness_play(harness, "place saw 1\nbuy saw\nbuy axe\nbuy wright\n");
    (void)harness_text(harness);
    harness_prompt(harness, "view race");
    harness_keys(harness, "down right");
    harness_shows(harness, "Put axe on site 2?");
    harness_shows(harness, "x2.12 cash  pace x1.06 > x1.13");
    harness_hides(harness, "% saw");
    harness_hides(harness, "works built");
    harness_free(harness);
}
END_TEST

START_TEST(only_a_first_work_needs_no_draft)
{
    struct harness *harness = open_race("buy quern 5\n");
    harness_keys(harness, "enter");
    harness_sent(harness, "place stones 1\n");
    harness_hides(harness, "DRAFT");
    harness_keys(harness, "down right enter");
    harness_shows(harness, "[c put it to work]");
    harness_sent(harness, "");
    harness_click(harness, "[c put");
    harness_sent(harness, "layout set stones pans\n");
    harness_free(harness);
}
END_TEST

START_TEST(a_new_work_moves_the_others_along)
{
    struct harness *harness = open_race(RACE "layout set pans - -\n");
    harness_keys(harness, "down");
    harness_shows(harness, "Put Forge here, and move Salt pans along?");
    harness_keys(harness, "enter c");
    harness_sent(harness, "layout set forge pans\n");
    harness_play(harness, "layout set forge pans stones\n");
    harness_keys(harness, "home I c");
    harness_sent(harness, "layout set stones forge pans\n");
    harness_free(harness);
}
END_TEST

START_TEST(a_move_that_overdraws_the_fall_asks)
{
    struct harness *harness = open_race(RACE);
    harness_keys(harness, "down down right right enter");
    harness_shows(harness, "The fall is 1 ft short");
    harness_keys(harness, "enter");
    harness_hides(harness, "DRAFT");
    harness_keys(harness, "enter");
    harness_click(harness, "lift Stones (3 ft)");
    harness_keys(harness, "enter c");
    harness_sent(harness, "layout set - pans forge\n");
    harness_free(harness);
}
END_TEST

START_TEST(no_work_leaves_a_full_race_unasked)
{
    struct harness *harness =
        harness_new_of("[pack]\nname = yard\nsites = 1\nfall = 9\n[resource cash]\nstart = 9\n"
                       "[generator saw]\ncost = 1 cash\nfall = 1\nmakes = 1 cash\n"
                       "[generator axe]\ncost = 1 cash\nfall = 1\nmakes = 1 cash\n");
    harness_play(harness, "place saw 1\n");
    (void)harness_text(harness);
    harness_prompt(harness, "view race");
    harness_keys(harness, "down enter");
    harness_shows(harness, "Change nothing");
    harness_keys(harness, "esc c I esc c");
    harness_sent(harness, "");
    harness_keys(harness, "enter 2 c");
    harness_sent(harness, "layout set axe\n");
    harness_free(harness);
}
END_TEST

START_TEST(a_draft_outlasts_slips)
{
    struct harness *harness = open_race(RACE);
    harness_keys(harness, "right enter esc 1 q");
    harness_shows(harness, "The draft in Race would be lost");
    harness_prompt(harness, "view race");
    harness_keys(harness, "z");
    harness_hides(harness, "DRAFT");
    harness_keys(harness, "z x u c");
    harness_sent(harness, "layout set pans stones\n");
    harness_keys(harness, "u");
    harness_shows(harness, "DRAFT");
    harness_keys(harness, "c");
    harness_sent(harness, "undo\nlayout set pans stones\n");
    harness_free(harness);
}
END_TEST

START_TEST(a_draft_is_made_by_mouse_and_saved_by_name)
{
    struct harness *harness = open_race(RACE);
    harness_click(harness, "2 Salt pans");
    harness_shows(harness, "Swap Stones with Salt pans?");
    harness_click(harness, "2 Salt pans");
    harness_keys(harness, "s");
    harness_type(harness, "mine");
    harness_keys(harness, "enter z L enter");
    harness_sent(harness, "layout save mine pans stones\n");
    harness_keys(harness, "c");
    harness_sent(harness, "layout set pans stones\n");
    harness_free(harness);
}
END_TEST

START_TEST(each_mill_has_its_own_draft_and_a_port_keeps_one)
{
    struct harness *harness = open_race(PORTS);
    harness_keys(harness, "x");
    harness_prompt(harness, "view chart");
    harness_keys(harness, "enter d");
    harness_click(harness, "1 Race");
    harness_shows(harness, "before sailing: the layout from home");
    harness_shows(harness, "Voyage: ");
    harness_keys(harness, "right enter c");
    harness_sent(harness, "layout save mere pans stones\n");
    harness_shows(harness, "before sailing: its own layout");
    harness_keys(harness, "d 1 c");
    harness_sent(harness, "layout set - pans\n");
    harness_free(harness);
}
END_TEST

void race_cases(TCase *tests)
{
    tcase_add_test(tests, moves_are_seen_first_and_committed_as_one);
    tcase_add_test(tests, a_change_of_pace_is_not_told_again_for_each_work);
    tcase_add_test(tests, only_a_first_work_needs_no_draft);
    tcase_add_test(tests, a_new_work_moves_the_others_along);
    tcase_add_test(tests, a_move_that_overdraws_the_fall_asks);
    tcase_add_test(tests, no_work_leaves_a_full_race_unasked);
    tcase_add_test(tests, a_draft_outlasts_slips);
    tcase_add_test(tests, a_draft_is_made_by_mouse_and_saved_by_name);
    tcase_add_test(tests, each_mill_has_its_own_draft_and_a_port_keeps_one);
}
