/* Every write and sync of every kind of change fails in turn, then kills, and then cuts the power.
 * Each time the game reopens to the state before or after, and to the latter if it was told done.
 */
#include <limits.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/recovery/backup.h"
#include "app/recovery/repair.h"
#include "app/recovery/replace.h"
#include "base/mem.h"
#include "unit/saves/faulty_vfs.h"
#include "unit/saves/save_rig.h"

struct outcome {
    uint64_t hash;
    int64_t events;
    int64_t total_time_ms;
};

typedef bool change_fn(struct session *session);

static struct text original;
static struct text other_game;

static bool purchase(struct session *session)
{
    return session_command(session, "buy stand", NULL, &rig_error);
}

static bool checkpoint(struct session *session)
{
    return session_save(session, true, &rig_error);
}

static bool back_up(struct session *session)
{
    return session_back_up(session, &rig_error);
}

static bool import(struct session *session)
{
    (void)session;
    return rig_import(&other_game);
}

static bool start_again(struct session *session)
{
    (void)session;
    return replace_with_new(rig_pack, SAVE, true, rig_now_ms(), NULL, &rig_error);
}

static bool change_rules(struct session *session)
{
    return session_offer_rules(session, rig_revised, &rig_error);
}

static change_fn *const changes[] = {purchase, checkpoint,  back_up,
                                     import,   start_again, change_rules};

static void prepare(void)
{
    rig_make(150);
    other_game = rig_export();
    rig_reset();
    rig_make(12);
    original = rig_read(SAVE);
}

static void lay_out(void)
{
    rig_reset();
    rig_write(SAVE, original.bytes, original.length_bytes);
    rig_pass_s(1000);
}

/* The first to open the save is a reader, which has to cope with any journal left behind. */
static struct outcome reopen(void)
{
    const uint64_t hash = rig_hash();
    const struct store_head head = rig_head(SAVE);
    RIG_OK(rig_verifies(SAVE));
    struct backups backups = backup_list(SAVE);
    for (size_t i = 0; i < backups.count; i++)
        RIG_OK(rig_verifies(backups.items[i].path));
    backup_list_free(&backups);
    return (struct outcome){hash, head.last_event, head.total_time_ms};
}

static bool same(struct outcome a, struct outcome b)
{
    return a.hash == b.hash && a.events == b.events && a.total_time_ms == b.total_time_ms;
}

static struct outcome outcome_of(change_fn *change)
{
    lay_out();
    struct session *session = rig_open(false);
    RIG_OK(change == NULL || change(session));
    session_close(session);
    return reopen();
}

/* Returns whether there was such a step. */
static bool fail_at(change_fn *change, enum faulty_kind kind, int step, const struct outcome *ends)
{
    lay_out();
    struct session *session = rig_open(false);
    faulty_vfs_arm(kind, step);
    const bool done = change(session);
    const bool reached = faulty_vfs_disarm();
    if (!done) {
        ck_assert_int_eq(rig_error.kind, ERROR_INVALID);
        RIG_SAYS(kind == FAULTY_FULL ? "the disk is full" : "disk");
    }
    ck_assert_msg(same(reopen(), ends[done]), "fault %d at step %d", (int)kind, step);
    RIG_OK(done || change(session));
    ck_assert(same(reopen(), ends[1]));
    session_close(session);
    return reached;
}

/* Returns whether it was killed before it could finish. */
static bool dies_at(change_fn *change, bool with_session, enum faulty_kind kind, int step)
{
    const pid_t child = fork();
    if (child == 0) {
        struct session *session = with_session ? rig_open(false) : NULL;
        faulty_vfs_arm(kind, step);
        const bool done = change(session);
        faulty_vfs_cut_power();
        _exit(done ? 0 : 1);
    }
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert(WIFSIGNALED(status) ? WTERMSIG(status) == SIGKILL : status == 0);
    return WIFSIGNALED(status);
}

static bool kill_at(change_fn *change, enum faulty_kind kind, int step, const struct outcome *ends)
{
    lay_out();
    const bool killed = dies_at(change, true, kind, step);
    const struct outcome found = reopen();
    ck_assert_msg(same(found, ends[1]) || (killed && same(found, ends[0])), "fault %d at step %d",
                  (int)kind, step);
    struct backups backups = backup_list(SAVE);
    if (change != purchase && change != checkpoint && (!killed || !same(found, ends[0])))
        ck_assert_uint_eq(backups.count, 1);
    backup_list_free(&backups);
    return killed;
}

START_TEST(a_change_is_whole_or_not_there_at_all)
{
    prepare();
    change_fn *change = changes[_i];
    const struct outcome ends[] = {outcome_of(NULL), outcome_of(change)};
    ck_assert(change == back_up || !same(ends[0], ends[1]));
    for (int kind = 0; kind < FAULTY_KINDS; kind++) {
        int step = 1;
        while (kind >= FAULTY_KILL ? kill_at(change, (enum faulty_kind)kind, step, ends)
                                   : fail_at(change, (enum faulty_kind)kind, step, ends))
            step++;
        ck_assert_int_gt(step, 5);
    }
    text_free(&original);
    text_free(&other_game);
}
END_TEST

START_TEST(an_import_that_fails_leaves_no_backup_to_crowd_the_others)
{
    prepare();
    for (int step = 1;; step++) {
        faulty_vfs_arm(FAULTY_ONCE, step);
        const bool done = import(NULL);
        (void)faulty_vfs_disarm();
        struct backups backups = backup_list(SAVE);
        ck_assert_uint_eq(backups.count, done);
        backup_list_free(&backups);
        if (done)
            break;
    }
    text_free(&original);
    text_free(&other_game);
}
END_TEST

static bool create(struct session *session)
{
    (void)session;
    return replace_with_new(rig_pack, SAVE, false, rig_now_ms(), NULL, &rig_error);
}

START_TEST(a_new_save_appears_whole_or_not_at_all)
{
    int step = 1;
    for (; dies_at(create, false, (enum faulty_kind)_i, step); step++)
        ck_assert_int_ne(access(SAVE, F_OK), 0);
    ck_assert_int_gt(step, 5);
    RIG_OK(rig_verifies(SAVE));
}
END_TEST

static bool create_in_folders(struct session *session)
{
    (void)session;
    return replace_with_new(rig_pack, "a/b/" SAVE, false, rig_now_ms(), NULL, &rig_error);
}

START_TEST(the_new_folders_of_a_save_survive_a_power_cut)
{
    ck_assert(!dies_at(create_in_folders, false, FAULTY_POWER, INT_MAX));
    RIG_OK(rig_verifies("a/b/" SAVE));
}
END_TEST

START_TEST(a_dead_games_journal_is_not_played_into_a_new_one)
{
    for (int step = 1;; step++) {
        rig_reset();
        rig_make(3);
        if (!dies_at(purchase, true, FAULTY_KILL, step))
            break;
        ck_assert_int_eq(unlink(SAVE), 0);
        RIG_OK(create(NULL) && rig_verifies(SAVE));
        ck_assert_int_eq(rig_head(SAVE).last_event, 0);
    }
}
END_TEST

static bool mend(struct session *session)
{
    (void)session;
    struct repair repair;
    repair_plan(&repair, SAVE, NULL);
    const bool done = repair_apply(&repair, SAVE, rig_now_ms(), NULL, &rig_error);
    repair_free(&repair);
    return done;
}

START_TEST(a_repair_that_is_killed_leaves_the_old_file_or_the_mended_game)
{
    rig_make(12);
    const uint64_t hash = rig_hash();
    rig_sql(SAVE, "UPDATE event SET checksum = 1 WHERE number = 5");
    struct text damaged = rig_read(SAVE);
    for (int step = 1; dies_at(mend, false, (enum faulty_kind)_i, step); step++) {
        ck_assert(rig_holds(SAVE, &damaged) || rig_hash() == hash);
        rig_reset();
        rig_pass_s(12 + 120);
        rig_write(SAVE, damaged.bytes, damaged.length_bytes);
    }
    ck_assert_uint_eq(rig_hash(), hash);
    text_free(&damaged);
}
END_TEST

void save_fault_cases(TCase *tests)
{
    tcase_add_loop_test(tests, a_change_is_whole_or_not_there_at_all, 0, MEM_COUNT(changes));
    tcase_add_test(tests, an_import_that_fails_leaves_no_backup_to_crowd_the_others);
    tcase_add_loop_test(tests, a_new_save_appears_whole_or_not_at_all, FAULTY_KILL, FAULTY_KINDS);
    tcase_add_test(tests, the_new_folders_of_a_save_survive_a_power_cut);
    tcase_add_test(tests, a_dead_games_journal_is_not_played_into_a_new_one);
    tcase_add_loop_test(tests, a_repair_that_is_killed_leaves_the_old_file_or_the_mended_game,
                        FAULTY_KILL, FAULTY_KINDS);
}
