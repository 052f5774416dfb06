/* What must hold of estuaries as a whole: survey [SEEDS [LONG_SEARCHES]].
 * `make check` looks at a few seeds, and `make check-estuaries` at a thousand. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "estuary/code.h"
#include "estuary/medal.h"
#include "estuary/plan.h"
#include "solver/par.h"

enum {
    DEFAULT_SEEDS = 20,
    OTHERS = 10, /* of its own depth, on which each par is tried */
    LONG_RESTARTS = 20,
    LONG_EFFORT = 5,
    FEW_QUIRKS = 2, /* with which par comes of two searches */
};

static const int depths[] = {1, 2, 3, 4, 5, 6, 7, 10, 20, 100};
#define DEPTHS ((int)MEM_COUNT(depths))

struct sample {
    struct estuary *estuary;
    struct solver_par par;
};

static bool report(bool good, const char *what, double figure, const char *target)
{
    printf("%s: %.2f; target %s %s\n", what, figure, target, good ? "ok" : "MISS");
    return good;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* By way of its code, as a stranger would check it. */
static bool par_replays(const struct sample *sample)
{
    struct estuary_entry entry;
    if (!estuary_code_read(estuary_code(sample->estuary, &sample->par.plan).text, &entry, NULL))
        return false;
    struct estuary *again = estuary_make(&entry.id, entry.attempt);
    const int64_t ticks = estuary_score(again, &entry.plan).ticks;
    estuary_free(again);
    return ticks != SIM_NEVER && ticks == sample->par.ticks;
}

static bool check_each(const struct sample *samples, int count)
{
    int won = 0;
    int climbed = 0;
    int rejected = 0;
    double least_start = 1e9;
    for (const struct sample *it = samples; it < samples + count; it++) {
        const double start =
            (double)estuary_score(it->estuary, &it->estuary->start).ticks / (double)it->par.ticks;
        least_start = start < least_start ? start : least_start;
        won += par_replays(it);
        climbed += estuary_medal(it->par.ticks, solver_climb(it->estuary).ticks) == ESTUARY_GOLD;
        rejected += it->estuary->attempt;
    }
    printf("%d estuaries, after %d attempts were rejected\n", count, rejected);
    const bool all_won =
        report(won == count, "per cent won by their par", 100.0 * won / count, "100");
    const bool slow =
        report(least_start >= 1.3, "quickest starting plan, in pars", least_start, "1.3");
    return report(climbed == 0, "taken to gold by single changes", climbed, "0") && all_won && slow;
}

static bool check_grades(const struct sample *samples, int count)
{
    int idle_tables = 0;
    int misgraded = 0;
    for (const struct sample *it = samples; it < samples + count; it++) {
        struct estuary_plan plan = it->par.plan;
        plan.table = it->estuary->start.table;
        idle_tables +=
            estuary_medal(it->par.ticks, estuary_score(it->estuary, &plan).ticks) == ESTUARY_GOLD;
        const enum estuary_medal climbed =
            estuary_medal(it->par.ticks, solver_climb(it->estuary).ticks);
        const int depth = it->estuary->id.depth;
        misgraded += (depth <= 2 && climbed == ESTUARY_NO_MEDAL) ||
                     (depth >= 5 && depth <= 7 && climbed > ESTUARY_BRONZE);
    }
    const bool graded =
        report(misgraded == 0, "too hard or too easy for their day", misgraded, "0");
    return report(idle_tables == 0, "won with gold on the starting table", idle_tables, "0") &&
           graded;
}

/* A plan's commands would just be refused elsewhere. So it is carried over as a player might: by
 * the names of its works, or by their places in the list, with whatever else will fit. */
static struct estuary_plan carry(const struct sample *from, const struct estuary *to, bool by_name)
{
    struct estuary_plan plan = to->start;
    struct text lines = {0};
    estuary_plan_text(from->estuary, &from->par.plan, &lines);
    text_add(&lines, "layout set\n");
    for (int site = 0; site < ESTUARY_SITES_MAX; site++) {
        const struct pack *pack = by_name ? from->estuary->pack : to->pack;
        const int work = from->par.plan.sites[site];
        if (work > 0 && work <= pack_count(pack, PACK_GENERATOR))
            text_printf(&lines, "place %s %d\n",
                        pack->things[pack->first[PACK_GENERATOR] + work - 1].id, site + 1);
    }
    char *rest = NULL;
    for (char *line = strtok_r(lines.bytes, "\n", &rest); line != NULL;
         line = strtok_r(NULL, "\n", &rest))
        (void)estuary_plan_command(to, &plan, line, NULL);
    text_free(&lines);
    return plan;
}

static bool wins_gold(const struct sample *from, const struct sample *to, bool by_name)
{
    const struct estuary_plan plan = carry(from, to->estuary, by_name);
    return estuary_medal(to->par.ticks, estuary_score(to->estuary, &plan).ticks) == ESTUARY_GOLD;
}

static bool check_carrying(const struct sample *samples, int count)
{
    int tries = 0;
    int golds = 0;
    int at_home = 0;
    for (int i = 0; i < count; i++) {
        at_home += wins_gold(&samples[i], &samples[i], true);
        for (int step = 1; step <= OTHERS && step * DEPTHS < count; step++, tries++) {
            const struct sample *other = &samples[(i + step * DEPTHS) % count];
            golds += wins_gold(&samples[i], other, true) || wins_gold(&samples[i], other, false);
        }
    }
    const bool sound =
        report(at_home == count, "per cent of pars carried to themselves that win gold",
               100.0 * at_home / count, "100");
    return report(golds * 20 < tries, "per cent carried to others that do", 100.0 * golds / tries,
                  "under 5") &&
           sound;
}

static bool check_long_search(const struct sample *samples, int count)
{
    double *gains_pct = mem_new((size_t)count, sizeof *gains_pct);
    for (int i = 0; i < count; i++) {
        const struct estuary *estuary = samples[i].estuary;
        const int searches = pack_count(estuary->pack, PACK_FEATURE) <= FEW_QUIRKS ? 2 : 1;
        const int64_t ticks = solver_search(estuary, searches * LONG_RESTARTS, LONG_EFFORT).ticks;
        gains_pct[i] = 100.0 - 100.0 * (double)ticks / (double)samples[i].par.ticks;
    }
    qsort(gains_pct, (size_t)count, sizeof *gains_pct, compare);
    printf("%d searches 100 times as long; the best beats par by %.2f%%\n", count,
           gains_pct[count - 1]);
    const double median_pct = gains_pct[count / 2];
    free(gains_pct);
    return report(median_pct < 5.0, "per cent by which the median does", median_pct, "under 5");
}

int main(int argc, char **argv)
{
    int64_t seeds = DEFAULT_SEEDS;
    int64_t long_searches = 0;
    if ((argc > 1 && !text_to_int(argv[1], &seeds)) || seeds < DEFAULT_SEEDS || seeds > 100000 ||
        (argc > 2 && !text_to_int(argv[2], &long_searches)) || long_searches > seeds) {
        (void)fputs("usage: survey [SEEDS, at least 20 [LONG_SEARCHES]]\n", stderr);
        return 2;
    }
    const int count = (int)seeds;
    struct sample *samples = mem_new((size_t)count, sizeof *samples);
    for (int i = 0; i < count; i++) {
        char word[TEXT_INT_BYTES];
        struct estuary_id id;
        text_from_int(word, i);
        (void)estuary_id_read(word, depths[i % DEPTHS], 0, &id, NULL);
        samples[i].estuary = solver_find(&id, &samples[i].par, NULL, NULL);
    }
    bool good = check_each(samples, count);
    good = check_grades(samples, count) && good;
    good = check_carrying(samples, count) && good;
    good = (long_searches <= 0 || check_long_search(samples, (int)long_searches)) && good;
    for (int i = 0; i < count; i++)
        estuary_free(samples[i].estuary);
    free(samples);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
