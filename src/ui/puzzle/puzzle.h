/* An estuary being played, on the screen or in plain mode: the plan, its score and its undo. */
#ifndef UI_PUZZLE_PUZZLE_H
#define UI_PUZZLE_PUZZLE_H

#include "estuary/plan.h"
#include "ui/puzzle/bests.h"

enum {
    PUZZLE_UNDO_MAX = 100
};

/* Starts as {0}, with no estuary. */
struct puzzle {
    struct estuary *estuary;
    int64_t par_ticks;
    struct bests *bests; /* is offered each plan */
    struct estuary_plan plan;
    struct sim *game; /* under the plan; each change replaces it */
    struct estuary_score score;
    int past_count;
    struct estuary_plan past[PUZZLE_UNDO_MAX];
};

/* Takes the estuary, and starts from the player's best plan if there is one. */
void puzzle_open(struct puzzle *puzzle, struct estuary *estuary, int64_t par_ticks,
                 struct bests *bests);
/* Leaves it as {0}. */
void puzzle_close(struct puzzle *puzzle);

/* Each of these changes nothing if it fails. The second takes a line of estuary_plan_command. */
bool puzzle_set(struct puzzle *puzzle, const struct estuary_plan *plan, struct error *error);
bool puzzle_command(struct puzzle *puzzle, const char *line, struct error *error);
bool puzzle_undo(struct puzzle *puzzle, struct error *error);
bool puzzle_load_best(struct puzzle *puzzle, struct error *error);

/* The time that the plan would take after that line, or SIM_NEVER. */
int64_t puzzle_try(const struct puzzle *puzzle, const char *line);
/* The time of the player's best plan, or SIM_NEVER. */
int64_t puzzle_best_ticks(const struct puzzle *puzzle);

#endif
