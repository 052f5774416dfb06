/* Rows, goals, factors and the boards of the later acts. The other cases are in query_*_cases.c. */
#include <stdlib.h>

#include "describe/ports/ports.h"
#include "describe/resets/resets.h"
#include "describe/words.h"
#include "describe/world/millrace.h"
#include "predict/trial.h"
#include "query/book.h"
#include "query/factors.h"
#include "query/goal.h"
#include "query/resources.h"
#include "query/shop.h"
#include "query/world/gate.h"
#include "query/world/millrace.h"
#include "query/world/ports.h"
#include "unit/query/query_rig.h"

#define AFTER_GATE "buy quern 7|wait 3m|reset gate"
#define AFTER_MERE AFTER_GATE "|sail mere|buy quern 3|wait 3m"

static struct query_line shelf_ids(const struct sim *sim, unsigned shelves)
{
    struct query_things things = {0};
    struct query_line ids = {0};
    query_shop(sim, shelves, &things);
    for (int i = 0; i < things.count; i++)
        query_line_join(&ids, " ", query_id(sim, things.items[i]));
    free(things.items);
    return ids;
}

START_TEST(shelves_unfold)
{
    struct sim *sim = rig_estuary("");
    assert_words(shelf_ids(sim, QUERY_FOR_SALE), "quern wheel handle brine");
    rig_play(sim, "buy quern 7|wait 3m|buy wheel|buy handle");
    assert_words(shelf_ids(sim, QUERY_GENERATORS), "quern wheel wright stones pans forge");
    assert_words(shelf_ids(sim, QUERY_UPGRADES), "brine");
    assert_words(shelf_ids(sim, QUERY_OWNED), "handle");
    rig_play(sim, "reset gate");
    assert_words(shelf_ids(sim, QUERY_LASTING | QUERY_CHOICES), "footings reeds marsh channel");
    ck_assert_str_eq(query_title(sim, rig_thing(sim, "zeppelin")), QUERY_UNKNOWN);
    sim_free(sim);
}
END_TEST

START_TEST(a_row_has_its_price_share_and_milestone)
{
    struct sim *sim = rig_estuary("buy quern 7|queue quern 2");
    struct query_row row;
    query_row(sim, rig_thing(sim, "quern"), &row);
    ck_assert_int_eq(row.own, 7);
    ck_assert_int_eq(row.queued, 2);
    ck_assert_int_eq(row.milestone, 10);
    ck_assert(!row.affordable);
    ck_assert_double_eq_tol(num_to_double(row.price.items[0].amount), 19.487171, 1e-6);
    ck_assert_double_eq_tol(row.saved, 5.12829 / 19.487171, 1e-6);
    query_row(sim, rig_thing(sim, "stones"), &row);
    ck_assert(row.unplaced);
    sim_free(sim);
}
END_TEST

START_TEST(what_lasts_is_read_at_home_during_a_voyage)
{
    struct sim *sim = rig_estuary(AFTER_GATE "|sail mere");
    const int footings = rig_thing(sim, "footings");
    ck_assert(query_affordable(sim, footings));
    rig_play(sim, "buy footings");
    ck_assert_int_eq(query_count(sim, footings), 1);
    ck_assert_int_eq(num_to_int(query_holding(sim, rig_thing(sim, "silt")).amount), 9);
    sim_free(sim);
}
END_TEST

static struct query_line next(const struct sim *sim)
{
    struct query_goal goal;
    query_goal(sim, &goal);
    return describe_goal_words(sim, &goal, NUM_SUFFIX);
}

START_TEST(there_is_always_a_next_goal)
{
    struct sim *sim = rig_estuary("buy quern 7");
    assert_words(next(sim), "Queue something.");
    rig_play(sim, "wait 3m|buy wheel 2");
    assert_words(next(sim), "Buy Stones.");
    rig_play(sim, "reset gate");
    assert_words(next(sim), "Sail to Mere, and win it.");
    rig_play(sim, "sail mere");
    assert_words(next(sim), "Win Mere: 500 Flour made.");
    sim_free(sim);

    sim = rig_lemonade("buy stand 10|wait 20m|buy franchise|buy parasol");
    assert_words(next(sim), "Reach 100,000 Cash made.");
    sim_free(sim);
}
END_TEST

START_TEST(attention_comes_and_goes)
{
    struct sim *sim = rig_estuary("");
    ck_assert_uint_eq(query_attention(sim), 0);
    rig_play(sim, "buy quern 5|queue brine");
    ck_assert_uint_eq(query_attention(sim), QUERY_ATTEND_RACE | QUERY_ATTEND_QUEUE);
    rig_play(sim, "queue drop all|layout set stones forge|wait 4m");
    ck_assert_uint_eq(query_attention(sim), QUERY_ATTEND_RESET | QUERY_ATTEND_UPGRADE);
    rig_play(sim, "reset gate");
    ck_assert_uint_eq(query_attention(sim),
                      QUERY_ATTEND_BRANCH | QUERY_ATTEND_PORT | QUERY_ATTEND_LASTING);
    ck_assert_str_eq(describe_attention_words(sim, query_attention(sim)), "a branch to choose");
    sim_free(sim);
}
END_TEST

START_TEST(factors_come_to_the_rate)
{
    static const char *const ids[] = {"flour", "salt", "quern", "wheel", "stones", "pans", "crank"};
    struct sim *sim = rig_estuary(AFTER_MERE "|buy footings|buy quern 7|layout set stones pans|buy "
                                             "stones|buy pans|wait 2m|buy wheel|buy brine");
    struct query_factors factors = {0};
    query_factors(sim, rig_thing(sim, ids[_i]), &factors);
    ck_assert_int_gt(factors.count, 1);
    double value = 0.0;
    for (int i = 0; i < factors.count - 1; i++) {
        const double figure = num_to_double(factors.items[i].value);
        value =
            i == 0 || factors.items[i].kind == QUERY_FACTOR_PART ? value + figure : value * figure;
    }
    ck_assert_int_eq(factors.items[factors.count - 1].kind, QUERY_FACTOR_TOTAL);
    ck_assert(value > 0.0);
    ck_assert_double_eq_tol(num_to_double(factors.items[factors.count - 1].value), value,
                            value * 1e-12);
    free(factors.items);
    sim_free(sim);
}
END_TEST

START_TEST(an_achievement_keeps_its_secret)
{
    struct sim *sim = rig_estuary("buy quern|wait 500s");
    const int miller = rig_thing(sim, "miller");
    const int aviator = rig_thing(sim, "aviator");
    assert_words(describe_achievement_words(sim, miller, NUM_SUFFIX), "2,000 Flour made");
    ck_assert_double_eq_tol(query_achievement(sim, miller).progress, 0.25, 1e-9);
    ck_assert_str_eq(query_title(sim, aviator), QUERY_UNKNOWN);
    assert_words(describe_achievement_words(sim, aviator, NUM_SUFFIX), "");
    sim_free(sim);
}
END_TEST

START_TEST(a_move_on_the_race_says_what_and_why)
{
    struct sim *sim = rig_estuary("buy quern 5|layout set stones pans|buy pans");
    struct predict_trial *trial = predict_trial_new();
    struct query_millrace before;
    struct query_millrace after;
    struct predict_change change;
    struct rows rows = {0};
    const struct describe_context wording = {.sim = sim, .notation = NUM_SUFFIX};
    query_millrace(sim, &before);
    ck_assert(before.site[2].drowns && !before.site[1].drowns);
    ck_assert(predict_preview(trial, sim, "place forge 1", &change, NULL));
    assert_words(describe_change_words(sim, &change, NUM_SUFFIX), "x3 Salt");
    query_millrace(predict_trial_sim(trial), &after);
    rows_free(&rows);
    describe_layout_change(&wording, &before, &after, &rows);
    ck_assert_int_eq(rows.count, 2);
    ck_assert_str_eq(rows.items[0].text, "Stones leaves the race");
    ck_assert_str_eq(rows.items[1].text, "Salt pans x3: Warmth, from Forge");

    ck_assert(predict_preview(trial, sim, "place pans 3", &change, NULL));
    query_millrace(predict_trial_sim(trial), &after);
    rows_free(&rows);
    describe_layout_change(&wording, &before, &after, &rows);
    ck_assert_int_eq(rows.count, 2);
    ck_assert_str_eq(rows.items[0].text, "Salt pans drowns at high water");
    ck_assert_str_eq(rows.items[1].text, "Stones loses x0.5: Damp, from Salt pans");
    ck_assert_int_eq(rows.items[1].tone, TONE_GOOD);
    ck_assert_int_eq(rows.items[0].tone, TONE_BAD);
    rows_free(&rows);
    predict_trial_free(trial);
    sim_free(sim);
}
END_TEST

START_TEST(a_reset_gains_and_loses_what_it_said)
{
    struct sim *sim = rig_estuary(AFTER_GATE "|buy footings|wait 5m|buy handle");
    const int gate = rig_thing(sim, "gate");
    struct query_reset said;
    query_reset(sim, gate, &said);
    struct describe_context wording = describe_open(sim, NUM_SUFFIX);
    struct rows rows = {0};
    assert_words(describe_reset_holdings(&wording, gate, false),
                 "2,930 Flour, 5 generators, 1 upgrade");
    const struct query_line kept = describe_reset_holdings(&wording, gate, true);
    assert_has(kept.text, "9 Silt, 1 upgrade, the layout");
    rig_play(sim, "reset gate");
    ck_assert(num_equal(query_holding(sim, said.gives).amount, num_add(said.held, said.gain)));
    describe_layer(&wording, gate, &rows);
    ck_assert_str_eq(rows_find(&rows, "blocker")->text, "there is nothing to gain");
    rows_free(&rows);
    describe_close(&wording);
    sim_free(sim);
}
END_TEST

START_TEST(a_notch_retunes_the_ports_as_its_table_said)
{
    struct sim *sim = rig_estuary(AFTER_MERE "|route mere home");
    const int dawn = rig_thing(sim, "dawn");
    const int mere = rig_thing(sim, "mere");
    const int haven = rig_thing(sim, "haven");
    struct query_port facts;
    ck_assert_int_eq(query_notch_pitch(sim, dawn, mere), QUERY_RESONANT);
    ck_assert_int_eq(query_notch_pitch(sim, dawn, haven), QUERY_SILENT);
    const struct describe_context wording = {.sim = sim, .notation = NUM_SUFFIX};
    assert_words(describe_exports(&wording, mere), "Quern x2");
    rig_play(sim, "turn dawn");
    assert_words(describe_exports(&wording, mere), "Quern x2; Quern x5");
    query_port(sim, haven, &facts);
    ck_assert(facts.silent && !facts.won);
    sim_free(sim);
}
END_TEST

void suite_fill(TCase *tests)
{
    tcase_add_test(tests, shelves_unfold);
    tcase_add_test(tests, a_row_has_its_price_share_and_milestone);
    tcase_add_test(tests, what_lasts_is_read_at_home_during_a_voyage);
    tcase_add_test(tests, there_is_always_a_next_goal);
    tcase_add_test(tests, attention_comes_and_goes);
    tcase_add_loop_test(tests, factors_come_to_the_rate, 0, 7);
    tcase_add_test(tests, an_achievement_keeps_its_secret);
    tcase_add_test(tests, a_move_on_the_race_says_what_and_why);
    tcase_add_test(tests, a_reset_gains_and_loses_what_it_said);
    tcase_add_test(tests, a_notch_retunes_the_ports_as_its_table_said);
    query_times_cases(tests);
    query_words_cases(tests);
    query_report_cases(tests);
    query_topic_cases(tests);
}
