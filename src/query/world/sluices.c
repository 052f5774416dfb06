#include "query/world/sluices.h"

#include "sim/rates.h"
#include "sim/sluices/sluices.h"

static const struct sim_sluices *sluices_here(const struct sim *sim)
{
    return &query_mill(sim)->rates->sluices;
}

bool query_sluices_open(const struct sim *sim)
{
    return sluices_here(sim)->site.gate_count > 0;
}

double query_sluices_phase(const struct sim *sim)
{
    if (!query_sluices_open(sim))
        return 0;
    const struct pack_tide *tide = &sim->pack->things[sluices_here(sim)->tide].tide;
    return (double)(sim->tick % (tide->step_ticks * tide->steps)) / (double)tide->step_ticks;
}

void query_sluices(const struct sim *sim, struct query_sluices *sluices)
{
    const struct sim_sluices *here = sluices_here(sim);
    const struct pack_thing *things = sim->pack->things;
    struct query_waters *waters = &sluices->waters;
    memset(sluices, 0, sizeof *sluices);
    memcpy(&waters->site, &here->site, sizeof waters->site);
    sluices->table = here->table;
    sluices->pace = query_sluices_open(sim) ? here->pace : WATER_PACE_UNIT;
    for (int i = 0; i < here->site.gate_count; i++) {
        waters->gate_ids[i] = things[here->gates[i]].id;
        waters->gates[i] = things[here->gates[i]].title;
    }
    for (int i = 0; i < here->site.pond_count; i++)
        waters->ponds[i] = things[here->ponds[i]].title;
    for (int i = 0; i < here->site.load_count; i++)
        waters->works[i] = query_title(sim, here->works[i]);
}

bool query_sluices_have_news(const struct sim *sim)
{
    const struct sim_sluices *here = sluices_here(sim);
    for (int i = 0; i < here->site.gate_count; i++) {
        const struct sim_sluice_row *row =
            &sim->sluice_rows[here->gates[i] - sim->pack->first[PACK_GATE]];
        if (row->cells[0] == '\0' || (row->lacked & sim_gate_parts(&here->site.gates[i])) != 0)
            return true;
    }
    return false;
}

bool query_gate_known(const struct sim *sim, int gate)
{
    return sim_gate_known(sim, gate);
}

int query_power_hp(const struct sim *sim, int work)
{
    const struct sim_sluices *here = sluices_here(sim);
    const struct pack_thing *it = &sim->pack->things[work];
    if (!query_sluices_open(sim) || it->kind != PACK_GENERATOR ||
        it->generator.fall_ft == PACK_NONE)
        return 0;
    for (int i = 0; i < here->site.load_count; i++)
        if (here->works[i] == work)
            return here->site.loads_hp[i];
    return it->generator.power_hp;
}

double query_pond_level(const struct sim *sim)
{
    const struct sim_sluices *here = sluices_here(sim);
    const struct water_site *site = &here->site;
    if (site->pond_count == 0)
        return 1;
    int low_in = site->sea_in[0];
    int high_in = low_in;
    for (int step = 0; step < site->steps; step++) {
        low_in = site->sea_in[step] < low_in ? site->sea_in[step] : low_in;
        high_in = site->sea_in[step] > high_in ? site->sea_in[step] : high_in;
    }
    struct water_cycle cycle;
    water_run(site, &here->table, &cycle);
    const double phase = query_sluices_phase(sim);
    const int step = (int)phase;
    const double volume = cycle.volumes[step][0] +
                          (phase - step) * (cycle.volumes[step + 1][0] - cycle.volumes[step][0]);
    const double above_in = volume / site->areas[0] - low_in;
    return above_in <= 0 ? 0 : above_in >= high_in - low_in ? 1 : above_in / (high_in - low_in);
}

void query_table_write(const struct query_waters *waters, const struct water_table *table,
                       struct text *out)
{
    for (int i = 0; i < waters->site.gate_count; i++)
        text_printf(out, " %s %s", waters->gate_ids[i], table->rows[i]);
}
