/* A game's timeline: when each thing was first bought, reached, done or won. */
#ifndef QUERY_FIRSTS_H
#define QUERY_FIRSTS_H

#include "sim/state.h"

struct query_first {
    int64_t at_ms;
    int thing;
    const char *kind; /* as in a pack, but "reset" for a layer and "challenge" for a port */
    const char *id;   /* the pack's */
};

/* Earliest first, and in the pack's order within a tick. The caller frees the array. */
struct query_first *query_firsts(const struct sim *sim, int *count);

#endif
