/* Completing a game command, at the prompt or in a shell. */
#ifndef QUERY_COMPLETE_H
#define QUERY_COMPLETE_H

#include "query/known.h"

/* Adds to `words`, each on a line, all that the last word of `line` could become; after a space
 * that word is empty. Returns the offset in `line` at which it starts. */
size_t query_complete(const struct sim *sim, const char *line, struct text *words);

/* The command that a line begins with, for its usage and help; or NULL. */
const struct sim_verb_info *query_verb_of(const char *line);
/* For listing them all, from 0 to SIM_VERBS - 1; and whether the player has a use for it yet. */
const struct sim_verb_info *query_verb(enum sim_verb verb);
bool query_verb_known(const struct sim *sim, enum sim_verb verb);

#endif
