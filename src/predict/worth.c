#include "predict/worth.h"

#include "predict/wait.h"
#include "query/world/gate.h"
#include "sim/events/advance.h"
#include "sim/state.h"

enum {
    KEEP_TICKS = 120 * SIM_TICKS_PER_S,
    AHEAD_LEAST_TICKS = 30 * 60 * SIM_TICKS_PER_S,
    RUN_WORK = 30 * SIM_WORK_PER_MS,
    NEXT_RUN_STEPS = 64,  /* in the length of this run */
    NEXT_RUN_LONGEST = 4, /* times that length */
};

/* As long as the last run took, since the next will be much like it. */
static int64_t ahead_ticks(const struct sim *sim, int layer)
{
    int64_t ticks = 0;
    for (int i = 0; i < sim->run_count; i++)
        if (sim->runs[i].thing == layer)
            ticks = sim->runs[i].length_ticks;
    return ticks > AHEAD_LEAST_TICKS ? ticks : AHEAD_LEAST_TICKS;
}

static void renew(struct predict_worths *worths, const struct sim *sim, int layer)
{
    const int64_t start_tick = sim->mills[SIM_HOME].start_tick;
    const int64_t age_ticks = sim->tick - worths->made_tick;
    if (worths->filled && worths->layer == layer && worths->start_tick == start_tick &&
        age_ticks >= 0 && age_ticks < KEEP_TICKS)
        return;
    const int64_t end_tick = sim->tick + ahead_ticks(sim, layer);
    *worths =
        (struct predict_worths){.filled = true,
                                .layer = layer,
                                .start_tick = start_tick,
                                .made_tick = sim->tick,
                                .end_tick = end_tick < SIM_TICK_MAX ? end_tick : SIM_TICK_MAX};
}

/* The caller frees it. */
static struct sim *left_alone(const struct sim *sim)
{
    struct sim *copy = sim_clone(sim);
    (void)sim_command(copy, "resume", NULL, NULL);
    (void)sim_command(copy, "go home", NULL, NULL);
    (void)predict_drop_resets(copy);
    return copy;
}

static struct num gain_of(const struct sim *sim, int layer)
{
    struct query_reset reset;
    query_reset(sim, layer, &reset);
    return reset.gain;
}

static int64_t time_to_gain(struct sim *fresh, int layer, struct num gain, int64_t run_ticks)
{
    const int64_t start_tick = fresh->tick;
    const int64_t end_work = sim_work(fresh) + RUN_WORK;
    const int64_t step_ticks = run_ticks / NEXT_RUN_STEPS + 1;
    for (int step = 0; step < NEXT_RUN_STEPS * NEXT_RUN_LONGEST; step++) {
        if (fresh->tick + step_ticks > SIM_TICK_MAX || sim_work(fresh) >= end_work ||
            !sim_advance_within(fresh, fresh->tick + step_ticks, end_work - sim_work(fresh)))
            break;
        if (!num_less(gain_of(fresh, layer), gain))
            return fresh->tick - start_tick;
    }
    return SIM_NEVER;
}

int64_t predict_next_run_ticks(struct predict_worths *worths, const struct sim *sim, int layer)
{
    renew(worths, sim, layer);
    if (worths->has_next_run)
        return worths->next_run_ticks;
    struct sim *copy = left_alone(sim);
    worths->has_next_run = true;
    worths->next_run_ticks =
        sim_command(copy, query_line("reset %s", sim->pack->things[layer].id).text, NULL, NULL)
            ? time_to_gain(copy, layer, gain_of(sim, layer), sim->tick - worths->start_tick)
            : SIM_NEVER;
    sim_free(copy);
    return worths->next_run_ticks;
}

/* Zero if it is too slow to find. */
static struct num gain_at_end(const struct predict_worths *worths, const struct sim *sim)
{
    struct sim *copy = left_alone(sim);
    const struct num gain = sim_advance_within(copy, worths->end_tick, RUN_WORK)
                                ? gain_of(copy, worths->layer)
                                : NUM_ZERO;
    sim_free(copy);
    return gain;
}

static const struct predict_worth *find(const struct predict_worths *worths, int thing)
{
    for (int i = 0; i < worths->count; i++)
        if (worths->items[i].thing == thing)
            return &worths->items[i];
    return NULL;
}

bool predict_worth_is_known(struct predict_worths *worths, const struct sim *sim, int layer,
                            int thing)
{
    renew(worths, sim, layer);
    return worths->count == PREDICT_WORTHS_MAX || find(worths, thing) != NULL;
}

double predict_worth(struct predict_worths *worths, struct predict_trial *trial,
                     const struct sim *sim, int layer, int thing)
{
    if (predict_worth_is_known(worths, sim, layer, thing))
        return find(worths, thing) != NULL ? find(worths, thing)->factor : 0.0;
    if (!worths->has_base)
        worths->base_gain = gain_at_end(worths, sim);
    worths->has_base = true;
    struct predict_change change;
    double factor = 0.0;
    if (!num_is_zero(worths->base_gain) && predict_one_more(trial, sim, thing, 1, &change))
        factor = num_to_double(
            num_div(gain_at_end(worths, predict_trial_sim(trial)), worths->base_gain));
    worths->items[worths->count++] = (struct predict_worth){thing, factor};
    return factor;
}
