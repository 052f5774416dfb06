/* The parts of the story that a player acts in: letters, cards, epilogues and the readout. */
#ifndef QUERY_WORLD_STORY_H
#define QUERY_WORLD_STORY_H

#include "query/known.h"

/* Refills it with the letters that have come, oldest first. With `waiting_only`, it leaves out
 * those that have had an answer. */
void query_letters(const struct sim *sim, bool waiting_only, struct query_things *letters);
/* Refills it with the answers that a letter offers, in the pack's order. */
void query_answers(const struct sim *sim, int letter, struct query_things *answers);
/* The answer that a letter has had, or PACK_NONE. */
int query_answer_given(const struct sim *sim, int letter);
/* Whether the command `answer` would take it now. */
bool query_answer_is_open(const struct sim *sim, int answer);
bool query_any_letter_waits(const struct sim *sim);

/* Refills it with the beats that have a card and came after `after_tick`, in order of happening. */
void query_cards(const struct sim *sim, int64_t after_tick, struct query_things *beats);
/* Refills it with the epilogues for an ending: for each title, the first that applies now. */
void query_epilogues(const struct sim *sim, int ending, struct query_things *epilogues);
/* The first readout whose `needs` holds at home, or PACK_NONE. Sets `sum_ms` to its sum. */
int query_readout(const struct sim *sim, int64_t *sum_ms);

#endif
