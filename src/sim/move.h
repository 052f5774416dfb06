/* A move is a command on its way from a line of text to a change of state. The line is read, the
 * move is checked against the state, and then it is run, which cannot fail. */
#ifndef SIM_MOVE_H
#define SIM_MOVE_H

#include "sim/command.h"
#include "sim/itinerary/state.h"
#include "sim/sea/state.h"
#include "sim/sluices/state.h"

enum {
    SIM_ALL = -1 /* "max" for a count, and "all" for a position */
};

struct sim_command_row; /* sim/mechanic.h */

struct sim_move {
    /* From the line. */
    const struct sim_command_row *row;
    enum sim_verb verb;
    int things[SIM_ARGS_MAX];      /* by argument; PACK_NONE also for "home" */
    int64_t numbers[SIM_ARGS_MAX]; /* by argument: a count, or a position from 0 */
    char name[SIM_NAME_MAX];
    const char *rest; /* points into the line */

    /* From whoever gave it. */
    enum sim_side side;
    enum sim_agent agent;

    /* From the check. */
    struct sim_price cost;
    bool counted; /* false if running it would change nothing */
    union {       /* what the check read from `rest`, so that the run need not read it again */
        struct sim_entry entry;
        struct sim_order order;
        int layout[PACK_SITES_MAX];
        struct sim_sluice_rows rows;
        struct sim_leg leg;
        struct sim_landfall landfall;
    } parsed;
};

/* The two halves of sim_command. The first reads and checks a line from the player, which must
 * outlive the move. The second runs the move on the same state, or on a copy of it; the move must
 * not be `undo`, and `outcome` may be NULL. */
bool sim_move_prepare(const struct sim *sim, const char *line, struct sim_move *move,
                      struct error *error);
void sim_move_apply(struct sim *sim, const struct sim_move *move, struct sim_outcome *outcome);

/* The smaller steps, which the queue uses. */

/* Makes a move with no arguments: its things are PACK_NONE, and its numbers are 1. */
void sim_move_start(struct sim_move *move, const struct sim_command_row *row);
bool sim_move_is_home_only(const struct pack *pack, const struct sim_move *move);
/* Tests everything but whether the cost can be paid. The caller has set `side` and `agent`. */
bool sim_move_check(const struct sim *sim, struct sim_move *move, struct error *error);
void sim_move_run(struct sim *sim, const struct sim_move *move);

#endif
