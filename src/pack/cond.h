/* Reading conditions, for packs, standing orders and `tidemill wait`:
 *
 *     stand < 50 and cash >= 1e6 and price <= 30s
 *
 * An id wins over a keyword of the same spelling, and a bare id means ">= 1". */
#ifndef PACK_COND_H
#define PACK_COND_H

#include "base/error.h"
#include "pack/scope.h"

enum pack_cond_use {
    PACK_COND_RISING, /* a pack's thresholds: only ">=" and ">" */
    PACK_COND_ANY,    /* any comparison */
    PACK_COND_BUY,    /* and `price` and `count`, of what an order would buy */
    PACK_COND_RESET,  /* and a bare `gain`, whose thing is left as PACK_NONE */
};

/* Fills `terms` and `count`. An unknown id fails with ERROR_REFUSED and anything else with
 * ERROR_USAGE; the message quotes the word at fault. */
bool pack_cond_parse(const struct pack *pack, const char *string, enum pack_cond_use use,
                     struct pack_term terms[PACK_TERMS_MAX], int *count, struct error *error);
/* The same for what a player types, where a level may also be written as the game prints it:
 * "1,000", "16.7/s", "3h 20m" or "16:03". */
bool pack_cond_parse_typed(struct pack_scope scope, const char *string, enum pack_cond_use use,
                           struct pack_term terms[PACK_TERMS_MAX], int *count, struct error *error);

/* As a condition spells it: "made", "age". "" for an amount or a count, which have no keyword. */
const char *pack_gauge_name(enum pack_gauge gauge);

#endif
