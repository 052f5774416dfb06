/* Letters: story beats that have answers, of which the player may give one. */
#ifndef SIM_LETTERS_H
#define SIM_LETTERS_H

#include "sim/sim.h"

/* The answer that a letter has had, or PACK_NONE. */
int sim_answer_given(const struct sim *sim, int letter);

#endif
