#include "os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/mem.h"

static bool unreadable(const char *name, struct error *error)
{
    return error_set(error, ERROR_INVALID, "%s: cannot be read: %s", name, strerror(errno));
}

static bool too_large(const char *name, int limit_mib, struct error *error)
{
    return error_set(error, ERROR_INVALID, "%s: is too large: the limit is %d MiB", name,
                     limit_mib);
}

bool file_read_open(int fd, const char *name, int limit_mib, struct text *out, struct error *error)
{
    int64_t room_bytes = (int64_t)limit_mib << 20;
    struct stat status;
    if (fstat(fd, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > room_bytes)
        return too_large(name, limit_mib, error);
    for (;;) {
        char block[16384];
        const ssize_t got_bytes = read(fd, block, sizeof block);
        if (got_bytes == 0)
            return true;
        if (got_bytes < 0 && errno != EINTR)
            return unreadable(name, error);
        if (got_bytes > room_bytes)
            return too_large(name, limit_mib, error);
        if (got_bytes > 0) {
            text_add_bytes(out, block, (size_t)got_bytes);
            room_bytes -= got_bytes;
        }
    }
}

bool file_read(const char *path, int limit_mib, struct text *out, struct error *error)
{
    const int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    if (fd < 0)
        return unreadable(path, error);
    const bool whole = file_read_open(fd, path, limit_mib, out, error);
    (void)close(fd);
    return whole;
}

bool file_read_input(const char *path, int limit_mib, struct text *out, struct error *error)
{
    if (strcmp(path, "-") == 0)
        return file_read_open(STDIN_FILENO, "standard input", limit_mib, out, error);
    return file_read(path, limit_mib, out, error);
}

bool file_write(int descriptor, const struct text *text)
{
    for (size_t done_bytes = 0; done_bytes < text->length_bytes;) {
        const ssize_t count_bytes =
            write(descriptor, text->bytes + done_bytes, text->length_bytes - done_bytes);
        if (count_bytes < 0 && errno != EINTR)
            return false;
        done_bytes += count_bytes > 0 ? (size_t)count_bytes : 0;
    }
    return true;
}

struct timespec file_modified(const struct stat *status)
{
#ifdef __APPLE__
    return status->st_mtimespec;
#else
    return status->st_mtim;
#endif
}

int64_t file_changed_ns(const struct stat *status)
{
#ifdef __APPLE__
    const struct timespec changed = status->st_ctimespec;
#else
    const struct timespec changed = status->st_ctim;
#endif
    return changed.tv_sec * INT64_C(1000000000) + changed.tv_nsec;
}

void file_inherit_owner(int descriptor, const char *path)
{
    if (geteuid() != 0)
        return;
    char *copy = mem_string(path);
    struct stat model;
    /* Some file systems refuse even root. The file is then no worse than it was. */
    if (lstat(path, &model) == 0 || stat(dirname(copy), &model) == 0)
        (void)!fchown(descriptor, model.st_uid, model.st_gid);
    free(copy);
}
