/* The update thread in lockstep on a fake clock: paces, absences and trouble. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "app/recovery/backup.h"
#include "base/mem.h"
#include "sim/snapshot/snapshot.h"
#include "sim/state.h"
#include "unit/session/updater_rig.h"

static const struct os_clock *const os = &stage.clock.os;

START_TEST(eight_hours_away_are_paid_and_reported_once)
{
    struct updater_news news;
    scene_start_afresh();
    scene_run(MINUTE_MS);
    scene_be_away((enum absence)_i, 8 * HOUR_MS);
    scene_expect_game_at(MINUTE_MS + 8 * HOUR_MS);
    ck_assert(updater_next_news(stage.updater, &news));
    ck_assert_int_eq(news.kind, UPDATER_AWAY);
    /* The thread hears of a suspension only after the step that it wakes for. */
    const int64_t left_ms = MINUTE_MS + (_i == SUSPENDED ? PACK_TICK_MS : 0);
    ck_assert_uint_eq(sim_hash(news.before), rig_model_hash(left_ms));
    ck_assert_uint_eq(sim_hash(news.after), rig_model_hash(MINUTE_MS + 8 * HOUR_MS));
    scene_run(SECOND_MS);
    ck_assert_int_eq(loop_history_at(scene_look()->cycles, 0)->panics, _i == STOPPED);
    ck_assert(!updater_next_news(stage.updater, &news));
    ck_assert_int_ge(rig_query("SELECT total_time FROM save"), 8 * HOUR_MS);
    scene_stop();
}
END_TEST

START_TEST(with_the_screen_blocked_ticks_and_commits_go_on)
{
    scene_start_afresh();
    for (int i = 0; i < 3; i++)
        updater_send(stage.updater, "buy stand");
    scene_run(10 * MINUTE_MS);
    ck_assert_int_eq(rig_query("SELECT count(*) FROM event"), 7);
    ck_assert_int_ge(rig_query("SELECT total_time FROM save"), 9 * MINUTE_MS);
    const struct loop_stats *stats = loop_history_at(scene_look()->cycles, 0);
    ck_assert_int_ge(stats->total_steps, 10 * MINUTE_MS / PACK_TICK_MS - 1);
    ck_assert_int_eq(stats->panics + stats->lag_jumps, 0);
    ck_assert_double_eq_tol(stats->tps, 20, 1e-6);
    ck_assert_uint_eq(sim_hash(scene_look()->sim), rig_status(os).hash);
    scene_stop();
}
END_TEST

START_TEST(with_the_thread_held_up_the_screen_climbs_smoothly_by_itself)
{
    scene_start_afresh();
    for (int64_t ms = 10; ms <= 30 * SECOND_MS; ms += 10) {
        fake_clock_pass(&stage.clock, 10 * LOOP_MS);
        const struct updater_view *view = scene_look();
        ck_assert_double_eq_tol(((double)view->sim->tick + view->progress) * 50, (double)ms, 1e-6);
    }
    scene_expect_game_at(30 * SECOND_MS);
    scene_stop();
}
END_TEST

START_TEST(lines_are_answered_in_order_and_too_many_are_turned_away)
{
    struct updater_news news;
    scene_start_afresh();
    int64_t sent = 0;
    while (updater_send(stage.updater, "buy castle") != 0)
        sent++;
    scene_run(0);
    scene_look();
    for (int64_t ticket = 1; ticket <= sent; ticket++) {
        ck_assert(updater_next_news(stage.updater, &news));
        ck_assert(news.ticket == ticket && !news.done && news.error.kind == ERROR_REFUSED);
    }
    ck_assert_int_eq(scene_send("buy stand 2").outcome.count, 2);
    ck_assert_str_eq(scene_look()->undoable, "buy stand 2");
    ck_assert_ptr_null(scene_look()->trouble);
    updater_send(stage.updater, "crank");
    scene_stop();
    ck_assert_int_eq(rig_status(os).events, 6);
}
END_TEST

static const int64_t wakings_a_minute[] = {
    [UPDATER_PLAY] = 1200, [UPDATER_REST] = 120, [UPDATER_UNSEEN] = 2};

START_TEST(a_pace_wakes_no_more_than_it_says_and_leaves_the_screen_asleep)
{
    scene_start_afresh();
    scene_set_pace((enum updater_pace)_i);
    scene_run(MINUTE_MS);
    const uint64_t copies = scene_look()->copies;
    const int64_t wakings = stage.wakings;
    scene_run(20 * MINUTE_MS);
    ck_assert_int_eq(stage.wakings - wakings, 20 * wakings_a_minute[_i]);
    ck_assert(!scene_screen_is_woken());
    ck_assert_int_eq(scene_look()->copies > copies, _i != UPDATER_UNSEEN);
    scene_set_pace(UPDATER_PLAY);
    scene_expect_game_at(21 * MINUTE_MS);
    scene_stop();
}
END_TEST

START_TEST(a_state_that_only_waits_is_not_copied)
{
    stage_init(&stage);
    rig_create(os);
    scene_start((struct updater_config){0});
    scene_send("buy stand");
    scene_run(SECOND_MS);
    const uint64_t copies = scene_look()->copies;
    scene_run(30 * SECOND_MS);
    ck_assert_uint_eq(scene_look()->copies, copies);
    ck_assert_uint_eq(sim_hash(scene_look()->sim), rig_status(os).hash);
    scene_stop();
}
END_TEST

START_TEST(anothers_write_shows_within_a_second)
{
    static const char *const lines[] = {"buy freezer", "pause", "resume", "undo"};
    scene_start_afresh();
    scene_set_pace((enum updater_pace)_i);
    for (size_t i = 0; i <= MEM_COUNT(lines); i++) {
        scene_run(1010);
        const uint64_t changes = scene_look()->sim->changes;
        if (i < MEM_COUNT(lines))
            rig_shell(os, lines[i]);
        else
            rig_create(os);
        scene_run(500);
        ck_assert(scene_screen_is_woken());
        ck_assert_uint_gt(scene_look()->sim->changes, changes);
        ck_assert_uint_eq(sim_hash(scene_look()->sim), rig_status(os).hash);
    }
    ck_assert_uint_eq(scene_look()->games, 1);
    scene_stop();
}
END_TEST

START_TEST(the_wall_clock_moved_while_running_is_stamped_at_once_and_only_forward_pays)
{
    scene_start_afresh();
    scene_run(10 * SECOND_MS);
    stage.clock.wall_offset_us += (_i == 0 ? DAY_MS : -DAY_MS) * 1000;
    scene_run(PACK_TICK_MS);
    const int64_t paid_ms = _i == 0 ? DAY_MS : 0;
    struct updater_news news;
    scene_look();
    ck_assert_int_eq(updater_next_news(stage.updater, &news) && news.kind == UPDATER_AWAY, _i == 0);
    ck_assert_int_eq(rig_status(os).total_ms, paid_ms + 10 * SECOND_MS + PACK_TICK_MS);
    const int64_t writes = rig_writes();
    scene_run(10 * SECOND_MS);
    ck_assert_int_eq(rig_writes(), writes);
    scene_expect_game_at(paid_ms + 20 * SECOND_MS + PACK_TICK_MS);
    ck_assert_uint_eq(rig_status(os).hash, sim_hash(scene_look()->sim));
    scene_stop();
}
END_TEST

enum trouble {
    FULL,
    READ_ONLY,
    DELETED_AND_FULL,
    NOT_A_SAVE,
    TROUBLES
};

static void cause_trouble(enum trouble trouble)
{
    if (trouble == DELETED_AND_FULL)
        ck_assert_int_eq(unlink(RIG_SAVE), 0);
    if (trouble != NOT_A_SAVE) {
        rig_break_disk(trouble == READ_ONLY ? EROFS : ENOSPC);
        return;
    }
    ck_assert_int_eq(rename(RIG_SAVE, "aside.db"), 0);
    FILE *file = fopen(RIG_SAVE, "w");
    ck_assert(file != NULL && fputs("a shopping list\n", file) >= 0 && fclose(file) == 0);
}

START_TEST(in_trouble_a_banner_shows_the_clock_runs_and_saving_resumes)
{
    scene_start_afresh();
    scene_run(10 * SECOND_MS);
    scene_look();
    cause_trouble((enum trouble)_i);
    scene_run(2 * MINUTE_MS);
    ck_assert(scene_screen_is_woken());
    ck_assert_ptr_nonnull(scene_look()->trouble);
    ck_assert_ptr_nonnull(strstr(scene_look()->trouble, RIG_SAVE));
    ck_assert_int_eq(scene_send("buy freezer").error.kind, ERROR_INVALID);
    scene_expect_game_at(130 * SECOND_MS);

    rig_break_disk(0);
    ck_assert(_i != NOT_A_SAVE || rename("aside.db", RIG_SAVE) == 0);
    scene_run(3 * SECOND_MS);
    ck_assert(scene_screen_is_woken());
    ck_assert_int_eq(scene_look()->trouble != NULL, _i == DELETED_AND_FULL);
    ck_assert_int_ge(rig_query("SELECT total_time FROM save"), 130 * SECOND_MS);
    scene_expect_game_at(133 * SECOND_MS);
    ck_assert(scene_send("buy freezer").done);
    scene_stop();
    ck_assert_int_eq(rig_status(os).events, 5);
}
END_TEST

START_TEST(a_deleted_save_comes_back_and_the_player_is_told)
{
    scene_start_afresh();
    ck_assert_int_eq(unlink(RIG_SAVE), 0);
    scene_run(SECOND_MS);
    ck_assert_uint_eq(rig_status(os).hash, rig_model_hash(SECOND_MS));
    ck_assert_ptr_nonnull(scene_look()->trouble);
    ck_assert_ptr_nonnull(strstr(scene_look()->trouble, "written again"));
    scene_run(MINUTE_MS);
    ck_assert_ptr_null(scene_look()->trouble);
    scene_stop();
}
END_TEST

START_TEST(a_last_save_that_fails_is_reported)
{
    struct error error = {0};
    scene_start_afresh();
    scene_run(SECOND_MS);
    rig_break_disk(ENOSPC);
    ck_assert(!stage_stop(&stage, &error));
    ck_assert_int_eq(error.kind, ERROR_INVALID);
    rig_break_disk(0);
    ck_assert_uint_eq(rig_status(os).hash, rig_model_hash(SECOND_MS));
}
END_TEST

START_TEST(new_rules_come_after_the_away_report)
{
    struct updater_news news;
    const struct pack *rules = rig_pack(2);
    scene_prepare();
    fake_clock_pass(&stage.clock, HOUR_MS * LOOP_MS);
    scene_start((struct updater_config){.rules = rules});
    pack_release(rules);
    ck_assert_int_eq(scene_look()->sim->pack->revision, 2);
    ck_assert(updater_next_news(stage.updater, &news) && news.kind == UPDATER_AWAY);
    ck_assert_uint_eq(sim_hash(news.after), rig_model_hash(HOUR_MS));
    ck_assert(updater_next_news(stage.updater, &news) && news.kind == UPDATER_RULES && news.done);
    scene_stop();
}
END_TEST

#if defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 33)
/* Under a sanitizer the C library's heap is unused, so a few days will do for its leak check. */
START_TEST(memory_is_flat_over_a_month_and_backups_are_made)
{
    size_t first_bytes = 0;
    const int days = mallinfo2().uordblks > 0 ? 30 : 5;
    scene_prepare();
    scene_start((struct updater_config){.autosave_rest_ms = 12 * HOUR_MS});
    for (int day = 1; day <= days; day++) {
        scene_run(5 * SECOND_MS);
        ck_assert(scene_send("crank").done);
        scene_set_pace(UPDATER_REST);
        scene_run(55 * SECOND_MS);
        scene_be_away(DETACHED, DAY_MS - MINUTE_MS);
        if (day == 5)
            first_bytes = mallinfo2().uordblks;
    }
    ck_assert_uint_le(mallinfo2().uordblks, first_bytes + 32768);
    struct backups backups = backup_list(RIG_SAVE);
    ck_assert_uint_ge(backups.count, 4);
    backup_list_free(&backups);
    scene_stop();
    ck_assert_int_eq(rig_status(os).total_ms, days * DAY_MS);
}
END_TEST
#define HAVE_MEMORY_TEST
#endif

void suite_fill(TCase *tests)
{
    tcase_add_checked_fixture(tests, rig_enter, rig_leave);
    tcase_add_loop_test(tests, eight_hours_away_are_paid_and_reported_once, 0, ABSENCES);
    tcase_add_test(tests, with_the_screen_blocked_ticks_and_commits_go_on);
    tcase_add_test(tests, with_the_thread_held_up_the_screen_climbs_smoothly_by_itself);
    tcase_add_test(tests, lines_are_answered_in_order_and_too_many_are_turned_away);
    tcase_add_loop_test(tests, a_pace_wakes_no_more_than_it_says_and_leaves_the_screen_asleep, 0,
                        3);
    tcase_add_test(tests, a_state_that_only_waits_is_not_copied);
    tcase_add_loop_test(tests, anothers_write_shows_within_a_second, UPDATER_PLAY, UPDATER_UNSEEN);
    tcase_add_loop_test(
        tests, the_wall_clock_moved_while_running_is_stamped_at_once_and_only_forward_pays, 0, 2);
    tcase_add_loop_test(tests, in_trouble_a_banner_shows_the_clock_runs_and_saving_resumes, 0,
                        TROUBLES);
    tcase_add_test(tests, a_deleted_save_comes_back_and_the_player_is_told);
    tcase_add_test(tests, a_last_save_that_fails_is_reported);
    tcase_add_test(tests, new_rules_come_after_the_away_report);
#ifdef HAVE_MEMORY_TEST
    tcase_add_test(tests, memory_is_flat_over_a_month_and_backups_are_made);
#endif
    updater_rates_fill(tests);
    updater_live_fill(tests);
}
