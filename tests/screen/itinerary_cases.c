/* The itinerary's page, and sending the foreman round. */
#include "screen/cases.h"
#include "screen/harness.h"

static const char *const sea_pack =
    "[pack]\nname = sea\nships = 1\nround-share = 1\nslowest-round = 64s\n"
    "[resource cash]\nstart = 2\n[tag plan]\n"
    "[generator mule]\ncost = 1 cash\ngrowth = 1000\nmakes = 1 cash\n"
    "[generator ox]\ncost = 900 cash\nmakes = 1 cash\n"
    "[upgrade gift]\ncost = 1 cash\nlasts = ever\ntravels = yes\neffect = start 1 mule\n"
    "[choice meek]\ngroup = plan\n[choice bold]\ngroup = plan\neffect = cash x10\n"
    "[port near]\nat = 4 2\nlanes = home, far\ngoal = made cash >= 10\nseason = 1m\n"
    "exports = cash x10\n"
    "[port far]\nat = 20 5\ngoal = made cash >= 2000\nseason = 1m\n";

static struct harness *open_sea(const char *script)
{
    struct harness *harness = harness_new_of(sea_pack);
    harness_play(harness, "buy mule\nbuy gift\n");
    harness_play(harness, script);
    (void)harness_text(harness);
    return harness;
}

START_TEST(an_itinerary_is_made_forecast_and_started_by_keys)
{
    struct harness *harness = open_sea("");
    harness_prompt(harness, "view chart");
    harness_keys(harness, "a n 2");
    harness_shows(harness, "wins in 10s");
    harness_shows(harness, "falls short, at 3%");
    harness_keys(harness, "r 1 w 2");
    harness_shows(harness, "Not started: 2 legs to sail, over in 30s");
    harness_pictures(harness, "itinerary");
    harness_keys(harness, "K");
    harness_shows(harness, "No ship comes from near");
    harness_keys(harness, "J c");
    harness_sent(harness, "itinerary add near\nitinerary add far\nitinerary edit 2 far via near\n"
                          "itinerary edit 2 far via near with bold\nitinerary move 2 1\n"
                          "itinerary move 1 2\nitinerary start\n");
    harness_shows(harness, "Running: 1 leg to sail");
    harness_free(harness);
}
END_TEST

START_TEST(a_menu_closes_when_the_legs_are_numbered_anew)
{
    struct harness *harness = open_sea("itinerary set far; far; near\nitinerary start\n");
    harness_prompt(harness, "view chart");
    harness_keys(harness, "p w");
    harness_shows(harness, "Choices for this leg");
    harness_wait(harness, 61000);
    harness_hides(harness, "Choices for this leg");
    harness_free(harness);
}
END_TEST

START_TEST(an_ordered_row_tells_when_he_will_buy_it_and_a_key_sends_him)
{
    struct harness *harness = open_sea("wait 1281s\norder buy mule\norder buy ox\n");
    harness_shows(harness, "@1:03");
    harness_shows(harness, "@6:23");
    harness_input(harness, (struct input){.key = 'R', .repeat = INPUT_HELD});
    harness_sent(harness, "");
    harness_keys(harness, "R");
    harness_sent(harness, "round\n");
    harness_hides(harness, "@1:03");
    harness_free(harness);
}
END_TEST

void itinerary_cases(TCase *tests)
{
    tcase_add_test(tests, an_itinerary_is_made_forecast_and_started_by_keys);
    tcase_add_test(tests, a_menu_closes_when_the_legs_are_numbered_anew);
    tcase_add_test(tests, an_ordered_row_tells_when_he_will_buy_it_and_a_key_sends_him);
}
