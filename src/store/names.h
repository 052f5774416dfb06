/* Private to src/store: the names of a save and of its journals, and making those names durable. */
#ifndef STORE_NAMES_H
#define STORE_NAMES_H

#include <stdbool.h>

#include "base/error.h"

/* The caller frees the result. */
char *names_with_suffix(const char *path, const char *suffix);

/* Makes the missing folders above `path`, so that they survive a power cut. */
bool names_make_folders(const char *path, struct error *error);
/* Syncs the folder that holds `path`, if the file system can. */
void names_sync_folder(const char *path);

/* Gives a file a second name, and never replaces a file. On failure errno has the cause. Where
 * there are no hard links, the old name is lost. */
bool names_add(const char *old_path, const char *new_path);

/* SQLite finds a journal by its name, and would apply one that outlived its file to the next file
 * of that name. These move the journals along with a file, or delete them if the file has gone. */
void names_move_journals(const char *path, const char *new_path);
void names_drop_orphan_journals(const char *path);

#endif
