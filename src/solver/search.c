/* Each set of choices is a runner. In each round a runner anneals its layout against a shelf of
 * tables, and then anneals a table for that layout and shelves it. The slower runners then drop
 * out, and the rest share their effort. The shelf lets a layout be judged with the table that suits
 * it, since the power that a table gives does not depend on the layout. */
#include "solver/search.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "base/random.h"
#include "estuary/plan.h"
#include "predict/sluices/sluice_search.h"

enum {
    ROUNDS = 5,
    FINALISTS = 2,
    SHELF_MAX = 8,
    /* The effort of one round, over all the runners: layouts tried, for each work and pair of
     * sites; and effort on tables, for each pair of cells. */
    LAYOUT_EFFORT = 20,
    TABLE_EFFORT = 1300,
    LAYOUTS_PER_ANNEAL = 600, /* after which it starts again, hot */
    FIRST_LOSS_PCT = 45,      /* that a move may cause at the start of an anneal */
};

struct shelf {
    int count; /* ever added; the oldest make way */
    struct shelved {
        struct water_table table;
        int64_t power_chp[ESTUARY_STEPS_MAX];
        int64_t net_chp;
    } tables[SHELF_MAX];
};

struct runner {
    const struct option_set *set;
    struct shelf *shelf; /* shared by those whose ponds and gates are the same */
    struct estuary_plan plan;
    double seconds;
};

static void shelve(struct runner *runner, const struct water_table *table)
{
    struct shelf *shelf = runner->shelf;
    for (int i = 0; i < shelf->count && i < SHELF_MAX; i++) {
        if (memcmp(&shelf->tables[i].table, table, sizeof *table) == 0)
            return;
    }
    struct water_cycle cycle = {0};
    water_run(&runner->set->model.site, table, &cycle);
    struct shelved *place = &shelf->tables[shelf->count++ % SHELF_MAX];
    *place = (struct shelved){.table = *table, .net_chp = cycle.net_chp};
    memcpy(place->power_chp, cycle.power_chp, sizeof place->power_chp);
}

static int64_t used_of(const struct shelved *shelved, const struct water_site *site)
{
    int64_t used_chp = 0;
    int64_t needed_chp = 0;
    for (int load = 0; load < site->load_count; load++) {
        const int64_t load_chp = (int64_t)site->loads_hp[load] * WATER_CHP_PER_HP;
        needed_chp += load_chp;
        int turning = 0;
        for (int step = 0; step < site->steps; step++)
            turning += shelved->power_chp[step] >= needed_chp;
        used_chp += turning * load_chp;
    }
    return used_chp < shelved->net_chp ? used_chp : shelved->net_chp;
}

/* Judges a layout with the shelf's best table for it, and keeps it if it is the runner's best. */
static double try_layout(struct runner *runner, const uint8_t sites[ESTUARY_SITES_MAX])
{
    const struct shelf *shelf = runner->shelf;
    struct model_race race;
    model_race(&runner->set->model, sites, &race);
    double best_blend = DBL_MAX;
    for (int i = 0; i < shelf->count && i < SHELF_MAX; i++) {
        const struct shelved *it = &shelf->tables[i];
        const struct model_time time =
            model_time(&runner->set->model, &race, used_of(it, &race.site), it->net_chp);
        best_blend = time.blend < best_blend ? time.blend : best_blend;
        if (time.seconds < runner->seconds) {
            runner->seconds = time.seconds;
            runner->plan.table = it->table;
            memmove(runner->plan.sites, sites, sizeof runner->plan.sites);
        }
    }
    return best_blend;
}

/* Places one work or two, or slides one along the race past the others. */
static void change_layout(const struct model *model, uint8_t sites[ESTUARY_SITES_MAX],
                          uint64_t *random)
{
    const int kind = random_below(random, 4);
    for (int left = kind == 1 ? 2 : 1; left > 0; left--) {
        int site = random_below(random, model->sites);
        if (kind != 0) {
            options_place(sites, random_below(random, model->works + 1), site);
            continue;
        }
        const int to = random_below(random, model->sites);
        const uint8_t moved = sites[site];
        for (const int way = to > site ? 1 : -1; site != to; site += way)
            sites[site] = sites[site + way];
        sites[to] = moved;
    }
}

static void anneal_layout(struct runner *runner, int tries, uint64_t *random)
{
    uint8_t held[ESTUARY_SITES_MAX];
    memcpy(held, runner->plan.sites, sizeof held);
    double held_blend = try_layout(runner, held);
    for (int left = tries; left > 0; left--) {
        uint8_t tried[ESTUARY_SITES_MAX];
        memcpy(tried, held, sizeof tried);
        change_layout(&runner->set->model, tried, random);
        if (memcmp(tried, held, sizeof held) == 0)
            continue;
        const double blend = try_layout(runner, tried);
        const double heat = (double)(left % LAYOUTS_PER_ANNEAL) / (double)LAYOUTS_PER_ANNEAL;
        const double chance = random_below(random, 1000) / 1000.0;
        if (blend <= held_blend * (1.0 + (double)FIRST_LOSS_PCT / 100.0 * heat * chance)) {
            memcpy(held, tried, sizeof held);
            held_blend = blend;
        }
    }
}

static void anneal_table(struct runner *runner, int64_t effort, uint64_t *random)
{
    struct model_race race;
    model_race(&runner->set->model, runner->plan.sites, &race);
    struct water_table table = runner->plan.table;
    (void)sluice_search_anneal(&race.site, &table, effort, random_next(random));
    shelve(runner, &table);
    (void)try_layout(runner, runner->plan.sites);
}

/* The engine zeroes a site before filling it, and model_open copies its bytes, padding and all. */
static bool same_bytes(const void *a, const void *b, size_t size_bytes)
{
    return memcmp(a, b, size_bytes) == 0;
}

static void enter(const struct options *options, struct runner *runners, struct shelf *shelves)
{
    for (int i = 0; i < options->count; i++) {
        const struct option_set *set = &options->sets[i];
        int same = 0;
        while (
            !same_bytes(&options->sets[same].model.site, &set->model.site, sizeof set->model.site))
            same++;
        runners[i] = (struct runner){set, &shelves[same], set->model.estuary->start, 0.0};
        options_apply(set, &runners[i].plan);
        runners[i].seconds = model_plan_time(&set->model, &runners[i].plan).seconds;
        shelve(&runners[i], &runners[i].plan.table);
    }
}

/* By insertion, because qsort may order equals differently from one C library to another. */
static void rank(struct runner *runners, int count)
{
    for (int i = 1; i < count; i++) {
        const struct runner runner = runners[i];
        int at = i;
        for (; at > 0 && runners[at - 1].seconds > runner.seconds; at--)
            runners[at] = runners[at - 1];
        runners[at] = runner;
    }
}

static void run(struct runner *runner, int effort, int sharers, uint64_t *random)
{
    const struct model *model = &runner->set->model;
    const int layouts =
        LAYOUT_EFFORT * model->sites * model->sites * model->works * effort / sharers;
    const int64_t cells = (int64_t)model->site.gate_count * model->site.steps;
    anneal_layout(runner, layouts, random);
    anneal_table(runner, TABLE_EFFORT * cells * cells * effort / sharers, random);
}

static void confirm(const struct options *options, struct runner *runner, struct solver_par *best)
{
    options_climb(options, &runner->plan);
    options_tidy(options, &runner->plan);
    const int64_t ticks = estuary_score(runner->set->model.estuary, &runner->plan).ticks;
    if (ticks < best->ticks)
        *best = (struct solver_par){runner->plan, ticks};
}

static bool tell(const struct search_progress *progress, int done, int whole)
{
    return progress->tell == NULL ||
           progress->tell(progress->context,
                          progress->from_pct +
                              (progress->to_pct - progress->from_pct) * done / whole);
}

bool search_improve(const struct options *options, int effort, uint64_t seed,
                    const struct search_progress *progress, struct solver_par *best)
{
    struct runner *runners = mem_new((size_t)options->count, sizeof *runners);
    struct shelf *shelves = mem_new((size_t)options->count, sizeof *shelves);
    enter(options, runners, shelves);
    int count = options->count;
    bool going = true;
    for (int round = 0; round < ROUNDS && going; round++) {
        for (int i = 0; i < count && going; i++) {
            run(&runners[i], effort, count, &seed);
            going = tell(progress, round * count + i + 1, ROUNDS * count);
        }
        rank(runners, count);
        if (round > 0 && count > FINALISTS)
            count = (count + 1) / 2;
    }
    for (int i = 0; i < count && going; i++)
        confirm(options, &runners[i], best);
    free(shelves);
    free(runners);
    return going;
}
