/* A pack from disk: one file, or the *.pack files of a folder in the order of their names. */
#ifndef APP_SESSION_PACK_FILES_H
#define APP_SESSION_PACK_FILES_H

#include "base/text.h"
#include "pack/pack.h"

/* Where the game is installed. In each function here, a NULL `path` means this. */
const char *pack_files_installed(void);

/* Returns the pack, held once, or NULL after adding a line to `problems` for each fault. */
const struct pack *pack_files_check(const char *path, struct text *problems);

/* The same, failing with ERROR_INVALID and the first fault. */
const struct pack *pack_files_load(const char *path, struct error *error);

#endif
