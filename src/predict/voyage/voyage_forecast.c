#include "predict/voyage/voyage_forecast.h"

#include "predict/forecast.h"
#include "query/world/gate.h"
#include "query/world/ports.h"
#include "sim/events/advance.h"
#include "sim/state.h"

enum {
    STRIDE_WORK = QUERY_SCREEN_WORK / 150, /* so that little is run past a win */
};

/* The queue may begin another voyage on the very tick that this one ends, even to the same port. */
static bool is_under_way(const struct sim *copy, struct query_voyage voyage)
{
    const struct sim_mill *away = &copy->mills[SIM_AWAY];
    return away->open && away->port == voyage.port && away->start_tick == voyage.start_tick;
}

/* Stops at `to_tick`, or soon after the voyage ends. False if the work allowed runs out first. */
static bool sail_on(struct predict_trial *trial, struct query_voyage voyage, int64_t to_tick)
{
    const struct sim *copy = predict_trial_sim(trial);
    for (const int64_t limit = sim_work(copy) + QUERY_SCREEN_WORK; sim_work(copy) < limit;)
        if (predict_trial_advance(trial, to_tick, STRIDE_WORK) || !is_under_way(copy, voyage))
            return true;
    return false;
}

/* Finds the voyage in the history by its start, because later runs and voyages may have ended too.
 */
static void read_result(const struct sim *end, struct query_voyage voyage,
                        struct predict_voyage_forecast *forecast)
{
    int count = 0;
    const struct sim_run *runs = query_runs(end, &count);
    for (const struct sim_run *run = runs; run < runs + count; run++) {
        if (run->thing != voyage.port || run->end_tick - run->length_ticks != voyage.start_tick)
            continue;
        forecast->fate = run->won ? QUERY_FATE_WON : QUERY_FATE_LOST;
        forecast->end_tick = run->end_tick;
        forecast->share = run->gain;
    }
}

struct predict_voyage_forecast predict_voyage_forecast(struct predict_trial *trial,
                                                       const struct sim *sim, const char *line)
{
    const struct query_voyage voyage = query_voyage(sim);
    struct predict_voyage_forecast forecast = {.fate = QUERY_FATE_UNKNOWN, .end_tick = SIM_NEVER};
    if (voyage.port == PACK_NONE)
        return forecast;
    predict_trial_begin(trial, sim);
    const struct sim *copy = predict_trial_sim(trial);
    if (line != NULL && !predict_trial_do(trial, line, NULL))
        return forecast;
    (void)predict_trial_do(trial, "resume", NULL);
    const bool ends = voyage.end_tick != SIM_NEVER && voyage.end_tick <= SIM_TICK_MAX;
    if (!sail_on(trial, voyage, ends ? voyage.end_tick - 1 : SIM_TICK_MAX))
        return forecast;
    if (!is_under_way(copy, voyage)) {
        read_result(copy, voyage, &forecast);
    } else if (ends) {
        /* A goal reached on the last tick counts, and that tick takes the mill away. */
        struct sim *end = sim_clone(copy);
        sim_advance(end, end->tick + 1);
        read_result(end, voyage, &forecast);
        sim_free(end);
        (void)predict_trial_do(trial, query_line("go %s", query_id(sim, voyage.port)).text, NULL);
        forecast.at_last_tick = forecast.fate == QUERY_FATE_LOST;
    }
    return forecast;
}
