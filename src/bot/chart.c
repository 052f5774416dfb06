#include "bot/chart.h"

#include "bot/voyage.h"
#include "query/world/ports.h"

enum {
    CHART_MEANS_STEP = 2, /* by which the means must grow before a return is planned again */
    CHART_ALL_WON = 1000,
};

/* A rough measure of what the bot has to sail with. Planning is slow, so a port is looked at again
 * only for every second ship; and, once all ports are won, for every one. */
static int chart_means(const struct sim *sim)
{
    PACK_EACH (query_pack(sim), PACK_PORT, port)
        if (query_count(sim, port) == 0)
            return query_ships(sim);
    return CHART_ALL_WON + CHART_MEANS_STEP * query_ships(sim);
}

static bool chart_offers(const struct bot *bot, int port, bool won)
{
    struct query_port facts;
    if (!query_seen(bot_look(bot), port) || bot_avoids(bot, port))
        return false;
    query_port(bot_look(bot), port, &facts);
    return facts.open && facts.won == won;
}

static bool chart_sail_on(struct bot *bot)
{
    const int means = chart_means(bot_look(bot));
    PACK_EACH (query_pack(bot_look(bot)), PACK_PORT, port)
        if (chart_offers(bot, port, false) && bot_sail_to(bot, port, SIM_NEVER)) {
            bot->mind->means_tried[port] = means;
            return true;
        }
    return false;
}

/* When no port falls to carelessness, the bot takes a little more trouble, and then more. */
static bool chart_sail_on_with_care(struct bot *bot)
{
    static const enum bot_skill last_resorts[] = {BOT_LAYOUT, BOT_SLUICES};
    struct bot_mind *mind = bot->mind;
    const unsigned neglected = mind->neglected;
    mind->tinkers = bot_neglects(bot, BOT_SLUICES);
    bool sailed = mind->tinkers && chart_sail_on(bot);
    for (size_t i = 0; i < sizeof last_resorts / sizeof *last_resorts && !sailed; i++)
        if (bot_neglects(bot, last_resorts[i])) {
            mind->neglected &= ~BOT_SKILL_BIT(last_resorts[i]);
            sailed = chart_sail_on(bot);
        }
    mind->neglected = neglected;
    mind->tinkers = false;
    return sailed;
}

static bool chart_sail_back(struct bot *bot)
{
    const int means = chart_means(bot_look(bot));
    PACK_EACH (query_pack(bot_look(bot)), PACK_PORT, port) {
        const int held = query_medals(bot_look(bot), port);
        const int64_t ticks =
            held < PACK_METALS ? bot_thing(bot, port)->port.medals[held].ticks : 0;
        if (ticks == 0 || means < bot->mind->means_tried[port] + CHART_MEANS_STEP ||
            !chart_offers(bot, port, true))
            continue;
        bot->mind->means_tried[port] = means;
        if (bot_sail_to(bot, port, ticks))
            return true;
    }
    return false;
}

bool bot_sail(struct bot *bot)
{
    return chart_sail_on(bot) || chart_sail_on_with_care(bot) || chart_sail_back(bot);
}
