/* Private to src/store: the connection, its statements, and error messages for SQLite's failures.
 */
#ifndef STORE_SQL_H
#define STORE_SQL_H

#include <sqlite3.h>
#include <stddef.h>
#include <sys/stat.h>

#include "store/store.h"

/* Pages are seldom read twice, and SQLite's usual 2 MB would be much of a running game's memory. */
#define SQL_SMALL_CACHE "PRAGMA cache_size = 12"

enum {
    SQL_STATEMENTS_MAX = 24,
    SQL_MARK_BYTES = 10, /* of the header: from its versions to the end of its change counter */
    /* A commit was made and others can see it, but the folder could not be synced afterwards. Some
     * file systems never can, so this counts as success. */
    SQL_COMMITTED_UNSYNCED = SQLITE_IOERR_DIR_FSYNC,
};

/* These change when the file is written, and can be read without a lock. */
struct sql_marks {
    struct timespec modified;
    off_t size_bytes;
    unsigned char header[SQL_MARK_BYTES];
};

struct store {
    char *path;
    enum store_mode mode;
    int64_t engine;
    int timeout_ms;
    enum store_fault fault;
    bool has_no_locks; /* the last lock failed because the file system has none */

    sqlite3 *db; /* or NULL */
    bool is_temporary;
    dev_t device; /* of the open file, unless it is temporary */
    ino_t inode;
    struct {
        const char *text;
        sqlite3_stmt *statement;
    } prepared[SQL_STATEMENTS_MAX];

    bool writing;
    struct store_head known;   /* as last returned to the caller or committed */
    struct store_head pending; /* while writing */
    struct sql_marks marks;    /* of the file when it was last seen to hold `known` */
};

/* Opens `path`, or for NULL a private temporary file, with our settings. It reads nothing. */
bool sql_connect(struct store *store, const char *path, struct error *error);
void sql_disconnect(struct store *store);
/* SQLite's handle of the open file. Use it for direct access, because closing another descriptor of
 * the file would drop its locks. */
sqlite3_file *sql_file(const struct store *store);

/* The statement for a string literal, prepared once. Reset it after use. */
sqlite3_stmt *sql_prepare(struct store *store, const char *text, struct error *error);
/* Binds the first parameters. */
void sql_bind(sqlite3_stmt *statement, const int64_t *values, int count);
/* Steps a statement that gives no rows, and resets it. */
bool sql_finish(struct store *store, sqlite3_stmt *statement, struct error *error);
bool sql_run(struct store *store, const char *text, struct error *error);

/* The first columns of a row, or one of them. False or NULL if one has another type. */
bool sql_integers(sqlite3_stmt *statement, int64_t *values, int count);
const char *sql_text(sqlite3_stmt *statement, int column);

/* These set the fault and return false. sql_failed explains SQLite's result `code`. */
bool sql_fault(struct store *store, enum store_fault fault, struct error *error, const char *format,
               ...) PRINTF_LIKE(4, 5);
bool sql_damaged(struct store *store, struct error *error, const char *format, ...)
    PRINTF_LIKE(3, 4);
bool sql_failed(struct store *store, int code, struct error *error);
bool sql_system_failed(struct store *store, const char *path, struct error *error);

#endif
