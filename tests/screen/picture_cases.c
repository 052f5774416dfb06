/* The frame and the first act's views, as pictures. */
#include <stdlib.h>

#include "base/mem.h"
#include "screen/cases.h"
#include "screen/harness.h"

#define AUTOMATED                                                                                  \
    "order buy mortar if mortar < 20\norder buy upgrades\norder buy machines if price <= 30s\n"    \
    "order off 2\nqueue wheel 3\nqueue moulin\nqueue mule 2\n"

static const struct {
    const char *name;
    enum harness_stage stage;
    const char *script;
    const char *keys;
} pictures[] = {
    {"opening", HARNESS_OPENING, "", ""},
    {"opening-cranked", HARNESS_OPENING, "", "space"},
    {"mill-first-sale", HARNESS_FIRST_SALE, "", ""},
    {"mill-early", HARNESS_MILL, "", "j"},
    {"mill-refused", HARNESS_MILL, "", "j t"},
    {"mill-automated", HARNESS_FOREMAN, AUTOMATED, "j j"},
    {"mill-many-goods", HARNESS_RACE, "", "G k"},
    {"mill-paused", HARNESS_FOREMAN, "pause\n", ""},
    {"mill-at-port", HARNESS_VOYAGE, "", ""},
    {"mill-at-home", HARNESS_VOYAGE, "go home\n", ""},
    {"mill-past-1e308", HARNESS_MOON, "", ""},
    {"mill-orders-menu", HARNESS_FOREMAN, "", "j n"},
    {"upgrades", HARNESS_MILL, "", "2"},
    {"upgrades-contracts", HARNESS_FOREMAN, "", "2"},
    {"upgrades-confirm", HARNESS_FOREMAN, "", "2 j enter"},
    {"book-story", HARNESS_FOREMAN, "", "3"},
    {"book-achievements", HARNESS_FOREMAN, "", "3 w"},
    {"foreman-queue-only", HARNESS_MILL, "queue wheel\nqueue mule 5\n", "4"},
    {"foreman", HARNESS_FOREMAN, AUTOMATED, "4"},
    {"foreman-new", HARNESS_FOREMAN, "", "4 n"},
    {"foreman-bad-edit", HARNESS_FOREMAN, AUTOMATED, "4 e space < enter"},
    {"almanac", HARNESS_FOREMAN, AUTOMATED, "4 8"},
    {"almanac-plan", HARNESS_FOREMAN, "", "4 8 p o r d e r space b u y space m a c tab enter"},
    {"almanac-at-port", HARNESS_VOYAGE, "", "5 8 +"},
    {"about-generator", HARNESS_RACE, "", "j i"},
    {"about-good", HARNESS_RACE, "", "5 8 i"},
    {"prompt", HARNESS_FOREMAN, "", ": b u y space m"},
    {"help", HARNESS_FOREMAN, "", "?"},
};

START_TEST(each_view_matches_its_pictures)
{
    struct harness *harness = harness_new(pictures[_i].stage);
    harness_play(harness, pictures[_i].script);
    harness_keys(harness, pictures[_i].keys);
    harness_pictures(harness, pictures[_i].name);
    harness_free(harness);
}
END_TEST

START_TEST(a_pack_without_art_or_story_has_a_screen)
{
    char *source = suite_read("data/lemonade.pack");
    struct harness *harness = harness_new_of(source);
    harness_play(harness, "buy stand 10\nwait 1m\n");
    harness_pictures(harness, "lemonade");
    harness_free(harness);
    free(source);
}
END_TEST

START_TEST(the_screen_shrinks_to_a_ticker)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    harness_play(harness, "queue wheel 3\n");
    harness_pictures_at(harness, "small", "80x1 40x1 20x1 8x1 80x2 80x5 20x8 28x7 60x14 50x44");
    harness_play(harness, "pause\n");
    harness_pictures_at(harness, "small-paused", "80x1 40x1 20x1 8x1 28x7");
    harness_free(harness);
}
END_TEST

START_TEST(the_away_card_tells_of_an_absence)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    harness_play(harness, AUTOMATED);
    struct sim *before = sim_clone(game_sim(harness->game));
    harness_play(harness, "wait 8h\n");
    screen_away(harness->screen, harness_frame(harness), before);
    harness_pictures(harness, "away");
    harness_keys(harness, "enter");
    harness_hides(harness, "You were away");
    harness_sent(harness, "");
    sim_free(before);
    harness_free(harness);
}
END_TEST

START_TEST(catching_up_shows_a_bar_and_takes_only_quit)
{
    struct harness *harness = harness_new(HARNESS_MILL);
    harness->frame.catching_up = true;
    harness->frame.caught_up_ms = 100000000;
    harness->frame.catch_up_ms = 300000000;
    harness_pictures(harness, "catching-up");
    harness_keys(harness, "enter space m q");
    harness_sent(harness, "<quit>\n");
    harness_free(harness);
}
END_TEST

START_TEST(a_banner_stands_at_every_size)
{
    struct harness *harness = harness_new(HARNESS_FOREMAN);
    harness->frame.banner = "The disk is full. The mill runs on, and saving will resume by itself.";
    harness->frame.resting = true;
    harness->frame.fps = 2;
    harness_pictures_at(harness, "banner", "80x1 40x10 80x24 120x40");
    harness_free(harness);
}
END_TEST

void picture_cases(TCase *tests)
{
    tcase_add_loop_test(tests, each_view_matches_its_pictures, 0, (int)MEM_COUNT(pictures));
    tcase_add_test(tests, a_pack_without_art_or_story_has_a_screen);
    tcase_add_test(tests, the_screen_shrinks_to_a_ticker);
    tcase_add_test(tests, the_away_card_tells_of_an_absence);
    tcase_add_test(tests, catching_up_shows_a_bar_and_takes_only_quit);
    tcase_add_test(tests, a_banner_stands_at_every_size);
}
