#include "app/harbour/member_file.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/mem.h"
#include "os/file.h"
#include "os/output.h"
#include "store/store.h"

enum {
    LOCK_RETRY_MS = 5,
    FILE_MAX_MIB = 1,
};

static char *path_for(const char *save_path)
{
    char *target = store_follow_links(save_path);
    struct text path = {0};
    text_printf(&path, "%s.harbour", target);
    free(target);
    return text_take(&path);
}

bool harbour_member_file_exists(const char *save_path)
{
    char *path = path_for(save_path);
    const bool exists = access(path, F_OK) == 0;
    free(path);
    return exists;
}

/* The file is replaced at each change, so a lock counts only on the one that still has the name. */
static bool try_lock(const struct harbour_member_file *file)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    struct stat held;
    struct stat named;
    return fcntl(file->fd, F_SETLK, &lock) == 0 && fstat(file->fd, &held) == 0 &&
           stat(file->path, &named) == 0 && held.st_ino == named.st_ino;
}

static bool open_locked(struct harbour_member_file *file, bool create, struct error *error)
{
    for (int waited_ms = 0; waited_ms < STORE_TIMEOUT_MS; waited_ms += LOCK_RETRY_MS) {
        file->fd = open(file->path, O_RDWR | O_CLOEXEC | (create ? O_CREAT : 0), 0600);
        if (file->fd < 0)
            return (errno == ENOENT && !create) ||
                   error_set(error, ERROR_INVALID, "cannot open %s: %s", file->path,
                             strerror(errno));
        if (try_lock(file))
            return true;
        (void)close(file->fd);
        file->fd = -1;
        (void)poll(NULL, 0, LOCK_RETRY_MS);
    }
    return error_set(error, ERROR_INVALID, "%s is locked by another program", file->path);
}

bool harbour_member_file_open(struct harbour_member_file *file, const char *save_path, bool create,
                              struct harbour_member *member, struct error *error)
{
    *file = (struct harbour_member_file){.path = path_for(save_path), .fd = -1};
    if (!open_locked(file, create, error))
        return false;
    if (file->fd < 0)
        return true;
    if (!file_read_open(file->fd, file->path, FILE_MAX_MIB, &file->stored, error))
        return false;
    char *copy = mem_string(text_string(&file->stored));
    const bool sound = harbour_member_read(member, copy);
    free(copy);
    return sound ||
           error_set(error, ERROR_INVALID,
                     "%s is damaged; delete it, and use 'harbour join NAME --force'", file->path);
}

bool harbour_member_file_store(struct harbour_member_file *file,
                               const struct harbour_member *member, struct error *error)
{
    struct text text = {0};
    harbour_member_write(member, &text);
    const bool stored = file->fd < 0 ||
                        strcmp(text_string(&text), text_string(&file->stored)) == 0 ||
                        output_replace(file->path, &text, error);
    text_free(&file->stored);
    file->stored = text;
    return stored;
}

void harbour_member_file_close(struct harbour_member_file *file)
{
    if (file->fd >= 0)
        (void)close(file->fd);
    free(file->path);
    text_free(&file->stored);
    *file = (struct harbour_member_file){.fd = -1};
}
