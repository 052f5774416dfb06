/* Private to src/sim: what the commands `KIND save|load|forget NAME` keep, for any KIND, such as
 * "layout" or "orders". It stays as text and is read only when it is loaded, so a change of pack
 * cannot damage it. In a snapshot:
 *
 *     saved KIND NAME BODY
 */
#ifndef SIM_SAVED_H
#define SIM_SAVED_H

#include "sim/mechanic.h"

/* The check for `save`: that there is room for another name. */
sim_check_fn sim_check_save;
/* For the run of `save`: keeps `body`, which is one line, under the move's name. */
void sim_saved_put(struct sim *sim, const struct sim_move *move, const char *body);

/* Adds to `body` what `KIND set` or `KIND load` is to set. Fails if the name is not saved. */
bool sim_saved_body(const struct sim *sim, const struct sim_move *move, struct text *body,
                    struct error *error);

/* The check and the run for `forget`. */
sim_check_fn sim_check_saved;
sim_run_fn sim_run_forget;

#endif
