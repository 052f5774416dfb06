/* What is true of each kind of thing, each gauge and each effect. Code asks here, and never
 * compares two members of an enum with `<`. */
#ifndef PACK_TRAITS_H
#define PACK_TRAITS_H

#include "pack/pack.h"

/* A set of kinds is a mask with this bit for each. */
#define PACK_BIT(kind) (1U << (unsigned)(kind))

_Static_assert(PACK_KINDS == 27,
               "put the new kind into the sets below, and then raise this number");

/* It has an amount. */
#define PACK_STOCKED (PACK_BIT(PACK_RESOURCE) | PACK_BIT(PACK_GENERATOR))
/* A standing order can buy it. */
#define PACK_ORDERABLE (PACK_BIT(PACK_GENERATOR) | PACK_BIT(PACK_UPGRADE) | PACK_BIT(PACK_CHOICE))
/* It can be bought. */
#define PACK_SOLD (PACK_ORDERABLE | PACK_BIT(PACK_NOTCH) | PACK_BIT(PACK_ENDING))
/* It is bought once, and has no amount. */
#define PACK_SOLD_ONCE (PACK_SOLD & ~PACK_STOCKED)
/* It is gained, free, as soon as its `needs` holds. */
#define PACK_LATCHED                                                                               \
    (PACK_BIT(PACK_FEATURE) | PACK_BIT(PACK_ACHIEVEMENT) | PACK_BIT(PACK_STORY) |                  \
     PACK_BIT(PACK_GOAL))
/* It has a count of its own. */
#define PACK_COUNTED                                                                               \
    (PACK_SOLD | PACK_LATCHED | PACK_BIT(PACK_GIFT) | PACK_BIT(PACK_ANSWER) |                      \
     PACK_BIT(PACK_PORT) | PACK_BIT(PACK_LAYER) | PACK_BIT(PACK_CRANK))
/* The state keeps a record of it. */
#define PACK_RECORDED (PACK_COUNTED | PACK_BIT(PACK_RESOURCE))
/* It is unknown to the player until it has been seen. */
#define PACK_HIDDEN                                                                                \
    (PACK_SOLD | PACK_LATCHED | PACK_BIT(PACK_GIFT) | PACK_BIT(PACK_ANSWER) |                      \
     PACK_BIT(PACK_RESOURCE) | PACK_BIT(PACK_PORT) | PACK_BIT(PACK_LAYER))
/* The player is told when it is first seen. */
#define PACK_ANNOUNCED                                                                             \
    (PACK_SOLD | PACK_BIT(PACK_RESOURCE) | PACK_BIT(PACK_PORT) | PACK_BIT(PACK_LAYER))
/* An effect can multiply what it makes or gives. */
#define PACK_SCALED (PACK_STOCKED | PACK_BIT(PACK_LAYER) | PACK_BIT(PACK_CRANK))
/* A reset clears it, unless it says that it lasts. */
#define PACK_CLEARED                                                                               \
    (PACK_STOCKED | PACK_BIT(PACK_UPGRADE) | PACK_BIT(PACK_CHOICE) | PACK_BIT(PACK_NOTCH))

static inline bool pack_kind_in(enum pack_kind kind, unsigned kinds)
{
    return (kinds & PACK_BIT(kind)) != 0;
}

/* The first thing from `thing` on that is of one of the kinds, or else one past the last thing. */
static inline int pack_next_of(const struct pack *pack, unsigned kinds, int thing)
{
    while (thing < pack->first[PACK_KINDS] && !pack_kind_in(pack->things[thing].kind, kinds))
        thing = pack->first[pack->things[thing].kind + 1];
    return thing;
}

/* `thing` takes the index of each thing of a set of kinds. */
#define PACK_EACH_OF(pack, kinds, thing)                                                           \
    for (int thing = pack_next_of(pack, kinds, 0); (thing) < (pack)->first[PACK_KINDS];            \
         (thing) = pack_next_of(pack, kinds, (thing) + 1))

enum pack_gauge_flag {
    PACK_RISES = 1 << 0,    /* it rises with time between events */
    PACK_STEPS = 1 << 1,    /* it changes only at events */
    PACK_CAN_FALL = 1 << 2, /* it rises with time, but any purchase may lower it */
    PACK_MEASURE = 1 << 3,  /* it may follow "per"; an amount only if nothing makes the resource */
    PACK_LIVE = 1 << 4, /* as a measure, it may change without the effects being derived again */
};

/* Whether it has any of `flags`. PACK_GAUGES, which stands for no gauge, has none. */
bool pack_gauge_is(enum pack_gauge gauge, unsigned flags);

enum pack_op_flag {
    PACK_MULTIPLIES = 1 << 0, /* it is a factor in what its target makes or gives */
    PACK_VARIES = 1 << 1,     /* that factor depends on the state of the mill */
    PACK_DISCOUNTS = 1 << 2,  /* it is a factor in what its target costs */
    PACK_OF_SEA = 1 << 3,     /* it changes the tide or a port, and nothing within the mill */
    PACK_OF_SLUICES = 1 << 4, /* it changes a gate, a pond or the power that a work takes */
};

/* Whether it has any of `flags`. */
bool pack_op_is(enum pack_op op, unsigned flags);

/* Whether a rule with this `where` is between two works, and so has a `from`. */
bool pack_where_is_between(enum pack_where where);

#endif
