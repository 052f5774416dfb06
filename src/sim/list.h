/* Private to src/sim: editing a short array, such as the queue or the standing orders. */
#ifndef SIM_LIST_H
#define SIM_LIST_H

#include "sim/move.h"

/* Fails unless `position`, from 0, is in the list. `what` names an item in the message. */
bool sim_list_check(int64_t position, int length, const char *what, struct error *error);
void sim_list_move(void *items, size_t item_bytes, int from, int to);
/* `position` may be SIM_ALL. */
void sim_list_drop(void *items, size_t item_bytes, int *length, int64_t position);
/* Call it after a change that moves no rate, but that a threshold may count. */
void sim_list_changed(struct sim *sim);

#endif
