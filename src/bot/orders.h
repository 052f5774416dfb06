/* What a bot tells the foreman. */
#ifndef BOT_ORDERS_H
#define BOT_ORDERS_H

#include "bot/player.h"

/* Gives the standing orders, unless they stand already. With `by_hand`, the foreman gets only the
 * small change. */
void bot_give_orders(struct bot *bot, bool by_hand);

#endif
