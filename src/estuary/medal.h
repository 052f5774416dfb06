/* Medals, which are set from par. */
#ifndef ESTUARY_MEDAL_H
#define ESTUARY_MEDAL_H

#include <stdint.h>

#include "base/error.h"

/* From worst to best. A time under par is gold too, and the caller makes an occasion of it. */
enum estuary_medal {
    ESTUARY_NO_MEDAL,
    ESTUARY_BRONZE,
    ESTUARY_SILVER,
    ESTUARY_GOLD,
};

/* The longest time that wins a medal, which is not ESTUARY_NO_MEDAL. */
int64_t estuary_medal_ticks(int64_t par_ticks, enum estuary_medal medal);
/* `ticks` may be SIM_NEVER in both of these. */
enum estuary_medal estuary_medal(int64_t par_ticks, int64_t ticks);
/* Par over the time: 100 at par, and over 100 only if par is beaten. */
int estuary_share_pct(int64_t par_ticks, int64_t ticks);

/* Whether that time wins one of the open sea's estuaries. Fails with ERROR_REFUSED. */
bool estuary_wins(int64_t par_ticks, int64_t ticks, struct error *error);

/* As JSON spells it: "gold", "silver", "bronze" or "none". */
const char *estuary_medal_name(enum estuary_medal medal);

#endif
