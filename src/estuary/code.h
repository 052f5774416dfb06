/* A code: an estuary and a plan for it, in at most 80 letters and digits.
 *
 * It names the generator's attempt, so its time can be replayed without the solver:
 *
 *     estuary = estuary_make(&entry.id, entry.attempt);
 *     ticks = estuary_score(estuary, &entry.plan).ticks;
 *
 * Anyone can write a code for an easier attempt. So before a stranger's code counts for an id,
 * compare its attempt with that of solver_find, which need be run only once for each id. */
#ifndef ESTUARY_CODE_H
#define ESTUARY_CODE_H

#include "estuary/estuary.h"

enum {
    ESTUARY_CODE_MAX = 80
};

struct estuary_code {
    char text[ESTUARY_CODE_MAX + 1];
};

/* What a code holds. */
struct estuary_entry {
    struct estuary_id id;
    int attempt;
    struct estuary_plan plan;
};

struct estuary_code estuary_code(const struct estuary *estuary, const struct estuary_plan *plan);

/* Ignores letter case and all but letters and digits, so a code survives wrapping and quoting. It
 * fails with ERROR_INVALID. Whether the plan fits the estuary is for estuary_game to say. */
bool estuary_code_read(const char *string, struct estuary_entry *entry, struct error *error);

/* Fails with ERROR_INVALID unless the entry is for this very estuary, and its plan fits. */
bool estuary_code_check(const struct estuary *estuary, const struct estuary_entry *entry,
                        struct error *error);

#endif
