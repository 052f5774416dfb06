#include "sim/sluices/water.h"

#include <string.h>

enum {
    /* Heads are worked out in parts of an inch. Every area divides this, so they are exact. */
    PARTS_PER_IN = 840,
    PUMP_EFFICIENCY_PCT = 80,
};
_Static_assert(PACK_POND_AREA_MAX == 8, "PARTS_PER_IN must be a multiple of every area");

/* The sea, and then the ponds. The sea's level does not move with its volume. */
struct bodies {
    int64_t level[1 + PACK_PLACE_PONDS_MAX];  /* in parts of an inch */
    int64_t rise[1 + PACK_PLACE_PONDS_MAX];   /* of the level, for each unit of volume */
    int32_t volume[1 + PACK_PLACE_PONDS_MAX]; /* the sea's counts from an arbitrary start */
};

/* Water passing one way through a gate. */
struct passage {
    int32_t volume;
    int64_t work; /* volume times mean head, doubled, in parts of an inch; negative uphill */
};

/* Moves water until the head is down to `until_in`, the capacity is reached or the pond is dry. */
static inline struct passage pass(struct bodies *bodies, int source, int sink, int capacity,
                                  int until_in)
{
    const int64_t head = bodies->level[source] - bodies->level[sink];
    const int64_t spare = head - (int64_t)until_in * PARTS_PER_IN;
    const int64_t closing = bodies->rise[source] + bodies->rise[sink];
    if (spare < closing)
        return (struct passage){0, 0};
    int32_t volume = spare >= capacity * closing ? capacity : (int32_t)spare / (int32_t)closing;
    if (source != 0 && volume > bodies->volume[source])
        volume = bodies->volume[source];
    bodies->volume[source] -= volume;
    bodies->volume[sink] += volume;
    bodies->level[source] -= volume * bodies->rise[source];
    bodies->level[sink] += volume * bodies->rise[sink];
    return (struct passage){volume, volume * (2 * head - volume * closing)};
}

/* The work done in one tide, in the units of `struct passage`. */
struct tide_work {
    int64_t wheels[PACK_SLUICE_STEPS_MAX];
    int64_t pumps;
};

/* Returns the volume moved, as `moved` in `struct water_cycle` has it. */
static inline int32_t work_gate(const struct water_gate *gate, char cell, struct bodies *bodies,
                                int64_t *wheels, int64_t *pumps)
{
    if (cell == WATER_SHUT)
        return 0;
    const int from = gate->from + 1;
    const int to = gate->to + 1;
    if (cell == WATER_PUMP) {
        const struct passage back = pass(bodies, to, from, gate->pump_capacity, -gate->lift_in);
        *pumps += back.work < 0 ? -back.work : 0;
        return -back.volume;
    }
    const bool forward = bodies->level[from] >= bodies->level[to];
    const bool wheel = cell == WATER_WHEEL;
    if (wheel && !forward && !gate->two_way)
        return 0;
    const struct passage passed =
        pass(bodies, forward ? from : to, forward ? to : from,
             wheel ? gate->wheel_capacity : gate->free_capacity, wheel ? gate->least_head_in : 0);
    *wheels += wheel ? passed.work : 0;
    return forward ? passed.volume : -passed.volume;
}

static void run_tide(const struct water_site *site, const struct water_table *table,
                     struct bodies *bodies, struct tide_work *work, struct water_cycle *cycle)
{
    work->pumps = 0;
    bodies->volume[0] = 0;
    for (int step = 0; step < site->steps; step++) {
        memcpy(cycle->volumes[step], &bodies->volume[1], sizeof cycle->volumes[step]);
        bodies->level[0] = (int64_t)site->sea_in[step] * PARTS_PER_IN;
        work->wheels[step] = 0;
        for (int gate = 0; gate < site->gate_count; gate++)
            cycle->moved[step][gate] = work_gate(&site->gates[gate], table->rows[gate][step],
                                                 bodies, &work->wheels[step], &work->pumps);
    }
    memcpy(cycle->volumes[site->steps], &bodies->volume[1], sizeof cycle->volumes[0]);
}

/* The ponds start dry. More water before a step never leaves less after it, so from tide to tide
 * every level rises until it repeats, and no table can swing between two states. */
static void settle(const struct water_site *site, const struct water_table *table,
                   struct tide_work *work, struct water_cycle *cycle)
{
    struct bodies bodies = {0};
    for (int pond = 0; pond < site->pond_count; pond++)
        bodies.rise[pond + 1] = PARTS_PER_IN / site->areas[pond];
    cycle->tides = 0;
    do {
        run_tide(site, table, &bodies, work, cycle);
        cycle->settled =
            memcmp(cycle->volumes[0], cycle->volumes[site->steps], sizeof cycle->volumes[0]) == 0;
    } while (++cycle->tides < WATER_TIDES_MAX && !cycle->settled);
}

/* Works take power from the top down, and the first that cannot have all it needs stops the rest.
 */
static void share_out(const struct water_site *site, int step, struct water_cycle *cycle)
{
    int64_t used_chp = 0;
    int turning = 0;
    while (turning < site->load_count &&
           used_chp + site->loads_hp[turning] * WATER_CHP_PER_HP <= cycle->power_chp[step])
        used_chp += site->loads_hp[turning++] * WATER_CHP_PER_HP;
    cycle->turning[step] = turning;
    cycle->used_chp[step] = site->load_count > 0 ? used_chp : cycle->power_chp[step];
}

void water_run(const struct water_site *site, const struct water_table *table,
               struct water_cycle *cycle)
{
    struct tide_work work;
    settle(site, table, &work, cycle);
    const int64_t work_per_hp = (int64_t)site->horsepower * 2 * PARTS_PER_IN;
    int64_t power_chp = 0;
    int64_t used_chp = 0;
    for (int step = 0; step < site->steps; step++) {
        const bool gives = cycle->settled && work.wheels[step] > 0;
        cycle->power_chp[step] = gives ? work.wheels[step] * WATER_CHP_PER_HP / work_per_hp : 0;
        share_out(site, step, cycle);
        power_chp += cycle->power_chp[step];
        used_chp += cycle->used_chp[step];
    }
    /* What the wheels give is rounded down, and what the pumps take is rounded up. */
    const int64_t divisor = work_per_hp * PUMP_EFFICIENCY_PCT;
    cycle->pumping_chp = (work.pumps * WATER_CHP_PER_HP * 100 + divisor - 1) / divisor;
    cycle->net_chp = power_chp > cycle->pumping_chp ? power_chp - cycle->pumping_chp : 0;
    cycle->net_used_chp = used_chp < cycle->net_chp ? used_chp : cycle->net_chp;
}

bool water_gate_takes(const struct water_gate *gate, char cell)
{
    return cell == WATER_SHUT || (cell == WATER_FREE && gate->free_capacity > 0) ||
           (cell == WATER_WHEEL && gate->wheel_capacity > 0) ||
           (cell == WATER_PUMP && gate->pump_capacity > 0);
}

int64_t water_pace_of(const struct water_site *site, int64_t sum_chp)
{
    const int64_t steps = site->steps > 0 ? site->steps : 1;
    return WATER_PACE_UNIT +
           sum_chp * site->pace_pct_per_hp * WATER_PACE_UNIT / (100 * WATER_CHP_PER_HP * steps);
}

int64_t water_pace(const struct water_site *site, const struct water_table *table)
{
    struct water_cycle cycle;
    water_run(site, table, &cycle);
    return water_pace_of(site, cycle.net_used_chp);
}
