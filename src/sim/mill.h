/* Private to src/sim: changing a mill. Every change to an amount or a rate is made between
 * sim_mill_settle and sim_mill_commit, at the game's tick. */
#ifndef SIM_MILL_H
#define SIM_MILL_H

#include "sim/events/watch.h"
#include "sim/mechanic.h"
#include "sim/price.h"

/* state.c: sim_blank makes a game with nothing derived or latched, and sim_tell passes a note to
 * the game's listener. */
struct sim *sim_blank(const struct pack *pack);
void sim_tell(const struct sim *sim, struct sim_note note);
/* Makes the voyage's mill a copy of the one at home. */
void sim_twin_home(struct sim *sim);

/* mill.c */

/* Moves the anchor to the game's tick. `reading` is of the mill at that tick, and stays valid for
 * amounts and for any income that it has read. */
void sim_mill_settle_read(struct sim *sim, struct sim_mill *mill, struct sim_reading *reading);
void sim_mill_settle(struct sim *sim, struct sim_mill *mill);
void sim_mill_outdate(struct sim_mill *mill, enum sim_stage stage);
void sim_mill_derive(const struct sim *sim, struct sim_mill *mill, enum sim_stage stage);
/* Derives what is out of date, in the other mill too. */
void sim_mill_refresh(struct sim *sim, struct sim_mill *mill);
/* The same, and latches all that the change unlocks. That may end a voyage. */
void sim_mill_commit(struct sim *sim, struct sim_mill *mill);

/* Changes a count, and with it tags' sums, the price and the record of firsts. */
void sim_mill_count(struct sim *sim, struct sim_mill *mill, int thing, int64_t change);
/* Sums the tags afresh, after counts have been written directly. */
void sim_mill_sum_tags(const struct pack *pack, struct sim_mill *mill);
void sim_mill_earn(struct sim_mill *mill, int resource, struct num amount);
void sim_mill_pay(struct sim_mill *mill, const struct sim_price *price);
void sim_tally_automatic(struct sim *sim, int thing, int64_t count);
/* Pays for things and adds them to the mill. The caller checks the purchase and settles the mill
 * before, and commits it after. */
void sim_mill_buy(struct sim *sim, struct sim_mill *mill, int thing, int64_t count,
                  const struct sim_price *price, enum sim_agent agent);

/* mill_commands.c */
extern const struct sim_command_row sim_mill_commands[];
/* Fails, saying that what the thing needs has not come about. */
bool sim_refuse_locked(const struct sim *sim, int thing, struct error *error);

/* latch.c: thresholds. Does nothing, quickly, unless one may have been crossed. */
void sim_latch(struct sim *sim, struct sim_mill *mill);
/* At a round, brings up to date the digits that effects depend on. */
void sim_latch_digits(struct sim *sim, struct sim_mill *mill);
void sim_latch_watch_digits(struct sim_wake *wake, struct sim_reading *reading);

#endif
