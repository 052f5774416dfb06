/* Voyages for a bot that will be away. */
#ifndef BOT_ITINERARY_H
#define BOT_ITINERARY_H

#include "bot/player.h"

/* Plans, on a copy, the voyages that could begin before `until_tick`, and starts them as an
 * itinerary. There must be no voyage under way. */
void bot_plan_itinerary(struct bot *bot, int64_t until_tick);

#endif
