/* The state of a game at one tick. Only src/sim writes it, and only game, query and predict may
 * read it. Every other layer sees the incomplete types of sim/sim.h.
 *
 * A game has a mill at home and, during a voyage, a second at a far port. Each keeps its amounts
 * as of its anchor, the last event that changed a rate or an amount. Later amounts are read from a
 * closed form (sim/gauge.h), so waiting changes nothing here but `tick`. */
#ifndef SIM_STATE_H
#define SIM_STATE_H

#include "sim/itinerary/state.h"
#include "sim/sea/state.h"
#include "sim/sim.h"
#include "sim/sluices/state.h"

struct sim_rates; /* sim/rates.h */
struct sim_watch; /* private */

struct sim_mill {
    enum sim_side side;
    bool open;          /* always at home; away, only during a voyage */
    int port;           /* PACK_NONE at home */
    int64_t start_tick; /* of this run or voyage */
    int64_t anchor_tick;
    int64_t called_until_tick; /* the foreman's own round, before which he was last sent for */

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
    int old_import;     /* the same, from before the leg that is under way */
    bool picked;        /* a choice to be taken again in each new run and voyage */
};

struct sim {
    const struct pack *pack;            /* held */
    struct sim_record *records;         /* by thing, up to the crank */
    struct sim_sluice_row *sluice_rows; /* by gate, from the first */

    /* From `tick` to `order_count` is copied as it stands, so a new member with no pointer goes
     * between them. */
    int64_t tick;
    bool paused;
    enum sim_side here; /* the mill that the player's commands go to */
    int home_import;    /* the port from which a ship comes home, or PACK_NONE */
    int latest_notch;   /* the last turned, if it has `while_latest`; or PACK_NONE */
    int64_t crank_ticks[PACK_CRANKS_MAX]; /* of the latest cranks, newest first, or SIM_NEVER */

    struct sim_itinerary itinerary;
    struct sim_sea sea;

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

/* Whether the feature is unlocked. One that the pack does not mention always is. */
bool sim_has(const struct sim *sim, enum pack_feature feature);
/* Whether the player knows of this thing. */
bool sim_seen(const struct sim *sim, int thing);

#endif
