/* The millrace as a board. Sites count from 0 here, at the top, and from 1 in commands. What a move
 * would do to the rates is query_preview's to say, and this can read its copy. */
#ifndef QUERY_MILLRACE_H
#define QUERY_MILLRACE_H

#include "query/known.h"
#include "sim/millrace/millrace.h"

enum {
    QUERY_TOUCHES_MAX = 96
};

struct query_site {
    int work;     /* placed there, or PACK_NONE */
    bool working; /* if not, `idle` says why */
    const char *idle;
    int fall_ft;      /* that it takes */
    struct num boost; /* the product of the neighbour rules on it */
    int clock;        /* that a rule puts it on, or PACK_NONE */
    bool drowns;      /* at high water */
    bool drowned;     /* now */
};

struct query_millrace {
    int sites;
    int fall_ft;
    int taken_ft;
    int wanted_ft; /* by idle works that are not barred, which a new one cannot be given */
    struct query_site site[PACK_SITES_MAX];
    int touch_count; /* every rule that acts on a site */
    struct sim_touch touches[QUERY_TOUCHES_MAX];
};

/* Whether the player has a race, and any work for it. */
bool query_millrace_open(const struct sim *sim);
void query_millrace(const struct sim *sim, struct query_millrace *race);
/* The works that can be placed, and the feet of fall that one takes. */
void query_works(const struct sim *sim, struct query_things *works);
int query_fall_ft(const struct sim *sim, int work);
/* The rules in force between works that are seen: those in which `work` has a part, by name first,
 * or all of them for PACK_NONE. */
void query_rules(const struct sim *sim, int work, struct query_things *rules);

/* One way in which a site fares: a rule that acts on it, or a reason that it stands idle. */
struct query_remark {
    int worth; /* above 0 for good news, below for bad */
    char text[120];
};

/* What acts on the work at one site, and what it does to the others: "Warmth: Salt pans x3". Both
 * return how many. */
int query_site_remarks(const struct sim *sim, const struct query_millrace *race, int site,
                       enum num_notation notation, struct query_remark *remarks, int room);
/* All that differs between two layouts of one mill: "loses Warmth: Salt pans x3". */
int query_move_remarks(const struct sim *sim, const struct query_millrace *before,
                       const struct query_millrace *after, enum num_notation notation,
                       struct query_remark *remarks, int room);

#endif
