/* The queue and the standing orders, in words. Positions count from 0. */
#ifndef DESCRIBE_ORDERS_H
#define DESCRIBE_ORDERS_H

#include "describe/context.h"
#include "query/foreman.h"
#include "query/shop.h"

/* "Paddle wheel x5". */
struct query_line describe_entry_words(const struct sim *sim, const struct query_entry *entry,
                                       enum num_notation notation);
/* Why the queue passes over it: "locked", "no income" or "done". Otherwise "". */
const char *describe_entry_skipped(const struct query_entry *entry);
/* For a column: why it is passed over, or "too far", or else the time until it is next served. The
 * tone is TONE_WARN for the first two. */
struct query_line describe_entry_time(const struct describe_context *context, int position,
                                      enum tone *tone);
/* A sentence on an entry that is out of reach, or "". */
const char *describe_entry_warning(const struct query_entry *entry);

/* "Buy Lemonade stand up to 50"; and what it waits for: "next: Lemonade stand, 83% there". */
struct query_line describe_order_words(const struct sim *sim, const struct query_order *order,
                                       enum num_notation notation);
struct query_line describe_order_why(const struct sim *sim, const struct query_order *order,
                                     enum num_notation notation);
/* When the foreman will buy it: "4:10", or "later" if only other things come first. "" if it has no
 * order, if he is never long in coming, or if it is far from being paid for. */
struct query_line describe_ordered_time(const struct describe_context *context,
                                        const struct query_row *row);

/* All about one entry or one order. For PACK_NONE, they explain the queue or the foreman. */
void describe_entry(const struct describe_context *context, int position, struct rows *rows);
void describe_order(const struct describe_context *context, int position, struct rows *rows);

enum {
    QUERY_OFFERS_MAX = 12
};

/* A common order, which the player can give without knowing the syntax. */
struct query_offer {
    char words[120];                /* "Buy every upgrade" */
    char command[SIM_LINE_MAX + 8]; /* "order buy upgrades" */
    int position;                   /* of the same order if it already stands, or PACK_NONE */
};

/* Those for one thing, the plainest first; or, for PACK_NONE, for the mill as a whole. Returns how
 * many. */
int describe_offers(const struct sim *sim, int thing, struct query_offer offers[QUERY_OFFERS_MAX]);

#endif
