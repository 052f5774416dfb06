#include "store/store.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "store/lock.h"
#include "store/read.h"
#include "store/schema.h"

enum {
    /* This many events are checked at every opening, even if a checkpoint means that they are not
     * replayed. */
    STORE_RECENT_EVENTS = 256,
};

void store_keep_small(void)
{
    (void)sqlite3_config(SQLITE_CONFIG_PAGECACHE, NULL, 0, 0);
    (void)sqlite3_config(SQLITE_CONFIG_LOOKASIDE, 0, 0);
}

struct store *store_new(const char *path, enum store_mode mode, int64_t engine)
{
    struct store *store = mem_new(1, sizeof *store);
    store->path = mem_string(path);
    store->mode = mode;
    store->engine = engine;
    store->timeout_ms = STORE_TIMEOUT_MS;
    return store;
}

void store_free(struct store *store)
{
    if (store == NULL)
        return;
    sql_disconnect(store);
    free(store->path);
    free(store);
}

const char *store_path(const struct store *store)
{
    return store->path;
}

enum store_fault store_fault(const struct store *store)
{
    return store->fault;
}

void store_set_timeout(struct store *store, int timeout_ms)
{
    store->timeout_ms = timeout_ms;
}

/* The file's identity is read before it is opened. If it is replaced in between, the first lock
 * detects that. */
static bool connect_to_path(struct store *store, struct error *error)
{
    struct stat status;
    if (stat(store->path, &status) != 0) {
        if (errno != ENOENT)
            return sql_system_failed(store, store->path, error);
        return sql_fault(store, STORE_MISSING, error,
                         "there is no save at %s; start one with 'tidemill play' or 'tidemill new'",
                         store->path);
    }
    if (!S_ISREG(status.st_mode))
        return sql_fault(store, STORE_FOREIGN, error,
                         "%s is not a file, and so not a save; name another with --save",
                         store->path);
    store->device = status.st_dev;
    store->inode = status.st_ino;
    return sql_connect(store, store->path, error);
}

/* If the header gives a later format but the file reads correctly as this one, the header is
 * damaged. */
static bool check_format(struct store *store, int64_t format, struct store_head *head,
                         struct error *error)
{
    bool sound = lock_shared(store, error);
    if (sound) {
        /* A transaction may use more pages than the cache holds, because writing them out early
         * would cost more syncs. */
        sound = sql_run(store, SQL_SMALL_CACHE "; PRAGMA cache_spill = 500", error) &&
                schema_check(store, error) && lock_head(store, head, error);
        lock_release(store);
    }
    if (!sound && store->fault == STORE_DAMAGED && schema_is_cut_short(store))
        sql_damaged(store, error, "it has been cut short");
    if (format > STORE_FORMAT && !sound && store->fault == STORE_DAMAGED)
        return sql_fault(store, STORE_NEWER, error,
                         "%s is from a newer Tidemill (format %" PRId64
                         ", and this reads %d); upgrade to play it",
                         store->path, format, STORE_FORMAT);
    if (format != STORE_FORMAT && sound)
        return sql_damaged(store, error,
                           "its header claims %s format, %" PRId64 ", but it is in format %d",
                           format > STORE_FORMAT ? "a newer" : "an older", format, STORE_FORMAT);
    return sound;
}

static bool check_recent(struct store *store, const struct store_head *head, struct error *error)
{
    const int64_t after = head->last_event - STORE_RECENT_EVENTS;
    return store_read_events(store, head, after > 0 ? after : 0, NULL, NULL, error);
}

bool store_open(struct store *store, struct store_head *head, struct error *error)
{
    int64_t format = 0;
    struct store_head found = {0};
    store->fault = STORE_FINE;
    if (!connect_to_path(store, error))
        return false;
    if (!schema_recognise(store, &format, error) || !check_format(store, format, &found, error) ||
        !check_recent(store, &found, error)) {
        /* Close another program's file, so that it is never locked again. */
        if (store->fault == STORE_FOREIGN || store->fault == STORE_NEWER)
            sql_disconnect(store);
        return false;
    }
    store->known = found;
    if (head != NULL)
        *head = found;
    return true;
}

bool store_is_save(const char *path)
{
    struct store *store = store_new(path, STORE_READ, 0);
    int64_t format = 0;
    const bool is_save = connect_to_path(store, NULL) && schema_recognise(store, &format, NULL);
    store_free(store);
    return is_save;
}

bool store_same_ledger(const struct store_head *a, const struct store_head *b)
{
    return a->game_id == b->game_id && a->engine == b->engine && a->last_event == b->last_event &&
           a->last_checksum == b->last_checksum;
}

/* With a write-ahead log, a commit leaves the main file untouched, so the marks prove nothing. */
static bool same_marks(const struct sql_marks *a, const struct sql_marks *b)
{
    return a->header[0] != HEADER_VERSION_WAL && a->modified.tv_sec == b->modified.tv_sec &&
           a->modified.tv_nsec == b->modified.tv_nsec && a->size_bytes == b->size_bytes &&
           memcmp(a->header, b->header, SQL_MARK_BYTES) == 0;
}

/* Reads the head, and the marks that go with it, without waiting. */
static bool peek(struct store *store, struct store_head *head, struct sql_marks *marks)
{
    /* SQLite keeps its cache while the change counter is the same, but a file copied over the save
     * may have the same counter. */
    (void)sqlite3_db_release_memory(store->db);
    const int timeout_ms = store->timeout_ms;
    store->timeout_ms = 0;
    bool read = lock_shared(store, NULL);
    if (read) {
        (void)lock_check_path(store, marks);
        read = lock_head(store, head, NULL);
        lock_release(store);
    }
    store->timeout_ms = timeout_ms;
    return read;
}

static enum store_news compare_heads(struct store *store, struct store_head *head)
{
    struct store_head now = {0};
    struct sql_marks marks = {0};
    if (!peek(store, &now, &marks))
        return store->fault == STORE_BUSY || store->fault == STORE_CHANGED ? STORE_SAME
                                                                           : STORE_WRITTEN;
    if (!store_same_ledger(&now, &store->known))
        return STORE_WRITTEN;
    const bool stamped = now.total_time_ms != store->known.total_time_ms ||
                         now.wall_time_ms != store->known.wall_time_ms;
    store->marks = marks;
    store->known = now;
    if (stamped)
        *head = now;
    return stamped ? STORE_STAMPED : STORE_SAME;
}

enum store_news store_look(struct store *store, struct store_head *head)
{
    struct sql_marks marks = {0};
    switch (lock_check_path(store, &marks)) {
    case STORE_MISSING:
        return STORE_GONE;
    case STORE_CHANGED:
        return STORE_REPLACED;
    case STORE_FINE:
        return same_marks(&marks, &store->marks) ? STORE_SAME : compare_heads(store, head);
    default:
        return STORE_SAME;
    }
}
