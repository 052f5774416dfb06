/* How a game came to be in its save. The game's id holds this, so it needs no change of format, and
 * it stays with the file and its backups. Like a checksum, it does not stop a player who edits the
 * save. */
#ifndef STORE_ORIGIN_H
#define STORE_ORIGIN_H

#include "store/store.h"

enum store_origin {
    STORE_PLAYED, /* from a new game; also every save of release 1.0 */
    STORE_IMPORTED,
    STORE_FORKED, /* from a backup, a script or an earlier moment */
    STORE_ORIGINS
};

enum store_origin store_origin(const struct store_head *head);
/* For a draft, before its commit. */
void store_set_origin(struct store *draft, enum store_origin origin);

/* 64 bits that no other program can guess. */
uint64_t store_random(void);

#endif
