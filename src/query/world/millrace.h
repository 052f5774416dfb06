/* The millrace as a board. Sites count from 0 here, at the top, and from 1 in commands. To find
 * what a move would change, see predict/millrace_move.h. */
#ifndef QUERY_WORLD_MILLRACE_H
#define QUERY_WORLD_MILLRACE_H

#include "query/known.h"
#include "sim/millrace/millrace.h"
#include "sim/sluices/water.h"

enum {
    QUERY_TOUCHES_MAX = 96
};

/* Why a work on a site is not working. */
enum query_idle {
    QUERY_IDLE_NO_FALL,
    QUERY_IDLE_BARRED,
    QUERY_IDLE_LOCKED,
};

struct query_site {
    int work;     /* placed there, or PACK_NONE */
    bool working; /* if not, `idle` says why */
    enum query_idle idle;
    int fall_ft;       /* that it takes */
    struct num boost;  /* the product of the neighbour rules on it */
    int clock;         /* that a rule puts it on, or PACK_NONE */
    bool drowns;       /* at high water */
    bool drowned;      /* now */
    int power_hp;      /* that it takes from the sluices; 0 if it is idle, or there are none */
    int turning_steps; /* of the tide, in which it gets that */
};

struct query_millrace {
    int sites;
    int fall_ft;
    int taken_ft;
    int wanted_ft; /* by idle works that are not barred, which a new one cannot be given */
    int steps;     /* of the tide; 0 if the mill has no sluices */
    int64_t pace;  /* that they give, where WATER_PACE_UNIT is x1 */
    struct query_site site[PACK_SITES_MAX];
    int touch_count; /* every rule that acts on a site */
    struct sim_touch touches[QUERY_TOUCHES_MAX];
};

/* Whether the player has a race, and any work for it. */
bool query_millrace_open(const struct sim *sim);
void query_millrace(const struct sim *sim, struct query_millrace *race);
/* The site that holds a work, or for PACK_NONE the first empty one. PACK_NONE if there is none. */
int query_site_of(const struct query_millrace *race, int work);
/* The works that can be placed, and the feet of fall that one takes. */
void query_works(const struct sim *sim, struct query_things *works);
int query_fall_ft(const struct sim *sim, int work);
/* Whether this mill does not allow it. False for PACK_NONE. */
bool query_work_barred(const struct sim *sim, int work);
/* The rules in force between works that are seen: those in which `work` has a part, by name first,
 * or all of them for PACK_NONE. */
void query_rules(const struct sim *sim, int work, struct query_things *rules);

#endif
