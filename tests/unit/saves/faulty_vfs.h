/* SQLite's own files, on a disk that goes wrong at a chosen write, sync, truncation or deletion. */
#ifndef TESTS_FAULTY_VFS_H
#define TESTS_FAULTY_VFS_H

#include <stdbool.h>
#include <stdint.h>

enum faulty_kind {
    FAULTY_ONCE,    /* that step fails */
    FAULTY_FOREVER, /* and every later one, so that even the rolling back fails */
    FAULTY_FULL,    /* every write from then on finds the disk full */
    FAULTY_KILL,    /* the process is killed, after half of a write */
    FAULTY_KINDS
};

/* Makes it the default. Syncs are counted but not made: no test cuts the power. */
void faulty_vfs_install(void);

/* The fault comes at the `step`th step from now, counting from 1. */
void faulty_vfs_arm(enum faulty_kind kind, int step);
/* Mends the disk. Returns whether that step was reached. */
bool faulty_vfs_disarm(void);

/* Since the program began. */
int64_t faulty_vfs_written_bytes(void);
int64_t faulty_vfs_read_bytes(void);

#endif
