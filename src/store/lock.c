#include "store/lock.h"

#include <errno.h>
#include <inttypes.h>

#include "os/file.h"
#include "store/rows.h"
#include "store/schema.h"

enum store_fault lock_check_path(const struct store *store, struct sql_marks *marks)
{
    if (store->is_temporary)
        return STORE_FINE;
    struct stat status;
    if (stat(store->path, &status) != 0)
        return errno == ENOENT || errno == ENOTDIR ? STORE_MISSING : STORE_DISK;
    if (store->db == NULL || status.st_dev != store->device || status.st_ino != store->inode)
        return STORE_CHANGED;
    if (marks != NULL) {
        *marks =
            (struct sql_marks){.modified = file_modified(&status), .size_bytes = status.st_size};
        sqlite3_file *file = sql_file(store);
        (void)file->pMethods->xRead(file, marks->header, SQL_MARK_BYTES, HEADER_VERSIONS);
    }
    return STORE_FINE;
}

/* Checks that the open file is still at the path. SQLite finds journals by name, so locking a
 * replaced file would treat the new file's journal as a killed writer's, and delete it. */
static bool in_place(struct store *store, bool may_be_gone, struct error *error)
{
    switch (lock_check_path(store, NULL)) {
    case STORE_FINE:
        return true;
    case STORE_MISSING:
        return (may_be_gone && store->db != NULL) ||
               sql_fault(store, STORE_MISSING, error, "%s has been deleted", store->path);
    case STORE_CHANGED:
        return sql_fault(store, STORE_CHANGED, error, "%s has been replaced; try again",
                         store->path);
    default:
        return sql_system_failed(store, store->path, error);
    }
}

static int begin_reading(struct store *store)
{
    const int code = sqlite3_exec(store->db, "BEGIN; PRAGMA schema_version", NULL, NULL, NULL);
    if (code != SQLITE_OK)
        lock_release(store);
    return code;
}

/* Rolls back the commit of a writer that was killed. That needs a connection that may write. */
static void recover(const struct store *store)
{
    struct store *helper = store_new(store->path, STORE_WRITE, store->engine);
    helper->timeout_ms = store->timeout_ms;
    if (sql_connect(helper, store->path, NULL))
        (void)sql_run(helper, "PRAGMA schema_version", NULL);
    store_free(helper);
}

bool lock_shared(struct store *store, struct error *error)
{
    if (store->writing)
        return true;
    if (!in_place(store, true, error))
        return false;
    int code = begin_reading(store);
    if (code == SQLITE_READONLY_ROLLBACK) {
        recover(store);
        code = begin_reading(store);
    }
    return code == SQLITE_OK || sql_failed(store, code, error);
}

void lock_release(struct store *store)
{
    if (!store->writing && store->db != NULL && !sqlite3_get_autocommit(store->db))
        (void)sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
}

bool lock_game(struct store *store, const struct store_head *head, struct error *error)
{
    if (!lock_shared(store, error))
        return false;
    struct store_head now = store->pending;
    const bool same = (store->writing || rows_read_head(store, &now, error)) &&
                      (now.game_id == head->game_id ||
                       sql_fault(store, STORE_CHANGED, error,
                                 "%s now holds another game; try again", store->path));
    if (!same)
        lock_release(store);
    return same;
}

bool lock_for_writing(struct store *store, struct error *error)
{
    if (!in_place(store, false, error))
        return false;
    /* SQLite opens a file read-only if it cannot write it. Opening again finds out whether that has
     * changed. */
    if (sqlite3_db_readonly(store->db, "main") == 1 && !sql_connect(store, store->path, error))
        return false;
    /* A save is to be one file. This fails while another program has the log open. */
    if (schema_uses_wal(store))
        (void)sql_run(store, "PRAGMA journal_mode = DELETE", NULL);
    /* Deleting the journal is what commits, and only EXTRA syncs the folder after that. */
    if (!sql_run(store,
                 "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; "
                 "PRAGMA secure_delete = OFF; BEGIN IMMEDIATE",
                 error))
        return false;
    if (in_place(store, false, error))
        return true;
    lock_release(store);
    return false;
}

static bool ends_as_recorded(struct store *store, const struct store_head *head,
                             struct error *error)
{
    uint64_t link = 0;
    if (!rows_read_link(store, head->last_event, &link, error))
        return false;
    if (link != head->last_checksum)
        return sql_damaged(store, error, "event %" PRId64 " does not match its checksum",
                           head->last_event);
    sqlite3_stmt *select = rows_events_from(store, head->last_event + 1, error);
    if (select == NULL)
        return false;
    const int code = sqlite3_step(select);
    if (code == SQLITE_ROW)
        sql_damaged(store, error, "it has events after its last, number %" PRId64,
                    head->last_event);
    else if (code != SQLITE_DONE)
        sql_failed(store, code, error);
    (void)sqlite3_reset(select);
    return code == SQLITE_DONE;
}

bool lock_head(struct store *store, struct store_head *head, struct error *error)
{
    if (!rows_read_head(store, head, error))
        return false;
    if (head->engine > store->engine)
        return sql_fault(store, STORE_NEWER, error,
                         "%s is from a newer Tidemill (engine %" PRId64 ", and this is %" PRId64
                         "); upgrade to play it",
                         store->path, head->engine, store->engine);
    return ends_as_recorded(store, head, error);
}
