#include "bot/lasting.h"

#include <math.h>
#include <stdlib.h>

#include "bot/layout.h"
#include "query/resources.h"
#include "query/shop.h"
#include "query/world/gate.h"

#define LASTING_SAVING_SHARE 0.25 /* of a reset's gain, the most for what can wait */
#define LASTING_UNSEEN_WORTH 0.3  /* taken on trust from what changes no rate, such as a ship */
#define LASTING_LEAST_WORTH 0.01
#define LASTING_GAIN_WEIGHT                                                                        \
    4.0 /* a reset's gain is a root of the output, so it counts for more                           \
         */

/* Returns the largest share of any resource that a lasting thing would cost, or more than 1 if the
 * bot should not buy it. The share is scaled up for generators, and for upgrades of a branch that
 * is not chosen, because those can wait. */
static double lasting_share(const struct bot *bot, int thing)
{
    const struct sim *sim = bot_look(bot);
    const struct pack_thing *it = bot_thing(bot, thing);
    if (it->lasts == 0 || bot_avoids(bot, thing))
        return INFINITY;
    struct query_row row;
    query_row(sim, thing, &row);
    if (!row.affordable)
        return INFINITY;
    double share = 0.0;
    for (int i = 0; i < row.price.count; i++) {
        const struct pack_amount part = row.price.items[i];
        share =
            fmax(share, num_to_double(num_div(part.amount, query_holding(sim, part.thing).amount)));
    }
    const bool can_wait =
        it->kind == PACK_GENERATOR || (it->with != PACK_NONE && query_count(sim, it->with) == 0);
    return can_wait ? share / LASTING_SAVING_SHARE : fmin(share, 1.0);
}

static double lasting_score(const struct bot *bot, const struct bot_aim *aim)
{
    const struct sim *sim = bot_look(bot);
    double score = bot_score(bot, aim);
    PACK_EACH (query_pack(sim), PACK_LAYER, layer) {
        struct query_reset reset;
        query_reset(sim, layer, &reset);
        score += LASTING_GAIN_WEIGHT * num_log10(num_add(reset.gain, NUM_ONE));
    }
    return score;
}

/* Returns what buying it adds to the mill's score, once the race and the sluices are set for it. */
static double lasting_worth(struct bot *bot, int thing)
{
    const struct bot_aim aim = bot_aim(bot);
    struct bot *on_copy = bot_on_copy(bot);
    bot_do(on_copy, "buy %s", bot_id(bot, thing));
    if (bot_mill_fingerprint(on_copy) != bot_mill_fingerprint(bot))
        bot_mend_layout(on_copy, aim);
    const double worth = lasting_score(on_copy, &aim) - lasting_score(bot, &aim);
    return fabs(worth) < BOT_MARGIN ? LASTING_UNSEEN_WORTH : fmax(worth, LASTING_LEAST_WORTH);
}

static bool lasting_buy_best(struct bot *bot, struct query_things *shelf)
{
    query_shop(bot_look(bot), QUERY_GENERATORS | QUERY_LASTING, shelf);
    int count = 0;
    double total_share = 0.0;
    for (int i = 0; i < shelf->count; i++) {
        const double share = lasting_share(bot, shelf->items[i]);
        if (share <= 1.0) {
            shelf->items[count++] = shelf->items[i];
            total_share += share;
        }
    }
    const bool weighs = total_share > 1.0 && !bot_neglects(bot, BOT_CHOICES);
    int best = PACK_NONE;
    double best_value = 0.0;
    for (int i = 0; i < count; i++) {
        const int thing = shelf->items[i];
        const double value = (weighs ? lasting_worth(bot, thing) : 1.0) / lasting_share(bot, thing);
        if (value > best_value * (1.0 + BOT_MARGIN)) {
            best = thing;
            best_value = value;
        }
    }
    return best != PACK_NONE && bot_do(bot, "buy %s", bot_id(bot, best));
}

void bot_buy_lasting(struct bot *bot)
{
    struct query_things shelf = {0};
    while (lasting_buy_best(bot, &shelf))
        continue;
    free(shelf.items);
}
