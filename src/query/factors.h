/* Any rate, opened into its factors. */
#ifndef QUERY_FACTORS_H
#define QUERY_FACTORS_H

#include "query/known.h"

enum query_factor_kind {
    QUERY_FACTOR_PART,  /* added: what one generator makes of a resource */
    QUERY_FACTOR_OWNED, /* multiplied: how many of a generator there are */
    QUERY_FACTOR_BASE,  /* multiplied: the amount that the pack gives */
    QUERY_FACTOR_TIMES, /* multiplied: an effect, a milestone, a neighbour rule or a clock */
    QUERY_FACTOR_TOTAL, /* of the lines since the last total */
};

struct query_factor {
    enum query_factor_kind kind;
    int thing; /* that it comes from, or PACK_NONE. A part's can be opened in turn */
    struct num value;
    double share; /* of a part, from 0 to 1 */
};

struct query_factors {
    struct query_factor *items;
    int count;
    size_t capacity;
};

/* Whether it is a resource, a generator, the crank or a layer. Other things have no factors. */
bool query_has_rate(const struct sim *sim, int thing);
/* For a resource, what each generator makes of it. For a generator, the crank or a layer, what is
 * multiplied to give its output. Rates are a second, averaged over the tide. */
void query_factors(const struct sim *sim, int thing, struct query_factors *factors);

#endif
