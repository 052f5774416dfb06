#include "store/copy.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/checksum.h"
#include "os/file.h"
#include "store/lock.h"
#include "store/names.h"
#include "store/origin.h"
#include "store/schema.h"

struct store *store_draft(int64_t engine, struct error *error)
{
    struct store *draft = store_new("a temporary file", STORE_WRITE, engine);
    draft->is_temporary = true;
    if (!sql_connect(draft, NULL, error) || !schema_create(draft, error) ||
        !sql_run(draft, "BEGIN", error)) {
        store_free(draft);
        return NULL;
    }
    draft->writing = true;
    draft->pending = (struct store_head){.engine = engine, .last_checksum = CHECKSUM_START};
    draft->pending.game_id = store_random();
    return draft;
}

static bool copy_pages(struct store *from, struct store *to, struct error *error)
{
    if (!lock_shared(from, error))
        return false;
    sqlite3_backup *backup = sqlite3_backup_init(to->db, "main", from->db, "main");
    const int code = backup != NULL ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(to->db);
    (void)sqlite3_backup_finish(backup);
    lock_release(from);
    if (code == SQLITE_DONE || code == SQL_COMMITTED_UNSYNCED)
        return true;
    const bool unreadable = (code & 0xff) == SQLITE_CORRUPT;
    sql_failed(unreadable ? from : to, code, error);
    from->fault = unreadable ? from->fault : to->fault;
    return false;
}

typedef bool copy_fn(struct store *from, struct store *to, struct error *error);

/* Copies the open file without SQLite's locks. */
static bool copy_bytes(struct store *from, struct store *to, struct error *error)
{
    sqlite3_file *source = sql_file(from);
    sqlite3_file *target = sql_file(to);
    sqlite3_int64 size_bytes = 0;
    char page[SCHEMA_PAGE_BYTES];
    int code = source->pMethods->xFileSize(source, &size_bytes);
    for (sqlite3_int64 at = 0; code == SQLITE_OK && at + SCHEMA_PAGE_BYTES <= size_bytes;
         at += SCHEMA_PAGE_BYTES) {
        code = source->pMethods->xRead(source, page, SCHEMA_PAGE_BYTES, at);
        if (code == SQLITE_OK)
            code = target->pMethods->xWrite(target, page, SCHEMA_PAGE_BYTES, at);
    }
    return code == SQLITE_OK || sql_failed(to, code, error);
}

/* A copy always uses a rollback journal, even if its source uses a write-ahead log. The sync comes
 * after the copy, so that the source is not locked for as long as the disk takes. */
static bool finish_file(struct store *to, struct error *error)
{
    static const unsigned char versions[] = {HEADER_VERSION_ROLLBACK, HEADER_VERSION_ROLLBACK};
    sqlite3_file *file = sql_file(to);
    int code = SQLITE_OK;
    if (schema_uses_wal(to))
        code = file->pMethods->xWrite(file, versions, sizeof versions, HEADER_VERSIONS);
    if (code == SQLITE_OK)
        code = file->pMethods->xSync(file, SQLITE_SYNC_FULL);
    return code == SQLITE_OK || sql_failed(to, code, error);
}

static bool fill_file(struct store *from, copy_fn *copy, const char *file_path,
                      const char *shown_path, struct error *error)
{
    struct store *to = store_new(shown_path, STORE_WRITE, from->engine);
    const bool filled =
        sql_connect(to, file_path, error) &&
        sql_run(to, SQL_SMALL_CACHE "; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF",
                error) &&
        copy(from, to, error) && finish_file(to, error);
    if (to->fault != STORE_FINE)
        from->fault = to->fault;
    store_free(to);
    return filled;
}

/* Makes a whole copy under a temporary name beside `path`. The caller unlinks and frees it. */
static char *copy_beside(struct store *from, copy_fn *copy, const char *path, struct error *error)
{
    if (!names_make_folders(path, error)) {
        from->fault = STORE_DISK;
        return NULL;
    }
    char *temporary = names_with_suffix(path, STORE_UNFINISHED "XXXXXX");
    const int descriptor = mkstemp(temporary);
    if (descriptor < 0) {
        sql_system_failed(from, path, error);
    } else {
        const bool filled = fill_file(from, copy, temporary, path, error);
        file_inherit_owner(descriptor, path);
        (void)close(descriptor);
        if (filled)
            return temporary;
        (void)unlink(temporary);
    }
    free(temporary);
    return NULL;
}

static bool naming_failed(struct store *from, const char *path, struct error *error)
{
    if (errno != EEXIST)
        return sql_system_failed(from, path, error);
    return sql_fault(from, STORE_IN_THE_WAY, error,
                     "%s is already there; name another file, or move that one", path);
}

static bool publish(struct store *from, copy_fn *copy, const char *given_path, struct error *error)
{
    char *path = store_follow_links(given_path);
    char *temporary = copy_beside(from, copy, path, error);
    bool named = false;
    if (temporary != NULL) {
        names_drop_orphan_journals(path);
        named = names_add(temporary, path) || naming_failed(from, given_path, error);
        (void)unlink(temporary);
        names_sync_folder(path);
    }
    free(temporary);
    free(path);
    return named;
}

bool store_publish(struct store *from, const char *path, struct error *error)
{
    return publish(from, copy_pages, path, error);
}

bool store_publish_replaced(struct store *from, const char *path, struct error *error)
{
    if (from->db == NULL)
        return sql_fault(from, STORE_MISSING, error, "%s is no longer open", from->path);
    return publish(from, copy_bytes, path, error);
}

bool store_overwrite(struct store *from, struct store *to, struct error *error)
{
    const bool ready = lock_for_writing(to, error);
    lock_release(to);
    from->fault = to->fault;
    return ready && copy_pages(from, to, error);
}

bool store_replace_damaged(struct store *from, const char *path, const char *kept_path,
                           struct error *error)
{
    char *temporary = copy_beside(from, copy_pages, path, error);
    if (temporary == NULL)
        return false;
    bool done = names_add(path, kept_path) || naming_failed(from, kept_path, error);
    if (done) {
        names_move_journals(path, kept_path);
        names_sync_folder(path);
        done = rename(temporary, path) == 0 || sql_system_failed(from, path, error);
        names_sync_folder(path);
    }
    if (!done)
        (void)unlink(temporary);
    free(temporary);
    return done;
}

bool store_rewrite(struct store *store, struct error *error)
{
    if (!store_publish(store, store->path, error) && store->fault != STORE_IN_THE_WAY &&
        store->fault != STORE_CHANGED)
        return false;
    /* The caller does not get the new head, so store_look must go on comparing with the old one. */
    const struct store_head known = store->known;
    const bool opened = store_open(store, NULL, error);
    store->known = known;
    return opened;
}
