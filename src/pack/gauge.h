/* Reading what a condition or a "per" measures, such as "made flour". Private to src/pack. */
#ifndef PACK_GAUGE_H
#define PACK_GAUGE_H

#include "pack/words.h"

enum pack_unit {
    PACK_UNIT_REAL,
    PACK_UNIT_WHOLE,
    PACK_UNIT_WHOLE_MS,
    PACK_UNIT_REAL_MS,
};

enum pack_unit pack_gauge_unit(enum pack_gauge gauge);

/* Reads one or two words from `*at` on, and moves past them. A bare "gain" has no thing. */
bool pack_gauge_take(struct pack_scope scope, const struct pack_words *words, int *at,
                     enum pack_gauge *gauge, int *thing, struct error *error);

#endif
