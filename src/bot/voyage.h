/* Planning a voyage with the almanac: which port, which imports, which choices. */
#ifndef BOT_VOYAGE_H
#define BOT_VOYAGE_H

#include "bot/player.h"

/* Finds the first port not yet won for which it has a winning plan, sails there, sets up that mill
 * and goes home. Ships that the voyage does not need are left free. Returns false, with nothing
 * changed, if there is no such port. */
bool bot_sail(struct bot *bot);

#endif
