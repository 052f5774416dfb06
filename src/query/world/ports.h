/* The ports, the ships between them, and what a notch would do to both. A place is a port,
 * or PACK_NONE for home. */
#ifndef QUERY_WORLD_PORTS_H
#define QUERY_WORLD_PORTS_H

#include "query/known.h"

struct query_port {
    bool open; /* its `needs` has held */
    bool won;
    bool silent;
    bool resonant;
    bool exports; /* as query_exports */
    int import;   /* the port from which a ship comes to it, or PACK_NONE */
    int64_t tries;
    int64_t best_ticks;     /* or SIM_NEVER */
    struct sim_price price; /* of sailing there */
};

/* The ports seen. */
void query_ports(const struct sim *sim, struct query_things *ports);
void query_port(const struct sim *sim, int port, struct query_port *facts);
/* How many medals are held at a port, from 0 to PACK_METALS. */
int query_medals(const struct sim *sim, int port);

/* Whether a ship can load at a port: it is won, and not silent. */
bool query_exports(const struct sim *sim, int port);

int query_ships(const struct sim *sim);
int query_ships_at_sea(const struct sim *sim);
bool query_lane(const struct sim *sim, int port, int place);
int query_import(const struct sim *sim, int place);
/* The ports whose exports a ship from `port` carries: itself, then all that reach it. Empty for
 * PACK_NONE, or if it cannot export. */
void query_cargo(const struct sim *sim, int port, struct query_things *ports);
/* Whether the ships at sea bring a port's export to a place, directly or by a chain. */
bool query_delivers(const struct sim *sim, int port, int place);

/* A ship's way from a port to a place. */
struct query_route {
    int from;
    int to;
};

enum {
    QUERY_ROUTES_MAX = 128
};

/* Fills in the routes to and from a place, and returns how many. They are those that a ship could
 * take now or, if there are none, all of its lanes. The other ships at sea come last, since one of
 * them may have to be recalled. */
int query_routes(const struct sim *sim, int place, struct query_route routes[QUERY_ROUTES_MAX]);
bool query_route_sailed(const struct sim *sim, struct query_route route);
/* The command that sends a ship that way, or recalls the one that is there. */
struct query_line query_route_command(const struct sim *sim, struct query_route route);

struct query_voyage {
    int port; /* PACK_NONE if there is no voyage */
    bool aboard;
    int64_t start_tick;
    int64_t end_tick; /* of its season, or SIM_NEVER */
    double progress;  /* from 0 to 1 */
};

struct query_voyage query_voyage(const struct sim *sim);

enum query_pitch {
    QUERY_UNTOUCHED,
    QUERY_SILENT,
    QUERY_RESONANT,
};

/* What a notch does to a port. */
enum query_pitch query_notch_pitch(const struct sim *sim, int notch, int port);

/* The most ports that one chain of ships could bring home, with enough ships, if `notch` were
 * turned too. For PACK_NONE no more notches are turned. */
int query_longest_chain(const struct sim *sim, int notch);

#endif
