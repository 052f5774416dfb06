/* Side work, such as saving, done in the time that a cycle has to spare.
 *
 * Tasks that are due are tried in order of rank, and each runs if its average cost fits what is
 * left. Rank rises with priority and with the wait since the last run, and falls with cost. */
#ifndef LOOP_TASK_H
#define LOOP_TASK_H

#include <stdbool.h>

#include "loop/clock.h"

enum loop_priority {
    LOOP_LOW,
    LOOP_NORMAL,
    LOOP_HIGH,
};

/* The caller owns it, and may change the first group of fields between cycles or in a callback. */
struct loop_task {
    const char *name;
    enum loop_priority priority;
    int64_t at_most_once_in_ns;  /* or 0, for as often as there is room */
    int64_t at_least_once_in_ns; /* kept even with no time to spare; 0 for no limit */
    void *context;
    int (*run)(void *context); /* anything but 0 ends the loop, and is returned */

    /* Kept by the loop. Both waits count from the start of the loop until the first run. */
    int64_t runs;
    int64_t last_run_ns;
    int64_t average_cost_ns;
    int64_t tried_cycle;
    struct loop_task *next;
};

/* One cycle's chance to run tasks. */
struct loop_turn {
    const struct loop_clock *clock;
    int64_t cycle;       /* from 1 */
    int64_t start_ns;    /* of the cycle: runs are dated by it, so that their gaps do not drift */
    int64_t deadline_ns; /* when the next cycle should start */
};

/* Tries the highest-ranked task not yet tried in this turn, or returns false if there is none. The
 * task runs if it fits, or if it cannot wait for the next cycle. Its result is then stored in
 * `failure`. */
bool loop_tasks_run_next(struct loop_task *first, const struct loop_turn *turn, int *failure);

/* The latest time at which a cycle must start to keep every "at least once in", or INT64_MAX. */
int64_t loop_tasks_deadline_ns(const struct loop_task *first);

#endif
