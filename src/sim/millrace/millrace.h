/* The millrace: which works stand where, and what they do to their neighbours.
 *
 * A work makes nothing unless it is working: placed, available, not switched off, on a site that
 * exists, and with fall enough left after the works above it. */
#ifndef SIM_MILLRACE_MILLRACE_H
#define SIM_MILLRACE_MILLRACE_H

#include "sim/mechanic.h"

/* One rule acting on one site. */
struct sim_touch {
    int rule;
    int from_site; /* or PACK_NONE */
    int to_site;
    struct num factor;
};

typedef void sim_touch_fn(void *context, const struct sim_touch *touch);

struct sim_race {
    int working[PACK_SITES_MAX];      /* the work on each site if it is working, or PACK_NONE */
    struct num boost[PACK_SITES_MAX]; /* the product of the rules on it */
    int clock[PACK_SITES_MAX];        /* that a rule puts it on, or PACK_NONE */
    int taken_ft;
};

/* Works out the result of any layout under this mill's neighbour rules. `tell` may be NULL. */
void sim_millrace_try(const struct sim *sim, const struct sim_mill *mill,
                      const int layout[PACK_SITES_MAX], struct sim_race *race, sim_touch_fn *tell,
                      void *context);

/* What `place` does to a layout: a work that is already on it swaps sites with what was there. */
void sim_millrace_place(int layout[PACK_SITES_MAX], int work, int site);

/* Reads "WORK - WORK ...". */
bool sim_layout_parse(const struct sim *sim, const char *string, int layout[PACK_SITES_MAX],
                      struct error *error);

/* The rest is private to src/sim. */

extern const struct sim_command_row sim_millrace_commands[];

#endif
