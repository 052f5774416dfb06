#include "predict/trial.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/mem.h"
#include "predict/series.h"
#include "sim/events/advance.h"
#include "sim/state.h"

struct predict_trial {
    struct sim *copy;
    struct predict_series before;
    struct predict_series after;
};

struct predict_trial *predict_trial_new(void)
{
    return mem_new(1, sizeof(struct predict_trial));
}

void predict_trial_free(struct predict_trial *trial)
{
    if (trial == NULL)
        return;
    if (trial->copy != NULL)
        sim_free(trial->copy);
    predict_series_free(&trial->before);
    predict_series_free(&trial->after);
    free(trial);
}

void predict_trial_begin(struct predict_trial *trial, const struct sim *sim)
{
    if (trial->copy == NULL)
        trial->copy = sim_clone(sim);
    else
        sim_copy(trial->copy, sim);
}

bool predict_trial_do(struct predict_trial *trial, const char *line, struct error *error)
{
    return sim_command(trial->copy, line, NULL, error);
}

void predict_trial_wait(struct predict_trial *trial, int64_t ticks)
{
    const int64_t room_ticks = SIM_TICK_MAX - trial->copy->tick;
    sim_advance(trial->copy, trial->copy->tick + (ticks < room_ticks ? ticks : room_ticks));
}

bool predict_trial_advance(struct predict_trial *trial, int64_t to_tick, int64_t work)
{
    return sim_advance_within(trial->copy, to_tick, work);
}

const struct sim *predict_trial_sim(const struct predict_trial *trial)
{
    return trial->copy;
}

/* Ignores a difference in the last bits, which comes from adding the same terms in another order.
 */
static bool differ(struct num a, struct num b)
{
    const struct num gap = num_add(num_sub(a, b), num_sub(b, a));
    return num_less(num_mul(a, num_from_double(1e-12)), gap);
}

static void compare(struct predict_trial *trial, const struct sim *sim, enum sim_side side,
                    struct predict_change *change)
{
    const struct sim_mill *mill = &trial->copy->mills[side];
    change->place = sim->mills[side].port;
    predict_series_of(&trial->before, sim, &sim->mills[side]);
    predict_series_of(&trial->after, trial->copy, mill->open ? mill : query_mill(trial->copy));
    for (int thing = 0; thing < trial->before.things && change->count < QUERY_SHIFTS_MAX; thing++) {
        const struct predict_shift shift = {thing, predict_series_rate(&trial->before, thing),
                                            predict_series_rate(&trial->after, thing)};
        if (query_seen(sim, thing) && differ(shift.before, shift.after))
            change->shifts[change->count++] = shift;
    }
    change->payback_ticks = predict_series_payback(&trial->before, &trial->after, &change->cost);
}

static bool apply(struct predict_trial *trial, const struct sim *sim, const char *line,
                  struct predict_change *change, struct error *error)
{
    struct sim_outcome outcome;
    if (!sim_command(trial->copy, line, &outcome, error))
        return false;
    change->cost = outcome.cost;
    const bool buys = outcome.verb == SIM_BUY || outcome.verb == SIM_TURN ||
                      outcome.verb == SIM_RESET || outcome.verb == SIM_ANSWER ||
                      outcome.verb == SIM_GIFT_KEEP || outcome.verb == SIM_GIFT_DROP;
    compare(trial, sim, buys ? query_mill_for(sim, outcome.thing)->side : sim->here, change);
    const bool ships = outcome.verb == SIM_ROUTE || outcome.verb == SIM_UNROUTE;
    if (ships && change->count == 0 && sim->mills[SIM_AWAY].open)
        compare(trial, sim, sim->here == SIM_HOME ? SIM_AWAY : SIM_HOME, change);
    return true;
}

bool predict_preview(struct predict_trial *trial, const struct sim *sim, const char *line,
                     struct predict_change *change, struct error *error)
{
    *change = (struct predict_change){.place = query_here(sim), .payback_ticks = SIM_NEVER};
    predict_trial_begin(trial, sim);
    return apply(trial, sim, line, change, error);
}

bool predict_one_more(struct predict_trial *trial, const struct sim *sim, int thing, int64_t count,
                      struct predict_change *change)
{
    *change = (struct predict_change){.place = query_here(sim), .payback_ticks = SIM_NEVER};
    predict_trial_begin(trial, sim);
    const struct sim_mill *mill = query_mill_for(sim, thing);
    if (sim_blocker(sim, mill, thing) != SIM_BLOCKER_NONE)
        return false;
    struct sim_price price;
    sim_price(sim, mill, thing, count, &price);
    sim_grant(trial->copy, mill->side, &price);
    char line[SIM_LINE_MAX];
    (void)snprintf(line, sizeof line, "buy %s %lld", sim->pack->things[thing].id, (long long)count);
    return apply(trial, sim, line, change, NULL);
}

static bool is_trace(struct predict_shift shift)
{
    const struct num gap =
        num_add(num_sub(shift.after, shift.before), num_sub(shift.before, shift.after));
    return num_less(gap, num_mul(shift.before, num_from_double(0.0005)));
}

bool predict_shift_is_slight(const struct predict_change *change, int index)
{
    for (int i = 0; i < change->count && is_trace(change->shifts[index]); i++)
        if (i < index || !is_trace(change->shifts[i]))
            return true;
    return false;
}
