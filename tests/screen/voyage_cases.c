/* What the screen says of a voyage's chances, and of what a notch would cost. */
#include "screen/cases.h"
#include "screen/harness.h"

/* The isle is won only with a saw, which wants salt; or with the sound's export. */
static const char *const isle_pack =
    "[pack]\nname = isle\nsites = 2\nfall = 4\nships = 2\n"
    "[resource cash]\nstart = 100\n[resource salt]\n[resource spin]\nlasts = moon\n"
    "[generator stall]\ncost = 10 cash\ngrowth = 2\nmakes = 1 cash\n"
    "[generator pan]\ncost = 10 cash\ngrowth = 2\nfall = 1\nmakes = 1 salt\n"
    "[generator saw]\ncost = 5 salt\ngrowth = 2\nmakes = 1000 cash\n"
    "[tag deal]\nrechoose = 1h\n[choice mean]\ngroup = deal\neffect = cash x1.01\n"
    "[choice rich]\ngroup = deal\neffect = cash x10\n"
    "[layer moon]\nby-hand = no\ngives = spin\nfrom = cash\nat = 1\npower = 1/2\n"
    "[port sound]\nat = 5 2\nlanes = home, isle\nseason = 1h\ngoal = made cash >= 10\n"
    "exports = stall x1000\nresonance = stall x7\n"
    "[port isle]\nat = 20 5\nlanes = sound\nseason = 10m\ngoal = made cash >= 1e5\n"
    "exports = stall x2\n"
    "[notch dawn]\nlasts = moon\nresets = moon\neffect = isle silent, sound resonant\n"
    "[notch dusk]\nlasts = moon\nresets = moon\neffect = sound silent\n"
    "[ending rest]\nneeds = notches >= 1 and made cash >= 1e9\nunless = notches >= 2\n"
    "shows = stall >= 1\n";

#define SOUND_WON "order buy makers\nsail sound\nwait 1m\n"
#define AT_ISLE SOUND_WON "sail isle\nwait 5s\n"
#define ALL_WON SOUND_WON "route sound isle\nsail isle\nwait 5m\nunroute isle\n"

static struct harness *open_at(const char *script, const char *view)
{
    struct harness *harness = harness_new_of(isle_pack);
    harness_resize(harness, 120, 40);
    harness_play(harness, script);
    (void)harness_text(harness);
    harness_prompt(harness, query_line("view %s", view).text);
    return harness;
}

START_TEST(a_failing_voyage_says_why_until_it_is_mended)
{
    struct harness *harness = open_at(AT_ISLE, "chart");
    harness_shows(harness, "will fall short");
    harness_shows(harness, "of 100,000 cash made");
    harness_shows(harness, "No salt is made, so no saw is bought.");
    harness_shows(harness, "No ship calls here.");
    harness_prompt(harness, "place pan 1");
    harness_hides(harness, "fall short");
    harness_shows(harness, "Outlook Wins in");
    harness_free(harness);
}
END_TEST

START_TEST(a_voyage_with_no_orders_says_so)
{
    struct harness *harness = open_at("sail isle\n", "chart");
    harness_shows(harness, "The foreman has no orders.");
    harness_free(harness);
}
END_TEST

START_TEST(the_outlook_is_told_at_home_and_comes_true)
{
    struct harness *harness = open_at(AT_ISLE "go home\n", "chart");
    harness_shows(harness, "lost in 9:55");
    harness_hides(harness, "will fall short");
    harness_play(harness, "wait 594s\n");
    harness_shows(harness, "lost in 0:01");
    harness_wait(harness, 1000);
    harness_shows(harness, "The season at isle is over.");
    harness_free(harness);
}
END_TEST

START_TEST(the_outlook_is_of_the_first_voyage_when_another_is_queued)
{
    static const char *const cases[][2] = {
        {"order buy makers\nsail sound\ngo home\nqueue sail isle\n", "wins in 0:05"},
        {AT_ISLE "go home\nqueue sail sound\n", "lost in 9:55"},
        {AT_ISLE "go home\nqueue sail isle\n", "lost in 9:55"},
        {"sail sound\ngo home\nqueue sail isle\ngo sound\nbuy stall\n", "wins in 0:10"},
    };
    struct harness *harness = open_at(cases[_i][0], "chart");
    harness_shows(harness, cases[_i][1]);
    harness_free(harness);
}
END_TEST

START_TEST(a_move_a_route_and_a_choice_each_show_their_worth_to_the_voyage)
{
    struct harness *harness = open_at(AT_ISLE "choose mean\n", "race");
    harness_shows(harness, "Voyage: wins in");
    harness_prompt(harness, "view upgrades");
    harness_click(harness, "rich");
    harness_shows(harness, "Voyage: short, but nearer, at ");
    harness_prompt(harness, "view chart");
    harness_shows(harness, "In from sound; out to sound");
    harness_keys(harness, "r");
    harness_shows(harness, "Voyage  Wins in");
    harness_keys(harness, "enter");
    harness_shows(harness, "Without it, falls short");
    harness_free(harness);
}
END_TEST

START_TEST(the_table_gives_the_chain_that_each_notch_leaves)
{
    struct harness *harness = open_at(ALL_WON "route sound home\n", "moon");
    harness_click(harness, "dawn");
    harness_shows(harness, "Longest chain 1  0  2");
    harness_shows(harness, "sound       >[+]");
    harness_shows(harness, "exports stall x7");
    harness_keys(harness, "i");
    harness_shows(harness, "exports stall x7");
    harness_free(harness);
}
END_TEST

START_TEST(the_table_previews_an_order_of_notches)
{
    struct harness *harness = open_at(ALL_WON "route sound home\n", "moon");
    harness_click(harness, "dawn");
    harness_keys(harness, "w");
    harness_shows(harness, "Order         1     then");
    harness_shows(harness, "Longest chain 1  0  1");
    harness_hides(harness, "rules out");
    harness_keys(harness, "down w");
    harness_shows(harness, "Order         1  2  then");
    harness_shows(harness, "It rules out the ending \"rest\".");
    harness_keys(harness, "z");
    harness_shows(harness, "Longest chain 1  0  2");
    harness_free(harness);
}
END_TEST

START_TEST(a_notch_warns_of_the_ending_that_it_rules_out)
{
    struct harness *harness = open_at(ALL_WON, "moon");
    harness_click(harness, "dawn");
    harness_keys(harness, "enter");
    harness_shows(harness, "It silences isle.");
    harness_hides(harness, "rules out");
    harness_keys(harness, "y esc");
    harness_click(harness, "rest");
    harness_shows(harness, "[x] 1 notch");
    harness_shows(harness, "of 1.00B cash made");
    harness_click(harness, "dusk");
    harness_keys(harness, "enter");
    harness_shows(harness, "It rules out the ending \"rest\".");
    harness_free(harness);
}
END_TEST

START_TEST(every_way_to_a_loss_asks_the_same_question)
{
    static const char *const lines[] = {
        "turn dusk", "buy dusk", "queue dusk", "queue turn dusk", "queue set stall; dusk", NULL};
    struct harness *harness = open_at(ALL_WON "turn dawn\n", "moon");
    harness_sent(harness, "");
    if (lines[_i] != NULL) {
        harness_prompt(harness, lines[_i]);
    } else {
        harness_click(harness, "dusk");
        harness_keys(harness, "a");
    }
    harness_shows(harness, "dusk: begin a new run?");
    harness_shows(harness, "It silences sound.");
    harness_shows(harness, "It rules out the ending \"rest\".");
    harness_sent(harness, "");
    harness_keys(harness, "y");
    harness_sent(harness, query_line("%s\n", lines[_i] ? lines[_i] : "queue turn dusk").text);
    harness_free(harness);
}
END_TEST

/* The second notch cannot be paid for, and the ending resets a layer that gives nothing. */
static const char *const era_pack =
    "[pack]\nname = era\n[resource cash]\nstart = 100\n[resource dust]\nlasts = ever\n"
    "[generator stall]\ncost = 10 cash\nmakes = 1 cash\n"
    "[layer flood]\ngives = dust\nfrom = cash\nat = 1\npower = 1/2\n[layer era]\ntitle = Slipping\n"
    "[notch one]\ncost = 1e9 cash\nlasts = flood\nresets = flood\n"
    "[notch two]\ncost = 1e9 cash\nlasts = flood\nresets = flood\n"
    "[ending rest]\ntitle = Long rest\nunless = notches >= 2\nresets = era\n"
    "[ending far]\ntitle = Far rest\nneeds = made cash >= 1e12\nshows = cash >= 1\nunless = "
    "notches >= 2\n";

START_TEST(a_loss_that_is_only_planned_is_asked_about_too)
{
    static const char *const cases[][3] = {
        {"", "queue reset era", "Slipping: begin a new run?"},
        {"", "queue reset flood 50", "The queue will do it when it can"},
        {"", "order reset flood", "The foreman will do it"},
        {"order reset flood\norder off 1\n", "order on 1", "flood: begin a new run?"},
        {"queue one\n", "queue two", "It rules out the ending \"Far rest\"."},
        {"", "buy rest", "Long rest: end the story so?"},
    };
    struct harness *harness = harness_new_of(era_pack);
    harness_play(harness, query_line("buy stall\n%s", cases[_i][0]).text);
    harness_prompt(harness, cases[_i][1]);
    harness_shows(harness, cases[_i][2]);
    harness_hides(harness, "rules out the ending \"Long rest"); /* it is available, and stays so */
    harness_keys(harness, "n");
    harness_sent(harness, "");
    harness_prompt(harness, "queue stall");
    harness_sent(harness, "queue stall\n");
    harness_free(harness);
}
END_TEST

START_TEST(a_run_is_named_for_the_ending_that_closed_it)
{
    struct harness *harness = harness_new_of(era_pack);
    harness_play(harness, "buy stall\nwait 1m\nbuy rest\n");
    harness_prompt(harness, "view runs");
    harness_shows(harness, "Long rest  ");
    harness_hides(harness, "Slipping");
    harness_free(harness);
}
END_TEST

START_TEST(a_pack_has_only_its_own_fiction)
{
    static const char *const notch =
        "[layer era]\nby-hand = no\n[notch one]\nlasts = era\nresets = era\n";
    static const char *const cases[][3] = {
        {"name = other", "Endings]", NULL},
        {"name = other", "Notches]", "Notches turned: 0"},
        {"name = other\ntab-moon = Sun\nnotch-line = It is {1999} AD", "Sun]", "It is 1999 AD"},
        {"name = tidemill", "Moon]", "The day is 24 hours long"},
        {"name = tidemill\nrevision = 2", "Notches]", "Notches turned: 0"},
    };
    struct harness *harness = harness_new_of(
        query_line("[pack]\n%s\n[resource cash]\nstart = 10\n[generator stall]\ncost = 10 cash\n"
                   "makes = 1 cash\n[ending rest]\ncost = 99 cash\n%s",
                   cases[_i][0], cases[_i][2] == NULL ? "" : notch)
            .text);
    harness_play(harness, "buy stall\n");
    harness_prompt(harness, "view moon");
    harness_shows(harness, cases[_i][1]);
    if (cases[_i][2] != NULL)
        harness_shows(harness, cases[_i][2]);
    harness_free(harness);
}
END_TEST

START_TEST(an_untried_port_shows_its_own_routes_and_refusals_use_titles)
{
    struct harness *harness = harness_new_of(
        "[pack]\nname = far\nships = 1\n[resource cash]\nstart = 10\n"
        "[generator stall]\ncost = 10 cash\nmakes = 1 cash\n"
        "[port delta]\ntitle = Reed Delta\nlanes = home\ngoal = cash >= 99\nexports = stall x3\n");
    harness_play(harness, "buy stall\n");
    harness_prompt(harness, "view chart");
    harness_keys(harness, "r");
    harness_shows(harness, "To Home");
    harness_shows(harness, "Reed Delta has nothing to export");
    harness_shows(harness, "Stall x3");
    harness_play(harness, "sail delta\n");
    harness_prompt(harness, "sail delta");
    harness_shows(harness, "The voyage to Reed Delta is");
    harness_free(harness);
}
END_TEST

void voyage_cases(TCase *tests)
{
    tcase_add_loop_test(tests, every_way_to_a_loss_asks_the_same_question, 0, 6);
    tcase_add_loop_test(tests, a_loss_that_is_only_planned_is_asked_about_too, 0, 6);
    tcase_add_test(tests, a_run_is_named_for_the_ending_that_closed_it);
    tcase_add_loop_test(tests, a_pack_has_only_its_own_fiction, 0, 5);
    tcase_add_test(tests, an_untried_port_shows_its_own_routes_and_refusals_use_titles);
    tcase_add_loop_test(tests, the_outlook_is_of_the_first_voyage_when_another_is_queued, 0, 4);
    tcase_add_test(tests, a_failing_voyage_says_why_until_it_is_mended);
    tcase_add_test(tests, a_voyage_with_no_orders_says_so);
    tcase_add_test(tests, the_outlook_is_told_at_home_and_comes_true);
    tcase_add_test(tests, a_move_a_route_and_a_choice_each_show_their_worth_to_the_voyage);
    tcase_add_test(tests, the_table_gives_the_chain_that_each_notch_leaves);
    tcase_add_test(tests, the_table_previews_an_order_of_notches);
    tcase_add_test(tests, a_notch_warns_of_the_ending_that_it_rules_out);
}
