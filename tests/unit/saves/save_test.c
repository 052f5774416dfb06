/* The file itself: what is stored comes back, and other processes and files are noticed. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/recovery/replace.h"
#include "store/copy.h"
#include "store/write.h"
#include "unit/saves/faulty_vfs.h"
#include "unit/saves/save_rig.h"

static void append(struct store *store, int count)
{
    for (int i = 0; i < count; i++) {
        const int64_t number = store_head(store)->last_event + 1;
        const struct store_event event = {number, number * 5, "crank", number % 2 ? "" : "'1'; --"};
        if (!store_add_event(store, &event, &rig_error))
            ck_abort_msg("%s", rig_error.text);
    }
}

static void commit_events(struct store *store, int count)
{
    RIG_OK(store_begin(store, NULL, &rig_error));
    append(store, count);
    RIG_OK(store_commit(store, &rig_error));
}

static struct store *make(const char *path, int events)
{
    RIG_OK(replace_with_new(rig_pack, path, false, rig_now_ms(), NULL, &rig_error));
    struct store *store = rig_store(path, STORE_WRITE);
    commit_events(store, events);
    return store;
}

static void commit_checkpoint(struct store *store, int64_t total_time_ms)
{
    char snapshot[] = "image";
    RIG_OK(store_begin(store, NULL, &rig_error));
    store_stamp(store, total_time_ms, rig_now_ms());
    const struct store_checkpoint checkpoint = {0, store_head(store)->last_event, total_time_ms, 1,
                                                snapshot};
    RIG_OK(store_add_checkpoint(store, &checkpoint, &rig_error) && store_commit(store, &rig_error));
}

/* Its tick, or -1. */
static int64_t checkpoint_before(struct store *store, const struct store_head *head, int64_t *id)
{
    struct store_checkpoint checkpoint = {0};
    if (!store_read_checkpoint(store, head, *id, &checkpoint))
        return -1;
    ck_assert_str_eq(checkpoint.snapshot, "image");
    free(checkpoint.snapshot);
    *id = checkpoint.id;
    return checkpoint.tick;
}

struct reading {
    int64_t last;
    struct store *writer; /* writes in the midst of the reading */
    struct store *draft;  /* or puts this in the game's place */
};

static bool read_event(void *context, const struct store_event *event, struct error *error)
{
    struct reading *reading = context;
    if (event->number != ++reading->last || event->tick != event->number * 5 ||
        strcmp(event->cost, event->number % 2 ? "" : "'1'; --") != 0)
        return error_set(error, ERROR_INVALID, "wrong event");
    if (reading->draft != NULL)
        return event->number != 10 || store_overwrite(reading->draft, reading->writer, error);
    if (event->number % 500 == 0)
        commit_events(reading->writer, 1);
    return true;
}

START_TEST(events_stream_back_while_another_writes)
{
    struct reading reading = {.last = 7, .writer = make(SAVE, 3000)};
    store_set_timeout(reading.writer, 0);
    struct store *reader = rig_store(SAVE, STORE_READ);
    RIG_OK(store_read_events(reader, store_head(reader), 7, read_event, &reading, &rig_error));
    ck_assert_int_eq(reading.last, 3000);
    ck_assert_int_eq(rig_head(SAVE).last_event, 3006);
    store_free(reader);
    store_free(reading.writer);
}
END_TEST

START_TEST(a_game_replaced_in_mid_read_is_not_taken_for_damage)
{
    struct reading reading = {.writer = make(SAVE, 3000), .draft = make("other.db", 2000)};
    struct store *reader = rig_store(SAVE, STORE_READ);
    ck_assert(!store_read_events(reader, store_head(reader), 0, read_event, &reading, &rig_error));
    ck_assert_int_eq(store_fault(reader), STORE_CHANGED);
    store_free(reader);
    store_free(reading.writer);
    store_free(reading.draft);
}
END_TEST

START_TEST(opening_reads_little_of_a_long_ledger)
{
    store_free(make(SAVE, 50000));
    const int64_t before_bytes = faulty_vfs_read_bytes();
    ck_assert_int_eq(rig_head(SAVE).last_event, 50000);
    ck_assert_int_lt(faulty_vfs_read_bytes() - before_bytes, 50000);
}
END_TEST

START_TEST(what_is_rolled_back_is_gone_and_time_never_is)
{
    struct store *store = make(SAVE, 2);
    commit_checkpoint(store, 900);
    RIG_OK(store_begin(store, NULL, &rig_error));
    append(store, 1);
    store_stamp(store, 5000, 0);
    store_rollback(store);
    ck_assert_int_eq(store_head(store)->last_event, 2);
    commit_checkpoint(store, 400);
    ck_assert_int_eq(rig_head(SAVE).last_event, 2);
    ck_assert_int_eq(rig_head(SAVE).total_time_ms, 900);
    store_free(store);
}
END_TEST

START_TEST(three_checkpoints_are_kept_and_bad_or_later_ones_passed_over)
{
    struct store *store = make(SAVE, 2);
    for (int64_t time_ms = 1; time_ms <= 4; time_ms++)
        commit_checkpoint(store, time_ms);
    const struct store_head earlier = *store_head(store);
    commit_checkpoint(store, 5);
    int64_t id = STORE_NEWEST;
    for (int64_t tick = 5; tick >= 3; tick--)
        ck_assert_int_eq(checkpoint_before(store, store_head(store), &id), tick);
    ck_assert_int_eq(checkpoint_before(store, store_head(store), &id), -1);
    rig_sql(SAVE, "UPDATE checkpoint SET image = 'imagf' WHERE tick = 4");
    id = STORE_NEWEST;
    ck_assert_int_eq(checkpoint_before(store, &earlier, &id), 3);
    store_free(store);
}
END_TEST

START_TEST(a_look_tells_what_others_have_done)
{
    struct store *other = make(SAVE, 1);
    struct store *store = rig_store(SAVE, STORE_WRITE);
    struct store_head head = {0};
    commit_events(store, 1);
    ck_assert_int_eq(store_look(store, &head), STORE_SAME);
    commit_checkpoint(other, 77);
    ck_assert_int_eq(store_look(store, &head), STORE_STAMPED);
    ck_assert_int_eq(head.total_time_ms, 77);
    ck_assert_int_eq(store_look(store, &head), STORE_SAME);
    commit_events(other, 1);
    RIG_OK(store_check(store, &rig_error));
    ck_assert_int_eq(store_look(store, &head), STORE_WRITTEN);
    ck_assert_int_eq(store_look(store, &head), STORE_WRITTEN);
    RIG_OK(store_read_head(store, &head, &rig_error));
    ck_assert_int_eq(store_look(store, &head), STORE_SAME);
    store_free(make("other.db", 9));
    ck_assert_int_eq(rename("other.db", SAVE), 0);
    ck_assert_int_eq(store_look(store, &head), STORE_REPLACED);
    ck_assert(!store_begin(store, NULL, &rig_error) && store_fault(store) == STORE_CHANGED);
    store_free(other);
    store_free(store);
}
END_TEST

/* The two files have been through as many commits, so SQLite alone would see no change. */
START_TEST(a_file_copied_over_the_save_is_noticed)
{
    struct store *store = make(SAVE, 1);
    store_free(make("other.db", 9));
    struct store_head head = {0};
    ck_assert_int_eq(store_look(store, &head), STORE_SAME);
    struct text other = rig_read("other.db");
    rig_write(SAVE, other.bytes, other.length_bytes);
    ck_assert_int_eq(utimensat(AT_FDCWD, SAVE, (struct timespec[]){{1, 0}, {1, 0}}, 0), 0);
    ck_assert_int_eq(store_look(store, &head), STORE_WRITTEN);
    text_free(&other);
    store_free(store);
}
END_TEST

START_TEST(a_deleted_save_is_written_again_with_its_folder)
{
    struct store *first = make("a/b/" SAVE, 2000);
    struct store *second = rig_store("a/b/" SAVE, STORE_WRITE);
    struct store_head head = {0};
    ck_assert(unlink("a/b/" SAVE) == 0 && rmdir("a/b") == 0);
    ck_assert_int_eq(store_look(first, &head), STORE_GONE);
    ck_assert(!store_begin(first, NULL, &rig_error) && store_fault(first) == STORE_MISSING);
    RIG_OK(store_rewrite(first, &rig_error));
    commit_events(first, 1);
    RIG_OK(store_rewrite(second, &rig_error));
    ck_assert_int_eq(store_look(second, &head), STORE_WRITTEN);
    commit_events(second, 1);
    RIG_OK(store_check(second, &rig_error));
    ck_assert_int_eq(rig_head("a/b/" SAVE).last_event, 2002);
    store_free(first);
    store_free(second);
}
END_TEST

START_TEST(a_locked_save_says_so_and_recovers)
{
    struct store *other = make(SAVE, 1);
    struct store *store = rig_store(SAVE, STORE_WRITE);
    store_set_timeout(store, 10);
    RIG_OK(store_begin(other, NULL, &rig_error));
    ck_assert(!store_begin(store, NULL, &rig_error) && store_fault(store) == STORE_BUSY);
    RIG_SAYS("locked by another program");
    store_rollback(other);
    commit_events(store, 1);
    store_free(other);
    store_free(store);
}
END_TEST

static unsigned mode_of(const char *path)
{
    struct stat status;
    ck_assert_int_eq(stat(path, &status), 0);
    return status.st_mode & 0777;
}

START_TEST(files_are_private_whatever_the_umask)
{
    const mode_t mask = umask(0);
    struct store *store = make("a/" SAVE, 1);
    char *backup = NULL;
    RIG_OK(backup_make(store, BACKUP_ROUTINE, rig_now_ms(), &backup, &rig_error));
    RIG_OK(store_begin(store, NULL, &rig_error));
    append(store, 1);
    ck_assert_uint_eq(mode_of("a/" SAVE "-journal"), 0600);
    ck_assert_uint_eq(mode_of("a/" SAVE), 0600);
    ck_assert_uint_eq(mode_of(backup), 0600);
    ck_assert_uint_eq(mode_of("a"), 0700);
    ck_assert_uint_eq(mode_of("a/" SAVE ".backups"), 0700);
    (void)umask(mask);
    free(backup);
    store_free(store);
}
END_TEST

START_TEST(any_name_is_only_a_name)
{
    static const char *const names[] = {":memory:", "file:x?mode=memory", "it's 100%s.db"};
    store_free(make(names[_i], 3));
    ck_assert_int_eq(access(names[_i], F_OK), 0);
    ck_assert_int_eq(rig_head(names[_i]).last_event, 3);
}
END_TEST

START_TEST(a_file_that_is_no_save_is_refused_and_left_alone)
{
    if (_i == 0)
        rig_write(SAVE, "dear diary", 10);
    else
        rig_sql(SAVE, _i == 1 ? "CREATE TABLE save (x)"
                              : "PRAGMA journal_mode = WAL; CREATE TABLE t (x)");
    struct text before = rig_read(SAVE);
    const int64_t written_bytes = faulty_vfs_written_bytes();
    ck_assert(rig_open(false) == NULL && rig_error.kind == ERROR_INVALID);
    RIG_SAYS("not a Tidemill save");
    ck_assert(!replace_with_new(rig_pack, SAVE, true, rig_now_ms(), NULL, &rig_error));
    ck_assert_int_eq(faulty_vfs_written_bytes(), written_bytes);
    ck_assert(rig_holds(SAVE, &before) && access(SAVE "-wal", F_OK) != 0);
    text_free(&before);
}
END_TEST

START_TEST(a_pipe_is_refused_without_waiting_for_it)
{
    ck_assert_int_eq(mkfifo(SAVE, 0600), 0);
    ck_assert_ptr_null(rig_open(true));
    RIG_SAYS("not a file");
}
END_TEST

START_TEST(a_trigger_in_a_save_never_runs)
{
    struct store *store = make(SAVE, 3);
    rig_sql(SAVE, "CREATE TRIGGER t AFTER UPDATE ON save BEGIN DELETE FROM event; END");
    commit_events(store, 1);
    RIG_OK(store_check(store, &rig_error));
    store_free(store);
}
END_TEST

void suite_fill(TCase *tests)
{
    tcase_add_checked_fixture(tests, rig_setup, rig_teardown);
    tcase_add_test(tests, events_stream_back_while_another_writes);
    tcase_add_test(tests, a_game_replaced_in_mid_read_is_not_taken_for_damage);
    tcase_add_test(tests, opening_reads_little_of_a_long_ledger);
    tcase_add_test(tests, what_is_rolled_back_is_gone_and_time_never_is);
    tcase_add_test(tests, three_checkpoints_are_kept_and_bad_or_later_ones_passed_over);
    tcase_add_test(tests, a_look_tells_what_others_have_done);
    tcase_add_test(tests, a_file_copied_over_the_save_is_noticed);
    tcase_add_test(tests, a_deleted_save_is_written_again_with_its_folder);
    tcase_add_test(tests, a_locked_save_says_so_and_recovers);
    tcase_add_test(tests, files_are_private_whatever_the_umask);
    tcase_add_loop_test(tests, any_name_is_only_a_name, 0, 3);
    tcase_add_loop_test(tests, a_file_that_is_no_save_is_refused_and_left_alone, 0, 3);
    tcase_add_test(tests, a_pipe_is_refused_without_waiting_for_it);
    tcase_add_test(tests, a_trigger_in_a_save_never_runs);
    save_backup_cases(tests);
    save_branch_cases(tests);
    save_place_cases(tests);
    save_damage_cases(tests);
    save_export_cases(tests);
    save_fault_cases(tests);
    save_version_cases(tests);
}
