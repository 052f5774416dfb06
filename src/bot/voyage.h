/* Planning a voyage with the almanac: which port, which imports, which choices. */
#ifndef BOT_VOYAGE_H
#define BOT_VOYAGE_H

#include "bot/player.h"

/* Sails for the first port not yet won that it sees a way to win, sets that mill up, and goes home.
 * Ships that the voyage does not need are left free. False, with nothing changed, if there is none.
 */
bool bot_sail(struct bot *bot);

#endif
