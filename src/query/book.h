/* What has happened so far: the day book, achievements and firsts. */
#ifndef QUERY_BOOK_H
#define QUERY_BOOK_H

#include "query/known.h"

/* The story beats that came after `after_tick` (-1 for all), in order of happening. Their words are
 * the pack's `text`, and their times query_first_tick. */
void query_story(const struct sim *sim, int64_t after_tick, struct query_things *beats);

struct query_achievement {
    bool earned;
    bool secret;     /* its condition names something that the player has not seen */
    double progress; /* from 0 to 1 */
};

struct query_achievement query_achievement(const struct sim *sim, int thing);
/* Those earned; then those that can be aimed at, the nearest first; then the secret ones. */
void query_achievements(const struct sim *sim, struct query_things *things);
int query_achievements_earned(const struct sim *sim);

/* Everything first bought, won, latched or done after `after_tick`, in order of happening. */
void query_firsts(const struct sim *sim, int64_t after_tick, struct query_things *things);
/* The same for the kinds from one to another. */
void query_firsts_of(const struct sim *sim, enum pack_kind from, enum pack_kind to,
                     int64_t after_tick, struct query_things *things);
/* As JSON spells it: the section's name, but "reset" for a layer and "challenge" for a port. */
const char *query_kind_name(enum pack_kind kind);

#endif
