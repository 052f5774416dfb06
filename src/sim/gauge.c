/* What conditions measure. The amounts themselves are read in curve.c. */
#include "sim/gauge.h"

#include "sim/voyage/voyage.h"
#include "sim/watch.h"

struct num sim_gain(struct sim_reading *reading, int layer)
{
    const struct pack_layer *rule = &reading->sim->pack->things[layer].layer;
    if (rule->gives == PACK_NONE)
        return NUM_ZERO;
    struct num ratio = num_div(sim_gauge(reading, PACK_GAUGE_MADE, rule->from), rule->at);
    for (int i = 0; i < rule->roots; i++)
        ratio = num_sqrt(ratio);
    const struct num factor = reading->mill->rates->terms[layer].factor;
    return num_floor(num_mul(num_pow(ratio, rule->power), factor));
}

struct num sim_crank_yield(struct sim_reading *reading, int resource)
{
    const struct pack *pack = reading->sim->pack;
    const struct sim_rates *rates = reading->mill->rates;
    for (int i = 0; i < pack->crank.count; i++) {
        if (pack->crank.items[i].thing != resource)
            continue;
        const struct num yield =
            num_mul(pack->crank.items[i].amount, rates->terms[pack->first[PACK_CRANK]].factor);
        if (rates->crank_ms <= 0)
            return yield;
        const struct num length_s = num_make((double)rates->crank_ms / 1000.0, 0);
        return num_add(yield, num_mul(sim_income(reading, resource), length_s));
    }
    return NUM_ZERO;
}

/* One member's share of a gauge that is taken over a tag. */
static int64_t member_value(const struct sim_reading *reading, enum pack_gauge gauge, int member)
{
    const struct sim_terms *terms = &reading->mill->rates->terms[member];
    switch (gauge) {
    case PACK_GAUGE_KINDS:
        return reading->mill->count[member] > 0;
    case PACK_GAUGE_PLACED:
        return reading->sim->pack->things[member].kind == PACK_GENERATOR &&
               terms->site != PACK_NONE;
    case PACK_GAUGE_IMPORTS:
        return terms->imported;
    case PACK_GAUGE_SILENT:
        return terms->silent;
    case PACK_GAUGE_RESONANT:
        return terms->resonant;
    case PACK_GAUGE_TRIED:
        return reading->sim->records[member].tries;
    default:
        return reading->mill->count[member];
    }
}

static int64_t over_members(const struct sim_reading *reading, enum pack_gauge gauge, int thing)
{
    const struct pack_list members = reading->sim->pack->things[thing].members;
    int64_t result = 0;
    for (int i = 0; i < members.count; i++) {
        const int64_t value = member_value(reading, gauge, members.things[i]);
        if (gauge == PACK_GAUGE_FEWEST)
            result = i == 0 || value < result ? value : result;
        else if (gauge == PACK_GAUGE_MOST)
            result = value > result ? value : result;
        else
            result += value;
    }
    return result;
}

static int64_t empty_sites(const struct sim_reading *reading)
{
    const struct sim_mill *mill = reading->mill;
    int64_t empty = 0;
    for (int site = 0; site < mill->rates->sites; site++)
        empty += mill->site[site] == PACK_NONE || mill->rates->terms[mill->site[site]].site != site;
    return empty;
}

static int64_t orders_on(const struct sim *sim)
{
    int64_t count = 0;
    for (int i = 0; i < sim->order_count; i++)
        count += sim->orders[i].on;
    return count;
}

static int64_t whole_gauge(const struct sim_reading *reading, enum pack_gauge gauge, int thing)
{
    const struct sim_mill *mill = reading->mill;
    switch (gauge) {
    case PACK_GAUGE_COUNT:
        return mill->count[thing];
    case PACK_GAUGE_AGE:
        return (reading->tick - mill->start_tick) * PACK_TICK_MS;
    case PACK_GAUGE_TIME:
        return reading->tick * PACK_TICK_MS;
    case PACK_GAUGE_DIGITS:
        return mill->digits[thing];
    case PACK_GAUGE_SPARE:
        return mill->rates->fall_ft - mill->rates->taken_ft;
    case PACK_GAUGE_EMPTY:
        return empty_sites(reading);
    case PACK_GAUGE_ROUTES:
        return sim_route_count(reading->sim);
    case PACK_GAUGE_QUEUED:
        return mill->queue_length;
    case PACK_GAUGE_ORDERS:
        return orders_on(reading->sim);
    default:
        return over_members(reading, gauge, thing);
    }
}

struct num sim_gauge(struct sim_reading *reading, enum pack_gauge gauge, int thing)
{
    const struct sim_mill *mill = reading->mill;
    switch (gauge) {
    case PACK_GAUGE_AMOUNT:
        return sim_amount(reading, thing);
    case PACK_GAUGE_MADE:
        return num_add(mill->made[thing], sim_growth(reading, thing));
    case PACK_GAUGE_EVER:
        return num_add(mill->ever[thing], sim_growth(reading, thing));
    case PACK_GAUGE_INCOME:
        return sim_income(reading, thing);
    case PACK_GAUGE_GAIN:
        return sim_gain(reading, thing);
    case PACK_GAUGE_BOOST: {
        const int site = mill->rates->terms[thing].site;
        return site != PACK_NONE ? mill->rates->boost[site] : NUM_ZERO;
    }
    default:
        return num_from_int(whole_gauge(reading, gauge, thing));
    }
}

bool sim_term_holds(struct sim_reading *reading, const struct pack_term *term)
{
    return num_less(sim_gauge(reading, term->gauge, term->thing), term->level) == term->below;
}

const struct pack_term *sim_failing_term(struct sim_reading *reading, struct pack_cond cond)
{
    for (int i = 0; i < cond.count; i++) {
        if (!sim_term_holds(reading, &cond.terms[i]))
            return &cond.terms[i];
    }
    return NULL;
}

bool sim_holds(struct sim_reading *reading, struct pack_cond cond)
{
    return sim_failing_term(reading, cond) == NULL;
}
