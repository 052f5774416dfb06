/* A bot's spending: by hand while the mill is new, and then through the foreman. */
#ifndef BOT_BUY_H
#define BOT_BUY_H

#include "bot/player.h"

/* Whether the crank still adds enough to the income to be worth the wrist. */
bool bot_crank_pays(const struct bot *bot);

/* Buys what pays back soonest, counting the wait for it, and saves for what it cannot afford. */
void bot_buy_by_hand(struct bot *bot);

/* Spends what resets give, on what outlasts them. */
void bot_buy_lasting(struct bot *bot);

/* Gives the standing orders, unless they stand already. With `by_hand`, the foreman gets only the
 * small change. */
void bot_give_orders(struct bot *bot, bool by_hand);

#endif
