#include "store/copy.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/checksum.h"
#include "base/mem.h"
#include "base/text.h"
#include "os/paths.h"
#include "store/lock.h"
#include "store/schema.h"

struct store *store_draft(int64_t engine, struct error *error)
{
    struct store *draft = store_new("a temporary file", STORE_WRITE, engine);
    draft->nameless = true;
    if (!sql_connect(draft, NULL, error) || !schema_create(draft, error) ||
        !sql_run(draft, "BEGIN", error)) {
        store_free(draft);
        return NULL;
    }
    draft->writing = true;
    draft->pending = (struct store_head){.engine = engine, .last_checksum = CHECKSUM_START};
    sqlite3_randomness(sizeof draft->pending.game_id, &draft->pending.game_id);
    return draft;
}

static char *with_suffix(const char *path, const char *suffix)
{
    struct text name = {0};
    text_printf(&name, "%s%s", path, suffix);
    return text_take(&name);
}

/* Makes a new name durable, where the file system can. */
static void sync_folder(const char *path)
{
    const char *slash = strrchr(path, '/');
    char *folder =
        slash != NULL ? mem_string_part(path, (size_t)(slash - path) + 1) : mem_string(".");
    const int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        (void)fsync(descriptor);
        (void)close(descriptor);
    }
    free(folder);
}

static bool copy_pages(struct store *from, struct store *to, struct error *error)
{
    if (!lock_shared(from, error))
        return false;
    sqlite3_backup *backup = sqlite3_backup_init(to->db, "main", from->db, "main");
    const int code = backup != NULL ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(to->db);
    (void)sqlite3_backup_finish(backup);
    lock_release(from);
    if (code == SQLITE_DONE)
        return true;
    const bool unreadable = (code & 0xff) == SQLITE_CORRUPT;
    sql_failed(unreadable ? from : to, code, error);
    from->fault = unreadable ? from->fault : to->fault;
    return false;
}

/* The sync comes after the copy, so that the source is not locked for as long as the disk takes. */
static bool fill_file(struct store *from, const char *file_path, const char *shown_path,
                      struct error *error)
{
    struct store *to = store_new(shown_path, STORE_WRITE, from->engine);
    bool filled =
        sql_connect(to, file_path, error) &&
        sql_run(to, SQL_SMALL_CACHE "; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF",
                error) &&
        copy_pages(from, to, error);
    if (filled) {
        sqlite3_file *file = sql_file(to);
        const int code = file->pMethods->xSync(file, SQLITE_SYNC_FULL);
        filled = code == SQLITE_OK || sql_failed(to, code, error);
    }
    if (to->fault != STORE_FINE)
        from->fault = to->fault;
    store_free(to);
    return filled;
}

/* A whole copy under a temporary name beside `path`, which the caller unlinks and frees. */
static char *copy_beside(struct store *from, const char *path, struct error *error)
{
    if (!os_path_make_parents(path, error)) {
        from->fault = STORE_DISK;
        return NULL;
    }
    char *temporary = with_suffix(path, STORE_UNFINISHED "XXXXXX");
    const int descriptor = mkstemp(temporary);
    if (descriptor < 0) {
        sql_system_failed(from, path, error);
    } else {
        (void)close(descriptor);
        if (fill_file(from, temporary, path, error))
            return temporary;
        (void)unlink(temporary);
    }
    free(temporary);
    return NULL;
}

/* A journal that outlives its file would be played into the next one of that name. */
static void move_journal(const char *path, const char *new_path)
{
    char *journal = with_suffix(path, "-journal");
    char *moved = with_suffix(new_path, "-journal");
    if (rename(journal, moved) != 0)
        (void)unlink(journal);
    free(moved);
    free(journal);
}

static bool exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

/* In this order, so that the journal of a save that another process has just made is left alone. */
static void drop_orphan_journal(const char *path)
{
    char *journal = with_suffix(path, "-journal");
    if (exists(journal) && !exists(path))
        (void)unlink(journal);
    free(journal);
}

/* link() never replaces a file. Where there are no hard links, looking first has to do. */
static bool add_name(const char *old_path, const char *new_path)
{
    if (link(old_path, new_path) == 0)
        return true;
    if (errno == EEXIST || exists(new_path)) {
        errno = EEXIST;
        return false;
    }
    return rename(old_path, new_path) == 0;
}

static bool naming_failed(struct store *from, const char *path, struct error *error)
{
    if (errno != EEXIST)
        return sql_system_failed(from, path, error);
    return sql_fault(from, STORE_IN_THE_WAY, error,
                     "%s is already there; name another file, or move that one", path);
}

bool store_publish(struct store *from, const char *path, struct error *error)
{
    char *temporary = copy_beside(from, path, error);
    if (temporary == NULL)
        return false;
    drop_orphan_journal(path);
    const bool named = add_name(temporary, path) || naming_failed(from, path, error);
    (void)unlink(temporary);
    free(temporary);
    sync_folder(path);
    return named;
}

bool store_overwrite(struct store *from, struct store *to, struct error *error)
{
    const bool ready = lock_for_writing(to, error);
    lock_release(to);
    from->fault = to->fault;
    return ready && copy_pages(from, to, error);
}

bool store_supplant(struct store *from, const char *path, const char *kept_path,
                    struct error *error)
{
    char *temporary = copy_beside(from, path, error);
    if (temporary == NULL)
        return false;
    bool done = add_name(path, kept_path) || naming_failed(from, kept_path, error);
    if (done) {
        move_journal(path, kept_path);
        done = rename(temporary, path) == 0 || sql_system_failed(from, path, error);
        sync_folder(path);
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
    /* As the head is not given out, store_look goes on comparing with the one that was. */
    const struct store_head known = store->known;
    const bool opened = store_open(store, NULL, error);
    store->known = known;
    return opened;
}
