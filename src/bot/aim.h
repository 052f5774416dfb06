/* What a bot wants, and how good a mill looks for it at a glance. */
#ifndef BOT_AIM_H
#define BOT_AIM_H

#include "bot/player.h"

struct bot_aim {
    bool wanted[PACK_RESOURCES_MAX];
    double side_weight; /* of the other goods, which matter only as the price of builders */
};

/* On a voyage, its goal. At home, what an ending in reach asks for and what the resets pay on. */
struct bot_aim bot_aim(const struct bot *bot);

/* An ending that now waits on nothing but amounts, or PACK_NONE. */
int bot_ending_in_reach(const struct bot *bot);

/* In powers of ten, and comparable only between arrangements of one mill. It goes by what one of
 * each thing makes, so it can judge a mill that has bought nothing yet. */
double bot_promise(const struct bot *bot, const struct bot_aim *aim);

#endif
