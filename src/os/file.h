/* Reading a whole file, up to a limit on its size, and writing a whole text to a file. */
#ifndef OS_FILE_H
#define OS_FILE_H

#include <sys/stat.h>

#include "base/text.h"

/* Each adds the bytes to `out`, which the caller frees either way, or fails with ERROR_INVALID and
 * a message that begins with the name. Pipes are read too. `limit_mib` is in MiB. */
bool file_read(const char *path, int limit_mib, struct text *out, struct error *error);
/* The same, but "-" is standard input. */
bool file_read_input(const char *path, int limit_mib, struct text *out, struct error *error);
/* The same for a file that is open. */
bool file_read_open(int fd, const char *name, int limit_mib, struct text *out, struct error *error);

/* Writes all of it. On failure errno has the cause. */
bool file_write(int descriptor, const struct text *text);

/* When the file was last changed. macOS has its own name for this member. */
struct timespec file_modified(const struct stat *status);
/* Its ctime, since 1970. Unlike the other, its owner cannot set this back. */
int64_t file_changed_ns(const struct stat *status);

/* When root runs the program, gives a new file the owner of the file at `path` that it will
 * replace, or else of that folder. Otherwise the player could not read it afterwards. */
void file_inherit_owner(int descriptor, const char *path);

#endif
