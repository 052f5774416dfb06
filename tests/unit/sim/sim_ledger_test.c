/* Undo, pause, replay, and changes of rules. */
#include "sim/snapshot/snapshot.h"
#include "sim/state.h"
#include "unit/sim/sim_test.h"

static uint64_t hash_after(const char *script)
{
    struct play play;
    play_open(&play, LEMONADE);
    play_run(&play, script);
    const uint64_t hash = sim_hash(play_sim(&play));
    struct game *replayed = play_reload(&play, NULL);
    ck_assert_uint_eq(sim_hash(game_sim(replayed)), hash);
    game_free(replayed);
    play_close(&play);
    return hash;
}

START_TEST(undo_is_as_if_it_had_never_been)
{
    ck_assert_uint_eq(
        hash_after("buy stand\nwait 5s\nbuy stand 5\nwait 9s\ncrank\npause\nundo\nresume"),
        hash_after("buy stand\nwait 14s\ncrank"));
    ck_assert_uint_eq(hash_after("buy stand\norder buy stand\nwait 60s\nundo\nundo"),
                      hash_after("wait 60s"));
    ck_assert_uint_ne(hash_after("buy stand\nwait 60s"), hash_after("wait 60s"));
}
END_TEST

START_TEST(undo_has_its_limits)
{
    struct play play;
    play_open(&play, LEMONADE);
    play_run(&play, "crank");
    play_refused(&play, "undo", ERROR_REFUSED, "nothing to undo");
    play_run(&play, "buy stand\nwait 30s\nbuy stand\nwait 30050ms\nundo");
    ck_assert_str_eq(play.events[3].command, "undo 3");
    play_refused(&play, "undo", ERROR_REFUSED, "within 60 s");
    play_run(&play, "buy stand");
    play_change_rules(&play, LEMONADE);
    play_refused(&play, "undo", ERROR_REFUSED, "nothing to undo");
    play_close(&play);
}
END_TEST

START_TEST(a_pause_stops_time_but_not_buying)
{
    ck_assert_uint_eq(hash_after("buy stand\nwait 1s\npause\nwait 1y\nbuy stand\nresume\nwait 1s"),
                      hash_after("buy stand\nwait 1s\nbuy stand\nwait 1s"));
}
END_TEST

START_TEST(an_unsaved_command_changes_nothing)
{
    struct play play;
    play_open(&play, LEMONADE);
    play_run(&play, "buy stand");
    play.disk_full = true;
    play_refused(&play, "buy stand", ERROR_INVALID, "disk is full");
    play_refused(&play, "undo", ERROR_INVALID, "disk is full");
    play.disk_full = false;
    play_run(&play, "undo");
    ck_assert_int_eq(play_count(&play, "stand"), 0);
    play_refused(&play, "wait 200y1s", ERROR_USAGE, "200");
    play_run(&play, "wait 199y");
    play_refused(&play, "wait 2y", ERROR_INVALID, "200 years");
    play_close(&play);
}
END_TEST

START_TEST(holdings_carry_by_name_and_strangers_lie_dormant)
{
    struct play play;
    play_open(&play, LEMONADE);
    play_run(&play, "buy stand 10\nwait 60s\nbuy parasol\norder buy parasol\nwait 10s");
    const double cash = play_amount(&play, "cash");
    play_change_rules(&play, RESOURCES("0") "[resource ice]\nstart = 7\n"
                                            "[generator stand]\ncost = 1 cash\nmakes = 1 cash\n");
    play_run(&play, "wait 10s");
    ASSERT_NEAR(play_amount(&play, "cash"), cash + 100);
    ck_assert_double_eq(play_amount(&play, "ice"), 7);
    ck_assert_int_eq(play_sim(&play)->order_count, 0);
    play_change_rules(&play, LEMONADE);
    ASSERT_NEAR(play_income(&play, "cash"), 50.1);
    ck_assert_int_eq(play_sim(&play)->order_count, 1);
    play_run(&play, "buy stand\nwait 1s");
    struct game *replayed = play_reload(&play, NULL);
    ck_assert_uint_eq(sim_hash(game_sim(replayed)), sim_hash(play_sim(&play)));
    game_free(replayed);
    play_close(&play);
}
END_TEST

START_TEST(a_crank_that_grows_with_its_own_count_is_the_same_reloaded)
{
    struct play play;
    play_open(&play, LEMONADE "[feature knack]\neffect = crank +100% per count\n");
    play_run(&play, "crank\ncrank\ncrank");
    struct game_checkpoint checkpoint;
    game_checkpoint(play.game, &checkpoint);
    play_run(&play, "crank");
    struct game *reloaded = play_reload(&play, &checkpoint);
    ck_assert_uint_eq(sim_hash(game_sim(reloaded)), sim_hash(play_sim(&play)));
    ck_assert_double_eq(play_amount(&play, "cash"), 100 + 1 + 2 + 3 + 4);
    game_free(reloaded);
    text_free(&checkpoint.snapshot);
    play_close(&play);
}
END_TEST

/* Starts a game from a state of the test's own, as a forged checkpoint may. */
static void open_with_state(struct play *play, const char *pack_source, const char *snapshot)
{
    play_open(play, pack_source);
    struct game_checkpoint checkpoint = {.rules = 1};
    text_add(&checkpoint.snapshot, snapshot);
    struct game *restored = play_reload(play, &checkpoint);
    game_free(play->game);
    play->game = restored;
    text_free(&checkpoint.snapshot);
}

START_TEST(a_malformed_line_that_wakes_stops_the_change_of_rules)
{
    struct play old;
    struct play later;
    open_with_state(&old, RESOURCES("0"), "game 0 0 0 100 0\nmill home 0 0\nunits stand junk\n");
    play_open(&later, LEMONADE);
    struct error error = {0};
    ck_assert(!game_change_rules(old.game, later.packs[0], 2, &error));
    ck_assert_int_eq(error.kind, ERROR_INVALID);
    ck_assert_int_eq(game_last_event(old.game), 0);

    old.packs[old.pack_count++] = pack_hold(later.packs[0]);
    ck_assert(!game_replay(old.game, &(struct game_event){1, 0, "rules 2", ""}, &error));
    ck_assert_msg(strstr(error.text, "event 1") != NULL, "%s", error.text);
    play_close(&later);
    play_close(&old);
}
END_TEST

START_TEST(the_tally_of_automatic_purchases_stays_within_what_a_snapshot_holds)
{
    struct play play;
    open_with_state(&play, LEMONADE,
                    "game 0 0 0 100 0\nthing stand 0 0 0 1 1152921504606846976\n"
                    "mill home 0 0\n");
    play_run(&play, "order buy stand\nwait 1s");
    ck_assert_int_gt(play_count(&play, "stand"), 0);
    play_change_rules(&play, LEMONADE);
    play_close(&play);
}
END_TEST

static const struct {
    struct game_event event; /* that follows "buy stand" at tick 10 */
    const char *words;
} forgeries[] = {
    {{3, 10, "crank", ""}, "out of sequence"},
    {{2, 9, "crank", ""}, "out of order"},
    {{2, 10, "buy parasol", "250 cash"}, "too dear"},
    {{2, 10, "buy stand", "4 cash"}, "at a cost of '4.28 cash'"},
    {{2, 1211, "undo 1", ""}, "could not be undone"},
    {{2, 10, "undo", ""}, "malformed"},
    {{2, 10, "rules 2", ""}, "no such pack"},
    {{2, 10, "engine 1 1 game 10 0 0 100 0|mill home 10 10|", ""}, "engine"},
};

START_TEST(a_ledger_that_play_could_not_make_is_refused)
{
    struct play play;
    play_open(&play, LEMONADE);
    struct error error = {0};
    ck_assert(game_replay(play.game, &(struct game_event){1, 10, "buy stand", "4 cash"}, &error));
    ck_assert(!game_replay(play.game, &forgeries[_i].event, &error) ||
              !game_advance(play.game, 2000, &error));
    ck_assert_int_eq(error.kind, ERROR_INVALID);
    ck_assert_msg(strstr(error.text, forgeries[_i].words) != NULL, "%s", error.text);
    play_close(&play);
}
END_TEST

static bool stop_at_once(void *context, int64_t reached_tick)
{
    *(int64_t *)context = reached_tick;
    return false;
}

START_TEST(catching_up_can_be_interrupted_without_loss)
{
    struct play play;
    play_open(&play, LEMONADE "[generator ice]\ncost = 1 cash\ngrowth = 1\nmakes = 1e-9 cash\n");
    int64_t reached_tick = 0;
    struct game *game =
        game_new(play.packs[0],
                 &(struct game_callbacks){.context = &reached_tick, .progress_fn = stop_at_once});
    play_run(&play, "buy stand\norder buy ice\nwait 2d");
    for (size_t i = 0; i < play.event_count; i++)
        ck_assert(game_replay(game, &play.events[i], NULL));
    int stops = 0;
    for (; !game_advance(game, play_sim(&play)->tick, NULL); stops++)
        ck_assert_int_eq(game_sim(game)->tick, reached_tick);
    ck_assert_int_ge(stops, 2);
    ck_assert_uint_eq(sim_hash(game_sim(game)), sim_hash(play_sim(&play)));
    game_free(game);
    play_close(&play);
}
END_TEST

void sim_test_ledger(TCase *tests)
{
    tcase_add_test(tests, undo_is_as_if_it_had_never_been);
    tcase_add_test(tests, undo_has_its_limits);
    tcase_add_test(tests, a_pause_stops_time_but_not_buying);
    tcase_add_test(tests, an_unsaved_command_changes_nothing);
    tcase_add_test(tests, holdings_carry_by_name_and_strangers_lie_dormant);
    tcase_add_test(tests, a_crank_that_grows_with_its_own_count_is_the_same_reloaded);
    tcase_add_test(tests, a_malformed_line_that_wakes_stops_the_change_of_rules);
    tcase_add_test(tests, the_tally_of_automatic_purchases_stays_within_what_a_snapshot_holds);
    tcase_add_loop_test(tests, a_ledger_that_play_could_not_make_is_refused, 0,
                        sizeof forgeries / sizeof *forgeries);
    tcase_add_test(tests, catching_up_can_be_interrupted_without_loss);
}
