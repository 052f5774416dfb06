#include "bot/voyage.h"

#include <math.h>
#include <stdlib.h>

#include "bot/layout.h"
#include "bot/route.h"
#include "query/shop.h"
#include "query/world/gate.h"
#include "query/world/ports.h"

enum {
    VOYAGE_GROUPS_MAX = 4,
    VOYAGE_GLANCE_TICKS = 10 * BOT_MINUTE_TICKS,
    VOYAGE_TIMEOUT_TICKS = 24 * BOT_HOUR_TICKS, /* for a port with no season */
    VOYAGE_CHAINS_MAX = 48,                     /* tried for one port */
    VOYAGE_LOST = 1000,                         /* added to a score: more than any win's */
};

/* The weights to give to resources that are not in the goal. The first keeps every resource coming,
 * and the last favours only the goal. */
#define VOYAGE_EVEN_WEIGHT 0.8
#define VOYAGE_NARROW_WEIGHT 0.2

struct voyage_plan {
    struct bot_chain chain; /* whose place is the port */
    int choice[VOYAGE_GROUPS_MAX];
    double side_weight; /* for the layout */
    double score; /* lower is better: hours to win, or VOYAGE_LOST and the powers of ten lacking */
};

static bool voyage_won(const struct voyage_plan *plan)
{
    return plan->score < (double)VOYAGE_LOST;
}

/* One who neglects a skill stops using it at the first plan that wins. */
static bool voyage_will_do(const struct bot *bot, enum bot_skill skill,
                           const struct voyage_plan *plan)
{
    return bot_neglects(bot, skill) && voyage_won(plan);
}

static bool voyage_begin(struct bot *bot, const struct voyage_plan *plan)
{
    const char *port = bot_id(bot, plan->chain.place);
    bot_route_only(bot, &plan->chain);
    if (!bot_do(bot, "sail %s", port))
        return false;
    if (query_here(bot_look(bot)) == PACK_NONE)
        bot_do(bot, "go %s", port);
    for (int i = 0; i < VOYAGE_GROUPS_MAX; i++)
        if (plan->choice[i] != PACK_NONE && query_count(bot_look(bot), plan->choice[i]) == 0)
            bot_do(bot, "choose %s", bot_id(bot, plan->choice[i]));
    struct bot_aim aim = bot_aim(bot);
    aim.side_weight = plan->side_weight;
    bot_lay_out_for(bot, aim);
    return true;
}

static double voyage_score(const struct sim *sim, int port)
{
    int count = 0;
    const struct sim_run *runs = query_runs(sim, &count);
    while (count > 0 && runs[count - 1].thing != port)
        count--;
    if (count == 0 || query_voyage(sim).port != PACK_NONE)
        return INFINITY;
    const struct sim_run *run = &runs[count - 1];
    if (run->won)
        return (double)run->length_ticks / (double)BOT_HOUR_TICKS;
    const double lost = VOYAGE_LOST;
    return lost + (num_is_zero(run->gain) ? lost : -num_log10(run->gain));
}

/* Forecasts `plan`, but no further than `best` took to win, and keeps the better in `best`. */
static void voyage_try(struct bot *bot, struct voyage_plan plan, struct voyage_plan *best)
{
    struct bot *on_copy = bot_on_copy(bot);
    if (!voyage_begin(on_copy, &plan))
        return;
    const double limit_ticks =
        voyage_won(best) ? best->score * (double)BOT_HOUR_TICKS : (double)VOYAGE_TIMEOUT_TICKS;
    for (int64_t ticks = 0;
         (double)ticks < limit_ticks && query_voyage(bot_look(on_copy)).port != PACK_NONE;
         ticks += VOYAGE_GLANCE_TICKS)
        bot_wait(on_copy, VOYAGE_GLANCE_TICKS);
    plan.score = voyage_score(bot_look(on_copy), plan.chain.place);
    if (plan.score < best->score - BOT_MARGIN)
        *best = plan;
}

/* Tries the shortest chains first. Once one wins, only it is lengthened. */
static void voyage_try_chains(struct bot *bot, struct voyage_plan *best)
{
    struct bot_chain chains[VOYAGE_CHAINS_MAX] = {best->chain};
    int count = 1;
    for (int next = 0; next < count; next++) {
        const struct bot_chain *stem = &chains[next];
        if (stem->length >= query_ships(bot_look(bot)) ||
            (voyage_won(best) && memcmp(stem, &best->chain, sizeof *stem) != 0))
            continue;
        PACK_EACH (query_pack(bot_look(bot)), PACK_PORT, port) {
            if (count == VOYAGE_CHAINS_MAX || voyage_will_do(bot, BOT_ROUTES, best) ||
                !bot_chain_takes(bot, stem, port))
                continue;
            struct voyage_plan plan = *best;
            plan.chain = *stem;
            plan.chain.port[plan.chain.length++] = port;
            chains[count++] = plan.chain;
            voyage_try(bot, plan, best);
        }
    }
}

static void voyage_try_choices(struct bot *bot, const struct query_things *groups,
                               struct voyage_plan *best)
{
    struct query_things choices = {0};
    for (int group = 0; group < groups->count && group < VOYAGE_GROUPS_MAX; group++) {
        const int tried = best->choice[group];
        query_group_choices(bot_look(bot), groups->items[group], &choices);
        for (int i = 0; i < choices.count; i++) {
            struct voyage_plan plan = *best;
            plan.choice[group] = choices.items[i];
            if (choices.items[i] != tried && !voyage_will_do(bot, BOT_CHOICES, best) &&
                !bot_avoids(bot, choices.items[i]))
                voyage_try(bot, plan, best);
        }
    }
    free(choices.items);
}

/* The choices that home would take into its next run. */
static struct voyage_plan voyage_as_at_home(const struct bot *bot,
                                            const struct query_things *groups, int port)
{
    struct voyage_plan plan = {
        .chain = {.place = port}, .side_weight = VOYAGE_EVEN_WEIGHT, .score = INFINITY};
    for (int i = 0; i < VOYAGE_GROUPS_MAX; i++)
        plan.choice[i] =
            i < groups->count ? query_group(bot_look(bot), groups->items[i]).picked : PACK_NONE;
    return plan;
}

bool bot_sail_to(struct bot *bot, int port, int64_t within_ticks)
{
    struct query_things groups = {0};
    query_groups(bot_look(bot), &groups);
    struct voyage_plan best = voyage_as_at_home(bot, &groups, port);
    voyage_try(bot, best, &best);
    voyage_try_chains(bot, &best);
    voyage_try_choices(bot, &groups, &best);
    free(groups.items);
    struct voyage_plan narrow = best;
    narrow.side_weight = VOYAGE_NARROW_WEIGHT;
    if (!bot_neglects(bot, BOT_LAYOUT))
        voyage_try(bot, narrow, &best);
    return voyage_won(&best) && best.score <= (double)within_ticks / (double)BOT_HOUR_TICKS &&
           voyage_begin(bot, &best);
}
