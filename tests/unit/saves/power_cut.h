/* A model of what a disk would hold after a power cut, for all that is under the working directory:
 * each file's bytes and each folder's entries, as they were when last synced. */
#ifndef TESTS_POWER_CUT_H
#define TESTS_POWER_CUT_H

#include <stdbool.h>

/* Starts the model, with everything synced. Use it in a child process: it frees nothing. */
void power_cut_begin(void);

/* Notes that a file or a folder was synced. It does nothing until the model is started. */
void power_cut_sync(const char *path);
void power_cut_sync_folder_of(const char *path);

/* Puts back what the disk would hold. A disk may write more than it was asked to, so the unsynced
 * bytes, or the unsynced entries, can be kept. */
void power_cut_now(bool keep_bytes, bool keep_entries);

#endif
