/* Saves in odd places: behind a link, with a write-ahead log, without locks, or moved over. */
#include <errno.h>
#include <sqlite3.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/recovery/replace.h"
#include "unit/saves/save_rig.h"

static size_t count_backups(const char *path)
{
    struct backups backups = backup_list(path);
    const size_t count = backups.count;
    backup_list_free(&backups);
    return count;
}

static void make_links(void)
{
    ck_assert(mkdir("far", 0700) == 0 && symlink("far/link.db", SAVE) == 0 &&
              symlink("real.db", "far/link.db") == 0);
}

START_TEST(a_link_behaves_as_the_file_that_it_names)
{
    make_links();
    struct session *session = rig_new();
    rig_play(session, 3);
    ck_assert_int_eq(unlink("far/real.db"), 0);
    rig_play(session, 1);
    RIG_OK(session_back_up(session, &rig_error));
    session_close(session);
    ck_assert_int_eq(rig_head("far/real.db").last_event, 4);
    ck_assert_uint_eq(count_backups("far/real.db"), 1);
    ck_assert_int_eq(unlink("far/real.db"), 0);
    ck_assert_int_eq(rig_repair(), 4);
    ck_assert_int_eq(rig_head("far/real.db").last_event, 4);
}
END_TEST

START_TEST(backups_that_are_already_beside_a_link_are_still_used)
{
    rig_make(3);
    rig_make(3);
    ck_assert(rename(SAVE, "real.db") == 0 && symlink("real.db", SAVE) == 0);
    rig_make(3);
    ck_assert_uint_eq(count_backups(SAVE), 2);
}
END_TEST

START_TEST(writes_to_a_write_ahead_log_are_seen_and_the_log_is_given_up)
{
    rig_make(3);
    rig_sql(SAVE, "PRAGMA journal_mode = WAL");
    struct session *running = rig_open(false);
    struct session *other = rig_open(false);
    for (int events = 4; events < 7; events++) {
        RIG_OK(session_follow(running, &rig_error));
        rig_do(other, "crank");
        RIG_OK(session_follow(running, &rig_error));
        ck_assert_int_eq(game_last_event(session_game(running)), events);
    }
    RIG_OK(session_back_up(running, &rig_error));
    session_close(other);
    rig_do(running, "crank");
    ck_assert_int_ne(access(SAVE "-wal", F_OK), 0);
    session_close(running);
    struct backups backups = backup_list(SAVE);
    struct text bytes = rig_read(backups.items[0].path);
    ck_assert_int_eq(bytes.bytes[18], 1); /* SQLite's mark of a rollback journal */
    ck_assert_int_eq(rig_head(backups.items[0].path).last_event, 6);
    text_free(&bytes);
    backup_list_free(&backups);
}
END_TEST

static int lock_calls;

static int refuse_locks(int descriptor, int command, ...)
{
    (void)descriptor;
    (void)command;
    lock_calls++;
    errno = ENOLCK;
    return -1;
}

START_TEST(a_file_system_without_locks_is_named_at_once)
{
    rig_make(1);
    sqlite3_vfs *vfs = sqlite3_vfs_find("unix");
    ck_assert_int_eq(vfs->xSetSystemCall(vfs, "fcntl", (sqlite3_syscall_ptr)refuse_locks),
                     SQLITE_OK);
    const struct session *session = rig_open(false);
    (void)vfs->xSetSystemCall(vfs, "fcntl", NULL);
    ck_assert_ptr_null(session);
    RIG_SAYS("gives no locks");
    ck_assert_int_lt(lock_calls, 10);
}
END_TEST

enum arrival {
    MOVED,
    MOVED_BEFORE_A_COMMAND,
    COPIED,
    COPIED_OVER_A_LONG_GAME,
    ARRIVALS
};

START_TEST(an_older_copy_over_a_running_game_brings_a_notice_and_a_backup)
{
    struct session *session = rig_new();
    rig_play(session, _i == COPIED_OVER_A_LONG_GAME ? 2100 : 3);
    const int64_t events = game_last_event(session_game(session));
    struct text older = rig_read(SAVE);
    rig_play(session, 2);
    rig_write(_i >= COPIED ? SAVE : "older.db", older.bytes, older.length_bytes);
    ck_assert(_i >= COPIED || rename("older.db", SAVE) == 0);
    if (_i == MOVED_BEFORE_A_COMMAND)
        rig_do(session, "crank");
    RIG_OK(session_follow(session, &rig_error));
    ck_assert_int_eq(game_last_event(session_game(session)),
                     events + (_i == MOVED_BEFORE_A_COMMAND));
    ck_assert_uint_eq(session_notices(session), 1);
    ck_assert_ptr_nonnull(strstr(session_notice(session)->text, "has the game as it was"));
    struct backups backups = backup_list(SAVE);
    ck_assert(backups.count == 1 && rig_verifies(backups.items[0].path));
    ck_assert_int_eq(rig_head(backups.items[0].path).last_event, events + 2);
    backup_list_free(&backups);
    text_free(&older);
    session_close(session);
}
END_TEST

START_TEST(another_game_copied_over_is_told_of_but_an_import_is_not)
{
    rig_make(2);
    struct text other = _i == 0 ? rig_read(SAVE) : rig_export();
    struct session *session = rig_new();
    RIG_OK(session_back_up(session, &rig_error));
    rig_play(session, 5);
    if (_i == 0)
        rig_write(SAVE, other.bytes, other.length_bytes);
    else
        RIG_OK(rig_import(&other));
    RIG_OK(session_follow(session, &rig_error));
    ck_assert_uint_eq(session_notices(session), _i == 0);
    struct backups backups = backup_list(SAVE);
    ck_assert_int_eq(rig_head(backups.items[0].path).last_event, 5);
    backup_list_free(&backups);
    text_free(&other);
    session_close(session);
}
END_TEST

START_TEST(a_copy_that_lacks_nothing_is_followed_in_silence)
{
    struct session *session = rig_new();
    rig_play(session, 3);
    struct text same = rig_read(SAVE);
    rig_write("same.db", same.bytes, same.length_bytes);
    ck_assert_int_eq(rename("same.db", SAVE), 0);
    rig_play(session, 1);
    ck_assert(session_notices(session) == 0 && count_backups(SAVE) == 0);
    text_free(&same);
    session_close(session);
}
END_TEST

void save_place_cases(TCase *tests)
{
    tcase_add_test(tests, a_link_behaves_as_the_file_that_it_names);
    tcase_add_test(tests, backups_that_are_already_beside_a_link_are_still_used);
    tcase_add_test(tests, writes_to_a_write_ahead_log_are_seen_and_the_log_is_given_up);
    tcase_add_test(tests, a_file_system_without_locks_is_named_at_once);
    tcase_add_loop_test(tests, an_older_copy_over_a_running_game_brings_a_notice_and_a_backup, 0,
                        ARRIVALS);
    tcase_add_loop_test(tests, another_game_copied_over_is_told_of_but_an_import_is_not, 0, 2);
    tcase_add_test(tests, a_copy_that_lacks_nothing_is_followed_in_silence);
}
