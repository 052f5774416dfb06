/* What a player gets by trying one change at a time, and keeping the best. */
#include <string.h>

#include "solver/options.h"

struct climber {
    struct estuary_plan plan;
    const struct option_set *set;
    double seconds;
};

static void offer(struct climber *best, const struct option_set *set,
                  const struct estuary_plan *plan)
{
    const double seconds = model_plan_time(&set->model, plan).seconds;
    if (seconds < best->seconds)
        *best = (struct climber){*plan, set, seconds};
}

static void offer_layouts(struct climber *best, const struct climber *held)
{
    const struct model *model = &held->set->model;
    for (int site = 0; site < model->sites; site++) {
        for (int work = 0; work <= model->works; work++) {
            struct estuary_plan plan = held->plan;
            options_place(plan.sites, work, site);
            offer(best, held->set, &plan);
        }
    }
}

static void offer_cells(struct climber *best, const struct climber *held)
{
    const struct water_site *site = &held->set->model.site;
    for (int i = 0; i < site->gate_count * site->steps; i++) {
        for (const char *cell = PACK_CELLS; *cell != '\0'; cell++) {
            struct estuary_plan plan = held->plan;
            char *place = &plan.table.rows[i / site->steps][i % site->steps];
            if (*place == *cell || !water_gate_takes(&site->gates[i / site->steps], *cell))
                continue;
            *place = *cell;
            offer(best, held->set, &plan);
        }
    }
}

static void offer_choices(struct climber *best, const struct climber *held,
                          const struct options *options)
{
    for (const struct option_set *set = options->sets; set < options->sets + options->count;
         set++) {
        int changes = 0;
        for (int group = 0; group < ESTUARY_GROUPS_MAX; group++)
            changes += set->chosen[group] != held->set->chosen[group];
        struct estuary_plan plan = held->plan;
        options_apply(set, &plan);
        if (changes == 1)
            offer(best, set, &plan);
    }
}

static struct climber climber_at(const struct options *options, const struct estuary_plan *plan)
{
    const struct option_set *set = options->sets;
    while (memcmp(set->chosen, plan->options, sizeof set->chosen) != 0)
        set++;
    return (struct climber){*plan, set, model_plan_time(&set->model, plan).seconds};
}

void options_climb(const struct options *options, struct estuary_plan *plan)
{
    struct climber best = climber_at(options, plan);
    struct climber held;
    do {
        held = best;
        offer_layouts(&best, &held);
        offer_cells(&best, &held);
        offer_choices(&best, &held, options);
    } while (best.seconds < held.seconds);
    *plan = best.plan;
}

void options_tidy(const struct options *options, struct estuary_plan *plan)
{
    const struct model *model = &climber_at(options, plan).set->model;
    const int cells = model->site.gate_count * model->site.steps;
    for (int i = 0; i < cells + model->sites; i++) {
        struct estuary_plan tried = *plan;
        if (i < cells)
            tried.table.rows[i / model->site.steps][i % model->site.steps] = WATER_SHUT;
        else
            tried.sites[i - cells] = 0;
        if (model_plan_time(model, &tried).seconds <= model_plan_time(model, plan).seconds)
            *plan = tried;
    }
}
