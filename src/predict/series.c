#include "predict/series.h"

#include <stdlib.h>

#include "base/mem.h"
#include "sim/rates.h"

enum {
    TERMS_MAX = PACK_DEPTH_MAX + 2
};

static struct num *terms_at(const struct predict_series *series, int power)
{
    return &series->terms[(size_t)power * (size_t)series->things];
}

void predict_series_of(struct predict_series *series, const struct sim *sim,
                       const struct sim_mill *mill)
{
    series->resources = pack_count(sim->pack, PACK_RESOURCE);
    series->things = sim->pack->first[PACK_GENERATOR + 1];
    series->degree = sim->pack->depth + 1;
    const size_t count = (size_t)(series->degree + 1) * (size_t)series->things;
    series->terms = mem_grow(series->terms, &series->capacity, count, sizeof(struct num));
    memset(series->terms, 0, count * sizeof(struct num));

    struct sim_reading now;
    sim_read(&now, sim, mill, sim->tick);
    PACK_EACH (sim->pack, PACK_GENERATOR, generator)
        series->terms[generator] = sim_amount(&now, generator);
    for (int power = 1; power <= series->degree; power++) {
        const struct num *lower = terms_at(series, power - 1);
        struct num *terms = terms_at(series, power);
        for (int i = 0; i < mill->rates->flow_count; i++) {
            const struct sim_flow *flow = &mill->rates->flows[i];
            const struct num made = num_mul(lower[flow->generator], flow->each);
            terms[flow->target] = num_add(terms[flow->target], num_div(made, num_from_int(power)));
        }
    }
}

void predict_series_free(struct predict_series *series)
{
    free(series->terms);
    *series = (struct predict_series){0};
}

struct num predict_series_rate(const struct predict_series *series, int thing)
{
    return terms_at(series, 1)[thing];
}

/* The income by which a resource is valued, or zero if neither mill will ever make it. */
static struct num valuing_income(const struct predict_series *before,
                                 const struct predict_series *after, int resource)
{
    struct num income = predict_series_rate(before, resource);
    for (int power = 1; power <= after->degree && num_is_zero(income); power++)
        income = terms_at(after, power)[resource];
    return income;
}

static struct num value_at(const struct num terms[TERMS_MAX], int degree, int64_t ticks)
{
    const struct num seconds = num_from_double((double)ticks / (double)SIM_TICKS_PER_S);
    struct num sum = NUM_ZERO;
    for (int power = degree; power >= 1; power--)
        sum = num_mul(num_add(sum, terms[power]), seconds);
    return sum;
}

static int64_t ticks_to_reach(const struct num terms[TERMS_MAX], int degree, struct num level)
{
    int64_t short_ticks = 0;
    int64_t enough_ticks = SIM_TICK_MAX;
    if (num_less(value_at(terms, degree, enough_ticks), level))
        return SIM_NEVER;
    while (enough_ticks - short_ticks > 1) {
        const int64_t middle = short_ticks + (enough_ticks - short_ticks) / 2;
        if (num_less(value_at(terms, degree, middle), level))
            short_ticks = middle;
        else
            enough_ticks = middle;
    }
    return enough_ticks;
}

int64_t predict_series_payback(const struct predict_series *before,
                               const struct predict_series *after, const struct sim_price *cost)
{
    struct num cost_s = NUM_ZERO;
    for (int i = 0; i < cost->count; i++) {
        const struct num income = valuing_income(before, after, cost->items[i].thing);
        if (!num_is_zero(income))
            cost_s = num_add(cost_s, num_div(cost->items[i].amount, income));
    }
    if (num_is_zero(cost_s))
        return SIM_NEVER;
    struct num extra[TERMS_MAX] = {0};
    for (int resource = 0; resource < before->resources; resource++) {
        const struct num income = valuing_income(before, after, resource);
        for (int power = 1; power <= before->degree && !num_is_zero(income); power++) {
            const struct num more =
                num_sub(terms_at(after, power)[resource], terms_at(before, power)[resource]);
            extra[power] = num_add(extra[power], num_div(more, income));
        }
    }
    return ticks_to_reach(extra, before->degree, sim_enough(cost_s));
}
