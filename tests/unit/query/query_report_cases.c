/* The shell's reports, and the report on an absence. */
#include "describe/report.h"
#include "query/away.h"
#include "query/resources.h"
#include "unit/query/query_rig.h"

START_TEST(the_status_is_as_the_interface_has_it)
{
    struct sim *sim = rig_lemonade("buy stand 10|wait 60s");
    struct text out = {0};
    describe_status_json(sim, false, &out);
    assert_has(
        out.bytes,
        "{\"pack\": \"lemonade\", \"total_time_ms\": 60000, \"paused\": false, \"hash\": \"");
    assert_has(out.bytes,
               "\"resources\": {\"cash\": {\"amount\": \"1046.73420815488\", \"rate\": \"16.7\"}}, "
               "\"generators\": {\"stand\": {\"bought\": 10, \"amount\": \"10\", \"price\": "
               "{\"cash\": \"7.86860542915826\"}}, "
               "\"franchise\": {\"bought\": 0, \"amount\": \"0\", \"price\": {\"cash\": "
               "\"10000\"}}}, \"upgrades\": []");
    text_clear(&out);
    describe_status_text(sim, NUM_SUFFIX, &out);
    ck_assert_str_eq(out.bytes, "Cash 1,046 +16.7/s | Next: Buy parasol. (now)\n");
    text_free(&out);
    sim_free(sim);
}
END_TEST

START_TEST(a_format_is_filled_in_or_refused_whole)
{
    struct sim *sim = rig_lemonade("buy stand 10|wait 60s|buy parasol|pause");
    struct text out = {0};
    struct error error;
    ck_assert(describe_status_format(
        sim, 0, "#[bold]{cash} +{CASH.rate}/s {{{stand}}} {paused}|{next} {eta}|{attention}",
        NUM_SUFFIX, true, &out, &error));
    ck_assert_str_eq(out.bytes, "#[bold]796 +50.1/s {10} paused|Buy franchise. 3:04|\n");
    text_clear(&out);
    ck_assert(!describe_status_format(sim, 0, "{cash} {csh}", NUM_SUFFIX, false, &out, &error));
    ck_assert_int_eq(error.kind, ERROR_USAGE);
    assert_has(error.text, "{csh}");
    ck_assert(!describe_status_format(sim, 0, "{cash", NUM_SUFFIX, false, &out, &error));
    ck_assert(!describe_status_format(sim, 0, "{stand.rate}", NUM_SUFFIX, false, &out, &error));
    ck_assert_uint_eq(out.length_bytes, 0);
    text_free(&out);
    sim_free(sim);
}
END_TEST

START_TEST(the_list_has_prices_times_and_bars)
{
    struct sim *sim = rig_estuary("buy quern 4|wait 65s|buy wheel|queue wheel|order buy quern");
    struct text out = {0};
    describe_list_text(sim, NUM_SUFFIX, &out);
    assert_has(out.bytes, "id      name         own        price  ready\n");
    assert_has(out.bytes, "quern   Quern          4   14.7 Flour  ");
    assert_has(out.bytes, "wright  Wright         0  2,000 Flour  needs 3 Wheels\n");
    assert_has(out.bytes, "Orders\n1. Buy Quern (buy quern): the queue comes first.\n");
    text_clear(&out);
    describe_list_json(sim, &out);
    assert_has(out.bytes,
               "\"price\": {\"salt\": \"40\"}, \"affordable\": false, \"ready_in_ms\": null");
    text_free(&out);
    sim_free(sim);
}
END_TEST

START_TEST(firsts_come_in_order_with_a_kind_each)
{
    struct sim *sim = rig_estuary(
        "buy quern 7|wait 3m|reset gate|sail mere|buy quern 3|wait 3m|turn dawn|buy rest");
    static const char *const entries[] = {
        "{\"at_ms\": 0, \"kind\": \"generator\", \"id\": \"quern\"}",
        "\"kind\": \"feature\"",
        "\"kind\": \"story\"",
        "{\"at_ms\": 180000, \"kind\": \"reset\", \"id\": \"gate\"}",
        "\"kind\": \"challenge\", \"id\": \"mere\"",
        "\"kind\": \"notch\"",
        "\"kind\": \"ending\"",
    };
    struct text out = {0};
    describe_status_json(sim, true, &out);
    const char *rest = strstr(out.bytes, "\"firsts\"");
    for (size_t i = 0; i < sizeof entries / sizeof entries[0]; i++) {
        assert_has(rest, entries[i]);
        rest = strstr(rest, entries[i]);
    }
    text_free(&out);
    sim_free(sim);
}
END_TEST

START_TEST(no_report_names_what_has_not_been_seen)
{
    struct sim *sim = rig_estuary("buy quern 7|order buy generators|order buy upgrades");
    struct predict_forecast *forecast =
        predict_forecast(sim, INT64_C(30) * 86400 * SIM_TICKS_PER_S, NULL, 0, NULL);
    struct text out = {0};
    ck_assert_int_gt(query_count(forecast->end, rig_thing(sim, "zeppelin")), 0);
    describe_status_json(sim, true, &out);
    describe_list_text(sim, NUM_SUFFIX, &out);
    describe_list_json(sim, &out);
    describe_forecast_text(sim, forecast, NUM_SUFFIX, &out);
    describe_forecast_json(sim, forecast, &out);
    assert_has(out.bytes, "A new generator comes to light");
    assert_has(out.bytes, " Wheels, the last in");
    static const char *const secrets[] = {"eppelin", "angar", "viator", "wright",
                                          "Wright",  "Silt",  "silt",   "gate"};
    for (size_t i = 0; i < sizeof secrets / sizeof secrets[0]; i++)
        assert_lacks(out.bytes, secrets[i]);
    text_free(&out);
    predict_forecast_free(forecast);
    sim_free(sim);
}
END_TEST

START_TEST(the_away_report_is_the_state_after_less_the_state_before)
{
    struct sim *before =
        rig_estuary("buy quern 7|wait 5s|queue wheel 2|order buy quern if count < 12");
    struct sim *after = sim_clone(before);
    const int flour = rig_thing(before, "flour");
    struct query_away away;
    struct text out = {0};
    rig_play(after, "wait 8h");
    query_away(before, after, &away);
    ck_assert_int_eq(away.length_ticks, 8 * 3600 * SIM_TICKS_PER_S);
    ck_assert_int_eq(away.gain_count, 1);
    ck_assert(num_equal(away.gains[0].made,
                        num_sub(query_ever(after, flour), query_ever(before, flour))));
    ck_assert(num_equal(away.gains[0].before, query_holding(before, flour).amount));
    ck_assert(num_equal(away.gains[0].after, query_holding(after, flour).amount));
    ck_assert_int_eq(away.tally_count, 2);
    for (int i = 0; i < away.tally_count; i++)
        ck_assert_int_eq(away.tallies[i].count, query_count(after, away.tallies[i].thing) -
                                                    query_count(before, away.tallies[i].thing));
    rig_away(before, after, &out);
    assert_has(out.bytes, "You were away for 8h.\n");
    assert_has(out.bytes, "Income x12.\n");
    assert_has(
        out.bytes,
        "Bought for you: 2 Wheels, 5 Querns.\nNew: Silt, Wright, The gate.\nAchieved: Miller.\n");
    assert_has(out.bytes, "Buy Quern up to 12: has its 12.\n");
    assert_has(out.bytes, "The wheel turns.\nA thousand sacks.\n\nThe foreman's orders:");
    assert_has(out.bytes, "8h.\nFor you to see to: ");
    assert_has(out.bytes, "a reset is ripe");
    query_away_free(&away);

    query_away(after, after, &away);
    ck_assert_int_eq(away.gain_count + away.tally_count + away.story.count + away.found.count, 0);
    query_away_free(&away);
    text_free(&out);
    sim_free(before);
    sim_free(after);
}
END_TEST

START_TEST(a_voyage_won_heads_the_away_report)
{
    struct sim *before = rig_estuary("buy quern 7|wait 3m|reset gate|sail mere|buy quern 3");
    struct sim *after = sim_clone(before);
    struct text out = {0};
    rig_play(after, "wait 1h");
    rig_away(before, after, &out);
    assert_has(out.bytes, "You were away for 1h.\nMere was won, in ");
    assert_has(out.bytes, ". Its prize: ");
    text_free(&out);
    sim_free(after);
    sim_free(before);
}
END_TEST

void query_report_cases(TCase *tests)
{
    tcase_add_test(tests, a_voyage_won_heads_the_away_report);
    tcase_add_test(tests, the_status_is_as_the_interface_has_it);
    tcase_add_test(tests, a_format_is_filled_in_or_refused_whole);
    tcase_add_test(tests, the_list_has_prices_times_and_bars);
    tcase_add_test(tests, firsts_come_in_order_with_a_kind_each);
    tcase_add_test(tests, no_report_names_what_has_not_been_seen);
    tcase_add_test(tests, the_away_report_is_the_state_after_less_the_state_before);
}
