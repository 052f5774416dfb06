#include "solver/par.h"

#include "estuary/medal.h"
#include "estuary/plan.h"
#include "solver/search.h"

enum {
    START_LEAST_PCT = 200, /* of par, that the starting plan must take */
    ATTEMPT_SHARE_PCT = 70 /* of what is left of the bar, that each attempt fills */
};

static struct solver_par climb(const struct estuary *estuary, const struct options *options)
{
    struct estuary_plan plan = estuary->start;
    options_climb(options, &plan);
    options_tidy(options, &plan);
    return (struct solver_par){plan, estuary_score(estuary, &plan).ticks};
}

static bool is_worth_playing(const struct estuary *estuary, int64_t par_ticks, int64_t climb_ticks)
{
    return par_ticks != SIM_NEVER && estuary_medal(par_ticks, climb_ticks) != ESTUARY_GOLD &&
           estuary_score(estuary, &estuary->start).ticks >= par_ticks * START_LEAST_PCT / 100;
}

struct estuary *solver_find(const struct estuary_id *id, struct solver_par *par,
                            solver_progress_fn *progress, void *context)
{
    struct search_progress bar = {progress, context, 0, 0};
    for (int attempt = 0;; attempt++) {
        struct estuary *estuary = estuary_make(id, attempt);
        struct options options;
        options_open(&options, estuary);
        *par = climb(estuary, &options);
        const int64_t climb_ticks = par->ticks;
        bar.from_pct = bar.to_pct;
        bar.to_pct += (100 - bar.to_pct) * ATTEMPT_SHARE_PCT / 100;
        const bool finished = search_improve(&options, 1, 0, &bar, par);
        options_close(&options);
        /* A lesson is meant to be easy. Most attempts pass, so the last is never reached. */
        if (finished && (id->lesson > 0 || attempt == ESTUARY_ATTEMPTS - 1 ||
                         is_worth_playing(estuary, par->ticks, climb_ticks)))
            return estuary;
        estuary_free(estuary);
        if (!finished)
            return NULL;
    }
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
