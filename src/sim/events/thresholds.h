/* Private to src/sim: an index of the conditions that a mill is still waiting for, so that a scan
 * tests only those that may have come true, however many the pack has.
 *
 * A threshold is the `needs` or the `shows` of one thing. One that fails on a term such as
 * `made cash >= 100` or `stand >= 5` is parked in a heap for that gauge, ordered by level, until
 * the gauge gets there. Every other threshold is due, and the next scan tests it. */
#ifndef SIM_EVENTS_THRESHOLDS_H
#define SIM_EVENTS_THRESHOLDS_H

#include "sim/gauge.h"

/* A node of a skew heap. Links are threshold numbers, and 0 is no threshold. */
struct sim_threshold {
    unsigned left : 24;
    unsigned term : 8; /* while it is parked: the index of the term that failed */
    unsigned right;
};

struct sim_thresholds {
    bool built;  /* false until a scan has tested every threshold and filed it */
    int due;     /* the root of a heap in the pack's order */
    int *parked; /* the root of a heap for each thing's count, and then for each rising gauge */
    struct sim_threshold *nodes;
};

/* Thresholds are numbered from 1 in the order in which a scan must test them. */
static inline int sim_threshold_thing(int threshold)
{
    return (threshold - 1) / 2;
}

static inline bool sim_threshold_is_shows(int threshold)
{
    return threshold % 2 == 0;
}

static inline struct pack_cond sim_threshold_cond(const struct pack *pack, int threshold)
{
    const struct pack_thing *def = &pack->things[sim_threshold_thing(threshold)];
    return sim_threshold_is_shows(threshold) ? def->shows : def->needs;
}

/* The lengths of `nodes` and `parked`. */
int sim_thresholds_node_count(const struct pack *pack);
int sim_thresholds_heap_count(const struct pack *pack);

void sim_thresholds_clear(struct sim_thresholds *index, const struct pack *pack);

/* Parks a threshold on `term`, one of its own that fails. Returns false, and does nothing, if that
 * kind of term has no heap. */
bool sim_thresholds_park(struct sim_thresholds *index, const struct pack *pack, int threshold,
                         const struct pack_term *term);

/* Adds a threshold to a heap in the pack's order, and takes the first from one (0 if empty). */
void sim_thresholds_push(struct sim_thresholds *index, int *root, int threshold);
int sim_thresholds_pop(struct sim_thresholds *index, int *root);

/* Makes due each threshold that is parked on a rising gauge which has reached its level. */
void sim_thresholds_release_risen(struct sim_thresholds *index, struct sim_reading *reading);
/* The same for one thing's count. Returns whether it released any. */
bool sim_thresholds_release_count(struct sim_thresholds *index, const struct pack *pack, int thing,
                                  int64_t count);

struct sim_wake;

/* Watches the lowest level that is parked on each rising gauge. */
void sim_thresholds_watch(const struct sim_thresholds *index, struct sim_wake *wake,
                          const struct sim_reading *reading);

#endif
