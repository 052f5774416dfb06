/* The state of a game at one tick. Anyone may read it; only src/sim writes it.
 *
 * A game has a mill at home and, during a voyage, a second at a far port. Each keeps its amounts
 * as of its anchor, the last event that changed a rate or an amount. Later amounts are read from a
 * closed form (sim/gauge.h), so waiting changes nothing here but `tick`. */
#ifndef SIM_STATE_H
#define SIM_STATE_H

#include "base/text.h"
#include "pack/pack.h"
#include "sim/orders/state.h"

/* Raised by any deliberate change to what a ledger replays to. */
#define SIM_ENGINE_VERSION 1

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

struct sim_rates; /* sim/rates.h */
struct sim_watch; /* private */

struct sim_mill {
    enum sim_side side;
    bool open;          /* always at home; away, only during a voyage */
    int port;           /* PACK_NONE at home */
    int64_t start_tick; /* of this run or voyage */
    int64_t anchor_tick;

    struct num *amount; /* by resource and generator, at the anchor */
    struct num *made;   /* by resource, at the anchor: since it was last cleared */
    struct num *ever;   /* likewise, and never cleared */
    int64_t *digits;    /* by resource: of `made`, as of the last round at which they mattered */
    int64_t *count;     /* by thing: bought, won, latched or done; for a tag, the sum */
    bool *available;    /* by thing: its `needs` has held since it was last cleared */

    int site[PACK_SITES_MAX]; /* the work on each, from the top, or PACK_NONE */

    /* Everything above `queue` is copied as it stands, so a new member with no pointer goes here.
     */
    int queue_length;
    struct sim_entry queue[SIM_QUEUE_MAX];

    /* Worked out from all of the above, and always current between calls. */
    struct sim_rates *rates;
    struct sim_watch *watch;
};

/* What is remembered of one thing, through every reset. */
struct sim_record {
    int64_t seen_tick;  /* when it was first revealed, or SIM_NEVER */
    int64_t first_tick; /* when its count first rose, or SIM_NEVER */
    int64_t automatic;  /* how many the queue and the foreman have bought, or resets made */
    int64_t best_ticks; /* a port's quickest win, a layer's quickest run; or SIM_NEVER */
    int64_t tries;      /* voyages to a port */
    int import;         /* the port from which a ship comes to this one, or PACK_NONE */
    bool picked;        /* a choice to be taken again in each new run and voyage */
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

struct sim {
    const struct pack *pack;    /* held */
    struct sim_record *records; /* by thing, up to the crank */

    /* From `tick` to `order_count` is copied as it stands, so a new member with no pointer goes
     * between them. */
    int64_t tick;
    bool paused;
    enum sim_side here;                   /* the mill that the player's commands go to */
    int home_import;                      /* the port from which a ship comes home, or PACK_NONE */
    int64_t crank_ticks[PACK_CRANKS_MAX]; /* of the latest cranks, newest first, or SIM_NEVER */

    int run_count; /* the latest, oldest first */
    struct sim_run runs[SIM_RUNS_MAX];

    /* For charts: `made` at home at start_tick + (i + 1) * sample_gap_ticks, up to the anchor, as
     * samples[i * resources + resource]. Read them through sim_history. */
    int64_t sample_gap_ticks;
    int sample_count;
    int64_t *samples;

    int order_count;
    struct sim_order orders[SIM_ORDERS_MAX]; /* they apply to both mills */

    struct sim_mill mills[SIM_SIDES];
    struct text saved;   /* a line each, as "layout NAME WORK..." or "orders NAME ORDER; ORDER" */
    struct text dormant; /* lines of an older pack's state that this pack has no names for */

    /* Not state. `changes` rises whenever anything but `tick` changes, and is copied. */
    uint64_t changes;
    /* Called for each event while the state is still changing, so it must not read rates. It is not
     * copied. */
    void (*listener)(void *context, const struct sim *sim, const struct sim_note *note);
    void *listener_context;

    /* Private: one allocation is behind all the arrays, so that a copy is quick. */
    char *block;
    size_t block_bytes;
    size_t mill_bytes;
    size_t source_room;
    size_t live_room;
    size_t flow_room;
};

/* A new game at tick 0, and a copy of one. Both hold the pack. */
struct sim *sim_new(const struct pack *pack);
struct sim *sim_clone(const struct sim *from);
/* Makes `to` the same as `from`, reusing its memory if they have one pack. */
void sim_copy(struct sim *to, const struct sim *from);
void sim_free(struct sim *sim);

/* Whether the feature is unlocked. One that the pack does not mention always is. */
bool sim_has(const struct sim *sim, enum pack_feature feature);
/* Whether the player knows of this thing. */
bool sim_seen(const struct sim *sim, int thing);

#endif
