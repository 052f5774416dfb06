/* An estuary: a whole puzzle made from an id. It is a small pack, so the engine, query, describe
 * and the widgets work on it as on any game. docs/estuaries.md has the rules.
 *
 * The generator makes attempt after attempt, and solver/par.h says which is the real one. Nothing
 * in this folder runs the solver, so making a known attempt and scoring a plan on it is cheap. */
#ifndef ESTUARY_ESTUARY_H
#define ESTUARY_ESTUARY_H

#include "estuary/id.h"
#include "sim/sim.h"
#include "sim/sluices/water.h"

/* A plan that has not reached the goal by then has failed. */
#define ESTUARY_SEASON_TICKS (INT64_C(100) * 24 * 3600 * SIM_TICKS_PER_S)

enum {
    ESTUARY_VERSION = 1, /* of the generator, its ingredients and the solver together */
    ESTUARY_ATTEMPTS = 256,
    ESTUARY_SITES_MAX = 8,
    ESTUARY_WORKS_MAX = 15,
    ESTUARY_GATES_MAX = 4,
    ESTUARY_STEPS_MAX = 16,
    ESTUARY_GOODS_MAX = 4,
    ESTUARY_GROUPS_MAX = 3,
    ESTUARY_OPTIONS_MAX = 4, /* in a group */
};

/* All that a player decides. Parts that the estuary lacks are 0, so memcmp compares two. */
struct estuary_plan {
    uint8_t sites[ESTUARY_SITES_MAX];    /* from the top: the pack's Nth generator, or 0 for none */
    uint8_t options[ESTUARY_GROUPS_MAX]; /* the member chosen of each group, from 0 */
    struct water_table table;
};

/* It never changes once made, so threads may share it. */
struct estuary {
    struct estuary_id id;
    int attempt;
    /* Its `title` is the estuary's name, and its `text` the lines from the day book. Its features
     * are the quirks, its generators the works, and its first scene the picture. Its Nth goal asks
     * for an amount of its Nth resource, and all of them must be reached. */
    const struct pack *pack;
    int group_count;
    int groups[ESTUARY_GROUPS_MAX]; /* tags of choices: the imports, then the local choices */
    char gift[PACK_ID_MAX + 1];     /* the rule that it could send home; "" for a lesson */
    struct estuary_plan start;
    /* Its grade: single changes to `start` must end between these shares of par. 0 is no limit. */
    int climb_least_pct;
    int climb_most_pct;
    struct sim *unplanned; /* private: tick 0, with one of each work and the foreman's order */
};

/* Never fails. `attempt` is below ESTUARY_ATTEMPTS. */
struct estuary *estuary_make(const struct estuary_id *id, int attempt);
/* The same estuary with its quirks left out. Any plan for that fits the original. */
struct estuary *estuary_without_quirks(const struct estuary *estuary);
void estuary_free(struct estuary *estuary); /* NULL is allowed */

/* How much of a resource the goal asks for. */
struct num estuary_wanted(const struct estuary *estuary, int resource);

#endif
