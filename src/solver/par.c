#include "solver/par.h"

#include "estuary/medal.h"
#include "estuary/plan.h"
#include "solver/search.h"

enum {
    START_LEAST_PCT = 200, /* of par, that the starting plan must take */
    /* An estuary with no more quirks than this is small, and gets two more searches. With more, it
     * hardly happens that none of them matters. */
    FEW_QUIRKS = 2,
    /* Of what is left of the bar, the part that a search fills. */
    SMALL_SHARE_PCT = 40,
    LARGE_SHARE_PCT = 90,
};

enum verdict {
    VERDICT_STOPPED,
    VERDICT_DULL,
    VERDICT_GOOD,
};

static struct solver_par climb(const struct estuary *estuary, const struct options *options)
{
    struct estuary_plan plan = estuary->start;
    options_climb(options, &plan);
    options_tidy(options, &plan);
    return (struct solver_par){plan, estuary_score(estuary, &plan).ticks};
}

static bool is_small(const struct estuary *estuary)
{
    return pack_count(estuary->pack, PACK_FEATURE) <= FEW_QUIRKS;
}

static bool search(const struct options *options, uint64_t seed, struct search_progress *bar,
                   struct solver_par *best)
{
    const int share_pct =
        is_small(options->sets->model.estuary) ? SMALL_SHARE_PCT : LARGE_SHARE_PCT;
    bar->from_pct = bar->to_pct;
    bar->to_pct += (100 - bar->to_pct) * share_pct / 100;
    return search_improve(options, 1, seed, bar, best);
}

/* An estuary is dull if a player who never read its quirks could win gold. */
static enum verdict judge_quirks(const struct estuary *estuary, int64_t par_ticks,
                                 struct search_progress *bar)
{
    struct estuary *plain = estuary_without_quirks(estuary);
    struct solver_par usual = {plain->start, SIM_NEVER};
    struct options options;
    options_open(&options, plain);
    const bool finished = search(&options, 0, bar, &usual);
    options_close(&options);
    estuary_free(plain);
    if (!finished)
        return VERDICT_STOPPED;
    const int64_t ticks = estuary_score(estuary, &usual.plan).ticks;
    return estuary_medal(par_ticks, ticks) == ESTUARY_GOLD ? VERDICT_DULL : VERDICT_GOOD;
}

static bool is_of_its_grade(const struct estuary *estuary, int64_t par_ticks, int64_t climb_ticks)
{
    return climb_ticks > par_ticks * estuary->climb_least_pct / 100 &&
           (estuary->climb_most_pct == 0 ||
            climb_ticks <= par_ticks * estuary->climb_most_pct / 100);
}

static bool table_matters(const struct estuary *estuary, const struct solver_par *par)
{
    struct estuary_plan plan = par->plan;
    plan.table = estuary->start.table;
    return estuary_medal(par->ticks, estuary_score(estuary, &plan).ticks) != ESTUARY_GOLD;
}

static bool asks_thought(const struct estuary *estuary, const struct solver_par *par,
                         int64_t climb_ticks)
{
    return par->ticks != SIM_NEVER && estuary_medal(par->ticks, climb_ticks) != ESTUARY_GOLD &&
           is_of_its_grade(estuary, par->ticks, climb_ticks) &&
           estuary_score(estuary, &estuary->start).ticks >= par->ticks * START_LEAST_PCT / 100 &&
           table_matters(estuary, par);
}

static enum verdict judge(const struct estuary *estuary, const struct options *options,
                          struct search_progress *bar, struct solver_par *par)
{
    *par = climb(estuary, options);
    const int64_t climb_ticks = par->ticks;
    if (!search(options, 0, bar, par))
        return VERDICT_STOPPED;
    /* A lesson is meant to be easy. A good share of attempts pass, so the last is never reached. */
    if (estuary->id.lesson > 0 || estuary->attempt == ESTUARY_ATTEMPTS - 1)
        return VERDICT_GOOD;
    if (!asks_thought(estuary, par, climb_ticks))
        return VERDICT_DULL;
    if (!is_small(estuary))
        return VERDICT_GOOD;
    const enum verdict verdict = judge_quirks(estuary, par->ticks, bar);
    if (verdict != VERDICT_GOOD)
        return verdict;
    if (!search(options, UINT64_MAX, bar, par))
        return VERDICT_STOPPED;
    return asks_thought(estuary, par, climb_ticks) ? VERDICT_GOOD : VERDICT_DULL;
}

struct estuary *solver_find(const struct estuary_id *id, struct solver_par *par,
                            solver_progress_fn *progress, void *context)
{
    struct search_progress bar = {progress, context, 0, 0};
    enum verdict verdict = VERDICT_DULL;
    for (int attempt = 0; verdict == VERDICT_DULL; attempt++) {
        struct estuary *estuary = estuary_make(id, attempt);
        struct options options;
        options_open(&options, estuary);
        verdict = judge(estuary, &options, &bar, par);
        options_close(&options);
        if (verdict == VERDICT_GOOD)
            return estuary;
        estuary_free(estuary);
    }
    return NULL;
}

struct solver_par solver_climb(const struct estuary *estuary)
{
    struct options options;
    options_open(&options, estuary);
    const struct solver_par climbed = climb(estuary, &options);
    options_close(&options);
    return climbed;
}

struct solver_par solver_search(const struct estuary *estuary, int restarts, int effort)
{
    struct options options;
    options_open(&options, estuary);
    struct solver_par best = {estuary->start, SIM_NEVER};
    for (int seed = 1; seed <= restarts; seed++)
        (void)search_improve(&options, effort, (uint64_t)seed, &(struct search_progress){0}, &best);
    options_close(&options);
    return best;
}
