#include "query/world/ports.h"

#include <stdlib.h>

#include "sim/rates.h"
#include "sim/voyage/voyage.h"

enum {
    CHAIN_MAX = 32,
    CHAIN_STEPS = 20000,
};

void query_ports(const struct sim *sim, struct query_things *ports)
{
    query_things_seen(sim, PACK_PORT, ports);
}

void query_port(const struct sim *sim, int port, struct query_port *facts)
{
    const struct sim_mill *home = &sim->mills[SIM_HOME];
    *facts = (struct query_port){
        .open = home->available[port],
        .won = home->count[port] > 0,
        .silent = home->rates->terms[port].silent,
        .resonant = home->rates->terms[port].resonant && !home->rates->terms[port].silent,
        .exports = sim_exports(sim, port),
        .import = sim_import(sim, port),
        .tries = sim->records[port].tries,
        .best_ticks = sim->records[port].best_ticks,
    };
    sim_price(sim, home, port, 1, &facts->price);
}

int query_medals(const struct sim *sim, int port)
{
    return sim_medals(sim, port);
}

bool query_exports(const struct sim *sim, int port)
{
    return sim_exports(sim, port);
}

int query_ships(const struct sim *sim)
{
    return sim_has(sim, PACK_FEATURE_ROUTES) ? sim->mills[SIM_HOME].rates->ships : 0;
}

int query_ships_at_sea(const struct sim *sim)
{
    return sim_route_count(sim);
}

bool query_lane(const struct sim *sim, int port, int place)
{
    return port != PACK_NONE && sim_lane(sim->pack, port, place);
}

int query_import(const struct sim *sim, int place)
{
    return sim_import(sim, place);
}

void query_cargo(const struct sim *sim, int port, struct query_things *ports)
{
    ports->count = 0;
    for (; port != PACK_NONE && sim_exports(sim, port); port = sim_import(sim, port)) {
        for (int i = 0; i < ports->count; i++)
            if (ports->items[i] == port)
                return;
        query_things_add(ports, port);
    }
}

bool query_delivers(const struct sim *sim, int port, int place)
{
    struct query_things cargo = {0};
    bool delivers = false;
    query_cargo(sim, sim_import(sim, place), &cargo);
    for (int i = 0; i < cargo.count; i++)
        delivers = delivers || cargo.items[i] == port;
    free(cargo.items);
    return delivers;
}

bool query_route_sailed(const struct sim *sim, struct query_route route)
{
    return sim_import(sim, route.to) == route.from;
}

struct query_line query_route_command(const struct sim *sim, struct query_route route)
{
    if (query_route_sailed(sim, route))
        return query_line("unroute %s", query_id(sim, route.to));
    return query_line("route %s %s", query_id(sim, route.from), query_id(sim, route.to));
}

static int add_lane(const struct sim *sim, struct query_route route, bool any,
                    struct query_route *routes, int count)
{
    if (count < QUERY_ROUTES_MAX && query_lane(sim, route.from, route.to) &&
        query_seen(sim, route.from) && query_seen(sim, route.to) &&
        (any || sim_exports(sim, route.from) || query_route_sailed(sim, route)))
        routes[count++] = route;
    return count;
}

int query_routes(const struct sim *sim, int place, struct query_route routes[QUERY_ROUTES_MAX])
{
    int count = 0;
    for (int any = 0; any <= 1 && count == 0; any++) {
        PACK_EACH (sim->pack, PACK_PORT, port)
            count = add_lane(sim, (struct query_route){port, place}, any, routes, count);
        count = add_lane(sim, (struct query_route){place, PACK_NONE}, any, routes, count);
        PACK_EACH (sim->pack, PACK_PORT, port)
            count = add_lane(sim, (struct query_route){place, port}, any, routes, count);
    }
    for (int i = -1; i < pack_count(sim->pack, PACK_PORT) && count < QUERY_ROUTES_MAX; i++) {
        const int to = i < 0 ? PACK_NONE : sim->pack->first[PACK_PORT] + i;
        const int from = sim_import(sim, to);
        if (from != PACK_NONE && from != place && to != place)
            routes[count++] = (struct query_route){from, to};
    }
    return count;
}

struct query_voyage query_voyage(const struct sim *sim)
{
    const struct sim_mill *away = &sim->mills[SIM_AWAY];
    if (!away->open)
        return (struct query_voyage){.port = PACK_NONE, .end_tick = SIM_NEVER};
    struct sim_reading now;
    sim_read(&now, sim, away, sim->tick);
    return (struct query_voyage){
        .port = away->port,
        .aboard = sim->here == SIM_AWAY,
        .start_tick = away->start_tick,
        .end_tick = sim_season_end(sim),
        .progress = num_to_double(sim_progress(&now, sim->pack->things[away->port].port.goal)),
    };
}

enum query_pitch query_notch_pitch(const struct sim *sim, int notch, int port)
{
    const struct pack_effects effects = sim->pack->things[notch].effects;
    enum query_pitch pitch = QUERY_UNTOUCHED;
    for (int i = 0; i < effects.count; i++) {
        const struct pack_effect *effect = &effects.items[i];
        if (effect->op == PACK_OP_SILENT && pack_in(sim->pack, port, effect->target))
            return QUERY_SILENT;
        if (effect->op == PACK_OP_RESONANT && pack_in(sim->pack, port, effect->target))
            pitch = QUERY_RESONANT;
    }
    return pitch;
}

struct chain_search {
    const struct sim *sim;
    int notch;
    int steps_left; /* a pack may join every port to every other */
    int length;
    int ports[CHAIN_MAX];
};

static bool can_join(const struct chain_search *search, int port, int place)
{
    for (int i = 0; i < search->length; i++)
        if (search->ports[i] == port)
            return false;
    return query_lane(search->sim, port, place) && sim_exports(search->sim, port) &&
           (search->notch == PACK_NONE ||
            query_notch_pitch(search->sim, search->notch, port) != QUERY_SILENT);
}

int query_longest_chain(const struct sim *sim, int notch)
{
    struct chain_search search = {.sim = sim, .notch = notch, .steps_left = CHAIN_STEPS};
    const int first = sim->pack->first[PACK_PORT];
    const int end = sim->pack->first[PACK_PORT + 1];
    int longest = 0;
    for (int port = first; search.steps_left > 0; search.steps_left--) {
        if (port == end && search.length == 0)
            break;
        if (port == end || search.length == CHAIN_MAX) {
            port = search.ports[--search.length] + 1;
        } else if (can_join(&search, port,
                            search.length == 0 ? PACK_NONE : search.ports[search.length - 1])) {
            search.ports[search.length++] = port;
            longest = search.length > longest ? search.length : longest;
            port = first;
        } else {
            port++;
        }
    }
    return longest;
}
