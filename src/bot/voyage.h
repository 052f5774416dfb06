/* Planning a voyage with the almanac: which imports, which choices, which layout and table. */
#ifndef BOT_VOYAGE_H
#define BOT_VOYAGE_H

#include "bot/player.h"

/* If it finds a plan that wins the port in time, it sails, sets up that mill and stays there. Ships
 * that the voyage does not need are left free. Otherwise it returns false, with nothing changed. */
bool bot_sail_to(struct bot *bot, int port, int64_t within_ticks);

#endif
