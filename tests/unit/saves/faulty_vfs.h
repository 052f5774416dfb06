/* SQLite's own files, on a disk that goes wrong at a chosen write, sync, truncation or deletion. */
#ifndef TESTS_FAULTY_VFS_H
#define TESTS_FAULTY_VFS_H

#include <stdbool.h>
#include <stdint.h>

enum faulty_kind {
    FAULTY_ONCE,          /* that step fails */
    FAULTY_FOREVER,       /* and every later one, so that even the rolling back fails */
    FAULTY_FULL,          /* every write from then on finds the disk full */
    FAULTY_KILL,          /* the process is killed, after half of a write */
    FAULTY_POWER,         /* the process is killed, and all that was not synced is lost */
    FAULTY_POWER_BYTES,   /* the same, but only the files' bytes are lost */
    FAULTY_POWER_ENTRIES, /* the same, but only the folders' entries are lost */
    FAULTY_KINDS
};

/* Makes it the default. Syncs go to the model in power_cut.h, and not to the real disk. */
void faulty_vfs_install(void);

/* The fault comes at the `step`th step from now, counting from 1. */
void faulty_vfs_arm(enum faulty_kind kind, int step);
/* Cuts the power now, if that is the fault that was armed. The process must then exit. */
void faulty_vfs_cut_power(void);
/* Mends the disk. Returns whether that step was reached. */
bool faulty_vfs_disarm(void);

/* Since the program began. */
int64_t faulty_vfs_written_bytes(void);
int64_t faulty_vfs_read_bytes(void);

#endif
