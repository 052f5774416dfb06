/* What a bot buys by hand, while the mill is new. */
#ifndef BOT_BUY_H
#define BOT_BUY_H

#include "bot/player.h"

/* Returns whether cranking still adds a worthwhile share to the income. */
bool bot_crank_pays(const struct bot *bot);

/* Buys what pays back soonest, counting the wait for it, and saves for what it cannot afford. */
void bot_buy_by_hand(struct bot *bot);

#endif
