#include "store/names.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/mem.h"
#include "base/text.h"
#include "os/paths.h"
#include "store/store.h"

enum {
    LINKS_MAX = 40 /* as many as Linux follows */
};

static const char *const journal_suffixes[] = {"-journal", "-wal", "-shm"};

char *names_with_suffix(const char *path, const char *suffix)
{
    struct text name = {0};
    text_printf(&name, "%s%s", path, suffix);
    return text_take(&name);
}

/* The length of `path` up to and including its last slash. */
static size_t folder_bytes(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? (size_t)(slash - path) + 1 : 0;
}

/* realpath() would fail on a link whose target is missing. */
char *store_follow_links(const char *path)
{
    char *file = mem_string(path);
    char target[PATH_MAX];
    for (int links = 0; links < LINKS_MAX; links++) {
        const ssize_t length_bytes = readlink(file, target, sizeof target - 1);
        if (length_bytes <= 0)
            break;
        target[length_bytes] = '\0';
        file[target[0] == '/' ? 0 : folder_bytes(file)] = '\0';
        char *next = names_with_suffix(file, target);
        free(file);
        file = next;
    }
    return file;
}

void names_sync_folder(const char *path)
{
    const size_t length_bytes = folder_bytes(path);
    char *folder = length_bytes > 0 ? mem_string_part(path, length_bytes) : mem_string(".");
    const int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    free(folder);
    if (descriptor < 0)
        return;
    (void)fsync(descriptor);
#ifdef F_FULLFSYNC
    (void)fcntl(descriptor, F_FULLFSYNC); /* on macOS, fsync() stops at the disk's cache */
#endif
    (void)close(descriptor);
}

static bool exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

bool names_make_folders(const char *path, struct error *error)
{
    bool made = true;
    for (const char *slash = strchr(path, '/'); slash != NULL && made;
         slash = strchr(slash + 1, '/')) {
        char *folder = mem_string_part(path, (size_t)(slash - path) + 1);
        const bool is_new = !exists(folder);
        made = !is_new || os_path_make_parents(folder, error);
        folder[slash - path] = '\0';
        if (is_new && made)
            names_sync_folder(folder);
        free(folder);
    }
    return made;
}

bool names_add(const char *old_path, const char *new_path)
{
    if (link(old_path, new_path) == 0)
        return true;
    if (errno == EEXIST || exists(new_path)) {
        errno = EEXIST;
        return false;
    }
    return rename(old_path, new_path) == 0;
}

void names_move_journals(const char *path, const char *new_path)
{
    for (size_t i = 0; i < MEM_COUNT(journal_suffixes); i++) {
        char *journal = names_with_suffix(path, journal_suffixes[i]);
        char *moved = names_with_suffix(new_path, journal_suffixes[i]);
        if (rename(journal, moved) != 0)
            (void)unlink(journal);
        free(moved);
        free(journal);
    }
}

/* The journal is looked for before the file, so that the journal of a save that another process
 * has just made is left alone. */
void names_drop_orphan_journals(const char *path)
{
    for (size_t i = 0; i < MEM_COUNT(journal_suffixes); i++) {
        char *journal = names_with_suffix(path, journal_suffixes[i]);
        if (exists(journal) && !exists(path) && unlink(journal) == 0)
            names_sync_folder(path);
        free(journal);
    }
}
