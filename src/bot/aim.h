/* The resources that a bot wants, and a quick estimate of how well a mill will make them. */
#ifndef BOT_AIM_H
#define BOT_AIM_H

#include "bot/player.h"

struct bot_aim {
    bool wanted[PACK_RESOURCES_MAX];
    double side_weight; /* of the other goods, which matter only as the price of builders */
};

/* On a voyage, the bot wants the resources in the port's goal. At home, it wants those that a
 * reachable ending needs and those from which resets work out their gain. */
struct bot_aim bot_aim(const struct bot *bot);

#define BOT_ENDING_PROMISE 1000.0 /* added to the score of what brings an ending into reach */

/* Returns an ending that lacks only amounts of resources, or PACK_NONE. */
int bot_ending_in_reach(const struct bot *bot);

/* Scores a mill in powers of ten. Scores can be compared only between arrangements of the same
 * mill. The score uses what one of each generator makes, so it works before anything is bought. */
double bot_score(const struct bot *bot, const struct bot_aim *aim);
/* The score of one who neglects the layout: which goods the works make at all, and then how many
 * works there are. */
double bot_careless_score(const struct bot *bot, const struct bot_aim *aim);

#endif
