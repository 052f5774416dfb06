/* The topics, and that what they say is true. */
#include "describe/orders.h"
#include "describe/report.h"
#include "describe/topics.h"
#include "describe/words.h"
#include "describe/world/attention.h"
#include "query/shop.h"
#include "unit/query/query_rig.h"

#define AT_MERE "buy quern 7|wait 3m|reset gate|sail mere"

struct page {
    char text[8000];
};

static struct page page_of(const struct text *text)
{
    struct page page;
    text_copy(page.text, sizeof page.text, text_string(text));
    return page;
}

static struct page ask(const struct sim *sim, const char *topic, const char *rest)
{
    struct describe_context context = describe_open(sim, NUM_SUFFIX);
    struct rows rows = {0};
    struct text out = {0};
    struct error error;
    ck_assert_msg(topic_describe(topic_named(topic), &context, rest, &rows, &error), "%s",
                  error.text);
    rows_text(&rows, &out);
    const struct page page = page_of(&out);
    text_free(&out);
    rows_free(&rows);
    describe_close(&context);
    return page;
}

/* Plays a script, and gives the report on that as an absence. */
static struct page away(struct sim *sim, const char *script)
{
    struct sim *before = sim_clone(sim);
    struct text out = {0};
    rig_play(sim, script);
    rig_away(before, sim, &out);
    const struct page page = page_of(&out);
    text_free(&out);
    sim_free(before);
    return page;
}

static struct query_line outcome_of(struct sim *sim, const char *line)
{
    struct sim_outcome outcome;
    ck_assert(sim_command(sim, line, &outcome, NULL));
    return describe_outcome_words(sim, &outcome, NUM_SUFFIX);
}

START_TEST(an_entry_out_of_reach_is_warned_of)
{
    struct sim *sim = rig_estuary("buy quern 7|wait 20m");
    assert_words(outcome_of(sim, "queue quern 60"), "Queued 60 Querns.");
    ck_assert(!(query_attention(sim) & QUERY_ATTEND_QUEUE));
    rig_play(sim, "queue drop all");
    assert_has(outcome_of(sim, "queue quern 10000").text, "out of reach");
    ck_assert(query_attention(sim) & QUERY_ATTEND_QUEUE);
    assert_has(ask(sim, "queue", "").text, "the foreman will wait for it");
    struct text out = {0};
    ck_assert(describe_status_format(sim, describe_attention_calls(sim, &QUERY_NO_VISIT, 0),
                                     "{attention}", NUM_SUFFIX, false, &out, NULL));
    ck_assert_str_eq(out.bytes, "the queue is stuck\n");
    text_free(&out);
    sim_free(sim);
}
END_TEST

START_TEST(the_end_of_a_long_entry_is_not_guessed_from_its_next_purchase)
{
    struct sim *sim =
        rig_estuary_with("[generator pebble]\ncost = 1 flour\ngrowth = 1.001\nmakes = 1 salt\n",
                         "buy quern|queue pebble 10000|wait 1m");
    assert_has(ask(sim, "queue", "").text, ", the last later.");
    assert_has(ask(sim, "about", "flour").text, "Income: 1 a second");
    sim_free(sim);
}
END_TEST

START_TEST(a_goal_has_its_own_words_for_those_who_type)
{
    struct sim *sim =
        rig_estuary_with("[goal last]\ntext = Press m.\ntyped = Type it.\nneeds = wheel >= 50\n",
                         "buy quern 7|wait 3m|buy wheel 2");
    struct query_goal goal;
    query_goal(sim, &goal);
    assert_words(describe_goal_words(sim, &goal, NUM_SUFFIX), "Press m.");
    assert_has(ask(sim, "goal", "").text, "Next: Type it.");
    assert_has(ask(sim, "status", "").text, "Next: Type it.");
    sim_free(sim);
}
END_TEST

START_TEST(what_was_made_is_told_however_much_was_made_before)
{
    struct sim *sim = rig_estuary_with("[upgrade flood]\ncost = 1 flour\neffect = quern "
                                       "x1e40\n[layer ebb-gate]\neffect = start 5 quern\n",
                                       "buy quern|buy flood|wait 1s|reset ebb-gate");
    assert_has(away(sim, "wait 100s").text, "Flour: made 500, ");
    assert_has(away(sim, "wait 1s|reset ebb-gate|wait 10s").text, "Flour: made at least 50, ");
    sim_free(sim);
}
END_TEST

START_TEST(the_away_report_gives_no_rate_that_disagrees_with_the_amount)
{
    struct sim *sim = rig_estuary("buy quern 7|queue wheel 3");
    const struct page report = away(sim, "wait 3m");
    assert_has(report.text, " in hand. Income x");
    assert_lacks(report.text, "/s");
    sim_free(sim);
}
END_TEST

START_TEST(a_voyage_that_will_fall_short_is_in_the_away_report)
{
    struct sim *sim = rig_estuary(AT_MERE "|go home");
    assert_has(away(sim, "wait 2m").text, "the voyage to Mere falls short");
    rig_play(sim, "go mere|buy quern 2");
    assert_lacks(away(sim, "wait 1m").text, "short");
    sim_free(sim);
}
END_TEST

START_TEST(a_forecast_says_which_mill)
{
    struct sim *sim = rig_estuary("buy quern 7|order buy quern");
    assert_has(ask(sim, "forecast", "1m").text, "The foreman buys 27 Querns");
    rig_play(sim, "order off 1|wait 3m|reset gate|sail mere|order on 1");
    const struct page forecast = ask(sim, "forecast", "10s");
    assert_has(forecast.text, "At home, the foreman buys 12 Querns");
    assert_has(forecast.text, "At Mere, the foreman buys 10 Querns");
    assert_has(forecast.text, "After 10s, at Mere: ");
    assert_lacks(forecast.text, "stops short");
    sim_free(sim);
}
END_TEST

START_TEST(a_forecast_that_stops_short_says_so)
{
    struct sim *sim =
        rig_estuary_with("[generator pebble]\ncost = 1 flour\ngrowth = 1\nmakes = 1e-9 salt\n",
                         "buy quern|order buy pebble");
    assert_has(ask(sim, "forecast", "190y").text, "stops short of 190y");
    sim_free(sim);
}
END_TEST

START_TEST(a_thing_is_marked_only_if_an_order_will_buy_it)
{
    static const struct {
        const char *order;
        const char *thing;
        bool marked;
    } cases[] = {
        {"order buy generators if price <= 30s", "wheel", true},
        {"order buy generators if price <= 30s", "polder", false},
        {"order buy polder if price <= 30s", "polder", false},
        {"order buy polder", "polder", true},
        {"order buy generators", "stones", false},
        {"order buy generators if count < 5", "quern", false},
        {"order buy generators if count < 5", "wheel", true},
        {"orders set off buy wheel", "wheel", false},
    };
    struct sim *sim = rig_estuary_with(
        "[generator polder]\ncost = 1 silt\nlasts = gate\nneeds = gate\nmakes = 1 flour\n",
        "buy quern 7|wait 3m|reset gate");
    struct query_order order;
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        rig_play(sim, "orders set");
        rig_play(sim, cases[i].order);
        ck_assert_msg(query_order_of(sim, rig_thing(sim, cases[i].thing), &order) ==
                          cases[i].marked,
                      "case %zu", i);
    }
    sim_free(sim);
}
END_TEST

START_TEST(a_packs_own_makers_go_by_their_title)
{
    struct sim *sim = rig_estuary_with(
        "[tag makers]\n[generator oven]\ntags = makers\ncost = 1 flour\nmakes = 1 flour\n", "");
    assert_words(describe_does_words(sim, rig_thing(sim, "leap"), NUM_SUFFIX), "All makers x100.");
    sim_free(sim);
}
END_TEST

START_TEST(an_upgrade_for_unseen_things_is_not_offered)
{
    struct sim *sim =
        rig_estuary_with("[upgrade gas]\ncost = 1 flour\neffect = stones x3, zeppelin x2\n"
                         "[upgrade key]\ncost = 1 flour\neffect = door x3\n[generator door]\nneeds "
                         "= key\ncost = 1 flour\nmakes = 1 flour\n",
                         "");
    assert_lacks(ask(sim, "list", "").text, "gas");
    ck_assert(query_allows(sim, "buy gas", NULL));
    ck_assert_uint_eq(query_shelf(sim, rig_thing(sim, "key")), QUERY_UPGRADES);
    assert_has(away(sim, "buy quern 5|wait 1s").text, ", gas");
    assert_has(ask(sim, "list", "").text, "gas");
    sim_free(sim);
}
END_TEST

START_TEST(a_builder_that_takes_over_a_bonus_says_so)
{
    struct sim *sim = rig_estuary_with(
        "[generator mason]\ncost = 1 flour\nmakes = 1 quern\n[generator joiner]\ncost = 1 "
        "flour\nmakes = 1 wheel\n"
        "[upgrade navy]\ntitle = The navy\ncost = 1 flour\neffect = top builders x3\n",
        "buy mason|buy navy");
    const struct page about = ask(sim, "about", "joiner");
    assert_has(about.text, "Quern built 66.7% slower, Wheel built at 4.5/s");
    assert_has(about.text, "The navy favours only the grandest");
    assert_lacks(ask(sim, "about", "mason").text, "favours");
    sim_free(sim);
}
END_TEST

START_TEST(a_strengthened_rule_has_one_figure)
{
    struct sim *sim = rig_estuary_with(
        "[upgrade bellows]\ncost = 1 flour\neffect = warmth x2\n",
        "buy quern 5|buy bellows|layout set pans forge|wait 1m|buy pans|wait 1m|buy forge");
    assert_words(describe_rule_words(sim, rig_thing(sim, "warmth"), NUM_SUFFIX),
                 "Salt pans beside Forge: x6");
    assert_has(ask(sim, "why", "pans").text, "Warmth (Salt pans beside Forge): x6.\n");
    assert_lacks(ask(sim, "why", "pans").text, "x3");
    sim_free(sim);
}
END_TEST

START_TEST(json_has_totals_paybacks_and_the_best_buy)
{
    struct sim *sim = rig_estuary("buy quern 7|wait 3m");
    struct text out = {0};
    describe_list_json(sim, &out);
    assert_has(out.bytes, "\"best\": \"wheel\"");
    assert_has(out.bytes, "\"payback_ms\": 10000, \"best\": true");
    rig_play(sim, "reset gate|sail mere");
    text_clear(&out);
    describe_status_json(sim, false, &out);
    assert_has(out.bytes, "\"totals\": {\"made\": {\"flour\": \"1260\", ");
    assert_has(out.bytes, "\"resets\": {\"gate\": 1}, \"endings_ms\": {}}");
    rig_play(sim, "buy quern 3|wait 3m|turn dawn|buy rest");
    describe_status_json(sim, false, &out);
    assert_has(out.bytes, "\"endings_ms\": {\"rest\": 360000}}");
    text_free(&out);
    sim_free(sim);
}
END_TEST

void query_topic_cases(TCase *tests)
{
    tcase_add_test(tests, an_entry_out_of_reach_is_warned_of);
    tcase_add_test(tests, the_end_of_a_long_entry_is_not_guessed_from_its_next_purchase);
    tcase_add_test(tests, a_goal_has_its_own_words_for_those_who_type);
    tcase_add_test(tests, what_was_made_is_told_however_much_was_made_before);
    tcase_add_test(tests, the_away_report_gives_no_rate_that_disagrees_with_the_amount);
    tcase_add_test(tests, a_voyage_that_will_fall_short_is_in_the_away_report);
    tcase_add_test(tests, a_forecast_says_which_mill);
    tcase_add_test(tests, a_forecast_that_stops_short_says_so);
    tcase_add_test(tests, a_thing_is_marked_only_if_an_order_will_buy_it);
    tcase_add_test(tests, a_packs_own_makers_go_by_their_title);
    tcase_add_test(tests, an_upgrade_for_unseen_things_is_not_offered);
    tcase_add_test(tests, a_builder_that_takes_over_a_bonus_says_so);
    tcase_add_test(tests, a_strengthened_rule_has_one_figure);
    tcase_add_test(tests, json_has_totals_paybacks_and_the_best_buy);
}
