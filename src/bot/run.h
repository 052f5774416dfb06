/* A bot's large decisions at home: resets, notches and endings. */
#ifndef BOT_RUN_H
#define BOT_RUN_H

#include "bot/player.h"

/* Each of these returns whether it acted. After a reset or a notch, it also sets up the new run. */
bool bot_reach_ending(struct bot *bot);
bool bot_turn_notch(struct bot *bot);
/* Resets when the gain is `share` of all earned so far or more, or would pay for something new. */
bool bot_reset(struct bot *bot, double share);

#endif
