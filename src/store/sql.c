#include "store/sql.h"

#include <assert.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum {
    SQL_NAP_MS = 2,
    SQL_VALUE_MAX_BYTES = 64 << 20,
};

/* SQLite's own handler backs off to 100 ms, and so keeps losing the lock to a busy writer. SQLite
 * reports ENOLCK as busy too, but waiting does not help with that. */
static int wait_for_lock(void *context, int tries)
{
    struct store *store = context;
    store->has_no_locks = errno == ENOLCK;
    if (store->has_no_locks || tries >= store->timeout_ms / SQL_NAP_MS)
        return 0;
    (void)sqlite3_sleep(SQL_NAP_MS);
    return 1;
}

/* A save may come from anywhere, so its triggers and views are not allowed to run. */
static void restrict_database(sqlite3 *db)
{
    (void)sqlite3_db_config(db, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    (void)sqlite3_db_config(db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
#ifdef SQLITE_DBCONFIG_ENABLE_VIEW
    (void)sqlite3_db_config(db, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
#endif
#ifdef SQLITE_DBCONFIG_TRUSTED_SCHEMA
    (void)sqlite3_db_config(db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
#endif
    (void)sqlite3_limit(db, SQLITE_LIMIT_LENGTH, SQL_VALUE_MAX_BYTES);
    (void)sqlite3_exec(db, "PRAGMA cell_size_check = ON", NULL, NULL, NULL);
}

bool sql_connect(struct store *store, const char *path, struct error *error)
{
    sql_disconnect(store);
    /* The prefix stops SQLite from giving a special meaning to names such as ":memory:" and
     * "file:x". */
    struct text name = {0};
    if (path != NULL)
        text_printf(&name, "%s%s", path[0] == '/' ? "" : "./", path);
    const int access = store->mode == STORE_READ ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE;
    const int code =
        sqlite3_open_v2(text_string(&name), &store->db, access | SQLITE_OPEN_NOMUTEX, NULL);
    text_free(&name);
    if (code != SQLITE_OK) {
        sql_failed(store, code, error);
        sql_disconnect(store);
        return false;
    }
    (void)sqlite3_extended_result_codes(store->db, 1);
    (void)sqlite3_busy_handler(store->db, wait_for_lock, store);
    restrict_database(store->db);
    return true;
}

void sql_disconnect(struct store *store)
{
    for (int i = 0; i < SQL_STATEMENTS_MAX; i++)
        (void)sqlite3_finalize(store->prepared[i].statement);
    memset(store->prepared, 0, sizeof store->prepared);
    (void)sqlite3_close(store->db);
    store->db = NULL;
    store->writing = false;
    store->marks = (struct sql_marks){0};
}

sqlite3_file *sql_file(const struct store *store)
{
    sqlite3_file *file = NULL;
    (void)sqlite3_file_control(store->db, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&file);
    assert(file != NULL && file->pMethods != NULL);
    return file;
}

sqlite3_stmt *sql_prepare(struct store *store, const char *text, struct error *error)
{
    int i = 0;
    while (store->prepared[i].text != NULL && store->prepared[i].text != text) {
        i++;
        assert(i < SQL_STATEMENTS_MAX);
    }
    if (store->prepared[i].text == NULL) {
        const int code =
            sqlite3_prepare_v2(store->db, text, -1, &store->prepared[i].statement, NULL);
        if (code != SQLITE_OK) {
            sql_failed(store, code, error);
            return NULL;
        }
        store->prepared[i].text = text;
    }
    return store->prepared[i].statement;
}

void sql_bind(sqlite3_stmt *statement, const int64_t *values, int count)
{
    for (int i = 0; i < count; i++)
        (void)sqlite3_bind_int64(statement, i + 1, values[i]);
}

bool sql_finish(struct store *store, sqlite3_stmt *statement, struct error *error)
{
    const int code = sqlite3_step(statement);
    const bool done = code == SQLITE_DONE || sql_failed(store, code, error);
    (void)sqlite3_reset(statement);
    return done;
}

bool sql_run(struct store *store, const char *text, struct error *error)
{
    const int code = sqlite3_exec(store->db, text, NULL, NULL, NULL);
    return code == SQLITE_OK || code == SQL_COMMITTED_UNSYNCED || sql_failed(store, code, error);
}

bool sql_integers(sqlite3_stmt *statement, int64_t *values, int count)
{
    for (int i = 0; i < count; i++) {
        if (sqlite3_column_type(statement, i) != SQLITE_INTEGER)
            return false;
        values[i] = sqlite3_column_int64(statement, i);
    }
    return true;
}

const char *sql_text(sqlite3_stmt *statement, int column)
{
    if (sqlite3_column_type(statement, column) != SQLITE_TEXT)
        return NULL;
    const char *text = (const char *)sqlite3_column_text(statement, column);
    const size_t length_bytes = (size_t)sqlite3_column_bytes(statement, column);
    return text != NULL && strlen(text) == length_bytes ? text : NULL;
}

bool sql_fault(struct store *store, enum store_fault fault, struct error *error, const char *format,
               ...)
{
    char text[sizeof error->text];
    va_list args;
    va_start(args, format);
    (void)vsnprintf(text, sizeof text, format, args);
    va_end(args);
    store->fault = fault;
    const bool refused = fault == STORE_MISSING || fault == STORE_IN_THE_WAY;
    return error_set(error, refused ? ERROR_REFUSED : ERROR_INVALID, "%s", text);
}

bool sql_damaged(struct store *store, struct error *error, const char *format, ...)
{
    char cause[sizeof error->text];
    va_list args;
    va_start(args, format);
    (void)vsnprintf(cause, sizeof cause, format, args);
    va_end(args);
    return sql_fault(store, STORE_DAMAGED, error, "%s is damaged: %s" STORE_REPAIR_ADVICE,
                     store->path, cause);
}

static bool disk_failed(struct store *store, const char *path, const char *cause,
                        struct error *error)
{
    return sql_fault(store, STORE_DISK, error,
                     "cannot use %s: %s; check the disk's free space and the permissions", path,
                     cause);
}

bool sql_system_failed(struct store *store, const char *path, struct error *error)
{
    return disk_failed(store, path, strerror(errno), error);
}

bool sql_failed(struct store *store, int code, struct error *error)
{
    const int cause = store->db != NULL ? sqlite3_system_errno(store->db) : 0;
    if (code == SQLITE_IOERR_LOCK || code == SQLITE_IOERR_RDLOCK ||
        ((code & 0xff) == SQLITE_BUSY && store->has_no_locks))
        return sql_fault(store, STORE_DISK, error,
                         "cannot lock %s: its file system gives no locks; keep the save on a local "
                         "disk with --save or, on NFS, start the lock service",
                         store->path);
    switch (code & 0xff) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return sql_fault(store, STORE_BUSY, error,
                         "%s is locked by another program; let it finish, or close it",
                         store->path);
    case SQLITE_FULL:
        return sql_fault(store, STORE_DISK, error,
                         "cannot write %s: the disk is full; free some space", store->path);
    case SQLITE_READONLY:
        return sql_fault(store, STORE_DISK, error,
                         "cannot write %s: it or its folder is read-only; check the permissions",
                         store->path);
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
        return disk_failed(store, store->path, cause != 0 ? strerror(cause) : sqlite3_errstr(code),
                           error);
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_TOOBIG:
    case SQLITE_CONSTRAINT:
    case SQLITE_ERROR: /* the statements are correct, so the schema must be wrong */
        return sql_damaged(store, error, "its structure is broken (%s)",
                           sqlite3_errcode(store->db) != SQLITE_OK ? sqlite3_errmsg(store->db)
                                                                   : sqlite3_errstr(code));
    default:
        return disk_failed(store, store->path, sqlite3_errstr(code), error);
    }
}
