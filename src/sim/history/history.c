/* What a game remembers for charts and statistics. It is state, so that it is the same however the
 * time passed, and it is bounded: the gap between samples doubles as the run gets older. */
#include "sim/history/history.h"
#include "sim/mill.h"

enum {
    FIRST_GAP_TICKS = 5 * SIM_TICKS_PER_S,
    SAMPLE_STEPS = 256, /* to each doubling */
};

/* A sample is close to the logarithm of the value, so that linear interpolation between two samples
 * looks right on a logarithmic chart. */
static int64_t sample_of(struct num value)
{
    if (num_less(value, NUM_ONE))
        return 0;
    return 1 + value.exponent * SAMPLE_STEPS +
           (int64_t)((value.mantissa - 1.0) * (double)SAMPLE_STEPS);
}

static struct num value_of(int64_t sample)
{
    if (sample <= 0)
        return NUM_ZERO;
    return num_make(1.0 + (double)((sample - 1) % SAMPLE_STEPS) / (double)SAMPLE_STEPS,
                    (sample - 1) / SAMPLE_STEPS);
}

static int64_t *row_of(const struct sim *sim, int sample)
{
    return &sim->samples[(size_t)sample * (size_t)pack_count(sim->pack, PACK_RESOURCE)];
}

static void double_gap(struct sim *sim)
{
    const size_t row_bytes = (size_t)pack_count(sim->pack, PACK_RESOURCE) * sizeof *sim->samples;
    sim->sample_gap_ticks *= 2;
    sim->sample_count /= 2;
    for (int i = 0; i < sim->sample_count; i++)
        memcpy(row_of(sim, i), row_of(sim, 2 * i + 1), row_bytes);
}

void sim_history_sample(struct sim *sim)
{
    const struct sim_mill *home = &sim->mills[SIM_HOME];
    const int64_t age_ticks = sim->tick - home->start_tick;
    while (age_ticks >= (SIM_SAMPLES_MAX + 1) * sim->sample_gap_ticks)
        double_gap(sim);
    while ((sim->sample_count + 1) * sim->sample_gap_ticks <= age_ticks) {
        int64_t *row = row_of(sim, sim->sample_count++);
        const int64_t tick = home->start_tick + sim->sample_count * sim->sample_gap_ticks;
        struct sim_reading reading;
        sim_read(&reading, sim, home, tick > home->anchor_tick ? tick : home->anchor_tick);
        PACK_EACH (sim->pack, PACK_RESOURCE, resource)
            row[resource] = sample_of(sim_gauge(&reading, PACK_GAUGE_MADE, resource));
    }
}

void sim_history_clear(struct sim *sim)
{
    sim->sample_gap_ticks = FIRST_GAP_TICKS;
    sim->sample_count = 0;
}

struct num sim_history(const struct sim *sim, int resource, int64_t tick)
{
    const struct sim_mill *home = &sim->mills[SIM_HOME];
    if (tick >= home->anchor_tick) {
        struct sim_reading reading;
        sim_read(&reading, sim, home, tick);
        return sim_gauge(&reading, PACK_GAUGE_MADE, resource);
    }
    if (tick <= home->start_tick)
        return NUM_ZERO;
    const int64_t gap_ticks = sim->sample_gap_ticks;
    const int64_t passed = (tick - home->start_tick) / gap_ticks;
    const int before = passed < sim->sample_count ? (int)passed : sim->sample_count;
    const bool last = before == sim->sample_count;
    const int64_t from_tick = home->start_tick + before * gap_ticks;
    const int64_t span_ticks = last ? home->anchor_tick - from_tick : gap_ticks;
    const int64_t from = before > 0 ? row_of(sim, before - 1)[resource] : 0;
    const int64_t to = last ? sample_of(home->made[resource]) : row_of(sim, before)[resource];
    const double part = (double)(tick - from_tick) / (double)span_ticks;
    return value_of(from + (int64_t)(part * (double)(to - from)));
}

void sim_history_add_run(struct sim *sim, struct sim_run run)
{
    if (sim->run_count == SIM_RUNS_MAX)
        memmove(sim->runs, sim->runs + 1, (size_t)--sim->run_count * sizeof *sim->runs);
    sim->runs[sim->run_count++] = run;
    struct sim_record *record = &sim->records[run.thing];
    if (run.won && run.length_ticks < record->best_ticks)
        record->best_ticks = run.length_ticks;
}
