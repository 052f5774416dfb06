#include "solver/options.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"

static int group_size(const struct estuary *estuary, int group)
{
    return estuary->pack->things[estuary->groups[group]].members.count;
}

void options_open(struct options *options, const struct estuary *estuary)
{
    options->count = 1;
    for (int group = 0; group < estuary->group_count; group++)
        options->count *= group_size(estuary, group);
    options->sets = mem_new((size_t)options->count, sizeof *options->sets);
    for (int i = 0; i < options->count; i++) {
        struct option_set *set = &options->sets[i];
        for (int group = 0, rest = i; group < estuary->group_count; group++) {
            set->chosen[group] = (uint8_t)(rest % group_size(estuary, group));
            rest /= group_size(estuary, group);
        }
        model_open(&set->model, estuary, set->chosen);
    }
}

void options_close(struct options *options)
{
    for (int i = 0; i < options->count; i++)
        model_close(&options->sets[i].model);
    free(options->sets);
}

void options_apply(const struct option_set *set, struct estuary_plan *plan)
{
    const struct water_site *site = &set->model.site;
    memcpy(plan->options, set->chosen, sizeof plan->options);
    for (int at = set->model.sites; at < ESTUARY_SITES_MAX; at++)
        plan->sites[at] = 0;
    for (int gate = 0; gate < site->gate_count; gate++) {
        for (char *cell = plan->table.rows[gate]; *cell != '\0'; cell++) {
            if (!water_gate_takes(&site->gates[gate], *cell))
                *cell = WATER_SHUT;
        }
    }
}

void options_place(uint8_t sites[ESTUARY_SITES_MAX], int work, int site)
{
    for (int other = 0; other < ESTUARY_SITES_MAX && work != 0; other++) {
        if (sites[other] == work)
            sites[other] = sites[site];
    }
    sites[site] = (uint8_t)work;
}
