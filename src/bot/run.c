#include "bot/run.h"

#include <math.h>
#include <stdlib.h>

#include "bot/aim.h"
#include "bot/choose.h"
#include "bot/lasting.h"
#include "bot/layout.h"
#include "bot/orders.h"
#include "bot/route.h"
#include "query/shop.h"
#include "query/world/gate.h"
#include "query/world/ports.h"

#define RUN_PORT_WORTH 2.0 /* in powers of ten */

enum {
    RUN_SHORTEST_TICKS = 2 * BOT_MINUTE_TICKS,
};

static void run_set_up(struct bot *bot, bool choosing)
{
    bot_give_orders(bot, false);
    bot_choose(bot, choosing);
    bot_buy_lasting(bot);
    bot_lay_out(bot);
}

static bool run_affordable(const struct bot *bot, int thing)
{
    struct query_row row;
    if (!query_seen(bot_look(bot), thing) || bot_avoids(bot, thing))
        return false;
    query_row(bot_look(bot), thing, &row);
    return row.affordable;
}

bool bot_reach_ending(struct bot *bot)
{
    PACK_EACH (query_pack(bot_look(bot)), PACK_ENDING, ending)
        if (run_affordable(bot, ending) && bot_do(bot, "buy %s", bot_id(bot, ending)))
            return true;
    return false;
}

static void run_turn(struct bot *bot, int notch)
{
    bot_do(bot, "turn %s", bot_id(bot, notch));
    bot_route_afresh(bot);
}

/* Scores the mill as it would be after a notch, with the ships, the race and the sluices set for
 * it. The ports that it leaves in reach count too, since later stages will want them. */
static double run_score_notch(struct bot *bot, int notch)
{
    if (bot_neglects(bot, BOT_NOTCHES))
        return 0.0;
    struct bot *on_copy = bot_on_copy(bot);
    const struct bot_aim aim = bot_aim(bot);
    run_turn(on_copy, notch);
    bot_lay_out_for(on_copy, aim);
    return bot_score(on_copy, &aim) +
           RUN_PORT_WORTH * query_longest_chain(bot_look(on_copy), PACK_NONE) +
           (bot_ending_in_reach(on_copy) != PACK_NONE ? BOT_ENDING_PROMISE : 0.0);
}

bool bot_turn_notch(struct bot *bot)
{
    if (bot_ending_in_reach(bot) != PACK_NONE)
        return false;
    int best = PACK_NONE;
    double best_score = -INFINITY;
    PACK_EACH (query_pack(bot_look(bot)), PACK_NOTCH, notch) {
        if (!run_affordable(bot, notch))
            continue;
        const double score = run_score_notch(bot, notch);
        if (score > best_score + BOT_MARGIN) {
            best = notch;
            best_score = score;
        }
    }
    if (best == PACK_NONE)
        return false;
    run_turn(bot, best);
    /* The old table hardly works on the new tide, so even one who neglects it has to tinker. */
    bot->mind->tinkers = true;
    run_set_up(bot, true);
    bot_route_with_layout(bot);
    bot->mind->tinkers = false;
    return true;
}

/* Whether the gain would pay for a notch or a lasting upgrade that cannot be had without it. */
static bool run_gain_buys(const struct bot *bot, const struct query_reset *reset)
{
    struct query_things shelf = {0};
    const bool turning = bot_ending_in_reach(bot) == PACK_NONE;
    query_shop(bot_look(bot), QUERY_LASTING | (turning ? QUERY_NOTCHES : 0), &shelf);
    bool buys = false;
    for (int i = 0; i < shelf.count && !buys; i++) {
        struct query_row row;
        query_row(bot_look(bot), shelf.items[i], &row);
        buys = row.bar == SIM_BLOCKER_NONE && !row.affordable && !bot_avoids(bot, row.thing) &&
               row.price.count == 1 && row.price.items[0].thing == reset->gives &&
               !num_less(num_add(reset->held, reset->gain), row.price.items[0].amount);
    }
    free(shelf.items);
    return buys;
}

static bool run_worth_resetting(const struct bot *bot, int layer, double share)
{
    const struct sim *sim = bot_look(bot);
    struct query_reset reset;
    query_reset(sim, layer, &reset);
    if (!reset.allowed || reset.gives == PACK_NONE || num_is_zero(reset.gain))
        return false;
    if (query_has(sim, PACK_FEATURE_AUTO_RESET) && !num_is_zero(reset.earned))
        return run_gain_buys(bot, &reset);
    return query_age_ticks(sim) >= RUN_SHORTEST_TICKS &&
           !num_less(reset.gain, num_mul(reset.earned, num_from_double(share)));
}

bool bot_reset(struct bot *bot, double share)
{
    const struct pack *pack = query_pack(bot_look(bot));
    for (int layer = pack->first[PACK_LAYER + 1] - 1; layer >= pack->first[PACK_LAYER]; layer--)
        if (query_seen(bot_look(bot), layer) && !bot_avoids(bot, layer) &&
            run_worth_resetting(bot, layer, share) && bot_do(bot, "reset %s", bot_id(bot, layer))) {
            if (!bot_turn_notch(bot))
                run_set_up(bot, !query_has(bot_look(bot), PACK_FEATURE_AUTO_RESET));
            return true;
        }
    return false;
}
