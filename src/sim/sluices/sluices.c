/* From the pack, the effects in force and the race to a site for the water model; and from its
 * steady cycle to the clocks. */
#include "sim/sluices/sluices.h"

#include "sim/derive.h"

enum {
    IN_PER_FT = 12
};

static int pond_index(int pond, struct sim_sluices *sluices)
{
    if (pond == PACK_NONE)
        return WATER_SEA;
    for (int i = 0; i < sluices->site.pond_count; i++) {
        if (sluices->ponds[i] == pond)
            return i;
    }
    sluices->ponds[sluices->site.pond_count] = pond;
    return sluices->site.pond_count++;
}

/* Lists the gates that are in use, their ponds, and the works that are working. */
static void list_parts(const struct pack *pack, const struct sim_mill *mill,
                       struct sim_sluices *sluices)
{
    const struct sim_rates *rates = mill->rates;
    const struct pack_list gates = pack_sluices_at(pack, mill->port)->gates;
    struct water_site *site = &sluices->site;
    for (int i = 0; i < gates.count; i++) {
        const struct pack_gate *gate = &pack->things[gates.things[i]].gate;
        if (rates->terms[gates.things[i]].off)
            continue;
        site->gates[site->gate_count].from = pond_index(gate->from, sluices);
        site->gates[site->gate_count].to = pond_index(gate->to, sluices);
        sluices->gates[site->gate_count++] = gates.things[i];
    }
    for (int at = 0; at < rates->sites; at++) {
        if (mill->site[at] != PACK_NONE && rates->terms[mill->site[at]].site == at)
            sluices->works[site->load_count++] = mill->site[at];
    }
}

/* The effects in force on the sluices, which are few among many. */
struct changes {
    const struct pack *pack;
    const struct sim_source *first;
    const struct sim_source *end;
};

static struct changes changes_in(const struct pack *pack, const struct sim_rates *rates)
{
    struct changes changes = {pack, rates->sources, rates->sources + rates->source_count};
    while (changes.first < changes.end && !pack_op_is(changes.first->effect->op, PACK_OF_SLUICES))
        changes.first++;
    while (changes.first < changes.end && !pack_op_is(changes.end[-1].effect->op, PACK_OF_SLUICES))
        changes.end--;
    return changes;
}

/* The sum of every effect of one kind on a gate, a pond or a work. For "two-way", how many. */
static int64_t added(const struct changes *changes, enum pack_op op, int thing)
{
    int64_t sum = 0;
    for (const struct sim_source *source = changes->first; source < changes->end; source++) {
        if (source->effect->op == op && pack_in(changes->pack, thing, source->effect->target))
            sum += op == PACK_OP_TWO_WAY ? 1 : source->effect->number;
    }
    return sum;
}

static int within(int64_t value, int least, int most)
{
    return value < least ? least : value > most ? most : (int)value;
}

static int scaled(int capacity, int64_t more_pct)
{
    return within(capacity * (100 + more_pct) / 100, 0, PACK_CAPACITY_MAX);
}

static void size_gate(const struct changes *changes, int thing, struct water_gate *gate)
{
    const struct pack_gate *def = &changes->pack->things[thing].gate;
    gate->free_capacity = scaled(def->free_capacity, added(changes, PACK_OP_FREE, thing));
    gate->wheel_capacity = scaled(def->wheel_capacity, added(changes, PACK_OP_WHEEL, thing));
    gate->pump_capacity =
        within(def->pump_capacity + added(changes, PACK_OP_PUMP, thing), 0, PACK_CAPACITY_MAX);
    gate->least_head_in = def->least_head_in;
    gate->lift_in = def->lift_in;
    gate->two_way = def->two_way || added(changes, PACK_OP_TWO_WAY, thing) > 0;
}

static void size_parts(const struct pack *pack, const struct sim_rates *rates,
                       struct sim_sluices *sluices)
{
    const struct changes changes = changes_in(pack, rates);
    struct water_site *site = &sluices->site;
    for (int i = 0; i < site->gate_count; i++)
        size_gate(&changes, sluices->gates[i], &site->gates[i]);
    for (int i = 0; i < site->pond_count; i++) {
        const int pond = sluices->ponds[i];
        site->areas[i] = within(pack->things[pond].area + added(&changes, PACK_OP_AREA, pond), 1,
                                PACK_POND_AREA_MAX);
    }
    for (int i = 0; i < site->load_count; i++) {
        const int work = sluices->works[i];
        site->loads_hp[i] =
            within(pack->things[work].generator.power_hp + added(&changes, PACK_OP_POWER, work), 1,
                   PACK_POWER_MAX_HP);
    }
}

/* A row that was written for a tide of another length is stretched to fit this one. */
static void fill_table(const struct sim *sim, struct sim_sluices *sluices)
{
    const struct water_site *site = &sluices->site;
    for (int i = 0; i < site->gate_count; i++) {
        const int gate = sluices->gates[i];
        const char *set = sim->sluice_rows[gate - sim->pack->first[PACK_GATE]].cells;
        const char *row = set[0] != '\0' ? set : sim->pack->things[gate].gate.start;
        const int length = (int)strlen(row);
        for (int step = 0; step < site->steps; step++) {
            const char cell = row[step * length / site->steps];
            sluices->table.rows[i][step] =
                water_gate_takes(&site->gates[i], cell) ? cell : (char)WATER_SHUT;
        }
    }
}

/* `sluices` starts zeroed. */
static void trial(const struct sim *sim, const struct sim_mill *mill, struct sim_sluices *sluices)
{
    const struct pack *pack = sim->pack;
    const struct sim_rates *rates = mill->rates;
    const struct pack_sluices *place = pack_sluices_at(pack, mill->port);
    struct water_site *site = &sluices->site;
    sluices->tide = rates->tide;
    site->horsepower = place->horsepower;
    if (place->gates.count == 0 || !sim_has(sim, PACK_FEATURE_SLUICES))
        return;
    const struct pack_tide *tide = &pack->things[rates->tide].tide;
    site->steps = tide->steps;
    /* The gates act on the height that the sea reaches by the end of the step. */
    for (int step = 0; step < tide->steps; step++)
        site->sea_in[step] = tide->water_ft[(step + 1) % tide->steps] * IN_PER_FT;
    site->pace_pct_per_hp = place->pace_pct_per_hp;
    list_parts(pack, mill, sluices);
    size_parts(pack, rates, sluices);
    fill_table(sim, sluices);
}

/* Each step bears its share of what the pumps take. */
static void drive_clock(const struct pack *pack, struct sim_rates *rates, int clock,
                        const int64_t *steps_chp, int64_t net_chp)
{
    const struct water_site *site = &rates->sluices.site;
    int64_t gross_chp = 0;
    for (int step = 0; step < site->steps; step++)
        gross_chp += steps_chp[step];
    const int64_t kept_pct = gross_chp > 0 ? net_chp * 100 / gross_chp : 0;
    int64_t paces[PACK_SLUICE_STEPS_MAX];
    for (int step = 0; step < site->steps; step++)
        paces[step] = water_pace_of(site, steps_chp[step] * kept_pct / 100 * site->steps);
    sim_tide_drive(pack, rates, clock, site->gate_count > 0 ? paces : NULL,
                   (double)water_pace_of(site, net_chp) / (double)WATER_PACE_UNIT);
}

void sim_sluices_derive(const struct sim *sim, struct sim_mill *mill)
{
    const struct pack *pack = sim->pack;
    struct sim_rates *rates = mill->rates;
    struct sim_sluices now;
    memset(&now, 0, sizeof now);
    trial(sim, mill, &now);
    /* Most changes, such as buying an upgrade, leave the sluices as they were. */
    if (memcmp(&now, &rates->sluices, offsetof(struct sim_sluices, pace)) == 0)
        return;
    struct water_cycle cycle;
    water_run(&now.site, &now.table, &cycle);
    now.pace = water_pace_of(&now.site, cycle.net_used_chp);
    memcpy(&rates->sluices, &now, sizeof now);
    PACK_EACH (pack, PACK_CLOCK, clock) {
        if (pack->things[clock].clock.power == PACK_POWER_ALL)
            drive_clock(pack, rates, clock, cycle.power_chp, cycle.net_chp);
        else if (pack->things[clock].clock.power == PACK_POWER_USED)
            drive_clock(pack, rates, clock, cycle.used_chp, cycle.net_used_chp);
    }
}

const struct sim_mill *sim_gate_mill(const struct sim *sim, int gate)
{
    for (int side = 0; side < SIM_SIDES; side++) {
        if (sim->mills[side].open && sim->mills[side].port == sim->pack->things[gate].gate.place)
            return &sim->mills[side];
    }
    return NULL;
}

unsigned sim_gate_parts(const struct water_gate *gate)
{
    return (gate->two_way ? SIM_PART_TWO_WAY : 0U) | (gate->pump_capacity > 0 ? SIM_PART_PUMP : 0U);
}

bool sim_gate_known(const struct sim *sim, int gate)
{
    const struct pack_gate *def = &sim->pack->things[gate].gate;
    const struct sim_mill *mill = sim_gate_mill(sim, gate);
    if (!sim_has(sim, PACK_FEATURE_SLUICES))
        return false;
    return mill != NULL ? !mill->rates->terms[gate].off : sim_seen(sim, def->place);
}
