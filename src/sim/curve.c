/* The closed form. Between events each generator's amount is a polynomial in the seconds that its
 * clock has run since the anchor, and each resource's growth is a sum of such, one to a clock.
 * Every coefficient is non-negative and every operation monotone, so no amount ever falls. */
#include "sim/derive.h"
#include "sim/tide.h"

enum {
    NO_CURVE = -1 /* the degree of the zero polynomial */
};

static int generator_curve(const struct pack *pack, int generator)
{
    return generator - pack->first[PACK_GENERATOR];
}

/* The first of a resource's curves; the other clocks' follow it. */
static int resource_curves(const struct sim_rates *rates, int resource)
{
    return rates->generator_count + resource * rates->clock_count;
}

static struct num *coefficients_of(const struct sim_rates *rates, int curve)
{
    return &rates->coefficients[(size_t)curve * (size_t)rates->stride];
}

/* Adds `rate` times the integral of one curve to another. */
static void integrate(struct sim_rates *rates, int from, int to, struct num rate)
{
    const int degree = rates->degrees[from];
    const struct num *source = coefficients_of(rates, from);
    struct num *sum = coefficients_of(rates, to);
    const int held = rates->degrees[to]; /* the highest power that the sum has yet */
    if (held == NO_CURVE)
        sum[0] = NUM_ZERO;
    if (held <= degree)
        rates->degrees[to] = degree + 1;
    for (int power = 1; power <= degree + 1; power++) {
        const int64_t exponent = source[power - 1].exponent + rate.exponent;
        const double value = source[power - 1].mantissa * rate.mantissa / power;
        sum[power] =
            power > held ? num_make(value, exponent) : num_add_scaled(sum[power], value, exponent);
    }
}

void sim_curve_derive(const struct sim *sim, struct sim_mill *mill)
{
    const struct pack *pack = sim->pack;
    struct sim_rates *rates = mill->rates;
    for (int clock = 0; clock < rates->clock_count; clock++)
        rates->tables[clock].anchor_reading =
            sim_tide_reading(&rates->tables[clock], mill->anchor_tick);
    const int curves = resource_curves(rates, pack_count(pack, PACK_RESOURCE));
    for (int curve = 0; curve < curves; curve++)
        rates->degrees[curve] = NO_CURVE;
    PACK_EACH (pack, PACK_GENERATOR, generator) {
        if (num_is_zero(mill->amount[generator]))
            continue;
        rates->degrees[generator_curve(pack, generator)] = 0;
        coefficients_of(rates, generator_curve(pack, generator))[0] = mill->amount[generator];
    }
    for (int i = 0; i < rates->flow_count; i++) {
        const struct sim_flow *flow = &rates->flows[i];
        const int from = generator_curve(pack, flow->generator);
        if (rates->degrees[from] == NO_CURVE || num_is_zero(flow->each))
            continue;
        const int clock = rates->terms[flow->generator].clock - pack->first[PACK_CLOCK];
        const int to = flow->target < pack->first[PACK_GENERATOR]
                           ? resource_curves(rates, flow->target) + clock
                           : generator_curve(pack, flow->target);
        integrate(rates, from, to, flow->each);
    }
}

void sim_read(struct sim_reading *reading, const struct sim *sim, const struct sim_mill *mill,
              int64_t tick)
{
    reading->sim = sim;
    reading->mill = mill;
    reading->tick = tick;
    reading->clocks_known = 0;
    memset(reading->growths_known, 0, sizeof reading->growths_known);
    memset(reading->incomes_known, 0, sizeof reading->incomes_known);
}

/* Marks item `index` of a set as known, and tells whether it was already. */
static bool recall(uint64_t *known, int index)
{
    const uint64_t bit = UINT64_C(1) << ((unsigned)index % 64);
    uint64_t *word = &known[(unsigned)index / 64];
    const bool was_known = (*word & bit) != 0;
    *word |= bit;
    return was_known;
}

/* `clock` counts from the pack's first. */
static inline struct num clock_s(struct sim_reading *reading, int clock)
{
    if (!recall(&reading->clocks_known, clock)) {
        const struct sim_clock_table *table = &reading->mill->rates->tables[clock];
        const int64_t run = sim_tide_reading(table, reading->tick) - table->anchor_reading;
        reading->clock_s[clock] = num_make((double)run / table->reading_per_s, 0);
    }
    return reading->clock_s[clock];
}

static inline struct num value_at(struct sim_reading *reading, int curve, int clock)
{
    const struct sim_rates *rates = reading->mill->rates;
    return num_polynomial(coefficients_of(rates, curve), rates->degrees[curve],
                          clock_s(reading, clock));
}

static struct num slope_at(struct sim_reading *reading, int curve, int clock)
{
    const struct sim_rates *rates = reading->mill->rates;
    const struct num *coefficients = coefficients_of(rates, curve);
    const struct num time_s = clock_s(reading, clock);
    struct num sum = NUM_ZERO;
    for (int power = rates->degrees[curve]; power >= 1; power--) {
        const struct num term =
            num_make(coefficients[power].mantissa * power, coefficients[power].exponent);
        sum = num_add(num_mul(sum, time_s), term);
    }
    return sum;
}

typedef struct num curve_fn(struct sim_reading *reading, int curve, int clock);

static inline struct num sum_over_clocks(struct sim_reading *reading, int resource, curve_fn *read)
{
    const struct sim_rates *rates = reading->mill->rates;
    const int first = resource_curves(rates, resource);
    struct num sum = NUM_ZERO;
    for (int clock = 0; clock < rates->clock_count; clock++) {
        if (rates->degrees[first + clock] != NO_CURVE)
            sum = num_add(sum, read(reading, first + clock, clock));
    }
    return sum;
}

struct num sim_growth(struct sim_reading *reading, int resource)
{
    if (reading->tick == reading->mill->anchor_tick)
        return NUM_ZERO;
    if (!recall(reading->growths_known, resource)) {
        reading->growth[resource] = sum_over_clocks(reading, resource, value_at);
        reading->held[resource] =
            num_add(reading->mill->amount[resource], reading->growth[resource]);
    }
    return reading->growth[resource];
}

struct num sim_amount(struct sim_reading *reading, int thing)
{
    const struct pack *pack = reading->sim->pack;
    const struct sim_mill *mill = reading->mill;
    if (reading->tick == mill->anchor_tick)
        return mill->amount[thing];
    if (thing < pack->first[PACK_GENERATOR])
        return sim_held(reading, thing);
    const int curve = generator_curve(pack, thing);
    if (mill->rates->degrees[curve] < 1)
        return mill->amount[thing];
    return value_at(reading, curve, pack->things[thing].generator.clock - pack->first[PACK_CLOCK]);
}

struct num sim_income(struct sim_reading *reading, int resource)
{
    if (!recall(reading->incomes_known, resource))
        reading->income[resource] = sum_over_clocks(reading, resource, slope_at);
    return reading->income[resource];
}

static struct num paced_slope_at(struct sim_reading *reading, int curve, int clock)
{
    const double pace = sim_clock_pace(
        reading->sim, reading->mill, reading->sim->pack->first[PACK_CLOCK] + clock, reading->tick);
    return num_mul(slope_at(reading, curve, clock), num_make(pace, 0));
}

struct num sim_rate(struct sim_reading *reading, int resource)
{
    return sum_over_clocks(reading, resource, paced_slope_at);
}

bool sim_rises(const struct sim_mill *mill, int resource)
{
    const struct sim_rates *rates = mill->rates;
    const int *degrees = &rates->degrees[resource_curves(rates, resource)];
    for (int clock = 0; clock < rates->clock_count; clock++) {
        if (degrees[clock] != NO_CURVE)
            return true;
    }
    return false;
}
