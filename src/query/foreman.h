/* The queue and the standing orders, as the player reads and edits them. Positions count from 0
 * here, and from 1 in commands. */
#ifndef QUERY_FOREMAN_H
#define QUERY_FOREMAN_H

#include "query/known.h"
#include "sim/orders/orders.h"
#include "sim/orders/queue.h"

struct query_entry {
    int thing; /* to buy, the layer, or PACK_NONE */
    enum sim_entry_state state;
    bool is_head;
    const char *label;         /* why it is skipped: "locked", "no income", "done"; or "" */
    struct query_line words;   /* "Paddle wheel x5" */
    struct query_line command; /* "buy wheel 5" */
};

int query_queue_length(const struct sim *sim);
/* Its times are query_time_entry and query_time_entry_done. */
void query_entry(const struct sim *sim, int position, enum num_notation notation,
                 struct query_entry *entry);

struct query_order {
    int thing; /* to buy, a tag, or a layer */
    bool on;
    enum sim_wait wait;
    const char *command;     /* "buy stand if stand < 50"; the game's own string */
    struct query_line words; /* "Buy Lemonade stand up to 50" */
    struct query_line why;   /* "next: Lemonade stand, 83% there" */
};

int query_order_count(const struct sim *sim);
void query_order(const struct sim *sim, int position, enum num_notation notation,
                 struct query_order *order);
int64_t query_next_round_tick(const struct sim *sim);

enum {
    QUERY_OFFERS_MAX = 12
};

/* A common order, for one key and no syntax. */
struct query_offer {
    char words[120];                /* "Buy every upgrade" */
    char command[SIM_LINE_MAX + 8]; /* "order buy upgrades" */
    int position;                   /* of the same order if it already stands, or PACK_NONE */
};

/* Those for one thing, the plainest first; or, for PACK_NONE, for the mill as a whole. Returns how
 * many. */
int query_offers(const struct sim *sim, int thing, struct query_offer offers[QUERY_OFFERS_MAX]);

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

/* What a sheet was written from. The game goes on while an editor is open. */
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
