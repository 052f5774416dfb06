/* What to aim for next, and what is waiting on the player. */
#ifndef QUERY_GOAL_H
#define QUERY_GOAL_H

#include "query/known.h"

enum {
    QUERY_PRICED_MAX = PACK_TERMS_MAX * PACK_PRICE_MAX
};

/* There always is one: a voyage's, else the one after the last of the pack's to be reached, else
 * one made up from what is for sale. Its time is predict_time_goal. */
struct query_goal {
    int thing;        /* the [goal], the port, or what to buy; PACK_NONE for a round number */
    const char *hint; /* how to go about it, or "" */
    double progress;  /* from 0 to 1 */
    bool by_hand;     /* it waits for something other than time and purchases */
    int term_count;   /* what it waits for */
    struct pack_term terms[PACK_TERMS_MAX];
};

void query_goal(const struct sim *sim, struct query_goal *goal);
/* The same terms with each purchase still to be made replaced by its price. Uses `terms`. */
struct pack_cond query_goal_priced(const struct sim *sim, const struct query_goal *goal,
                                   struct pack_term terms[QUERY_PRICED_MAX]);

/* The term furthest from being met, and the value of its gauge. NULL if there are no terms. */
const struct pack_term *query_furthest_term(const struct sim *sim, struct pack_cond cond,
                                            struct num *value);

/* Bits, the most pressing first. Each has a row in describe/world/attention.c. */
enum query_attention {
    QUERY_ATTEND_PAUSED = 1 << 0,
    QUERY_ATTEND_QUEUE = 1 << 1,    /* waiting will serve no entry, or its head is out of reach */
    QUERY_ATTEND_ENDING = 1 << 2,   /* one can be bought */
    QUERY_ATTEND_CHOICE = 1 << 3,   /* a group has none held */
    QUERY_ATTEND_BRANCH = 1 << 4,   /* likewise, of a tree */
    QUERY_ATTEND_RACE = 1 << 5,     /* a work stands idle that could be placed */
    QUERY_ATTEND_NOTCH = 1 << 6,    /* one can be turned */
    QUERY_ATTEND_RESET = 1 << 7,    /* one would at least double all that it ever gave */
    QUERY_ATTEND_PORT = 1 << 8,     /* one has never been tried, and no voyage is under way */
    QUERY_ATTEND_SHIP = 1 << 9,     /* one lies idle that has somewhere to go */
    QUERY_ATTEND_MOON = 1 << 10,    /* what the notches gave can buy an upgrade */
    QUERY_ATTEND_LASTING = 1 << 11, /* a node of a tree can be bought */
    QUERY_ATTEND_LETTER = 1 << 12,  /* one waits for an answer */
    QUERY_ATTEND_UPGRADE = 1 << 13,
    QUERY_ATTEND_SLUICES = 1 << 14, /* a gate or a part has come since the table was set */
    QUERY_ATTEND_SEA = 1 << 15,     /* the ship is at the estuaries on offer */
};

unsigned query_attention(const struct sim *sim);

/* When the player last looked. Without the game as it was then, what had come into sight by then
 * counts as seen, but not a notch, an ending, a reset or a stuck queue. */
struct query_visit {
    int64_t tick;
    const struct sim *sim; /* or NULL; one under another pack is ignored */
};
#define QUERY_NO_VISIT ((struct query_visit){-1, NULL})

/* The same, without what was already waiting at that visit. */
unsigned query_attention_since(const struct sim *sim, const struct query_visit *visit);

#endif
