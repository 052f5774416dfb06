/* The whole state as text, keyed by ids. One format serves checkpoints, the hash, and carrying a
 * game over to a new pack. */
#ifndef SIM_SNAPSHOT_H
#define SIM_SNAPSHOT_H

#include "sim/state.h"

/* Printable ASCII lines. */
void sim_snapshot_write(const struct sim *sim, struct text *out);

/* The game that an image holds, or NULL with ERROR_INVALID. What the pack has no name for lies
 * dormant, and wakes under a later pack that has. */
struct sim *sim_snapshot_read(const struct pack *pack, const char *snapshot, struct error *error);

/* The game as it stands now, under another pack; or NULL with ERROR_INVALID, if a dormant line that
 * this pack wakes proves malformed. */
struct sim *sim_carry(const struct sim *sim, const struct pack *pack, struct error *error);

/* Of the tick and the state, and nothing else. */
uint64_t sim_hash(const struct sim *sim);

#endif
