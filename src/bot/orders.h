/* What a bot tells the foreman. */
#ifndef BOT_ORDERS_H
#define BOT_ORDERS_H

#include "bot/player.h"

/* Sets the standing orders, unless they are already set. With `by_hand`, the orders cover only
 * cheap things, and the bot buys the rest itself. */
void bot_give_orders(struct bot *bot, bool by_hand);

#endif
