/* Words, completion and the texts for an editor. */
#include <stdlib.h>

#include "describe/orders.h"
#include "describe/words.h"
#include "pack/cond.h"
#include "query/complete.h"
#include "query/foreman.h"
#include "query/shop.h"
#include "sim/state.h"
#include "unit/query/query_rig.h"

#define LATE "buy quern 7|wait 3m|reset gate|sail mere|buy quern 3|wait 3m"

START_TEST(effects_are_put_in_words)
{
    static const char *const cases[][2] = {
        {"handle", "Quern x3."},
        {"brine", "Salt +5% for every 2 Querns."},
        {"channel", "2 more feet of fall."},
        {"reeds", "Damp (Stones beside Salt pans): no longer matters. Only with Marsh."},
        {"gate", "Flour +1% for each Silt made; start each run with 5 Querns."},
        {"dawn", "All output x10; Mere resonates; Haven falls silent. Begins a new run."},
        {"wheel", "Each makes 66.6 Flour a second. Works hardest on the ebb."},
        {"stones", "Idle until it has a site on the race and 3 ft of fall."},
    };
    struct sim *sim = rig_estuary(LATE);
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++)
        assert_words(describe_does_words(sim, rig_thing(sim, cases[i][0]), NUM_SUFFIX),
                     cases[i][1]);
    assert_words(describe_rule_words(sim, rig_thing(sim, "warmth"), NUM_SUFFIX),
                 "Salt pans beside Forge: x3");
    sim_free(sim);
}
END_TEST

START_TEST(an_effect_on_a_secret_reads_as_a_promise)
{
    struct sim *sim = rig_estuary("");
    const struct pack_effect effect = {
        .op = PACK_OP_TIMES, .target = rig_thing(sim, "zeppelin"), .value = num_from_int(3)};
    assert_words(describe_effect_words(sim, &effect, NUM_SUFFIX), "something yet to be found x3");
    sim_free(sim);
}
END_TEST

START_TEST(conditions_are_put_in_words)
{
    static const char *const cases[][2] = {
        {"quern < 50 and flour >= 1e6", "under 50 Querns and 1.00M Flour"},
        {"quern = 5", "exactly 5 Querns"},
        {"quern <= 5", "under 6 Querns"},
        {"flour > 100", "100 Flour"},
        {"price <= 30s", "a price within 30s of income"},
        {"count < 1", "none owned"},
        {"age >= 10m", "10m into the run"},
        {"handle and mere", "Long handle and a win at Mere"},
        {"gain gate >= 12", "12 Silt to gain"},
        {"zeppelin >= 2", "2 ???"},
    };
    struct sim *sim = rig_estuary(LATE);
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        struct pack_term terms[PACK_TERMS_MAX];
        struct error error;
        int count = 0;
        ck_assert(pack_cond_parse(sim->pack, cases[i][0], PACK_COND_BUY, terms, &count, &error));
        assert_words(describe_cond_words(sim, (struct pack_cond){terms, count}, NUM_SUFFIX),
                     cases[i][1]);
    }
    sim_free(sim);
}
END_TEST

START_TEST(a_factor_near_one_keeps_its_figures)
{
    assert_words(describe_factor_words(num_from_double(1.002), NUM_SUFFIX), "x1.002");
    assert_words(describe_factor_words(NUM_ONE, NUM_SUFFIX), "x1");
    assert_words(describe_factor_words(num_from_double(2.5e6), NUM_SUFFIX), "x2.50M");
    ck_assert_int_eq(query_percent(0.29), 29);
    ck_assert_int_eq(query_percent(1.0 - 1e-13), 99);
}
END_TEST

START_TEST(a_pack_may_give_an_irregular_plural)
{
    struct sim *sim = rig_estuary_with(
        "[generator ox]\ntitle = Ox\nplural = Oxen\ncost = 1 flour\nmakes = 1 flour\n", "buy ox");
    ck_assert_str_eq(describe_count(sim, rig_thing(sim, "ox"), 2).text, "2 Oxen");
    ck_assert_str_eq(describe_count(sim, rig_thing(sim, "ox"), 1).text, "1 Ox");
    sim_free(sim);
}
END_TEST

START_TEST(outcomes_are_put_in_words)
{
    static const char *const cases[][2] = {
        {"buy quern 5", "Bought 5 Querns for 61.1 Flour."},
        {"crank", "Cranked: 1 Flour."},
        {"queue wheel 2", "Queued 2 Wheels."},
        {"place stones 1", "Stones has site 1. Buy one to set it working."},
        {"place forge 2", "Forge has site 2. Buy one to set it working."},
        {"lift forge", "Forge is off the race."},
        {"order buy quern", "The foreman has the order."},
    };
    struct sim *sim = rig_estuary("");
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        struct sim_outcome outcome;
        ck_assert(sim_command(sim, cases[i][0], &outcome, NULL));
        assert_words(describe_outcome_words(sim, &outcome, NUM_SUFFIX), cases[i][1]);
    }
    sim_free(sim);
}
END_TEST

START_TEST(a_refusal_says_what_a_locked_thing_needs)
{
    static const char *const cases[][2] = {
        {"buy franchise", "franchise is locked: it needs 10 Lemonade stands"},
        {"buy parasol", NULL},
        {"buy nothing", NULL},
    };
    struct sim *sim = rig_lemonade("");
    struct error error;
    ck_assert(!sim_command(sim, cases[_i][0], NULL, &error));
    const struct error plain = error;
    describe_explain_refusal(sim, cases[_i][0], NUM_SUFFIX, &error);
    ck_assert_str_eq(error.text, cases[_i][1] != NULL ? cases[_i][1] : plain.text);
    sim_free(sim);
}
END_TEST

START_TEST(each_order_says_why_it_waits)
{
    static const char *const whys[] = {
        "waiting for 50 Wheels", "next: Wheel, 30% there", "Brine needs Salt, which nothing makes",
        "nothing to buy yet",    "switched off",           "at the next round, in 0:01",
    };
    struct sim *sim = rig_estuary("buy quern|orders set buy quern if wheel >= 50; buy wheel; buy "
                                  "brine; buy wright; off buy handle; buy quern");
    for (int i = 0; i < 6; i++) {
        const struct query_order order = query_order(sim, i);
        assert_words(describe_order_why(sim, &order, NUM_SUFFIX), whys[i]);
    }
    sim_free(sim);
}
END_TEST

START_TEST(the_commonest_orders_read_as_speech)
{
    static const char *const cases[][2] = {
        {"Buy Quern up to 1", "has its 1 Quern"},
        {"Buy Wheel within 1s of income", "too expensive for now"},
        {"Buy Wheel, given 50 Querns", "waiting for 50 Querns"},
    };
    struct sim *sim = rig_estuary("buy quern|orders set buy quern if quern < 1; buy wheel if price "
                                  "<= 1s; buy wheel if quern >= 50");
    for (int i = 0; i < 3; i++) {
        const struct query_order order = query_order(sim, i);
        assert_words(describe_order_words(sim, &order, NUM_SUFFIX), cases[i][0]);
        assert_words(describe_order_why(sim, &order, NUM_SUFFIX), cases[i][1]);
    }
    sim_free(sim);
}
END_TEST

START_TEST(every_common_order_is_taken_and_then_known)
{
    struct sim *sim = rig_estuary(LATE);
    const int things[] = {PACK_NONE, rig_thing(sim, "quern"), rig_thing(sim, "handle")};
    for (int i = 0; i < 3; i++) {
        struct query_offer offers[QUERY_OFFERS_MAX];
        const int count = describe_offers(sim, things[i], offers);
        ck_assert_int_gt(count, 0);
        for (int at = 0; at < count; at++) {
            ck_assert_int_eq(offers[at].position, PACK_NONE);
            rig_play(sim, offers[at].command);
            (void)describe_offers(sim, things[i], offers);
            ck_assert_int_eq(offers[at].position, query_order_count(sim) - 1);
        }
    }
    sim_free(sim);
}
END_TEST

START_TEST(a_editable_list_reads_back_to_the_same_game)
{
    struct sim *sim = rig_estuary("buy quern 5|orders set buy wheel if count < 3 and flour >= 1k; "
                                  "off buy upgrades|queue wheel 3|queue reset gate 40");
    const enum query_editable_list editable_list =
        _i == 0 ? QUERY_EDITABLE_LIST_ORDERS : QUERY_EDITABLE_LIST_QUEUE;
    const uint64_t hash = query_hash(sim);
    struct text text = {0};
    struct text command = {0};
    query_editable_list_write(sim, editable_list, &text);
    rig_play(sim, _i == 0 ? "order drop all" : "queue drop all");
    ck_assert(query_editable_list_read(sim, editable_list, "f", text.bytes, text.length_bytes,
                                       &command, NULL));
    rig_play(sim, command.bytes);
    ck_assert_uint_eq(query_hash(sim), hash);
    text_free(&text);
    text_free(&command);
    sim_free(sim);
}
END_TEST

START_TEST(a_editable_list_forgives_its_editor_and_names_a_fault)
{
    static const char good[] = "\xef\xbb\xbf\tOrder buy quern\r\n\r\noff buy wheel";
    static const char bad[] = "# orders\nbuy quern\nbuy qern if flour > 1\n";
    struct sim *sim = rig_estuary("");
    struct text command = {0};
    struct error error;
    ck_assert(query_editable_list_read(sim, QUERY_EDITABLE_LIST_ORDERS, "f", good, sizeof good - 1,
                                       &command, &error));
    ck_assert_str_eq(command.bytes, "orders set buy quern; off buy wheel");
    ck_assert(!query_editable_list_read(sim, QUERY_EDITABLE_LIST_ORDERS, "f", bad, sizeof bad - 1,
                                        &command, &error));
    assert_has(error.text, "f:3: ");
    assert_has(error.text, "qern");
    ck_assert_uint_eq(command.length_bytes, 0);
    text_free(&command);
    sim_free(sim);
}
END_TEST

START_TEST(an_edited_queue_follows_what_happened_under_the_editor)
{
    static const char *const cases[][3] = {
        /* Meanwhile, the edit, and the command. */
        {"", "parasol\nstand 30", "queue set buy parasol; buy stand 30"},
        {"queue set stand 21; parasol", "Stand 5\nstand 40", "queue set buy stand 36"},
        {"queue drop 2", "parasol\nstand 30", "queue set buy stand 30"},
        {"queue drop all", "parasol", "queue set"},
        {"queue stand 2", "parasol", "queue set buy parasol; buy stand 2"},
    };
    struct sim *sim = rig_lemonade("buy stand max|queue stand 30|queue parasol");
    struct query_basis basis;
    struct text command = {0};
    query_basis_take(sim, QUERY_EDITABLE_LIST_QUEUE, &basis);
    rig_play(sim, cases[_i][0]);
    ck_assert(query_editable_list_read(sim, QUERY_EDITABLE_LIST_QUEUE, "f", cases[_i][1],
                                       strlen(cases[_i][1]), &command, NULL));
    ck_assert(query_editable_list_merge(sim, &basis, &command, NULL));
    ck_assert_str_eq(command.bytes, cases[_i][2]);
    text_free(&command);
    sim_free(sim);
}
END_TEST

START_TEST(lines_are_completed)
{
    static const char *const cases[][2] = {
        {"b", "buy\n"},
        {"BUY Q", "quern\n"},
        {"buy z", ""},
        {"buy quern ", "max\n"},
        {"queue d", "drop\n"},
        {"queue buy wh", "wheel\n"},
        {"queue wh", "wheel\n"},
        {"order buy up", "upgrades\n"},
        {"order buy quern ", "if\n"},
        {"order buy quern if p", "price\npans\n"},
        {"order edit 1 buy quern if count < 5 ", "and\n"},
        {"place ", "stones\npans\nforge\n"},
        {"layout load ", "mine\n"},
        {"sa", ""},
    };
    struct sim *sim = rig_estuary("buy quern 5|layout save mine");
    struct text words = {0};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const char *space = strrchr(cases[i][0], ' ');
        text_clear(&words);
        ck_assert_uint_eq(query_complete(sim, cases[i][0], &words),
                          space == NULL ? 0 : (size_t)(space + 1 - cases[i][0]));
        ck_assert_str_eq(text_string(&words), cases[i][1]);
    }
    text_free(&words);
    sim_free(sim);
}
END_TEST

void query_words_cases(TCase *tests)
{
    tcase_add_test(tests, effects_are_put_in_words);
    tcase_add_test(tests, an_effect_on_a_secret_reads_as_a_promise);
    tcase_add_test(tests, conditions_are_put_in_words);
    tcase_add_test(tests, a_factor_near_one_keeps_its_figures);
    tcase_add_test(tests, outcomes_are_put_in_words);
    tcase_add_test(tests, a_pack_may_give_an_irregular_plural);
    tcase_add_loop_test(tests, a_refusal_says_what_a_locked_thing_needs, 0, 3);
    tcase_add_test(tests, each_order_says_why_it_waits);
    tcase_add_test(tests, the_commonest_orders_read_as_speech);
    tcase_add_test(tests, every_common_order_is_taken_and_then_known);
    tcase_add_loop_test(tests, a_editable_list_reads_back_to_the_same_game, 0, 2);
    tcase_add_test(tests, a_editable_list_forgives_its_editor_and_names_a_fault);
    tcase_add_loop_test(tests, an_edited_queue_follows_what_happened_under_the_editor, 0, 5);
    tcase_add_test(tests, lines_are_completed);
}
