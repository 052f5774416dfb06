/* The queue: commands that each run on the first tick at which they can. Its head is the first
 * entry that waiting can bring about; the entries before that are skipped. */
#ifndef SIM_ORDERS_QUEUE_H
#define SIM_ORDERS_QUEUE_H

#include "sim/gauge.h"
#include "sim/mechanic.h"

enum sim_entry_state {
    SIM_ENTRY_READY,
    SIM_ENTRY_SAVING,    /* it needs only time */
    SIM_ENTRY_LOCKED,    /* skipped: the command would be refused */
    SIM_ENTRY_NO_INCOME, /* skipped: nothing makes what it costs */
    SIM_ENTRY_DONE,      /* already had, so it will be dropped */
};

enum sim_entry_state sim_entry_state(struct sim_reading *reading, const struct sim_entry *entry);

/* The position of the head, from 0, or PACK_NONE. */
int sim_queue_head(struct sim_reading *reading);

/* An entry as `queue` would take it again: "buy stand 5". */
void sim_entry_print(const struct sim_entry *entry, struct text *out);
/* What `queue set` takes, as at most SIM_QUEUE_MAX entries. With no `entries`, it only checks. */
bool sim_entries_parse(struct pack_scope scope, const char *list, struct sim_entry *entries,
                       int *length, struct error *error);

/* The rest is private to src/sim. */

extern const struct sim_command_row sim_queue_commands[];

/* Reads what follows `queue`. */
bool sim_entry_parse(struct pack_scope scope, const char *string, struct sim_entry *entry,
                     struct error *error);

struct sim_wake; /* sim/events/watch.h */

/* Runs each entry that is ready; and notes what the head is waiting for. */
void sim_queue_serve(struct sim *sim, struct sim_mill *mill);
void sim_queue_watch(struct sim_wake *wake, struct sim_reading *reading);
/* Whether the queue has a head, and what that is saving for. */
bool sim_queue_reserve(struct sim_reading *reading, struct sim_price *reserve);

#endif
