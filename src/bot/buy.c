#include "bot/buy.h"

#include <math.h>
#include <stdlib.h>

#include "base/mem.h"
#include "query/resources.h"
#include "query/shop.h"

#define BUY_CRANK_SHARE 0.1 /* of income, below which cranking stops */
#define BUY_UNSEEN_GAIN 0.3 /* taken on trust from an upgrade that changes no rate */
#define BUY_BUILDING_S 30.0 /* how far ahead a builder's work is counted */

static struct num buy_cranked(const struct sim *sim, int resource)
{
    struct sim_price yield;
    query_crank(sim, &yield);
    for (int i = 0; i < yield.count; i++)
        if (yield.items[i].thing == resource)
            return num_mul(yield.items[i].amount, num_from_int(query_pack(sim)->cranks_per_s));
    return NUM_ZERO;
}

bool bot_crank_pays(const struct bot *bot)
{
    const struct sim *sim = bot_look(bot);
    const struct pack_amounts crank = query_pack(sim)->crank;
    for (int i = 0; i < crank.count; i++) {
        const struct num income = query_holding(sim, crank.items[i].thing).income;
        if (num_less(num_mul(income, num_from_double(BUY_CRANK_SHARE)),
                     buy_cranked(sim, crank.items[i].thing)))
            return true;
    }
    return false;
}

/* Returns the seconds of income that a price takes, for its slowest resource. With `lacking`, only
 * the part that is not yet held is counted. */
static double buy_seconds(const struct sim *sim, const struct sim_price *price, bool lacking)
{
    double most_s = 0.0;
    for (int i = 0; i < price->count; i++) {
        const struct query_holding held = query_holding(sim, price->items[i].thing);
        const struct num income = num_add(held.income, buy_cranked(sim, held.resource));
        const struct num sum = num_sub(price->items[i].amount, lacking ? held.amount : NUM_ZERO);
        if (!num_is_zero(sum))
            most_s =
                num_is_zero(income) ? INFINITY : fmax(most_s, num_to_double(num_div(sum, income)));
    }
    return most_s;
}

/* Returns a rise in a rate as a share of the old rate or, for a generator, of its old amount. A
 * rise from zero counts as 1. */
static double buy_shift_gain(const struct sim *sim, struct predict_shift shift)
{
    const struct num more = num_sub(shift.after, shift.before);
    if (shift.thing < query_pack(sim)->first[PACK_GENERATOR])
        return num_less(more, shift.before) ? num_to_double(num_div(more, shift.before)) : 1.0;
    struct query_row row;
    query_row(sim, shift.thing, &row);
    const double share = num_to_double(num_div(more, num_add(row.amount, NUM_ONE)));
    return row.unplaced ? 0.0 : fmin(share * BUY_BUILDING_S, 1.0);
}

struct buy_offer {
    struct query_row row;
    double repaid_s;
};

static bool buy_weigh(struct bot *bot, struct buy_offer *offer)
{
    const struct sim *sim = bot_look(bot);
    const struct query_row *row = &offer->row;
    struct predict_change change;
    if (row->bar != SIM_BLOCKER_NONE || row->unplaced || bot_avoids(bot, row->thing) ||
        !predict_one_more(bot->trial, sim, row->thing, 1, &change))
        return false;
    double gain = change.count == 0 && row->kind == PACK_UPGRADE ? BUY_UNSEEN_GAIN : 0.0;
    for (int i = 0; i < change.count; i++)
        gain += buy_shift_gain(sim, change.shifts[i]);
    if (gain <= 0.0)
        return false;
    offer->repaid_s =
        buy_seconds(sim, &row->price, true) + buy_seconds(sim, &row->price, false) / gain;
    return row->affordable || isfinite(offer->repaid_s);
}

static int buy_compare(const void *left, const void *right)
{
    const struct buy_offer *a = left;
    const struct buy_offer *b = right;
    if (a->repaid_s != b->repaid_s)
        return a->repaid_s < b->repaid_s ? -1 : 1;
    return a->row.thing - b->row.thing;
}

/* Buys the thing, unless the bot is saving one of its resources for something better and it costs
 * more than a second of income. If the bot cannot pay, it starts saving for this thing too. */
static void buy_or_save(struct bot *bot, const struct query_row *row, bool *saving)
{
    bool clashes = false;
    for (int i = 0; i < row->price.count; i++)
        clashes |= saving[row->price.items[i].thing];
    if (clashes && buy_seconds(bot_look(bot), &row->price, false) > 1.0)
        return;
    if (row->affordable && bot_do(bot, "buy %s", bot_id(bot, row->thing)))
        return;
    for (int i = 0; i < row->price.count; i++)
        saving[row->price.items[i].thing] = true;
}

void bot_buy_by_hand(struct bot *bot)
{
    struct query_things shelf = {0};
    query_shop(bot_look(bot), QUERY_GENERATORS | QUERY_UPGRADES, &shelf);
    struct buy_offer *offers = mem_new((size_t)shelf.count, sizeof *offers);
    size_t count = 0;
    for (int i = 0; i < shelf.count; i++) {
        query_row(bot_look(bot), shelf.items[i], &offers[count].row);
        count += buy_weigh(bot, &offers[count]);
    }
    qsort(offers, count, sizeof *offers, buy_compare);
    bool saving[PACK_RESOURCES_MAX] = {false};
    for (size_t i = 0; i < count; i++)
        buy_or_save(bot, &offers[i].row, saving);
    free(offers);
    free(shelf.items);
}
