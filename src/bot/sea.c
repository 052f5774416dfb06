/* The bot of bot.c plays home. This file stands between it and the game, and looks to the sea each
 * time that it has waited. */
#include "bot/sea.h"

#include "estuary/landfall.h"
#include "query/world/sea.h"
#include "solver/par.h"

struct sailor {
    const struct bot_player *game;
    enum bot_habit habit;
};

static const struct sim *look(void *context)
{
    const struct sailor *sailor = context;
    return sailor->game->look(sailor->game->context);
}

static bool command(void *context, const char *line)
{
    const struct sailor *sailor = context;
    return sailor->game->command(sailor->game->context, line);
}

static bool avoids(void *context, int thing)
{
    const struct sailor *sailor = context;
    return sailor->game->avoids != NULL && sailor->game->avoids(sailor->game->context, thing);
}

static bool has_ended(const struct sim *sim)
{
    PACK_EACH (query_pack(sim), PACK_ENDING, ending)
        if (query_first_tick(sim, ending) != SIM_NEVER)
            return true;
    return false;
}

/* It takes the offers in turn, plays par's plan, and keeps gifts while there is room. */
static void make_landfall(struct sailor *sailor)
{
    const int index = (int)(query_sea(look(sailor)).now.wins % SIM_SEA_OFFERS);
    const struct estuary_id id = query_sea_offer(look(sailor), index);
    struct solver_par par;
    struct estuary *estuary = solver_find(&id, &par, NULL, NULL);
    struct text line = {0};
    if (estuary_landfall(estuary, &par.plan, par.ticks, &line, NULL))
        (void)command(sailor, text_string(&line));
    const int gift = query_sea(look(sailor)).now.gift;
    if (gift != PACK_NONE)
        (void)command(sailor, query_line("gift keep %s", query_id(look(sailor), gift)).text);
    text_free(&line);
    estuary_free(estuary);
}

static bool wait_and_sail(void *context, int64_t tick)
{
    struct sailor *sailor = context;
    if (!sailor->game->wait(sailor->game->context, tick))
        return false;
    if (bot_next_visit(sailor->habit, tick) == tick && query_sea_arrived(look(sailor)) &&
        has_ended(look(sailor)))
        make_landfall(sailor);
    return true;
}

bool bot_play_on(enum bot_habit habit, const struct bot_player *player, int64_t until_tick)
{
    struct sailor sailor = {player, habit};
    const struct bot_player seat = {&sailor, look, command, wait_and_sail, avoids};
    while (query_tick(look(&sailor)) < until_tick)
        if (!bot_play(habit, &seat, until_tick))
            return false;
    return true;
}
