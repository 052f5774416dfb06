/* What every layer may know of a game: its constants, the plain values that queries return, and an
 * opaque handle. The members of the state are in sim/state.h. */
#ifndef SIM_SIM_H
#define SIM_SIM_H

#include "base/text.h"
#include "pack/pack.h"
#include "sim/orders/state.h"

/* It selects no rules. Raising it only makes older programs refuse the saves of this one. */
#define SIM_ENGINE_VERSION 2

#define SIM_NEVER INT64_MAX /* in place of a tick */
#define SIM_TICK_MAX (INT64_C(200) * 365 * 24 * 3600 * SIM_TICKS_PER_S)
#define SIM_TALLY_MAX (INT64_C(1) << 60) /* at which a tally stops, far short of overflow */

enum {
    SIM_TICKS_PER_S = 1000 / PACK_TICK_MS,
    SIM_NAME_MAX = 32, /* bytes in the name of a saved layout or set of orders, with its NUL */
    SIM_SAVED_MAX = 64,
    SIM_RUNS_MAX = 48,
    SIM_SAMPLES_MAX = 32,
};

enum sim_side {
    SIM_HOME,
    SIM_AWAY,
    SIM_SIDES
};

/* A finished run or voyage. */
struct sim_run {
    int thing; /* the layer or the port */
    int64_t end_tick;
    int64_t length_ticks;
    bool won;        /* false only for a voyage lost or given up */
    struct num gain; /* of a reset; for a voyage, the share of its goal reached, from 0 to 1 */
};

enum sim_agent {
    SIM_BY_PLAYER,
    SIM_BY_QUEUE,
    SIM_BY_FOREMAN,
    SIM_BY_ITSELF,
};

enum sim_note_kind {
    SIM_NOTE_BOUGHT,   /* `count` of `thing` */
    SIM_NOTE_SEEN,     /* revealed for the first time */
    SIM_NOTE_LATCHED,  /* a feature, achievement, story beat or goal */
    SIM_NOTE_RESET,    /* the layer `thing`: runs[run_count - 1] tells more */
    SIM_NOTE_VOYAGE,   /* ended at the port `thing`: likewise */
    SIM_NOTE_DEQUEUED, /* the entry whose mark is `count` was served, once */
};

struct sim_note {
    enum sim_note_kind kind;
    enum sim_side side;
    enum sim_agent agent;
    int thing;
    int64_t count;
};

struct sim;
struct sim_mill;

/* A new game at tick 0, and a copy of one. Both hold the pack. */
struct sim *sim_new(const struct pack *pack);
struct sim *sim_clone(const struct sim *from);
/* Makes `to` the same as `from`, reusing its memory if they have one pack. */
void sim_copy(struct sim *to, const struct sim *from);
void sim_free(struct sim *sim);
/* Adds to the count of changes (query_changes), so that a cache does not mistake this game for one
 * that was loaded before it. */
void sim_skip_changes(struct sim *sim, uint64_t count);

#endif
