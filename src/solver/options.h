/* Private to src/solver: a model for each way of making an estuary's choices. */
#ifndef SOLVER_OPTIONS_H
#define SOLVER_OPTIONS_H

#include "solver/model.h"

struct options {
    int count;
    struct option_set {
        uint8_t chosen[ESTUARY_GROUPS_MAX];
        struct model model;
    } * sets; /* the first is that of the starting plan */
};

void options_open(struct options *options, const struct estuary *estuary);
void options_close(struct options *options);

/* Gives a plan these choices, and drops the sites and pumps that it then lacks. */
void options_apply(const struct option_set *set, struct estuary_plan *plan);
/* As the command `place` does; or with a `work` of 0, as `lift` does. */
void options_place(uint8_t sites[ESTUARY_SITES_MAX], int work, int site);

/* climb.c: makes the best single change again and again, until none helps. A change is a `place`, a
 * `lift`, a `choose` or one cell of the table. */
void options_climb(const struct options *options, struct estuary_plan *plan);
/* Lifts each work and shuts each cell that does no good, so that a person can read the plan. */
void options_tidy(const struct options *options, struct estuary_plan *plan);

#endif
