/* The things that can be bought, a row each. Times are in times.h and payback in trial.h. */
#ifndef QUERY_SHOP_H
#define QUERY_SHOP_H

#include "query/known.h"

/* Bits, to be joined with |. */
enum query_shelf {
    QUERY_GENERATORS = 1,
    QUERY_UPGRADES = 2, /* not yet bought, and lost at any reset */
    QUERY_LASTING = 4,  /* upgrades not yet bought that outlast a reset: the trees */
    QUERY_CHOICES = 8,  /* held or not */
    QUERY_NOTCHES = 16, /* not yet turned */
    QUERY_ENDINGS = 32, /* not yet reached */
    QUERY_FOR_SALE = 63,
    QUERY_OWNED = 64, /* upgrades bought, of either sort */
};

/* What is on those shelves, in the pack's order. Locked things that the pack `shows` are there. */
void query_shop(const struct sim *sim, unsigned shelves, struct query_things *things);

/* The shelf QUERY_UPGRADES, cheapest first. It goes by the prices in the pack, which never change,
 * so that rows do not trade places. */
void query_upgrades(const struct sim *sim, struct query_things *things);

/* Whether it is an upgrade that would change only things that the player has not seen, and that
 * leads to nothing else. Such an upgrade is on no shelf, although `buy` accepts it. */
bool query_is_premature(const struct sim *sim, int thing);

/* Whether it is sold beside the resets: an upgrade that outlasts one, or an upgrade or a generator
 * that their gain buys. Such a generator is on the shelf QUERY_GENERATORS all the same. */
bool query_is_node(const struct sim *sim, int thing);

/* Whether the player has it, and no more of it can be had. */
bool query_is_done(const struct sim *sim, int thing);

/* The shelf that a thing belongs on as the game stands, or 0. */
unsigned query_shelf(const struct sim *sim, int thing);

struct query_row {
    int thing;
    enum pack_kind kind;
    int64_t own;            /* bought */
    struct num amount;      /* with those that builders have made */
    int64_t limit;          /* PACK_COUNT_MAX if there is none */
    struct sim_price each;  /* what one makes a second over a tide: resources, or generators */
    struct sim_price price; /* of the next one */
    double saved;           /* from 0 to 1: the least share held of any part of the price */
    bool affordable;        /* `buy` would succeed */
    enum sim_blocker bar;
    bool unplaced;     /* a work that makes nothing, since it is not at work on the race */
    bool off;          /* a generator that an effect has switched off */
    int clock;         /* on which a generator delivers */
    int site;          /* on which a work is at work, from 0; or PACK_NONE */
    int fall_ft;       /* that a work takes */
    int64_t queued;    /* how many the queue is to buy */
    int64_t milestone; /* the count at which the next one falls, or 0 */
    struct num milestone_factor;
};

void query_row(const struct sim *sim, int thing, struct query_row *row);
/* Of the next `count` at once; and how many `buy THING max` would buy. */
void query_price(const struct sim *sim, int thing, int64_t count, struct sim_price *price);
int64_t query_most(const struct sim *sim, int thing);
/* These two are the row's, and cheap enough for every frame. */
bool query_affordable(const struct sim *sim, int thing);
double query_saved(const struct sim *sim, int thing);
/* Whether its `needs` has held. */
bool query_available(const struct sim *sim, int thing);
/* The terms of its `needs` that do not hold now. The result points into `terms`. */
struct pack_cond query_unmet(const struct sim *sim, int thing,
                             struct pack_term terms[PACK_TERMS_MAX]);
/* What has an effect in force that favours the grandest generator of a group with this one in it,
 * or PACK_NONE. */
int query_favoured_by(const struct sim *sim, int generator);
/* The factor of a neighbour rule in this mill, with all that strengthens it. */
struct num query_rule_factor(const struct sim *sim, int rule);

/* A choice among others that exclude each other. */
struct query_group {
    int held;            /* or PACK_NONE */
    int picked;          /* to be taken in the next run, or PACK_NONE */
    bool open;           /* `choose` takes effect at once */
    int64_t closes_tick; /* when a held choice can no longer be swapped */
    bool is_tree;        /* lasting upgrades hang from its members, which are branches */
};

/* The tags that are groups of choices, of which some member is on the shelf. */
void query_groups(const struct sim *sim, struct query_things *groups);
struct query_group query_group(const struct sim *sim, int group);
/* Its members on the shelf. */
void query_group_choices(const struct sim *sim, int group, struct query_things *choices);
/* The lasting upgrades seen, bought or not, that work only with `branch`; for PACK_NONE, the trunk:
 * those that need no branch. */
void query_branch(const struct sim *sim, int branch, struct query_things *nodes);

#endif
