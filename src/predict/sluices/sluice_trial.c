#include "predict/sluices/sluice_trial.h"

#include <string.h>

#define IN_PER_FT 12.0

void sluice_trial_run(const struct water_site *site, const struct water_table *table,
                      struct sluice_trial *trial)
{
    trial->table = *table;
    water_run(site, table, &trial->cycle);
    trial->pace = water_pace_of(site, trial->cycle.net_used_chp);
}

bool sluice_trial_same_site(const struct water_site *a, const struct water_site *b)
{
    return memcmp((const char *)a, (const char *)b, sizeof *a) == 0;
}

bool sluice_trial_takes(const struct water_site *site, int gate, char setting)
{
    return water_gate_takes(&site->gates[gate], setting);
}

void sluice_trial_options(const struct water_site *site, const struct water_table *table,
                          struct sluice_cell cell, struct sluice_options *options)
{
    struct water_table tried = *table;
    options->count = 0;
    options->best = -1;
    for (const char *setting = PACK_CELLS; *setting != '\0'; setting++) {
        if (!sluice_trial_takes(site, cell.gate, *setting))
            continue;
        struct sluice_trial *trial = &options->trials[options->count];
        tried.rows[cell.gate][cell.step] = *setting;
        sluice_trial_run(site, &tried, trial);
        if (*setting != table->rows[cell.gate][cell.step] &&
            (options->best < 0 || trial->pace > options->trials[options->best].pace))
            options->best = options->count;
        options->count++;
    }
}

double sluice_trial_level_ft(const struct water_site *site, const struct water_cycle *cycle,
                             int body, int step)
{
    if (body == WATER_SEA)
        return site->sea_in[step] / IN_PER_FT;
    return cycle->volumes[step][body] / (site->areas[body] * IN_PER_FT);
}

static double level_at_turn_ft(const struct water_site *site, const struct water_cycle *cycle,
                               int body, struct sluice_cell cell)
{
    double level_ft = sluice_trial_level_ft(site, cycle, body, cell.step);
    for (int gate = 0; gate < cell.gate && body != WATER_SEA; gate++) {
        const int sign = (site->gates[gate].to == body) - (site->gates[gate].from == body);
        level_ft += sign * cycle->moved[cell.step][gate] / (site->areas[body] * IN_PER_FT);
    }
    return level_ft;
}

double sluice_trial_head_ft(const struct water_site *site, const struct water_cycle *cycle,
                            struct sluice_cell cell)
{
    const struct water_gate *gate = &site->gates[cell.gate];
    return level_at_turn_ft(site, cycle, gate->from, cell) -
           level_at_turn_ft(site, cycle, gate->to, cell);
}

bool sluice_trial_waste(const struct water_site *site, const struct sluice_trial *trial,
                        struct sluice_cell *worst)
{
    double most = 0;
    for (int i = 0; i < site->gate_count * site->steps; i++) {
        const struct sluice_cell cell = {i / site->steps, i % site->steps};
        if (trial->table.rows[cell.gate][cell.step] != WATER_FREE)
            continue;
        struct water_table tried = trial->table;
        tried.rows[cell.gate][cell.step] = WATER_WHEEL;
        const double lost = trial->cycle.moved[cell.step][cell.gate] *
                            sluice_trial_head_ft(site, &trial->cycle, cell);
        if (lost > most && sluice_trial_takes(site, cell.gate, WATER_WHEEL) &&
            water_pace(site, &tried) > trial->pace) {
            most = lost;
            *worst = cell;
        }
    }
    return most > 0;
}
