#include "unit/saves/faulty_vfs.h"

#include <assert.h>
#include <signal.h>
#include <sqlite3.h>
#include <stddef.h>

#include "unit/saves/power_cut.h"

enum {
    METHOD_SETS_MAX = 4
};

/* A file's methods with ours in place of some, and the way back. */
struct methods {
    sqlite3_io_methods ours;
    const sqlite3_io_methods *real;
};

/* What is kept after SQLite's own part of each open file. */
struct file_notes {
    const char *name;    /* NULL for a temporary file */
    bool is_new_journal; /* SQLite syncs its folder along with its first sync */
};

static struct methods method_sets[METHOD_SETS_MAX];
static sqlite3_vfs vfs;
static sqlite3_vfs *real_vfs;

static enum faulty_kind fault_kind;
static int fault_step; /* 0 for none */
static int steps;
static int64_t written_bytes;
static int64_t read_bytes;

static const sqlite3_io_methods *real(const sqlite3_file *file)
{
    return ((const struct methods *)file->pMethods)->real;
}

static struct file_notes *notes(sqlite3_file *file)
{
    return (void *)((char *)file + real_vfs->szOsFile);
}

void faulty_vfs_cut_power(void)
{
    if (fault_kind >= FAULTY_POWER)
        power_cut_now(fault_kind == FAULTY_POWER_ENTRIES, fault_kind == FAULTY_POWER_BYTES);
}

static bool goes_wrong(bool needs_room)
{
    if (fault_step == 0 || ++steps < fault_step)
        return false;
    return fault_kind == FAULTY_ONCE ? steps == fault_step
                                     : fault_kind != FAULTY_FULL || needs_room;
}

static int fail(int code)
{
    faulty_vfs_cut_power();
    if (fault_kind >= FAULTY_KILL)
        (void)raise(SIGKILL);
    return fault_kind == FAULTY_FULL ? SQLITE_FULL : code;
}

static int read_file(sqlite3_file *file, void *bytes, int length_bytes, sqlite3_int64 at)
{
    read_bytes += length_bytes;
    return real(file)->xRead(file, bytes, length_bytes, at);
}

static int write_file(sqlite3_file *file, const void *bytes, int length_bytes, sqlite3_int64 at)
{
    written_bytes += length_bytes;
    if (!goes_wrong(true))
        return real(file)->xWrite(file, bytes, length_bytes, at);
    if (length_bytes > 1)
        (void)real(file)->xWrite(file, bytes, length_bytes / 2, at);
    return fail(SQLITE_IOERR_WRITE);
}

static int truncate_file(sqlite3_file *file, sqlite3_int64 size_bytes)
{
    return goes_wrong(false) ? fail(SQLITE_IOERR_TRUNCATE)
                             : real(file)->xTruncate(file, size_bytes);
}

static int sync_file(sqlite3_file *file, int flags)
{
    (void)flags;
    if (goes_wrong(false))
        return fail(SQLITE_IOERR_FSYNC);
    if (notes(file)->name != NULL)
        power_cut_sync(notes(file)->name);
    if (notes(file)->is_new_journal)
        power_cut_sync_folder_of(notes(file)->name);
    notes(file)->is_new_journal = false;
    return SQLITE_OK;
}

static int delete_file(sqlite3_vfs *self, const char *name, int sync_folder)
{
    (void)self;
    if (goes_wrong(false))
        return fail(SQLITE_IOERR_DELETE);
    const int code = real_vfs->xDelete(real_vfs, name, 0);
    if (code != SQLITE_OK || !sync_folder)
        return code;
    if (goes_wrong(false))
        return fail(SQLITE_IOERR_DIR_FSYNC);
    power_cut_sync_folder_of(name);
    return SQLITE_OK;
}

static const sqlite3_io_methods *wrap(const sqlite3_io_methods *methods)
{
    struct methods *set = method_sets;
    while (set->real != NULL && set->real != methods) {
        set++;
        assert(set < method_sets + METHOD_SETS_MAX);
    }
    *set = (struct methods){*methods, methods};
    set->ours.xRead = read_file;
    set->ours.xWrite = write_file;
    set->ours.xTruncate = truncate_file;
    set->ours.xSync = sync_file;
    return &set->ours;
}

static int open_file(sqlite3_vfs *self, const char *name, sqlite3_file *file, int flags,
                     int *out_flags)
{
    (void)self;
    const int code = real_vfs->xOpen(real_vfs, name, file, flags, out_flags);
    if (code == SQLITE_OK)
        file->pMethods = wrap(file->pMethods);
    const int new_journal = SQLITE_OPEN_MAIN_JOURNAL | SQLITE_OPEN_CREATE;
    *notes(file) = (struct file_notes){name, name != NULL && (flags & new_journal) == new_journal};
    return code;
}

void faulty_vfs_install(void)
{
    if (real_vfs != NULL)
        return;
    real_vfs = sqlite3_vfs_find(NULL);
    vfs = *real_vfs;
    vfs.zName = "faulty";
    vfs.szOsFile += (int)sizeof(struct file_notes);
    vfs.xOpen = open_file;
    vfs.xDelete = delete_file;
    (void)sqlite3_vfs_register(&vfs, 1);
}

void faulty_vfs_arm(enum faulty_kind kind, int step)
{
    fault_kind = kind;
    fault_step = step;
    steps = 0;
    if (kind >= FAULTY_POWER)
        power_cut_begin();
}

bool faulty_vfs_disarm(void)
{
    const bool reached = steps >= fault_step;
    fault_step = 0;
    return reached;
}

int64_t faulty_vfs_written_bytes(void)
{
    return written_bytes;
}

int64_t faulty_vfs_read_bytes(void)
{
    return read_bytes;
}
