/* Turns uneven lengths of real time into whole fixed steps, and carries the rest. */
#ifndef LOOP_ACCUMULATOR_H
#define LOOP_ACCUMULATOR_H

#include <stdint.h>

struct loop_accumulator {
    int64_t step_ns;  /* more than 0 */
    int64_t clamp_ns; /* the most of one delta that counts, or 0 for all of it */
    int64_t lag_ns;   /* carried: always less than a step */
};

/* Adds a delta, and takes out the whole steps that are now due. */
int64_t loop_accumulate(struct loop_accumulator *accumulator, int64_t delta_ns);

/* The fraction of the next step that has passed: at least 0, and less than 1. */
double loop_progress(const struct loop_accumulator *accumulator);

/* Returns the value that lies `progress` of the way from `old_value` to the new one. */
double loop_interpolate(double old_value, double new_value, double progress);

#endif
