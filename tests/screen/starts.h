/* The games on which random input is tried: each stage of the test pack, and the saves from each
 * act of the real game. A view that none of them shows needs a new start here. */
#ifndef TESTS_SCREEN_STARTS_H
#define TESTS_SCREEN_STARTS_H

#include "screen/harness.h"

int starts_count(void);
/* `index` is from 0 to starts_count() - 1. `seed` chooses the voyages. */
struct harness *starts_open(int index, uint64_t *seed);
/* The third act, in which most ports are open. */
struct harness *starts_open_with_ports(void);
/* Gives up any voyage, sails for `first` and queues only `second`. False if the game refuses. */
bool starts_queue_voyages(struct harness *harness, int first, int second);

#endif
