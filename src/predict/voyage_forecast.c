#include "predict/voyage_forecast.h"

#include "describe/words.h"
#include "predict/forecast.h"
#include "query/foreman.h"
#include "query/gate.h"
#include "query/goal.h"
#include "query/millrace.h"
#include "query/ports.h"
#include "query/shop.h"
#include "sim/voyage/voyage.h"

enum {
    STRIDE_VISITS = 25, /* so that little is run past a win */
    SAME_TICKS = 30 * SIM_TICKS_PER_S,
};

/* In what follows `sim` is the real game, which gives the names, and `end` is the copy, aboard at
 * the last tick of the season. */

static bool is_unmade(const struct sim *sim, const struct sim *end, int thing)
{
    return thing != PACK_NONE && sim->pack->things[thing].kind == PACK_RESOURCE &&
           sim->pack->things[thing].lasts == 0 && query_seen(sim, thing) &&
           !sim_rises(query_mill(end), thing);
}

/* The first generator that is for sale, was never bought, and costs some of a resource. */
static int starved_of(const struct sim *sim, const struct sim *end, int resource)
{
    PACK_EACH (sim->pack, PACK_GENERATOR, generator) {
        struct query_row row;
        query_row(end, generator, &row);
        if (row.own > 0 || row.bar != SIM_BLOCKER_NONE || row.unplaced ||
            !query_seen(sim, generator))
            continue;
        for (int i = 0; i < row.price.count; i++)
            if (row.price.items[i].thing == resource)
                return generator;
    }
    return PACK_NONE;
}

static bool is_asked_for(struct pack_cond goal, int resource)
{
    for (int i = 0; i < goal.count; i++)
        if (goal.terms[i].thing == resource)
            return true;
    return false;
}

static void blame_goods(const struct sim *sim, const struct sim *end, struct pack_cond goal,
                        struct query_line *causes)
{
    PACK_EACH (sim->pack, PACK_RESOURCE, resource)
        if (is_unmade(sim, end, resource) && is_asked_for(goal, resource))
            query_line_join(causes, " ",
                            query_line("Nothing makes %s.", query_title(sim, resource)).text);
    PACK_EACH (sim->pack, PACK_RESOURCE, resource) {
        if (!is_unmade(sim, end, resource) || is_asked_for(goal, resource))
            continue;
        const int starved = starved_of(sim, end, resource);
        if (starved != PACK_NONE)
            query_line_join(causes, " ",
                            query_line("No %s is made, so no %s is bought.",
                                       query_title(sim, resource), query_title(sim, starved))
                                .text);
    }
}

static void blame_race(const struct sim *sim, const struct sim *end, struct query_line *causes)
{
    struct query_millrace race;
    query_millrace(end, &race);
    for (int site = 0; site < race.sites; site++)
        if (race.site[site].work != PACK_NONE && !race.site[site].working)
            query_line_join(causes, " ",
                            query_line("%s stands idle on site %d.",
                                       query_title(sim, race.site[site].work), site + 1)
                                .text);
}

static void blame_ships(const struct sim *sim, int port, struct query_line *causes)
{
    if (query_ships(sim) == 0 || query_import(sim, port) != PACK_NONE)
        return;
    PACK_EACH (sim->pack, PACK_PORT, from)
        if (query_lane(sim, from, port) && sim_exports(sim, from)) {
            query_line_join(causes, " ", "No ship calls here.");
            return;
        }
}

static void explain(const struct sim *sim, const struct sim *end, enum num_notation notation,
                    struct query_voyage_forecast *prospect)
{
    const int port = query_here(end);
    const struct pack_cond goal = sim->pack->things[port].port.goal;
    if (query_cond_seen(sim, goal))
        prospect->reached = query_progress_words(end, goal, notation);
    if (query_order_count(end) == 0 && query_has(sim, PACK_FEATURE_FOREMAN))
        query_line_join(&prospect->causes, " ", "The foreman has no orders.");
    blame_goods(sim, end, goal, &prospect->causes);
    blame_race(sim, end, &prospect->causes);
    blame_ships(end, port, &prospect->causes);
}

/* The queue may begin another voyage on the very tick that this one ends, even to the same port. */
static bool is_under_way(const struct sim *copy, struct query_voyage voyage)
{
    const struct sim_mill *away = &copy->mills[SIM_AWAY];
    return away->open && away->port == voyage.port && away->start_tick == voyage.start_tick;
}

/* Stops at `to_tick`, or soon after the voyage ends. False if the work allowed runs out first. */
static bool sail_on(struct query_trial *trial, struct query_voyage voyage, int64_t to_tick)
{
    for (int visits = 0; visits < QUERY_SCREEN_VISITS; visits += STRIDE_VISITS)
        if (query_trial_advance(trial, to_tick, STRIDE_VISITS) ||
            !is_under_way(query_trial_sim(trial), voyage))
            return true;
    return false;
}

/* Later runs and voyages may have ended too, so this one is known by when it began. */
static void read_result(const struct sim *end, struct query_voyage voyage,
                        struct query_voyage_forecast *prospect)
{
    int count = 0;
    const struct sim_run *runs = query_runs(end, &count);
    for (const struct sim_run *run = runs; run < runs + count; run++) {
        if (run->thing != voyage.port || run->end_tick - run->length_ticks != voyage.start_tick)
            continue;
        prospect->fate = run->won ? QUERY_FATE_WON : QUERY_FATE_LOST;
        prospect->end_tick = run->end_tick;
        prospect->share = run->gain;
    }
}

void query_voyage_forecast(struct query_trial *trial, const struct sim *sim, const char *line,
                           enum num_notation notation, struct query_voyage_forecast *prospect)
{
    const struct query_voyage voyage = query_voyage(sim);
    *prospect = (struct query_voyage_forecast){.fate = QUERY_FATE_UNKNOWN, .end_tick = SIM_NEVER};
    if (voyage.port == PACK_NONE)
        return;
    query_trial_begin(trial, sim);
    const struct sim *copy = query_trial_sim(trial);
    if (line != NULL && !query_trial_do(trial, line, NULL))
        return;
    (void)query_trial_do(trial, "resume", NULL);
    const bool ends = voyage.end_tick != SIM_NEVER && voyage.end_tick <= SIM_TICK_MAX;
    if (!sail_on(trial, voyage, ends ? voyage.end_tick - 1 : SIM_TICK_MAX))
        return;
    if (is_under_way(copy, voyage) && ends) {
        (void)query_trial_do(trial, query_line("go %s", query_id(sim, voyage.port)).text, NULL);
        explain(sim, copy, notation, prospect);
        query_trial_wait(trial, 1);
    }
    if (!is_under_way(copy, voyage))
        read_result(copy, voyage, prospect);
}

struct query_line query_voyage_forecast_words(const struct sim *sim,
                                              const struct query_voyage_forecast *prospect)
{
    struct query_line line = {0};
    if (prospect->fate == QUERY_FATE_WON) {
        const int64_t left_ticks = prospect->end_tick - query_tick(sim);
        line = query_line("wins in %s", query_countdown(left_ticks > 0 ? left_ticks : 0).text);
    } else if (prospect->fate == QUERY_FATE_LOST) {
        line = query_line("falls short");
        query_line_join(&line, ", at ", prospect->reached.text);
    }
    return line;
}

static struct query_line still_short_words(struct num before,
                                           const struct query_voyage_forecast *after)
{
    const struct num margin = num_from_double(1.05);
    const bool nearer = num_less(num_mul(before, margin), after->share);
    if (!nearer && !num_less(num_mul(after->share, margin), before))
        return query_line("as short as ever");
    struct query_line line = query_line("%s", nearer ? "short, but nearer" : "further short");
    query_line_join(&line, ", at ", after->reached.text);
    return line;
}

struct query_line query_voyage_forecast_change_words(const struct sim *sim,
                                                     const struct query_voyage_forecast *before,
                                                     const struct query_voyage_forecast *after)
{
    struct query_line line = query_voyage_forecast_words(sim, after);
    if (before->fate != after->fate || after->fate == QUERY_FATE_UNKNOWN)
        return line;
    if (after->fate == QUERY_FATE_LOST)
        return still_short_words(before->share, after);
    const int64_t saved_ticks = before->end_tick - after->end_tick;
    const int64_t gap_ticks = saved_ticks < 0 ? -saved_ticks : saved_ticks;
    if (gap_ticks < SAME_TICKS)
        query_line_add(&line, ", much as now");
    else
        query_line_add(&line, ", %s %s", query_rough(gap_ticks).text,
                       saved_ticks > 0 ? "sooner" : "later");
    return line;
}
