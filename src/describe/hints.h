/* Hints, which are given only when they are asked for, a step at a time. Asking changes nothing in
 * the game. */
#ifndef DESCRIBE_HINTS_H
#define DESCRIBE_HINTS_H

#include "describe/context.h"

/* What a player who names nothing wants help with: the port where they are, or else the next goal.
 * It may be PACK_NONE. */
int describe_hint_subject(const struct sim *sim);
/* How many hints a thing has, from 0 to PACK_HINTS. PACK_NONE has none. */
int describe_hint_count(const struct sim *sim, int thing);
/* Adds a title and the first `steps` hints for a thing. */
void describe_hints(const struct describe_context *context, int thing, int steps,
                    struct rows *rows);

#endif
