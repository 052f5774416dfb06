/* What a loop measures of each cycle, and a collector that keeps the latest. */
#ifndef LOOP_STATS_H
#define LOOP_STATS_H

#include <stdint.h>

enum {
    LOOP_HISTORY_MAX = 64,
    LOOP_METER_MARKS = 18,
};

struct loop_span {
    int64_t start_ns; /* on the loop's clock */
    int64_t length_ns;
};

struct loop_stats {
    int64_t number; /* of the cycle, from 1 */
    double target_tps;
    int64_t step_ns;
    int64_t budget_ns; /* the period that cycles aim at */

    struct loop_span run; /* from loop_start to the end of this cycle */
    struct loop_span cycle;
    struct loop_span ticks; /* a jump included */
    struct loop_span frame;
    struct loop_span tasks;
    int64_t slept_ns;

    int64_t steps;  /* taken in this cycle, singly or in a jump */
    int64_t lag_ns; /* carried to the next */

    /* Counted over the last second, or the last cycle if that was longer. */
    double tps;
    double fps;
    double possible_fps; /* if the loop never slept */

    /* Since loop_start. */
    int64_t total_steps;
    int64_t total_frames;
    int64_t panics;
    int64_t lag_jumps; /* made because ticks could not keep up */
};

/* Starts as {0}. It holds no pointer, so that a copy can go to another thread. */
struct loop_history {
    int64_t added;
    struct loop_stats cycles[LOOP_HISTORY_MAX];
};

void loop_history_add(struct loop_history *history, const struct loop_stats *stats);
/* Brings an earlier copy of `from` up to date, at the cost of only the cycles added since. */
void loop_history_copy(struct loop_history *to, const struct loop_history *from);
/* The cycle `age` before the latest, or NULL if it is not kept. */
const struct loop_stats *loop_history_at(const struct loop_history *history, int age);

/* The rest of this file is private to the loop. A mark holds the running totals at one moment of
 * the last second. */
struct loop_mark {
    int64_t at_ns;
    int64_t steps;
    int64_t frames;
    int64_t cycles;
    int64_t busy_ns;
};

struct loop_meter {
    struct loop_mark totals;
    int64_t added;
    struct loop_mark marks[LOOP_METER_MARKS];
};

/* Counts a finished cycle, and fills in its three rates. */
void loop_meter_count(struct loop_meter *meter, struct loop_stats *stats);

#endif
