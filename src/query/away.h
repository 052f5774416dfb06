/* The report on an absence: the state after, less the state before. It covers the mill at home. */
#ifndef QUERY_AWAY_H
#define QUERY_AWAY_H

#include "query/known.h"

struct query_gain {
    int resource;
    struct num made; /* in the absence, spent or not */
    bool made_more;  /* `made` leaves out the runs that ended in the absence */
    struct num before;
    struct num after;
    struct num income_before;
    struct num income_after;
};

struct query_tally {
    int thing; /* bought by the queue and the foreman, or a layer that they reset */
    int64_t count;
};

struct query_away {
    int64_t length_ticks;
    bool same_run;  /* at home: there was no reset */
    int gain_count; /* resources seen that were made or changed */
    struct query_gain *gains;
    int tally_count;
    struct query_tally *tallies;
    struct query_things story; /* each in order of happening */
    struct query_things achievements;
    struct query_things found; /* newly seen: things to buy, ports and the like */
    int voyage_count;          /* that ended: at most one can */
    struct sim_run voyage;
};

/* The two may be under different packs. Things are `after`'s. */
void query_away(const struct sim *before, const struct sim *after, struct query_away *away);
void query_away_free(struct query_away *away);

#endif
