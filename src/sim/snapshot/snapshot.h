/* The whole state as text, keyed by ids. One format serves checkpoints, the hash, and carrying a
 * game over to a new pack. */
#ifndef SIM_SNAPSHOT_SNAPSHOT_H
#define SIM_SNAPSHOT_SNAPSHOT_H

#include "sim/sim.h"

/* Printable ASCII lines. */
void sim_snapshot_write(const struct sim *sim, struct text *out);

/* Returns the game in a snapshot, or NULL with ERROR_INVALID. A line that names an id which the
 * pack lacks is kept as dormant text, and is read again under a later pack. */
struct sim *sim_snapshot_read(const struct pack *pack, const char *snapshot, struct error *error);

/* The game as it stands now, under another pack; or NULL with ERROR_INVALID, if a dormant line that
 * this pack can read is malformed. */
struct sim *sim_carry(const struct sim *sim, const struct pack *pack, struct error *error);

/* Returns a hash of the tick and the state, and of nothing else. */
uint64_t sim_hash(const struct sim *sim);

#endif
