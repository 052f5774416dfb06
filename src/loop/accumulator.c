#include "loop/accumulator.h"

#include <assert.h>

int64_t loop_accumulate(struct loop_accumulator *accumulator, int64_t delta_ns)
{
    assert(accumulator->step_ns > 0 && delta_ns >= 0);
    if (accumulator->clamp_ns > 0 && delta_ns > accumulator->clamp_ns)
        delta_ns = accumulator->clamp_ns;
    const int64_t lag_ns = accumulator->lag_ns + delta_ns;
    accumulator->lag_ns = lag_ns % accumulator->step_ns;
    return lag_ns / accumulator->step_ns;
}

double loop_progress(const struct loop_accumulator *accumulator)
{
    return (double)accumulator->lag_ns / (double)accumulator->step_ns;
}

double loop_interpolate(double old_value, double new_value, double progress)
{
    return old_value * (1 - progress) + new_value * progress;
}
