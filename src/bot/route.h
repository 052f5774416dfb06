/* Chains of ships: to home, and to a port about to be tried. */
#ifndef BOT_ROUTE_H
#define BOT_ROUTE_H

#include "bot/player.h"

enum {
    BOT_CHAIN_MAX = 6
};

/* A ship from port[0] to `place`, one from port[1] to port[0], and so on. */
struct bot_chain {
    int place;
    int length;
    int port[BOT_CHAIN_MAX];
};

/* Returns whether a ship from `port` could extend the chain, if a ship were free. */
bool bot_chain_takes(const struct bot *bot, const struct bot_chain *chain, int port);
/* Routes the chain, and calls in every other ship. */
void bot_route_only(struct bot *bot, const struct bot_chain *chain);

/* These route the best chain to home: of the free ships, and of all. */
void bot_route_home(struct bot *bot);
void bot_route_afresh(struct bot *bot);
/* The same, with the race laid out again for each chain that changes its sites or its fall. Without
 * that, the chain for which the race was built always looks best. It is much slower. */
void bot_route_with_layout(struct bot *bot);

#endif
