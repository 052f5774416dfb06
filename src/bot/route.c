#include "bot/route.h"

#include <math.h>
#include <stdlib.h>

#include "base/checksum.h"
#include "bot/layout.h"
#include "query/world/millrace.h"
#include "query/world/ports.h"

/* Returns the place to which the chain's `link`th ship sails. */
static int route_place(const struct bot_chain *chain, int link)
{
    return link == 0 ? chain->place : chain->port[link - 1];
}

/* Returns the last place in the chain, to which another ship could be sent. */
static int route_end(const struct bot_chain *chain)
{
    return route_place(chain, chain->length);
}

bool bot_chain_takes(const struct bot *bot, const struct bot_chain *chain, int port)
{
    const struct sim *sim = bot_look(bot);
    if (chain->length == BOT_CHAIN_MAX || port == chain->place || !query_seen(sim, port) ||
        !query_lane(sim, port, route_end(chain)))
        return false;
    for (int i = 0; i < chain->length; i++)
        if (chain->port[i] == port)
            return false;
    struct query_port facts;
    query_port(sim, port, &facts);
    return facts.exports;
}

static void route_send(struct bot *bot, const struct bot_chain *chain)
{
    for (int i = 0; i < chain->length; i++)
        if (query_import(bot_look(bot), route_place(chain, i)) != chain->port[i])
            bot_do(bot, "route %s %s", bot_id(bot, chain->port[i]),
                   bot_id(bot, route_place(chain, i)));
}

static void route_recall(struct bot *bot, int place)
{
    if (query_import(bot_look(bot), place) != PACK_NONE)
        bot_do(bot, "unroute %s", bot_id(bot, place));
}

void bot_route_only(struct bot *bot, const struct bot_chain *chain)
{
    const struct pack *pack = query_pack(bot_look(bot));
    for (int i = pack->first[PACK_PORT]; i <= pack->first[PACK_PORT + 1]; i++) {
        const int place = i < pack->first[PACK_PORT + 1] ? i : PACK_NONE;
        int wanted = PACK_NONE;
        for (int link = 0; link < chain->length; link++)
            if (route_place(chain, link) == place)
                wanted = chain->port[link];
        if (query_import(bot_look(bot), place) != wanted)
            route_recall(bot, place);
    }
    route_send(bot, chain);
}

struct route_search {
    struct bot *bot; /* on_copy */
    struct bot_aim aim;
    struct bot_chain best;
    double best_score;
};

/* One who neglects the routes takes the first chain that keeps the most ships busy. */
static double route_score(const struct route_search *search)
{
    const bool ends = bot_ending_in_reach(search->bot) != PACK_NONE;
    const double score = bot_neglects(search->bot, BOT_ROUTES)
                             ? (double)query_ships_at_sea(bot_look(search->bot))
                             : bot_score(search->bot, &search->aim);
    return score + (ends ? BOT_ENDING_PROMISE : 0.0);
}

/* Lengthens the chain by the first port from `from` on that a free ship can reach. A place that
 * already takes an import is serving a voyage, and is left as it is. */
static bool route_lengthen(struct bot *bot, struct bot_chain *chain, int from)
{
    const struct sim *sim = bot_look(bot);
    const int end = route_end(chain);
    if (query_ships_at_sea(sim) >= query_ships(sim) || query_import(sim, end) != PACK_NONE)
        return false;
    for (int port = from; port < query_pack(sim)->first[PACK_PORT + 1]; port++)
        if (bot_chain_takes(bot, chain, port) &&
            bot_do(bot, "route %s %s", bot_id(bot, port), bot_id(bot, end))) {
            chain->port[chain->length++] = port;
            return true;
        }
    return false;
}

/* Steps through every chain, depth first. */
static bool route_next(struct bot *bot, struct bot_chain *chain)
{
    int from = query_pack(bot_look(bot))->first[PACK_PORT];
    while (!route_lengthen(bot, chain, from)) {
        if (chain->length == 0)
            return false;
        from = chain->port[--chain->length] + 1;
        route_recall(bot, route_end(chain));
    }
    return true;
}

/* Returns the best chain that the free ships can make to home, once all are called in if `afresh`.
 */
static struct bot_chain route_find(struct bot *bot, bool afresh)
{
    struct bot_chain chain = {.place = PACK_NONE};
    struct route_search search = {bot_on_copy(bot), bot_aim(bot), chain, 0.0};
    if (afresh)
        bot_route_only(search.bot, &chain);
    search.best_score = route_score(&search);
    while (route_next(search.bot, &chain)) {
        const double score = route_score(&search);
        if (score > search.best_score + BOT_MARGIN) {
            search.best = chain;
            search.best_score = score;
        }
    }
    return search.best;
}

void bot_route_home(struct bot *bot)
{
    const struct bot_chain chain = route_find(bot, false);
    route_send(bot, &chain);
}

void bot_route_afresh(struct bot *bot)
{
    const struct bot_chain chain = route_find(bot, true);
    bot_route_only(bot, &chain);
}

enum {
    ROUTE_SHAPES_MAX = 16
};

/* The best chain of those that give the race one shape. */
struct route_shape {
    uint64_t mark;
    struct bot_chain chain;
    double score;
};

static uint64_t route_shape_mark(const struct sim *sim)
{
    struct query_millrace race;
    struct query_things works = {0};
    query_millrace(sim, &race);
    query_works(sim, &works);
    uint64_t mark = checksum_int(checksum_int(CHECKSUM_START, race.sites), race.fall_ft);
    for (int i = 0; i < works.count; i++)
        mark = checksum_int(mark, query_fall_ft(sim, works.items[i]));
    free(works.items);
    return mark;
}

/* Returns how many shapes there are. */
static int route_list_shapes(struct bot *bot, struct route_shape shapes[ROUTE_SHAPES_MAX])
{
    struct bot_chain chain = {.place = PACK_NONE};
    const struct route_search search = {bot_on_copy(bot), bot_aim(bot), chain, 0.0};
    int count = 0;
    bot_route_only(search.bot, &chain);
    do {
        const struct route_shape shape = {route_shape_mark(bot_look(search.bot)), chain,
                                          route_score(&search)};
        int at = 0;
        while (at < count && shapes[at].mark != shape.mark)
            at++;
        if (at == count && count < ROUTE_SHAPES_MAX)
            shapes[count++] = shape;
        else if (at < count && shape.score > shapes[at].score + BOT_MARGIN)
            shapes[at] = shape;
    } while (route_next(search.bot, &chain));
    return count;
}

void bot_route_with_layout(struct bot *bot)
{
    if (bot_neglects(bot, BOT_ROUTES))
        return;
    struct route_shape shapes[ROUTE_SHAPES_MAX];
    struct route_search search = {NULL, bot_aim(bot), {.place = PACK_NONE}, -INFINITY};
    for (int i = 0, count = route_list_shapes(bot, shapes); i < count; i++) {
        search.bot = bot_on_copy(bot);
        bot_route_only(search.bot, &shapes[i].chain);
        bot_mend_layout(search.bot, search.aim);
        const double score = route_score(&search);
        if (score > search.best_score + BOT_MARGIN) {
            search.best = shapes[i].chain;
            search.best_score = score;
        }
    }
    bot_route_only(bot, &search.best);
    bot_mend_layout(bot, search.aim);
}
