/* A bot that goes on after its first ending, and then sails the open sea too. It waits until then
 * so that the campaign's balance is measured without laurels or gifts. */
#ifndef BOT_SEA_H
#define BOT_SEA_H

#include "bot/bot.h"

/* As bot_play, but no ending stops it. */
bool bot_play_on(enum bot_habit habit, const struct bot_player *player, int64_t until_tick);

#endif
