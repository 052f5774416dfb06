/* The foreman's standing orders. At each round they act from top to bottom, each buying as many as
 * its condition allows, and never spending what the head of the queue needs. An order for a tag
 * goes through its members from last to first, and passes over works that are not working. In a
 * mixed tag it also passes over what outlasts a reset: "buy upgrades" must not spend the silt.
 *
 * Rounds come each second in a young run and further apart as it ages. That bounds the events in
 * a long absence, and depends on nothing but the run's age. */
#ifndef SIM_ORDERS_ORDERS_H
#define SIM_ORDERS_ORDERS_H

#include "sim/gauge.h"
#include "sim/mechanic.h"

enum sim_wait {
    SIM_WAIT_ROUND, /* for nothing but the next round */
    SIM_WAIT_QUEUE, /* for the head of the queue to be served */
    SIM_WAIT_FUNDS,
    SIM_WAIT_TERM,   /* for a term of its condition */
    SIM_WAIT_GAIN,   /* for the gain that any automatic reset needs */
    SIM_WAIT_LOCKED, /* for there to be anything that it may buy */
    SIM_WAIT_OFF,
};

struct sim_why {
    enum sim_wait wait;
    int thing; /* of a tag's members, the one nearest to being bought; or PACK_NONE */
    int term;  /* for SIM_WAIT_TERM, its index */
};

struct sim_why sim_order_why(struct sim_reading *reading, const struct sim_order *order);

/* The mill's first round after `tick`. */
int64_t sim_next_round(const struct sim *sim, const struct sim_mill *mill, int64_t tick);

/* Whether he has been sent since his last own round; and whether a round now would do anything. */
bool sim_round_was_called(const struct sim *sim, const struct sim_mill *mill);
bool sim_round_has_work(const struct sim *sim, const struct sim_mill *mill);

/* The least gain at which an order will reset this layer. */
struct num sim_auto_gain(const struct sim *sim, int layer);

/* Reads "buy THING [if CONDITION]" or "reset LAYER [if CONDITION]", after an optional "off". An
 * error from the second form may name any thing, so it must not be shown to the player. */
bool sim_order_read(struct pack_scope scope, const char *string, struct sim_order *order,
                    struct error *error);
bool sim_order_parse(const struct pack *pack, const char *string, struct sim_order *order,
                     struct error *error);

/* The rest is private to src/sim. */

extern const struct sim_command_row sim_order_commands[];

struct sim_wake; /* sim/events/watch.h */

/* Carries out one round; and notes what the orders are waiting for. */
void sim_orders_round(struct sim *sim, struct sim_mill *mill);
void sim_orders_watch(struct sim_wake *wake, struct sim_reading *reading);

#endif
