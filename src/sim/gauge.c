/* What conditions measure. The amounts themselves are read in curve.c. */
#include "sim/gauge.h"

#include "sim/events/watch.h"
#include "sim/voyage/voyage.h"

struct num sim_ripeness(const struct sim_reading *reading, int layer)
{
    const int64_t ripens_ticks = reading->sim->pack->things[layer].layer.ripens_ticks;
    const int64_t age_ticks = reading->tick - reading->mill->start_tick;
    return age_ticks >= ripens_ticks ? NUM_ONE
                                     : num_div(num_from_int(age_ticks), num_from_int(ripens_ticks));
}

struct num sim_gain(struct sim_reading *reading, int layer)
{
    const struct pack_layer *rule = &reading->sim->pack->things[layer].layer;
    if (rule->gives == PACK_NONE)
        return NUM_ZERO;
    struct num ratio = num_div(sim_gauge(reading, PACK_GAUGE_MADE, rule->from), rule->at);
    for (int i = 0; i < rule->roots; i++)
        ratio = num_sqrt(ratio);
    const struct num factor =
        num_mul(reading->mill->rates->terms[layer].factor, sim_ripeness(reading, layer));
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

typedef int64_t member_fn(const struct sim_reading *reading, int member);

static int64_t is_held(const struct sim_reading *reading, int member)
{
    return reading->mill->count[member] > 0;
}

static int64_t is_placed(const struct sim_reading *reading, int member)
{
    return reading->sim->pack->things[member].kind == PACK_GENERATOR &&
           reading->mill->rates->terms[member].site != PACK_NONE;
}

static int64_t is_imported(const struct sim_reading *reading, int member)
{
    return reading->mill->rates->terms[member].imported;
}

static int64_t is_silent(const struct sim_reading *reading, int member)
{
    return reading->mill->rates->terms[member].silent;
}

static int64_t is_resonant(const struct sim_reading *reading, int member)
{
    return reading->mill->rates->terms[member].resonant;
}

static int64_t tries_of(const struct sim_reading *reading, int member)
{
    return reading->sim->records[member].tries;
}

static int64_t medals_of(const struct sim_reading *reading, int member)
{
    return sim_medals(reading->sim, member);
}

static int64_t has_gold(const struct sim_reading *reading, int member)
{
    return sim_medals(reading->sim, member) == PACK_METALS;
}

/* The sum over the members of a tag, or the value for one thing. */
static struct num sum_of(const struct sim_reading *reading, int thing, member_fn *value_of)
{
    const struct pack_list members = reading->sim->pack->things[thing].members;
    int64_t sum = 0;
    for (int i = 0; i < members.count; i++)
        sum += value_of(reading, members.things[i]);
    return num_from_int(sum);
}

/* The greatest or the least count among the members of a tag. */
static struct num extreme_count(const struct sim_reading *reading, int tag, bool greatest)
{
    const struct pack_list members = reading->sim->pack->things[tag].members;
    int64_t result = 0;
    for (int i = 0; i < members.count; i++) {
        const int64_t count = reading->mill->count[members.things[i]];
        if (i == 0 || (count > result) == greatest)
            result = count;
    }
    return num_from_int(result);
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
    case PACK_GAUGE_AGE:
        return num_from_int((reading->tick - mill->start_tick) * PACK_TICK_MS);
    case PACK_GAUGE_TIME:
        return num_from_int(reading->tick * PACK_TICK_MS);
    case PACK_GAUGE_COUNT:
        return num_from_int(mill->count[thing]);
    case PACK_GAUGE_FEWEST:
        return extreme_count(reading, thing, false);
    case PACK_GAUGE_MOST:
        return extreme_count(reading, thing, true);
    case PACK_GAUGE_KINDS:
        return sum_of(reading, thing, is_held);
    case PACK_GAUGE_DIGITS:
        return num_from_int(mill->digits[thing]);
    case PACK_GAUGE_PLACED:
        return sum_of(reading, thing, is_placed);
    case PACK_GAUGE_PACE:
        return num_make((double)mill->rates->sluices.pace / (double)WATER_PACE_UNIT, 0);
    case PACK_GAUGE_BOOST:
        return mill->rates->terms[thing].site != PACK_NONE
                   ? mill->rates->boost[mill->rates->terms[thing].site]
                   : NUM_ZERO;
    case PACK_GAUGE_SPARE:
        return num_from_int(mill->rates->fall_ft - mill->rates->taken_ft);
    case PACK_GAUGE_EMPTY:
        return num_from_int(empty_sites(reading));
    case PACK_GAUGE_IMPORTS:
        return sum_of(reading, thing, is_imported);
    case PACK_GAUGE_SILENT:
        return sum_of(reading, thing, is_silent);
    case PACK_GAUGE_RESONANT:
        return sum_of(reading, thing, is_resonant);
    case PACK_GAUGE_TRIED:
        return sum_of(reading, thing, tries_of);
    case PACK_GAUGE_MEDALS:
        return sum_of(reading, thing, medals_of);
    case PACK_GAUGE_GOLDS:
        return sum_of(reading, thing, has_gold);
    case PACK_GAUGE_ESTUARIES:
        return num_from_int(reading->sim->sea.wins);
    case PACK_GAUGE_LAURELS:
        return num_from_int(reading->sim->sea.laurels);
    case PACK_GAUGE_ROUTES:
        return num_from_int(sim_route_count(reading->sim));
    case PACK_GAUGE_QUEUED:
        return num_from_int(mill->queue_length);
    case PACK_GAUGE_ORDERS:
        return num_from_int(orders_on(reading->sim));
    case PACK_GAUGE_PRICE: /* an order reads these two for itself */
    case PACK_GAUGE_OWN:
    case PACK_GAUGES:
        break;
    }
    return NUM_ZERO;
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
