/* Where a bot sails next. */
#ifndef BOT_CHART_H
#define BOT_CHART_H

#include "bot/player.h"

/* Sails to the first new port that it can win or, failing that, back to one where it can win a
 * medal. It is left at the port. Returns false, with nothing changed, if there is neither. */
bool bot_sail(struct bot *bot);

#endif
