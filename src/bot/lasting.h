/* Spending what resets give, on things that outlast resets. */
#ifndef BOT_LASTING_H
#define BOT_LASTING_H

#include "bot/player.h"

/* Buys what gives the most for its price, until nothing more can be paid for. One who neglects its
 * choices buys the cheapest first. */
void bot_buy_lasting(struct bot *bot);

#endif
