/* The far estuaries, the ships between them, and what a notch would do to both. A place is a port,
 * or PACK_NONE for home. */
#ifndef QUERY_PORTS_H
#define QUERY_PORTS_H

#include "query/known.h"

struct query_port {
    bool open; /* its `needs` has held */
    bool won;
    bool silent;
    bool resonant;
    bool exports; /* a ship can load there */
    int import;   /* the port from which a ship comes to it, or PACK_NONE */
    int64_t tries;
    int64_t best_ticks;     /* or SIM_NEVER */
    struct sim_price price; /* of sailing there */
};

/* The ports seen. */
void query_ports(const struct sim *sim, struct query_things *ports);
void query_port(const struct sim *sim, int port, struct query_port *facts);

int query_ships(const struct sim *sim);
int query_ships_at_sea(const struct sim *sim);
bool query_lane(const struct sim *sim, int port, int place);
int query_import(const struct sim *sim, int place);
/* The ports whose exports a ship from `port` carries: itself, then all that reach it. Empty for
 * PACK_NONE, or if it cannot export. */
void query_cargo(const struct sim *sim, int port, struct query_things *ports);
/* Whether the ships at sea bring a port's export to a place, directly or by a chain. */
bool query_delivers(const struct sim *sim, int port, int place);

/* What a port exports, with what its resonance adds. */
struct query_line query_export_words(const struct sim *sim, int port, enum num_notation notation);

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

/* The most ports that one chain of ships could bring home, given ships enough, were `notch` turned
 * as well. PACK_NONE is for things as they are. */
int query_longest_chain(const struct sim *sim, int notch);

#endif
