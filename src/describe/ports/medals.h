/* The medals of ports, in words. For a port that has none, each of these says nothing. */
#ifndef DESCRIBE_PORTS_MEDALS_H
#define DESCRIBE_PORTS_MEDALS_H

#include "describe/context.h"

/* The best medal held at a port, "silver", or "". */
const char *describe_medal_held(const struct sim *sim, int port);
/* The medal that a win in that time earns, or "". */
const char *describe_medal_for(const struct sim *sim, int port, int64_t length_ticks);
/* What the voyage under way earns if it is won at `end_tick`, and how far off the next medal is:
 * "silver, 12m short of gold". */
struct query_line describe_medal_outlook(const struct sim *sim, int64_t end_tick);

/* Adds a row for each medal with its time and reward, or if `brief` one row on the next. */
void describe_medals(const struct describe_context *context, int port, bool brief,
                     struct rows *rows);
/* Adds what the medals held at a port give, and the time that the next asks for. */
void describe_medals_won(const struct describe_context *context, int port, struct rows *rows);
/* Adds how many medals are held at all ports. */
void describe_medal_total(const struct sim *sim, struct rows *rows);

#endif
