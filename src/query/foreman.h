/* The queue and the standing orders, as the player reads and edits them. Positions count from 0
 * here, and from 1 in commands. */
#ifndef QUERY_FOREMAN_H
#define QUERY_FOREMAN_H

#include "query/known.h"
#include "sim/orders/orders.h"
#include "sim/orders/queue.h"

struct query_entry {
    int thing;       /* to buy, the layer, or PACK_NONE */
    int64_t count;   /* still to buy */
    struct num gain; /* that a reset waits for */
    enum sim_entry_state state;
    bool is_head;
    /* At the present rates, its next purchase is over a month away or its last would never come. */
    bool out_of_reach;
    struct query_line command; /* "buy wheel 5" */
};

int query_queue_length(const struct sim *sim);
/* Its times are predict_time_entry and predict_time_entry_done. */
struct query_entry query_entry(const struct sim *sim, int position);
/* The position of the entry that is being saved for, or PACK_NONE. */
int query_queue_head(const struct sim *sim);
/* Whether it has entries but no head, or a head that is out of reach. */
bool query_queue_is_stuck(const struct sim *sim);

/* Its pointers are into the game. */
struct query_order {
    int position;
    int thing; /* to buy, a tag, or a layer */
    bool on;
    const char *command; /* "buy stand if stand < 50" */
    struct pack_cond cond;
    enum sim_wait wait;
    int next;                     /* the thing nearest to being bought */
    const struct pack_term *term; /* that it waits for, or NULL */
    struct num gain;              /* that it waits for */
    int unmade; /* a resource that it waits for and that nothing makes, or PACK_NONE */
};

int query_order_count(const struct sim *sim);
struct query_order query_order(const struct sim *sim, int position);
/* Finds the first order that will buy a thing in time, and what that thing waits for. */
bool query_order_of(const struct sim *sim, int thing, struct query_order *order);
/* Sets `position` to that of the order with the same meaning as `text`, or to PACK_NONE. Fails if
 * the text is no order. */
bool query_find_order(const struct sim *sim, const char *text, int *position);
int64_t query_next_round_tick(const struct sim *sim);
/* Whether his rounds are far enough apart to be waited for; and whether, besides, `round` would now
 * be taken. */
bool query_rounds_are_slow(const struct sim *sim);
bool query_round_is_worth_calling(const struct sim *sim);

/* The names under which layouts or orders are saved (`kind` is "layout" or "orders"). */
int query_saved_names(const struct sim *sim, const char *kind,
                      char names[SIM_SAVED_MAX][SIM_NAME_MAX]);

enum query_editable_list {
    QUERY_EDITABLE_LIST_ORDERS,
    QUERY_EDITABLE_LIST_QUEUE,
};

/* The orders or the queue as a text for an editor: one a line, under a comment on how to write
 * them. Reading one back, in any encoding that a pack may have, gives the one command that replaces
 * them all; or fails with "name:line: cause". */
void query_editable_list_write(const struct sim *sim, enum query_editable_list editable_list,
                               struct text *out);
bool query_editable_list_read(const struct sim *sim, enum query_editable_list editable_list,
                              const char *name, const char *bytes, size_t length_bytes,
                              struct text *command, struct error *error);

/* The state from which such a text was written. The game goes on while an editor is open. */
struct query_basis {
    enum query_editable_list editable_list;
    int place;
    int length;
    struct sim_entry queue[SIM_QUEUE_MAX];
};

void query_basis_take(const struct sim *sim, enum query_editable_list editable_list,
                      struct query_basis *basis);
/* False for the queue of a mill that the player has left. */
bool query_basis_holds(const struct sim *sim, const struct query_basis *basis);
/* Brings the command of an edited queue up to date: what has been served since the basis is taken
 * out, and what has been queued since is added. Fails if the basis no longer holds. */
bool query_editable_list_merge(const struct sim *sim, const struct query_basis *basis,
                               struct text *command, struct error *error);

#endif
