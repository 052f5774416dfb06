/* The words for the open sea. It must be open. */
#ifndef DESCRIBE_PORTS_SEA_H
#define DESCRIBE_PORTS_SEA_H

#include "describe/context.h"
#include "estuary/estuary.h"

/* The wins and laurels, what they do at home, and the latest of the trail. */
void describe_sea_standing(const struct describe_context *context, struct rows *rows);
/* "Near", "Further" or "Far". */
const char *describe_sea_reach(int index);
/* Where the ship is; and if it has arrived, what a win would load and how long it would sail. */
void describe_sea_ship(const struct describe_context *context, struct rows *rows);
/* An estuary on offer: what it pays and, unless `estuary` is NULL, its quirks and its gift. */
void describe_sea_offer(const struct describe_context *context, int index,
                        const struct estuary *estuary, struct rows *rows);
/* A gift that is held or on offer, and what keeping or dropping it would change. */
void describe_sea_gift(const struct describe_context *context, int gift, struct rows *rows);
/* What a landfall came to. */
struct query_line describe_landfall(const struct sim *sim);

#endif
