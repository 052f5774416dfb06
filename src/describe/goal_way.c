/* The way to the goal, in mill.h. Output grows so steeply that the plain share of a port's goal or
 * of a notch's price stays under 1% until the very end, so their bars follow the time instead. */
#include <math.h>

#include "describe/mill.h"
#include "describe/ports/outlook.h"
#include "predict/notch_wait.h"
#include "query/world/gate.h"
#include "query/world/ports.h"

enum {
    /* Only a command can change the time of a notch, and the player's own empty the cache. */
    NOTCH_KEEP_TICKS = 30 * 60 * SIM_TICKS_PER_S,
};

/* Amounts grow about as the eighth power of the time. */
static double as_time(double share)
{
    return sqrt(sqrt(sqrt(share)));
}

static bool waits_for_notch(const struct sim *sim, const struct query_goal *goal)
{
    const struct pack *pack = query_pack(sim);
    for (int i = 0; i < goal->term_count; i++) {
        const struct pack_term *term = &goal->terms[i];
        if (term->gauge != PACK_GAUGE_COUNT || query_holds(sim, (struct pack_cond){term, 1}))
            continue;
        const struct pack_thing *it = &pack->things[term->thing];
        if (term->thing == query_moon_layer(sim) ||
            (it->kind == PACK_TAG && it->members.count > 0 &&
             pack->things[it->members.things[0]].kind == PACK_NOTCH))
            return true;
    }
    return false;
}

static int64_t notch_tick(const struct describe_context *context)
{
    const int64_t now = query_tick(context->sim);
    struct describe_kept_notch afresh = {0};
    struct describe_kept_notch *kept = context->cache != NULL ? &context->cache->notch : &afresh;
    if (!kept->filled || now < kept->made_tick || now - kept->made_tick >= NOTCH_KEEP_TICKS)
        *kept = (struct describe_kept_notch){true, now,
                                             predict_notch_tick(context->trial, context->sim)};
    return kept->tick;
}

static struct describe_goal_way way_to_win(const struct describe_context *context,
                                           struct describe_goal_way way)
{
    const struct predict_voyage_forecast forecast = describe_outlook_here(context).forecast;
    const int64_t start_tick = query_voyage(context->sim).start_tick;
    if (forecast.fate == QUERY_FATE_WON)
        way.time = (struct predict_time){forecast.end_tick, true};
    way.share = way.time.tick == SIM_NEVER || way.time.tick <= start_tick
                    ? as_time(way.share)
                    : query_share(num_from_int(query_tick(context->sim) - start_tick),
                                  num_from_int(way.time.tick - start_tick));
    return way;
}

struct describe_goal_way describe_goal_way(const struct describe_context *context,
                                           const struct query_goal *goal)
{
    const struct describe_goal_way way = {goal->progress,
                                          predict_time_goal(describe_times(context))};
    if (query_here(context->sim) != PACK_NONE)
        return way_to_win(context, way);
    if (!waits_for_notch(context->sim, goal))
        return way;
    return (struct describe_goal_way){as_time(predict_notch_share(context->sim)),
                                      {notch_tick(context), false}};
}
