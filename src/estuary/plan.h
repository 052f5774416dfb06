/* A plan as game commands at tick 0, and its exact score. */
#ifndef ESTUARY_PLAN_H
#define ESTUARY_PLAN_H

#include "estuary/estuary.h"

struct estuary_score {
    int64_t ticks;                         /* to the whole goal, or SIM_NEVER if the plan fails */
    int64_t good_ticks[ESTUARY_GOODS_MAX]; /* to each resource's part of it, likewise */
};

/* Adds the commands that make the plan, each on a line. */
void estuary_plan_text(const struct estuary *estuary, const struct estuary_plan *plan,
                       struct text *out);

/* The estuary's game at tick 0 under a plan, for queries and widgets. The caller frees it. Fails
 * with ERROR_INVALID if the plan is not for this estuary, which only one from a code can be. */
struct sim *estuary_game(const struct estuary *estuary, const struct estuary_plan *plan,
                         struct error *error);
/* The plan that such a game now has. */
struct estuary_plan estuary_plan_of(const struct estuary *estuary, const struct sim *game);

/* Changes a plan by one line: `place`, `lift`, `layout set`, `sluices set` or `choose`. It fails as
 * sim_command does, and then changes nothing. */
bool estuary_plan_command(const struct estuary *estuary, struct estuary_plan *plan,
                          const char *line, struct error *error);
/* The starting plan as changed by a file of such lines. A fault is given as "name:line: cause". */
bool estuary_plan_read(const struct estuary *estuary, const char *name, const char *bytes,
                       size_t length_bytes, struct estuary_plan *plan, struct error *error);

/* Runs the engine to the goal, with the foreman buying. A plan that does not fit fails. */
struct estuary_score estuary_score(const struct estuary *estuary, const struct estuary_plan *plan);

#endif
