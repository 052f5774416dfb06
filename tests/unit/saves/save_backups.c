/* When backups are made, which are kept, and going back to one. */
#include <unistd.h>

#include "app/recovery/date.h"
#include "app/recovery/replace.h"
#include "app/recovery/restore.h"
#include "sim/snapshot/snapshot.h"
#include "unit/saves/faulty_vfs.h"
#include "unit/saves/save_rig.h"

enum {
    HOUR_S = 3600,
    DAY_S = 24 * HOUR_S,
};

static int backups_aged(int64_t least_s, int64_t most_s)
{
    struct backups backups = backup_list(SAVE);
    int count = 0;
    for (size_t i = 0; i < backups.count; i++) {
        const int64_t age_s = (rig_now_ms() - backups.items[i].made_ms) / 1000;
        count += age_s >= least_s && age_s <= most_s;
    }
    backup_list_free(&backups);
    return count;
}

static int backup_count(void)
{
    return backups_aged(INT64_MIN, INT64_MAX);
}

static void play_and_back_up(struct session *session, int64_t after_s)
{
    rig_pass_s(after_s - 1);
    rig_play(session, 1);
    RIG_OK(session_back_up(session, &rig_error));
}

START_TEST(a_stamp_reads_back)
{
    ASSERT_TEXT(date_stamp(INT64_C(951827696007)).text, "20000229-123456.007");
    int64_t wall_ms = 0;
    ck_assert(date_from_stamp("20000229-123456.007-routine.db", &wall_ms));
    ck_assert_int_eq(wall_ms, INT64_C(951827696007));
    ck_assert(!date_from_stamp("20010229-123456.007", &wall_ms) &&
              !date_from_stamp("..", &wall_ms));
}
END_TEST

START_TEST(backups_are_hourly_in_play_and_none_is_written_when_left_alone)
{
    struct session *session = rig_new();
    play_and_back_up(session, 1);
    play_and_back_up(session, HOUR_S - 10);
    ck_assert_int_eq(backup_count(), 1);
    play_and_back_up(session, 20);
    ck_assert_int_eq(backup_count(), 2);
    rig_pass_s(30 * DAY_S);
    RIG_OK(session_save(session, true, &rig_error));
    const int64_t written_bytes = faulty_vfs_written_bytes();
    RIG_OK(session_back_up(session, &rig_error));
    ck_assert_int_eq(faulty_vfs_written_bytes(), written_bytes);
    session_close(session);
}
END_TEST

START_TEST(a_few_are_kept_that_are_hours_days_and_weeks_old)
{
    struct session *session = rig_new();
    play_and_back_up(session, 1);
    rig_write(SAVE ".backups/20200101-000000.000-mine.db", "mine", 4);
    for (int i = 0; i < 100; i++)
        play_and_back_up(session, i < 70 ? 17 * HOUR_S : HOUR_S);
    ck_assert_int_ge(backups_aged(0, 3 * HOUR_S), 4);
    ck_assert_int_ge(backups_aged(DAY_S, 6 * DAY_S), 3);
    ck_assert_int_ge(backups_aged(7 * DAY_S, 36 * DAY_S), 3);
    ck_assert_int_le(backup_count(), 14);
    ck_assert_int_eq(access(SAVE ".backups/20200101-000000.000-mine.db", F_OK), 0);
    session_close(session);
}
END_TEST

START_TEST(backups_from_a_clock_set_ahead_do_not_hold_up_the_rest)
{
    struct session *session = rig_new();
    rig_clock.wall_offset_us += INT64_C(1000000) * 400 * DAY_S;
    for (int i = 0; i < 6; i++)
        play_and_back_up(session, 7 * DAY_S);
    rig_clock.wall_offset_us -= INT64_C(1000000) * 400 * DAY_S;
    for (int i = 0; i < 3; i++)
        play_and_back_up(session, HOUR_S);
    ck_assert_int_eq(backups_aged(0, DAY_S), 3);
    session_close(session);
}
END_TEST

START_TEST(damage_to_an_old_event_stops_the_rotation)
{
    struct session *session = rig_new();
    rig_play(session, 300);
    play_and_back_up(session, 120);
    RIG_OK(session_save(session, true, &rig_error));
    rig_sql(SAVE, "UPDATE event SET tick = 0 WHERE number = 2");
    rig_pass_s(DAY_S);
    rig_do(session, "crank");
    ck_assert(!session_back_up(session, &rig_error));
    RIG_SAYS("event 2 does not match");
    ck_assert_int_eq(backups_aged(DAY_S, INT64_MAX), backup_count());
    ck_assert_int_eq(rig_repair(), 302);
    RIG_OK(session_follow(session, &rig_error));
    rig_do(session, "crank");
    session_close(session);
}
END_TEST

START_TEST(backups_made_in_one_instant_keep_their_order)
{
    for (int events = 0; events < 13; events++) {
        struct session *session = rig_new();
        for (int i = 0; i < events; i++)
            rig_do(session, "buy stand");
        session_close(session);
    }
    struct backups backups = backup_list(SAVE);
    ck_assert_uint_eq(backups.count, 10);
    for (size_t i = 0; i < backups.count; i++)
        ck_assert_int_eq(rig_head(backups.items[i].path).last_event, 11 - (int)i);
    backup_list_free(&backups);
}
END_TEST

static void restore_newest(void)
{
    struct backups backups = backup_list(SAVE);
    struct store *draft = restore_draft(backups.items[0].path, &rig_error);
    RIG_OK(draft != NULL &&
           replace_save(draft, SAVE, BACKUP_RESTORE, rig_now_ms(), NULL, &rig_error));
    store_free(draft);
    backup_list_free(&backups);
}

START_TEST(restoring_credits_the_time_since_and_can_itself_be_taken_back)
{
    rig_make(10);
    rig_pass_s(DAY_S);
    const uint64_t untouched = rig_hash();
    rig_pass_s(-DAY_S);
    struct session *session = rig_open(false);
    RIG_OK(session_back_up(session, &rig_error));
    rig_play(session, 10);
    rig_pass_s(DAY_S - 10);
    const uint64_t played = rig_hash();
    restore_newest();
    RIG_OK(session_follow(session, &rig_error));
    ck_assert_uint_eq(sim_hash(session_sim(session)), untouched);
    restore_newest();
    ck_assert_uint_eq(rig_hash(), played);
    session_close(session);
}
END_TEST

void save_backup_cases(TCase *tests)
{
    tcase_add_test(tests, a_stamp_reads_back);
    tcase_add_test(tests, backups_are_hourly_in_play_and_none_is_written_when_left_alone);
    tcase_add_test(tests, a_few_are_kept_that_are_hours_days_and_weeks_old);
    tcase_add_test(tests, backups_from_a_clock_set_ahead_do_not_hold_up_the_rest);
    tcase_add_test(tests, damage_to_an_old_event_stops_the_rotation);
    tcase_add_test(tests, backups_made_in_one_instant_keep_their_order);
    tcase_add_test(tests, restoring_credits_the_time_since_and_can_itself_be_taken_back);
}
