/* A harbour made in memory, for tests of the screen. */
#ifndef TESTS_SCREEN_NEIGHBOURS_H
#define TESTS_SCREEN_NEIGHBOURS_H

#include "harbour/harbour.h"
#include "screen/harness.h"

/* Six players with places on today's board. The first is the player. */
struct harbour *neighbours_new(void);
/* Opens a visit to the second, whose game was `sim` an hour ago. */
void neighbours_visit(struct harness *harness, struct harbour *harbour, const struct sim *sim);

#endif
