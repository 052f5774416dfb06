/* The views of the later acts: the race, the gate, the runs, the chart and the Moon. */
#include <stdlib.h>
#include <string.h>

#include "query/world/ports.h"
#include "screen/cases.h"
#include "screen/harness.h"

#define RACE "buy quern 5\nlayout set stones pans\nbuy pans\nwait 10s\nbuy stones\nwait 65s\n"
#define GATE RACE "wait 4m\n"
#define TREE GATE "reset gate\nwait 6s\n"
#define VOYAGE TREE "layout save mere\nsail mere\nbuy quern 3\nwait 1m\ngo home\n"
#define WON VOYAGE "wait 3m\n"
#define NOTCHED WON "route mere home\nturn dawn\nwait 6s\n"

static struct harness *open_at(const char *script, const char *view)
{
    char *source = suite_read("tests/fixtures/estuary.pack");
    struct harness *harness = harness_new_of(source);
    free(source);
    harness_play(harness, script);
    (void)harness_text(harness);
    harness_prompt(harness, query_line("view %s", view).text);
    harness_sent(harness, "");
    return harness;
}

static const struct {
    const char *name;
    const char *script;
    const char *view;
    const char *keys;
} scenes[] = {
    {"race", RACE, "race", "right"},
    {"race-move", RACE, "race", "down down"},
    {"race-rules", RACE, "race", "down down i"},
    {"race-draft", RACE, "race", "right enter"},
    {"gate", GATE, "gate", "home"},
    {"gate-reset", GATE, "gate", "enter y"},
    {"gate-tree", TREE "choose marsh\nbuy reeds\n", "gate", "down"},
    {"runs", NOTCHED, "runs", "home"},
    {"chart", VOYAGE, "chart", "esc"},
    {"chart-port", TREE, "chart", "enter"},
    {"chart-machine", WON "route mere home\n", "chart", "home enter"},
    {"chart-ships", WON, "chart", "home r"},
    {"moon", NOTCHED, "moon", "home"},
    {"moon-table", NOTCHED, "moon", "down down"},
    {"moon-ending", NOTCHED, "moon", "end enter"},
};

static struct harness *open_scene(int index)
{
    struct harness *harness = open_at(scenes[index].script, scenes[index].view);
    harness_keys(harness, scenes[index].keys);
    return harness;
}

START_TEST(each_looks_as_it_should_at_three_sizes)
{
    struct harness *harness = open_scene(_i);
    harness_pictures(harness, scenes[_i].name);
    harness_free(harness);
}
END_TEST

START_TEST(each_draws_at_odd_sizes_and_keeps_its_secrets)
{
    static const int widths[] = {28, 35, 71, 72, 109, 200};
    static const int heights[] = {7, 12, 16, 21, 60};
    struct harness *harness = open_scene(_i);
    for (size_t i = 0; i < sizeof widths / sizeof widths[0]; i++)
        for (size_t j = 0; j < sizeof heights / sizeof heights[0]; j++) {
            harness_resize(harness, widths[i], heights[j]);
            harness_hides(harness, "Zeppelin");
        }
    harness_free(harness);
}
END_TEST

START_TEST(the_lowest_site_goes_under_at_high_water)
{
    struct harness *harness = open_at("buy quern 5\nplace stones 3\n", "race");
    harness_shows(harness, "|___|");
    harness_wait(harness, 10000);
    harness_hides(harness, "|___|");
    harness_wait(harness, 10000);
    harness_shows(harness, "|___|");
    harness_free(harness);
}
END_TEST

START_TEST(a_reset_asks_first_plays_its_scene_and_can_be_undone)
{
    struct harness *harness = open_at(GATE, "gate");
    harness_wait(harness, 1600);
    harness_shows(harness, "GATE SHUT");
    harness_keys(harness, "enter");
    harness_shows(harness, "You gain 17 Silt: Flour x1.17.");
    harness_keys(harness, "n enter y");
    harness_shows(harness, "GATE SHUT");
    harness_shows(harness, "+17 Silt, from a run of");
    harness_wait(harness, 9000);
    harness_shows(harness, "GATE OPEN");
    harness_keys(harness, "u");
    harness_sent(harness, "reset gate\nundo\n");
    harness_hides(harness, "from a run of");
    harness_free(harness);
}
END_TEST

START_TEST(an_automatic_reset_interrupts_nobody)
{
    struct harness *harness = open_at(GATE "queue reset gate 18\n", "race");
    for (int i = 0; i < 20; i++) {
        harness_wait(harness, 2000);
        harness_hides(harness, "from a run of");
    }
    harness_prompt(harness, "view runs");
    harness_shows(harness, "Runs]");
    harness_free(harness);
}
END_TEST

START_TEST(the_tree_is_bought_and_its_branch_chosen)
{
    struct harness *harness = open_at(TREE, "gate");
    harness_keys(harness, "down enter");
    harness_click(harness, "Marsh");
    harness_keys(harness, "enter");
    harness_shows(harness, "(*) Marsh");
    harness_wait(harness, 10000);
    harness_click(harness, "Channel");
    harness_keys(harness, "enter");
    harness_shows(harness, "next run");
    harness_sent(harness, "buy footings\nchoose marsh\nchoose channel\n");
    harness_free(harness);
}
END_TEST

START_TEST(the_cursor_does_not_follow_a_node_that_is_bought)
{
    struct harness *harness = open_at(TREE, "gate");
    harness_keys(harness, "down");
    harness_shows(harness, "> Footings");
    harness_keys(harness, "enter");
    harness_hides(harness, "> Footings");
    harness_keys(harness, "end");
    harness_shows(harness, "> Footings");
    harness_sent(harness, "buy footings\n");
    harness_free(harness);
}
END_TEST

START_TEST(a_branch_tells_of_its_nodes_and_a_node_of_its_branch)
{
    struct harness *harness = open_at(TREE, "gate");
    harness_click(harness, "Marsh");
    harness_shows(harness, "Reeds: ");
    harness_keys(harness, "down");
    harness_shows(harness, "Until you hold Marsh");
    harness_play(harness, "choose marsh\n");
    harness_hides(harness, "Until you hold");
    harness_free(harness);
}
END_TEST

/* A terminal is sent a move and an ink for each run of cells that has changed. */
static int count_changed_runs(const char *before, const char *after)
{
    int runs = 0;
    for (bool in_run = false; *before != '\0' && *after != '\0';) {
        const bool differs = *before != *after;
        runs += differs && !in_run;
        in_run = differs;
        const bool before_ended = *before == '\n';
        const bool after_ended = *after == '\n';
        before += !before_ended || after_ended;
        after += !after_ended || before_ended;
    }
    return runs;
}

START_TEST(the_race_changes_in_few_places_at_a_beat)
{
    struct harness *harness = open_at(RACE "place pans 3\n", "race");
    struct text before = {0};
    int runs = 0;
    for (int beat = 0; beat < 80; beat++) {
        text_clear(&before);
        text_add(&before, harness_text(harness));
        harness_wait(harness, 500);
        runs += count_changed_runs(text_string(&before), harness_text(harness));
    }
    ck_assert_int_gt(runs, 80);
    ck_assert_int_le(runs, 80 * 15);
    text_free(&before);
    harness_free(harness);
}
END_TEST

static const char *const yard_pack =
    "[pack]\nname = yard\nsites = 2\nfall = 2\n"
    "[resource cash]\nstart = 100\n[resource mud]\nlasts = ever\n"
    "[generator saw]\ncost = 1e6 cash\nfall = 1\nmakes = 1 cash\n"
    "[generator wright]\ncost = 1 cash\nmakes = 1 saw\n"
    "[layer flood]\ngives = mud\nfrom = cash\nat = 10\npower = 1/2\n"
    "[choice fen]\ngroup = land\nneeds = flood\nshows = wright\n[tag land]\n"
    "[upgrade eels]\nwith = fen\ncost = 1 mud\neffect = saw x2\nlasts = ever\nneeds = flood\nshows "
    "= wright\n"
    "[goal twice]\ntext = Flood it again.\nneeds = flood >= 2\n";

START_TEST(the_race_counts_works_that_were_built)
{
    struct harness *harness = harness_new_of(yard_pack);
    harness_play(harness, "buy wright\nplace saw 1\nwait 10s\n");
    (void)harness_text(harness);
    harness_prompt(harness, "view race");
    harness_keys(harness, "home");
    harness_shows(harness, "10 owned.");
    harness_free(harness);
}
END_TEST

START_TEST(a_branch_seen_early_is_not_offered)
{
    struct harness *harness = harness_new_of(yard_pack);
    harness_play(harness, "buy wright\nplace saw 1\nwait 1m\n");
    (void)harness_text(harness);
    harness_prompt(harness, "view gate");
    harness_shows(harness, "( ) fen");
    harness_hides(harness, "choose");
    harness_play(harness, "reset flood\n");
    harness_keys(harness, "enter");
    harness_shows(harness, "choose");
    harness_free(harness);
}
END_TEST

START_TEST(aboard_the_gate_says_that_it_is_at_home)
{
    struct harness *harness = open_at(VOYAGE, "gate");
    harness_hides(harness, "the voyage goes on");
    harness_play(harness, "go mere\n");
    harness_shows(harness, "At home; the voyage goes on");
    harness_play(harness, "reset gate\n");
    ck_assert_int_ne(query_voyage(harness_frame(harness)->sim).port, PACK_NONE);
    harness_free(harness);
}
END_TEST

START_TEST(the_race_tells_of_fall_that_idle_works_claim)
{
    struct harness *harness =
        open_at(TREE "choose channel\nbuy quern 5\nlayout set stones pans forge\n", "race");
    harness_hides(harness, "idle works");
    harness_play(harness, "choose marsh\n");
    harness_shows(harness, "4 of 5 ft taken; idle works claim 2 more");
    harness_free(harness);
}
END_TEST

START_TEST(one_reset_is_not_half_of_the_second)
{
    struct harness *harness = harness_new_of(yard_pack);
    harness_play(harness, "buy wright\nplace saw 1\nwait 1m\nreset flood\n");
    harness_shows(harness, "Flood it again.");
    harness_hides(harness, "50%");
    harness_free(harness);
}
END_TEST

START_TEST(a_voyage_is_sailed_from_the_chart_and_its_win_is_marked)
{
    struct harness *harness = open_at(TREE, "chart");
    harness_click(harness, "Haven");
    harness_shows(harness, "needs a win at Mere");
    harness_click(harness, "o Mere");
    harness_keys(harness, "enter enter");
    harness_sent(harness, "sail mere\n");
    harness_play(harness, "buy quern 7\n");
    harness_wait(harness, 90000);
    harness_shows(harness, "Mere is won");
    harness_shows(harness, "(COG)");
    harness_free(harness);
}
END_TEST

START_TEST(a_voyage_is_given_up_only_when_confirmed)
{
    struct harness *harness = open_at(VOYAGE, "chart");
    harness_keys(harness, "x n x y");
    harness_sent(harness, "abandon\n");
    harness_free(harness);
}
END_TEST

START_TEST(a_ship_shows_its_cargo_then_sails)
{
    struct harness *harness = open_at(WON, "chart");
    struct text before = {0};
    harness_keys(harness, "home r");
    harness_shows(harness, "Quern x2");
    harness_shows(harness, "at Home");
    harness_keys(harness, "enter esc");
    harness_wait(harness, 10000);
    const char *now = harness_text(harness);
    text_add_bytes(&before, now, (size_t)(strstr(now, "\\_/") - now));
    harness_wait(harness, 1000);
    now = harness_text(harness);
    ck_assert_uint_ne((size_t)(strstr(now, "\\_/") - now), before.length_bytes);
    harness_keys(harness, "r enter");
    harness_sent(harness, "route mere home\nunroute home\n");
    text_free(&before);
    harness_free(harness);
}
END_TEST

START_TEST(a_notch_lengthens_the_day_and_an_ending_rolls_the_credits)
{
    struct harness *harness = open_at(WON, "moon");
    harness_shows(harness, "The day is 24 hours long");
    harness_keys(harness, "down enter y");
    harness_shows(harness, "The day is 25 hours long.");
    harness_keys(harness, "enter");
    harness_shows(harness, "resonant");
    harness_click(harness, "Still water");
    harness_keys(harness, "enter");
    harness_sent(harness, "turn dawn\nbuy rest\n");
    harness_resize(harness, 40, 7);
    harness_hides(harness, "The end, after");
    harness_wait(harness, 20000);
    harness_shows(harness, "The end, after");
    harness_resize(harness, 80, 24);
    harness_keys(harness, "enter enter");
    harness_shows(harness, "made for the tests");
    harness_sent(harness, "");
    harness_free(harness);
}
END_TEST

START_TEST(the_drawn_views_fill_a_large_screen)
{
    struct harness *harness = open_at(RACE, "race");
    harness_pictures_at(harness, "race-large", "200x55");
    harness_free(harness);
    harness = open_at(TREE, "gate");
    harness_pictures_at(harness, "gate-large", "200x55");
    harness_free(harness);
    harness = open_at(NOTCHED, "moon");
    harness_pictures_at(harness, "moon-large", "200x55");
    harness_free(harness);
}
END_TEST

START_TEST(a_large_scene_stands_in_where_it_fits)
{
    struct text source = {0};
    char *base = suite_read("tests/fixtures/estuary.pack");
    const char *keys = strchr(strstr(base, "[scene gate-scene]"), '\n');
    text_printf(&source,
                "%.*s\nlarge = gate-scene-large%s\n[scene gate-scene-large]\nsize = 40 20\n"
                "[art big]\nscene = gate-scene-large\nat = 0 0\nrow = |GREAT GATE|\n",
                (int)(keys - base), base, keys);
    struct harness *harness = harness_new_of(text_string(&source));
    free(base);
    text_free(&source);
    harness_play(harness, GATE);
    harness_prompt(harness, "view gate");
    harness_hides(harness, "GREAT GATE");
    harness_resize(harness, 200, 55);
    harness_shows(harness, "GREAT GATE");
    harness_hides(harness, "GATE SHUT");
    harness_free(harness);
}
END_TEST

/* With the real game's land, and a port that is seen only when the first is won. */
static struct harness *open_large_chart(const char *script)
{
    struct text source = {0};
    char *parts[] = {suite_read("tests/fixtures/estuary.pack"),
                     suite_read("data/tidemill/92-chart-land.pack")};
    text_printf(&source,
                "%s\n%s\n[port far]\nneeds = mere\nshows = mere\nat = 41 2\nlanes = home\n"
                "tide = home-tide\ngoal = quern >= 99\nseason = 1h\n",
                parts[0], parts[1]);
    struct harness *harness = harness_new_of(text_string(&source));
    free(parts[0]);
    free(parts[1]);
    text_free(&source);
    harness_resize(harness, 160, 45);
    harness_play(harness, script);
    harness_prompt(harness, "view chart");
    return harness;
}

static int count_fog(struct harness *harness)
{
    int cells = 0;
    (void)harness_text(harness);
    for (int y = 0; y < harness->canvas.height; y++)
        for (int x = 0; x < harness->canvas.width; x++) {
            const struct canvas_cell *cell = canvas_at(&harness->canvas, x, y);
            cells += cell->ink == INK_BORDER && (cell->code == ':' || cell->code == '.');
        }
    return cells;
}

START_TEST(the_chart_grows_and_its_ports_can_be_clicked)
{
    struct harness *harness = open_large_chart(VOYAGE);
    harness_pictures_at(harness, "chart-large", "120x35 200x55");
    harness_hides(harness, "Salt x3");
    harness_click(harness, "? Haven");
    harness_shows(harness, "Salt x3");
    harness_free(harness);
}
END_TEST

START_TEST(fog_lifts_from_a_port_when_it_is_seen)
{
    struct harness *harness = open_large_chart(VOYAGE);
    ck_assert_int_gt(count_fog(harness), 100);
    harness_play(harness, "wait 3m\n");
    (void)harness_text(harness);
    harness_keys(harness, "enter");
    harness_shows(harness, "H Home");
    ck_assert_int_eq(count_fog(harness), 0);
    harness_free(harness);
}
END_TEST

void later_cases(TCase *tests)
{
    const int scene_count = (int)(sizeof scenes / sizeof scenes[0]);
    tcase_add_loop_test(tests, each_looks_as_it_should_at_three_sizes, 0, scene_count);
    tcase_add_loop_test(tests, each_draws_at_odd_sizes_and_keeps_its_secrets, 0, scene_count);
    tcase_add_test(tests, the_drawn_views_fill_a_large_screen);
    tcase_add_test(tests, a_large_scene_stands_in_where_it_fits);
    tcase_add_test(tests, the_chart_grows_and_its_ports_can_be_clicked);
    tcase_add_test(tests, fog_lifts_from_a_port_when_it_is_seen);
    tcase_add_test(tests, the_lowest_site_goes_under_at_high_water);
    tcase_add_test(tests, a_reset_asks_first_plays_its_scene_and_can_be_undone);
    tcase_add_test(tests, an_automatic_reset_interrupts_nobody);
    tcase_add_test(tests, the_tree_is_bought_and_its_branch_chosen);
    tcase_add_test(tests, the_cursor_does_not_follow_a_node_that_is_bought);
    tcase_add_test(tests, a_branch_tells_of_its_nodes_and_a_node_of_its_branch);
    tcase_add_test(tests, the_race_changes_in_few_places_at_a_beat);
    tcase_add_test(tests, the_race_counts_works_that_were_built);
    tcase_add_test(tests, a_branch_seen_early_is_not_offered);
    tcase_add_test(tests, aboard_the_gate_says_that_it_is_at_home);
    tcase_add_test(tests, the_race_tells_of_fall_that_idle_works_claim);
    tcase_add_test(tests, one_reset_is_not_half_of_the_second);
    tcase_add_test(tests, a_voyage_is_sailed_from_the_chart_and_its_win_is_marked);
    tcase_add_test(tests, a_voyage_is_given_up_only_when_confirmed);
    tcase_add_test(tests, a_ship_shows_its_cargo_then_sails);
    tcase_add_test(tests, a_notch_lengthens_the_day_and_an_ending_rolls_the_credits);
}
