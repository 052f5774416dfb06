/* Finds a layout for the millrace by hill climbing: move one work, and keep the move if the score
 * rises. */
#ifndef BOT_LAYOUT_H
#define BOT_LAYOUT_H

#include "bot/aim.h"

/* Sets the best layout and table that it finds, for the mill where the bot is. */
void bot_lay_out(struct bot *bot);
/* Sets both for any aim. It takes half the time, because it does not search from the present
 * layout. */
void bot_lay_out_for(struct bot *bot, struct bot_aim aim);
/* Searches only from the present layout, which is quicker still. */
void bot_mend_layout(struct bot *bot, struct bot_aim aim);

/* Returns a number that changes when the race or the sluices need to be thought about again. */
uint64_t bot_mill_fingerprint(const struct bot *bot);

#endif
