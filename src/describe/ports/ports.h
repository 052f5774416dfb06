/* Ports, home and the ships between them, in words. A place is a port, or PACK_NONE for home. */
#ifndef DESCRIBE_PORTS_PORTS_H
#define DESCRIBE_PORTS_PORTS_H

#include "describe/context.h"
#include "query/world/ports.h"

/* Adds a title, for a port its "standing", and all else that is known of a place. `brief` leaves
 * out the prose and the details. */
void describe_place(const struct describe_context *context, int place, bool brief,
                    struct rows *rows);
/* Adds what sending or recalling a ship would do, and what it carries. */
void describe_route(const struct describe_context *context, struct query_route route,
                    struct rows *rows);
/* What a port exports, with what its resonance adds. */
struct query_line describe_exports(const struct describe_context *context, int port);
/* "Ships at sea: 1 of 2", or "" if the player has none. */
struct query_line describe_ships(const struct sim *sim);

/* The voyage under way, as a bar of time. */
struct describe_voyage_bar {
    struct query_line words; /* "wins in 1h7m", "lost in 9:55"; "" if it has no end in sight */
    enum tone tone;
    double share;
};

struct describe_voyage_bar describe_voyage_bar(const struct describe_context *context);
/* A sentence if a voyage was lost at `tick`, or else "". */
struct query_line describe_season_over(const struct sim *sim, int64_t tick);

#endif
