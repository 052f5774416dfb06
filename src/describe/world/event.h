/* The words for a great moment: a reset, a notch turned, a port won, a turning point in the
 * story or an ending. */
#ifndef DESCRIBE_WORLD_EVENT_H
#define DESCRIBE_WORLD_EVENT_H

#include "describe/context.h"

/* How many layers, ports and endings the player had when last looked at. Starts as {0}. */
struct describe_tallies {
    bool counted;
    int64_t counts[3];
    int medals;
};

/* Brings the tallies up to date. Returns the layer, port or ending that the player has just reached
 * by their own doing, or PACK_NONE. */
int describe_event_since(const struct sim *sim, struct describe_tallies *tallies);
/* Adds the title, the gain and the story of the latest such moment for that thing. */
void describe_event(const struct describe_context *context, int thing, struct rows *rows);

/* Adds the title and the text of a story beat that has a card. The second form does so for each
 * that came after `after_tick`. */
void describe_card(const struct sim *sim, int beat, struct rows *rows);
void describe_cards_since(const struct sim *sim, int64_t after_tick, struct rows *rows);
/* Adds what became of each person, as things stand. */
void describe_epilogues(const struct sim *sim, int ending, struct rows *rows);

#endif
