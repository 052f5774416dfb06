/* Sessions on a fake clock: time away, the clock rules, and several sessions on one save. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/recovery/backup.h"
#include "sim/snapshot/snapshot.h"
#include "sim/state.h"
#include "store/write.h"
#include "unit/session/session_rig.h"

static struct fake_clock fake;
static const struct os_clock *const os = &fake.os;
static struct error error;

static void pass(int64_t length_ms)
{
    fake_clock_pass(&fake, length_ms * LOOP_MS);
}

static void step_wall(int64_t length_ms)
{
    fake.wall_offset_us += length_ms * 1000;
}

/* A save with orders at tick 0, which is rig_model's game. */
static void set_up(void)
{
    rig_enter();
    fake_clock_init(&fake);
    rig_create(os);
    struct session *session = rig_open(os);
    for (const char *const *line = rig_orders; *line != NULL; line++)
        rig_do(session, *line);
    session_close(session);
}

static void keep_up(struct session *session)
{
    ck_assert_msg(session_follow(session, &error) && session_catch_up(session, &error), "%s",
                  error.text);
}

static void save(struct session *session)
{
    ck_assert_msg(session_save(session, true, &error), "%s", error.text);
}

static int64_t total_ms(struct session *session)
{
    keep_up(session);
    return session_sim(session)->tick * PACK_TICK_MS;
}

/* The session and a new process both have the game that is on disk, at this time. */
static void expect_agreement(struct session *session, int64_t expected_ms)
{
    ck_assert_int_eq(total_ms(session), expected_ms);
    const struct rig_status status = rig_status(os);
    ck_assert_int_eq(status.total_ms, expected_ms);
    ck_assert_uint_eq(status.hash, sim_hash(session_sim(session)));
    rig_verify();
}

START_TEST(an_hour_open_equals_an_hour_closed)
{
    struct session *session = rig_open(os);
    for (int64_t ms = 0; ms < HOUR_MS; ms += PACK_TICK_MS) {
        pass(PACK_TICK_MS);
        session_step(session);
        session_step(session);
    }
    ck_assert_uint_eq(sim_hash(session_sim(session)), rig_model_hash(HOUR_MS));
    ck_assert_uint_eq(rig_status(os).hash, rig_model_hash(HOUR_MS));
    ck_assert_int_gt(
        session_sim(session)->records[pack_find(session_sim(session)->pack, "franchise")].automatic,
        5);
    session_close(session);
}
END_TEST

START_TEST(away_30_s_and_then_2_s_pays_2_s)
{
    for (int i = 0; i < 2; i++) {
        pass(i == 0 ? 30 * SECOND_MS : 2 * SECOND_MS);
        struct session *session = rig_open(os);
        ck_assert_int_eq(session_ticks_due(session) * PACK_TICK_MS, i == 0 ? 30000 : 2000);
        save(session);
        session_close(session);
    }
    ck_assert_uint_eq(rig_status(os).hash, rig_model_hash(32 * SECOND_MS));
}
END_TEST

START_TEST(reading_never_writes_and_twice_gives_the_same)
{
    pass(DAY_MS);
    const int64_t writes = rig_writes();
    ck_assert_int_gt(writes, 0);
    ck_assert_uint_eq(rig_status(os).hash, rig_status(os).hash);
    struct session *session = rig_open(os);
    keep_up(session);
    session_close(session);
    ck_assert_int_eq(rig_writes(), writes);
}
END_TEST

START_TEST(a_pack_already_read_is_used_only_if_it_is_the_saves)
{
    const struct pack *pack = rig_pack(_i);
    struct session *session = session_open(
        &(struct session_config){.path = RIG_SAVE, .clock = os, .likely_pack = pack}, &error);
    ck_assert_int_eq(session_sim(session)->pack == pack, _i == 1);
    pack_release(pack);
    pass(HOUR_MS);
    expect_agreement(session, HOUR_MS);
    session_close(session);
}
END_TEST

START_TEST(many_short_visits_gain_and_lose_no_time)
{
    uint64_t seed = 7;
    for (int i = 0; i < 60; i++) {
        fake_clock_pass(&fake, suite_below(&seed, 90 * LOOP_MS));
        rig_shell(os, i % 2 == 0 ? "order off 1" : "order on 1");
    }
    struct session *session = rig_open(os);
    ck_assert_int_eq(session_total_us(session), fake.now_ns / 1000);
    session_close(session);
}
END_TEST

struct watcher {
    int calls;
    int stop_at;
    struct session_progress last;
};

static bool watch(void *context, const struct session_progress *progress)
{
    struct watcher *watcher = context;
    ck_assert_int_ge(progress->reached_tick, watcher->last.reached_tick);
    ck_assert_int_le(progress->reached_tick, progress->to_tick);
    watcher->last = *progress;
    sqlite3_close(rig_lock());
    return ++watcher->calls != watcher->stop_at;
}

START_TEST(catch_up_holds_no_lock_and_an_interrupted_one_is_paid_once)
{
    struct watcher watcher = {.stop_at = 2};
    rig_busy_foreman(os);
    pass(7 * DAY_MS);
    const uint64_t hash = rig_status(os).hash;
    struct session *session = rig_open(os);
    session_set_progress(session, watch, &watcher);
    ck_assert(!session_command(session, "crank", NULL, &error));
    ck_assert_int_eq(error.kind, ERROR_REFUSED);
    ck_assert_int_eq(watcher.calls, 2);
    ck_assert_int_gt(session_ticks_due(session), 0);
    ck_assert_int_eq(rig_status(os).events, 6);
    session_set_progress(session, NULL, NULL);
    save(session);
    expect_agreement(session, 7 * DAY_MS);
    ck_assert_uint_eq(sim_hash(session_sim(session)), hash);
    session_close(session);
}
END_TEST

START_TEST(the_wall_clock_moved_while_closed)
{
    const int64_t step_ms = _i == 0 ? DAY_MS : -DAY_MS;
    pass(MINUTE_MS);
    rig_shell(os, "crank");
    step_wall(step_ms);
    const int64_t expected_ms = MINUTE_MS + (step_ms > 0 ? step_ms : 0);
    struct session *session = rig_open(os);
    ck_assert_int_eq(total_ms(session), expected_ms);
    ck_assert_int_eq(session_save_is_urgent(session), step_ms < 0);
    pass(SECOND_MS);
    save(session);
    ck_assert(!session_save_is_urgent(session));
    pass(SECOND_MS);
    expect_agreement(session, expected_ms + 2 * SECOND_MS);
    session_close(session);
}
END_TEST

/* Whichever process notices the step first, it is counted once. */
START_TEST(a_forward_step_under_a_running_game_pays_what_a_closed_one_gets)
{
    struct session *session = rig_open(os);
    pass(MINUTE_MS);
    step_wall(8 * HOUR_MS);
    if (_i == 1)
        rig_shell(os, "order on 1");
    if (_i == 2)
        save(session);
    pass(SECOND_MS);
    expect_agreement(session, 8 * HOUR_MS + MINUTE_MS + SECOND_MS);
    save(session);
    step_wall(201 * 365 * DAY_MS);
    ck_assert_int_eq(total_ms(session), 8 * HOUR_MS + MINUTE_MS + SECOND_MS);
    session_close(session);
}
END_TEST

START_TEST(under_a_future_stamp_readers_stand_still_until_even_a_refused_command)
{
    step_wall(DAY_MS);
    rig_shell(os, "crank");
    step_wall(-DAY_MS);
    struct session *reader =
        session_open(&(struct session_config){RIG_SAVE, .clock = os, .read_only = true}, &error);
    pass(MINUTE_MS);
    expect_agreement(reader, DAY_MS);
    ck_assert_ptr_nonnull(strstr(session_standstill(reader), "in the future"));
    struct session *session = rig_open(os);
    ck_assert(!session_command(session, "buy stand 9999", NULL, &error));
    ck_assert_int_eq(error.kind, ERROR_REFUSED);
    session_close(session);
    for (int minutes = 1; minutes <= 2; minutes++) {
        pass(MINUTE_MS);
        expect_agreement(reader, DAY_MS + minutes * MINUTE_MS);
    }
    ck_assert_ptr_null(session_standstill(reader));
    session_close(reader);
}
END_TEST

START_TEST(an_unset_clock_loses_and_invents_no_time)
{
    pass(HOUR_MS);
    step_wall(-FAKE_CLOCK_START_US / 1000);
    struct session *session = rig_open(os);
    pass(MINUTE_MS);
    save(session);
    expect_agreement(session, MINUTE_MS);
    step_wall(FAKE_CLOCK_START_US / 1000);
    ck_assert_int_eq(rig_status(os).total_ms, HOUR_MS + MINUTE_MS);
    expect_agreement(session, HOUR_MS + MINUTE_MS);
    session_close(session);
}
END_TEST

START_TEST(a_game_begun_in_1970_is_not_paid_for_the_years_since)
{
    step_wall(-FAKE_CLOCK_START_US / 1000);
    rig_create(os);
    step_wall(FAKE_CLOCK_START_US / 1000);
    ck_assert_int_eq(rig_status(os).total_ms, 0);
    struct session *session = rig_open(os);
    ck_assert(session_save_is_urgent(session));
    save(session);
    pass(MINUTE_MS);
    expect_agreement(session, MINUTE_MS);
    session_close(session);
}
END_TEST

START_TEST(past_200_years_is_refused_and_nothing_is_stored)
{
    const int64_t step_ms = (_i == 0 ? 201 : 9000) * 365 * DAY_MS;
    step_wall(step_ms);
    ck_assert_ptr_null(session_open(&(struct session_config){RIG_SAVE, .clock = os}, &error));
    ck_assert_int_eq(error.kind, ERROR_INVALID);
    ck_assert_ptr_nonnull(strstr(error.text, "200 years"));
    step_wall(-step_ms);
    struct session *session = rig_open(os);
    pass(201 * 365 * DAY_MS);
    ck_assert(!session_save(session, true, &error));
    ck_assert_ptr_nonnull(strstr(error.text, "200 years"));
    session_close(session);
    step_wall(-201 * 365 * DAY_MS);
    ck_assert_int_eq(rig_status(os).total_ms, 0);
}
END_TEST

START_TEST(a_pause_holds_while_closed_and_buying_still_works)
{
    pass(MINUTE_MS + 30);
    struct session *session = rig_open(os);
    rig_do(session, "pause");
    pass(DAY_MS);
    rig_do(session, "buy freezer");
    expect_agreement(session, MINUTE_MS);
    rig_do(session, "resume");
    pass(SECOND_MS + 20);
    expect_agreement(session, MINUTE_MS + SECOND_MS + 50);
    session_close(session);
}
END_TEST

START_TEST(a_pause_and_resume_that_were_both_missed_still_count)
{
    struct session *session = rig_open(os);
    pass(10 * SECOND_MS);
    rig_shell(os, "pause");
    pass(HOUR_MS);
    ck_assert(session_catch_up(session, &error));
    rig_shell(os, "resume");
    pass(5 * SECOND_MS);
    if (_i == 1)
        save(session);
    expect_agreement(session, 15 * SECOND_MS);
    session_close(session);
}
END_TEST

START_TEST(two_copies_keep_both_purchases_and_count_no_time_twice)
{
    struct session *copies[] = {rig_open(os), rig_open(os)};
    for (int i = 0; i < 20; i++) {
        pass(MINUTE_MS);
        rig_do(copies[i % 2], "buy freezer");
        save(copies[i % 3 % 2]);
    }
    for (int i = 0; i < 2; i++) {
        expect_agreement(copies[i], 20 * MINUTE_MS);
        ck_assert_int_eq(game_last_event(session_game(copies[i])), 24);
        session_close(copies[i]);
    }
}
END_TEST

START_TEST(a_later_stored_time_is_adopted_and_an_earlier_one_is_not)
{
    struct fake_clock fast;
    fake_clock_init(&fast);
    fast.wall_offset_us += HOUR_MS * 1000;
    struct session *session = rig_open(os);
    struct session *other = rig_open(&fast.os);
    save(other);
    ck_assert_int_eq(total_ms(session), HOUR_MS);
    pass(MINUTE_MS);
    rig_do(other, "crank");
    ck_assert_int_eq(total_ms(session), HOUR_MS + MINUTE_MS);
    ck_assert(!session_save_is_urgent(session) && !session_save_is_urgent(other));
    session_close(other);
    session_close(session);
}
END_TEST

START_TEST(a_running_game_follows_a_new_game_at_its_path)
{
    struct session *session = rig_open(os);
    pass(HOUR_MS);
    keep_up(session);
    if (_i % 2 == 1)
        ck_assert_int_eq(rename(RIG_SAVE, "old.db"), 0);
    rig_create(os);
    pass(SECOND_MS);
    if (_i >= 2)
        rig_do(session, "buy stand");
    expect_agreement(session, SECOND_MS);
    ck_assert_uint_eq(session_games(session), 1);
    ck_assert_int_eq(game_last_event(session_game(session)), _i >= 2);
    session_close(session);
}
END_TEST

START_TEST(a_deleted_save_is_written_again_whole_by_either_copy)
{
    struct session *copies[] = {rig_open(os), rig_open(os)};
    pass(MINUTE_MS);
    rig_do(copies[0], "buy freezer");
    ck_assert_int_eq(unlink(RIG_SAVE), 0);
    rig_do(copies[1], "queue freezer");
    rig_do(copies[0], "crank");
    ck_assert_int_eq(rig_status(os).events, 7);
    for (int i = 0; i < 2; i++) {
        expect_agreement(copies[i], MINUTE_MS);
        session_close(copies[i]);
    }
}
END_TEST

START_TEST(an_unsaved_command_changes_nothing)
{
    struct session *session = rig_open(os);
    pass(HOUR_MS);
    rig_break_disk(ENOSPC);
    ck_assert(!session_command(session, _i == 0 ? "buy freezer" : "pause", NULL, &error));
    ck_assert_int_eq(error.kind, ERROR_INVALID);
    rig_break_disk(0);
    pass(HOUR_MS);
    expect_agreement(session, 2 * HOUR_MS);
    ck_assert_uint_eq(sim_hash(session_sim(session)), rig_model_hash(2 * HOUR_MS));
    session_close(session);
}
END_TEST

/* The last events are applied only once it is known that no undo follows them. */
START_TEST(a_last_event_that_does_not_replay_names_the_save_and_the_way_out)
{
    struct store *store = store_new(RIG_SAVE, STORE_WRITE, SIM_ENGINE_VERSION);
    struct store_head head = {0};
    ck_assert(store_open(store, NULL, &error) && store_begin(store, &head, &error));
    const struct store_event event = {head.last_event + 1, 0, "buy stand 9999", ""};
    ck_assert(store_add_event(store, &event, &error) && store_commit(store, &error));
    store_free(store);
    ck_assert_ptr_null(session_open(&(struct session_config){RIG_SAVE, .clock = os}, &error));
    ck_assert_msg(strstr(error.text, RIG_SAVE " needs 'tidemill repair': event") != NULL, "%s",
                  error.text);
}
END_TEST

START_TEST(shell_commands_alone_keep_a_recent_checkpoint_that_changes_nothing)
{
    for (int day = 1; day <= 3; day++) {
        pass(DAY_MS);
        rig_shell(os, "crank");
        ck_assert_int_ge(rig_query("SELECT max(tick) FROM checkpoint") * PACK_TICK_MS,
                         day * DAY_MS - 2 * MINUTE_MS);
    }
    const uint64_t hash = rig_status(os).hash;
    rig_verify();
    rig_query("DELETE FROM checkpoint");
    ck_assert_uint_eq(rig_status(os).hash, hash);
}
END_TEST

static size_t count_backups(void)
{
    struct backups backups = backup_list(RIG_SAVE);
    const size_t count = backups.count;
    backup_list_free(&backups);
    return count;
}

START_TEST(time_away_is_settled_under_the_old_rules)
{
    const struct pack *packs[] = {rig_pack(1), rig_pack(2)};
    struct game *model = rig_model();
    struct session *session = rig_open(os);
    struct session *other = rig_open(os);
    pass(HOUR_MS);
    ck_assert(session_offer_rules(session, packs[0], &error));
    ck_assert_uint_eq(count_backups(), 0);
    ck_assert_msg(session_offer_rules(session, packs[1], &error), "%s", error.text);
    ck_assert_uint_eq(count_backups(), 1);
    ck_assert(session_offer_rules(other, packs[1], &error));
    ck_assert_int_eq(rig_query("SELECT count(*) FROM rules"), 2);
    pass(HOUR_MS);
    ck_assert(game_advance(model, HOUR_MS / PACK_TICK_MS, &error) &&
              game_change_rules(model, packs[1], 2, &error) &&
              game_advance(model, 2 * HOUR_MS / PACK_TICK_MS, &error));
    expect_agreement(other, 2 * HOUR_MS);
    expect_agreement(session, 2 * HOUR_MS);
    ck_assert_uint_eq(sim_hash(session_sim(session)), sim_hash(game_sim(model)));
    session_close(session);
    session_close(other);
    game_free(model);
    pack_release(packs[0]);
    pack_release(packs[1]);
}
END_TEST

void suite_fill(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, rig_leave);
    tcase_add_test(tests, an_hour_open_equals_an_hour_closed);
    tcase_add_test(tests, away_30_s_and_then_2_s_pays_2_s);
    tcase_add_test(tests, reading_never_writes_and_twice_gives_the_same);
    tcase_add_loop_test(tests, a_pack_already_read_is_used_only_if_it_is_the_saves, 1, 3);
    tcase_add_test(tests, many_short_visits_gain_and_lose_no_time);
    tcase_add_test(tests, catch_up_holds_no_lock_and_an_interrupted_one_is_paid_once);
    tcase_add_loop_test(tests, the_wall_clock_moved_while_closed, 0, 2);
    tcase_add_loop_test(tests, a_forward_step_under_a_running_game_pays_what_a_closed_one_gets, 0,
                        3);
    tcase_add_test(tests, under_a_future_stamp_readers_stand_still_until_even_a_refused_command);
    tcase_add_test(tests, an_unset_clock_loses_and_invents_no_time);
    tcase_add_test(tests, a_game_begun_in_1970_is_not_paid_for_the_years_since);
    tcase_add_loop_test(tests, past_200_years_is_refused_and_nothing_is_stored, 0, 2);
    tcase_add_test(tests, a_pause_holds_while_closed_and_buying_still_works);
    tcase_add_loop_test(tests, a_pause_and_resume_that_were_both_missed_still_count, 0, 2);
    tcase_add_test(tests, two_copies_keep_both_purchases_and_count_no_time_twice);
    tcase_add_test(tests, a_later_stored_time_is_adopted_and_an_earlier_one_is_not);
    tcase_add_loop_test(tests, a_running_game_follows_a_new_game_at_its_path, 0, 4);
    tcase_add_test(tests, a_deleted_save_is_written_again_whole_by_either_copy);
    tcase_add_loop_test(tests, an_unsaved_command_changes_nothing, 0, 2);
    tcase_add_test(tests, a_last_event_that_does_not_replay_names_the_save_and_the_way_out);
    tcase_add_test(tests, shell_commands_alone_keep_a_recent_checkpoint_that_changes_nothing);
    tcase_add_test(tests, time_away_is_settled_under_the_old_rules);
}
