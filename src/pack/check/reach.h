/* Finds the things in a pack that no player can ever reach. */
#ifndef PACK_CHECK_REACH_H
#define PACK_CHECK_REACH_H

#include "base/text.h"
#include "pack/pack.h"

/* Adds a line to `warnings` for each such thing, with the cause, and returns how many it added.
 * The search assumes the best wherever it cannot tell, so every warning is true, but a thing with
 * no warning may still be out of reach. */
int pack_warn_unreachable(const struct pack *pack, struct text *warnings);

#endif
