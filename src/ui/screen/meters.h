/* The statistics of both loops, for the loop view. */
#ifndef UI_SCREEN_METERS_H
#define UI_SCREEN_METERS_H

#include "loop/stats.h"

struct meters {
    const struct loop_history *update;
    const struct loop_history *screen;
};

#endif
