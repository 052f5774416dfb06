/* The state of the queue, which each mill has, and of the standing orders, which they share. */
#ifndef SIM_ORDERS_STATE_H
#define SIM_ORDERS_STATE_H

#include "pack/pack.h"

enum {
    SIM_QUEUE_MAX = 64,
    SIM_QUEUE_COUNT_MAX = 10000, /* in one entry */
    SIM_ORDERS_MAX = 64,
    SIM_LINE_MAX = 200, /* bytes in one order or queue entry, with its NUL */
};

enum sim_entry_kind {
    SIM_ENTRY_BUY,
    SIM_ENTRY_RESET,
    SIM_ENTRY_OTHER,
};

struct sim_entry {
    enum sim_entry_kind kind;
    int thing;               /* to buy, or the layer */
    int64_t count;           /* still to buy */
    struct num gain;         /* that the reset waits for */
    bool home_only;          /* only the mill at home can do it */
    int mark;                /* not state: a forecast may number the entries of its copy */
    char text[SIM_LINE_MAX]; /* the command as queued, which for a purchase has no count */
};

struct sim_order {
    bool on;
    int thing;          /* to buy, a tag of such things, or a layer to reset */
    bool skips_lasting; /* some members are cleared by a reset, so those that last are skipped */
    int term_count;
    struct pack_term terms[PACK_TERMS_MAX];
    char text[SIM_LINE_MAX]; /* "buy stand if stand < 50" */
};

#endif
