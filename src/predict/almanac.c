/* The chart of a forecast, which forecast.h declares. */
#include "predict/forecast.h"

#include "sim/state.h"

static struct num sample_at(const struct predict_forecast *forecast, int resource, int64_t tick)
{
    const int resources = pack_count(forecast->end->pack, PACK_RESOURCE);
    const int64_t *ticks = forecast->sample_ticks;
    int next = 0;
    while (next < forecast->sample_count && ticks[next] < tick)
        next++;
    if (next == forecast->sample_count)
        return NUM_ZERO;
    const struct num later = forecast->samples[next * resources + resource];
    if (next == 0)
        return later;
    const struct num sooner = forecast->samples[(next - 1) * resources + resource];
    const double share = (double)(tick - ticks[next - 1]) / (double)(ticks[next] - ticks[next - 1]);
    return num_add(num_mul(sooner, num_from_double(1.0 - share)),
                   num_mul(later, num_from_double(share)));
}

void predict_chart(const struct sim *sim, const struct predict_forecast *forecast, int resource,
                   int64_t from_tick, int64_t to_tick, double *logs, int count)
{
    for (int i = 0; i < count; i++) {
        const int64_t tick =
            count > 1 ? from_tick + (to_tick - from_tick) * i / (count - 1) : to_tick;
        struct num made = NUM_ZERO;
        if ((tick > sim->tick || sim->here != SIM_HOME) && forecast != NULL &&
            forecast->end->pack == sim->pack)
            made = sample_at(forecast, resource, tick);
        else if (sim->here == SIM_HOME && tick <= sim->tick &&
                 tick >= sim->mills[SIM_HOME].start_tick)
            made = sim_history(sim, resource, tick);
        logs[i] = num_less(made, NUM_ONE) ? -1.0 : num_log10(made);
    }
}
