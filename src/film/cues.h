/* The plan of a film: which moment of the game each still shows, and what goes with it. It is
 * worked out from the game's last state alone, so a film can start before its ledger is read.
 *
 * Film time is spent on the logarithm of the game's age, and on each thing that happened for the
 * first time. So the first hours last, and a quiet year passes quickly. */
#ifndef FILM_CUES_H
#define FILM_CUES_H

#include "query/known.h"

enum {
    FILM_STILL_MS = 100,
    FILM_STILLS_MAX = 600,
};

struct film_cue {
    int64_t tick;
    int shot;     /* the port, reset, notch or ending on which the film dwells; or PACK_NONE */
    int shot_age; /* in stills since it came on show */
    int page;     /* the story beat on show, or PACK_NONE */
    int page_age;
    bool chapter; /* a shot or a turning point of the story begins here */
};

/* Plans from tick 0 to `end_tick`, which is not after the game's own. Returns how many stills there
 * are. Their ticks never fall. */
int film_cues_plan(const struct sim *last, int64_t end_tick, struct film_cue cues[FILM_STILLS_MAX]);

#endif
