/* Laying out the race as a person does: move one work, look, and keep the move if it helps. */
#ifndef BOT_LAYOUT_H
#define BOT_LAYOUT_H

#include "bot/aim.h"

/* Sets the best layout that it finds, for the mill where the bot is. */
void bot_lay_out(struct bot *bot);
/* The same in half the time, for any aim, with no regard to the layout that is there. */
void bot_lay_out_for(struct bot *bot, struct bot_aim aim);

/* Differs when the race has changed enough to be worth another look. */
uint64_t bot_race_mark(const struct bot *bot);

#endif
