#include "bot/run.h"

#include <math.h>
#include <stdlib.h>

#include "bot/aim.h"
#include "bot/lasting.h"
#include "bot/layout.h"
#include "bot/orders.h"
#include "bot/route.h"
#include "query/gate.h"
#include "query/resources.h"
#include "query/shop.h"

enum {
    RUN_SHORTEST_TICKS = 2 * BOT_MINUTE_TICKS,
    RUN_TRIAL_TICKS = 15 * BOT_MINUTE_TICKS,
};

/* Scores a choice by playing a copy with it for a while, and summing the powers of ten made of each
 * wanted resource. */
static double run_score_choice(struct bot *bot, int choice)
{
    struct query_row row;
    query_row(bot_look(bot), choice, &row);
    if (row.bar == SIM_BLOCKER_LOCKED || bot_avoids(bot, choice))
        return -INFINITY;
    if (bot_neglects(bot, BOT_CHOICES))
        return 0.0;
    struct bot *on_copy = bot_on_copy(bot);
    if (query_count(bot_look(on_copy), choice) == 0)
        bot_do(on_copy, "choose %s", bot_id(bot, choice));
    bot_buy_lasting(on_copy);
    bot_mend_layout(on_copy, bot_aim(bot));
    bot_wait(on_copy, RUN_TRIAL_TICKS);

    const struct bot_aim aim = bot_aim(bot);
    const struct sim *sim = bot_look(on_copy);
    double score = 0.0;
    PACK_EACH (query_pack(sim), PACK_RESOURCE, resource) {
        const struct num made =
            num_sub(query_ever(sim, resource), query_ever(bot_look(bot), resource));
        score += (aim.wanted[resource] ? 1.0 : 0.01) * num_log10(num_add(made, NUM_ONE));
    }
    return score;
}

static void run_choose_in(struct bot *bot, int group)
{
    struct query_things choices = {0};
    query_group_choices(bot_look(bot), group, &choices);
    int best = PACK_NONE;
    double best_score = -INFINITY;
    for (int i = 0; i < choices.count; i++) {
        const double score = run_score_choice(bot, choices.items[i]);
        if (score > best_score + BOT_MARGIN) {
            best = choices.items[i];
            best_score = score;
        }
    }
    if (best != PACK_NONE && query_count(bot_look(bot), best) == 0)
        bot_do(bot, "choose %s", bot_id(bot, best));
    free(choices.items);
}

static void run_choose(struct bot *bot, bool afresh)
{
    struct query_things groups = {0};
    query_groups(bot_look(bot), &groups);
    for (int i = 0; i < groups.count; i++) {
        const struct query_group group = query_group(bot_look(bot), groups.items[i]);
        if (group.open && (afresh || group.held == PACK_NONE))
            run_choose_in(bot, groups.items[i]);
    }
    free(groups.items);
}

void bot_choose(struct bot *bot)
{
    run_choose(bot, false);
}

static void run_set_up(struct bot *bot, bool choosing)
{
    bot_give_orders(bot, false);
    run_choose(bot, choosing);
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

/* Turns the notch and routes the ships again. Returns the mill's score afterwards. */
static double run_turn(struct bot *bot, int notch)
{
    if (!bot_do(bot, "turn %s", bot_id(bot, notch)))
        return -INFINITY;
    bot_unroute(bot);
    return bot_route_home(bot);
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
        const double score =
            bot_neglects(bot, BOT_NOTCHES) ? 0.0 : run_turn(bot_on_copy(bot), notch);
        if (score > best_score + BOT_MARGIN) {
            best = notch;
            best_score = score;
        }
    }
    if (best == PACK_NONE)
        return false;
    run_turn(bot, best);
    run_set_up(bot, true);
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
