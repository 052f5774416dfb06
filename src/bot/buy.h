/* What a bot buys by hand: everything while the mill is new, and later only what lasts. */
#ifndef BOT_BUY_H
#define BOT_BUY_H

#include "bot/player.h"

/* Whether the crank still adds enough to the income to be worth the wrist. */
bool bot_crank_pays(const struct bot *bot);

/* Buys what pays back soonest, counting the wait for it, and saves for what it cannot afford. */
void bot_buy_by_hand(struct bot *bot);

/* Spends what resets give, on what outlasts them. */
void bot_buy_lasting(struct bot *bot);

#endif
