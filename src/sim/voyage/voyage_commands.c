/* The commands for voyages and routes. */
#include "sim/mill.h"
#include "sim/millrace/millrace.h"
#include "sim/voyage/voyage.h"

static const char *name_of(const struct sim *sim, int place)
{
    if (place == PACK_NONE)
        return "home";
    /* The player has typed an unseen port's id, but has not been told its title. */
    return sim_seen(sim, place) ? sim->pack->things[place].title : sim->pack->things[place].id;
}

static bool check_sail(const struct sim *sim, struct sim_move *move, struct error *error)
{
    const struct sim_mill *home = &sim->mills[SIM_HOME];
    const int port = move->things[0];
    if (sim->mills[SIM_AWAY].open)
        return error_set(error, ERROR_REFUSED,
                         "the voyage to %s is still under way: wait for it, or abandon it",
                         name_of(sim, sim->mills[SIM_AWAY].port));
    if (!home->available[port] || home->rates->terms[port].off)
        return sim_refuse_locked(sim, port, error);
    sim_price(sim, home, port, 1, &move->cost);
    return true;
}

static void run_sail(struct sim *sim, const struct sim_move *move)
{
    struct sim_mill *home = &sim->mills[SIM_HOME];
    const int port = move->things[0];
    int layout[PACK_SITES_MAX];
    struct text saved = {0};
    if (!sim_saved(sim, "layout", sim->pack->things[port].id, &saved) ||
        !sim_layout_parse(sim, text_string(&saved), layout, NULL))
        memcpy(layout, home->site, sizeof layout);
    text_free(&saved);
    sim_mill_settle(sim, home);
    sim_mill_pay(home, &move->cost);
    /* When the queue starts a voyage, the player stays at home. */
    if (move->agent == SIM_BY_PLAYER)
        sim->here = SIM_AWAY;
    sim_voyage_begin(sim, port, layout);
}

static bool check_go(const struct sim *sim, struct sim_move *move, struct error *error)
{
    const int place = move->things[0];
    if (place == sim->mills[sim->here].port)
        return error_set(error, ERROR_REFUSED, "you are at %s already", name_of(sim, place));
    if (place != PACK_NONE && place != sim->mills[SIM_AWAY].port)
        return error_set(error, ERROR_REFUSED, "there is no mill at %s: sail there first",
                         name_of(sim, place));
    return true;
}

static void run_go(struct sim *sim, const struct sim_move *move)
{
    sim->here = move->things[0] == PACK_NONE ? SIM_HOME : SIM_AWAY;
    sim->changes++;
}

static bool check_abandon(const struct sim *sim, struct sim_move *move, struct error *error)
{
    move->things[0] = sim->mills[SIM_AWAY].port;
    return sim->mills[SIM_AWAY].open || error_set(error, ERROR_REFUSED, "no voyage is under way");
}

static void run_abandon(struct sim *sim, const struct sim_move *move)
{
    (void)move;
    sim_voyage_end(sim, false);
    sim_latch(sim, &sim->mills[SIM_HOME]);
}

static bool feeds(const struct sim *sim, int place, int port)
{
    for (int links = 0; port != PACK_NONE && links <= pack_count(sim->pack, PACK_PORT); links++) {
        if (port == place)
            return true;
        port = sim_import(sim, port);
    }
    return false;
}

static bool check_route(const struct sim *sim, struct sim_move *move, struct error *error)
{
    const struct sim_mill *home = &sim->mills[SIM_HOME];
    const int port = move->things[0];
    const int place = move->things[1];
    const char *from = name_of(sim, port);
    const char *to = name_of(sim, place);
    if (!sim_exports(sim, port))
        return error_set(error, ERROR_REFUSED, "%s has nothing to export: it is %s", from,
                         home->count[port] > 0 ? "silent" : "not won yet");
    if (!sim_lane(sim->pack, port, place) || (place != PACK_NONE && !sim_seen(sim, place)))
        return error_set(error, ERROR_REFUSED, "no charted lane joins %s to %s", from, to);
    if (sim_import(sim, place) == port)
        return error_set(error, ERROR_REFUSED, "a ship plies from %s to %s already", from, to);
    if (feeds(sim, place, port))
        return error_set(error, ERROR_REFUSED, "%s imports from %s, and a route cannot be a ring",
                         from, to);
    if (sim_import(sim, place) == PACK_NONE && sim_route_count(sim) >= home->rates->ships)
        return error_set(
            error, ERROR_REFUSED,
            "no ship is free: recall one with 'unroute' and the place that it sails to");
    return true;
}

static void run_route(struct sim *sim, const struct sim_move *move)
{
    sim_voyage_set_import(sim, move->things[1], move->things[0]);
}

static bool check_unroute(const struct sim *sim, struct sim_move *move, struct error *error)
{
    return sim_import(sim, move->things[0]) != PACK_NONE ||
           error_set(error, ERROR_REFUSED, "no ship comes to %s", name_of(sim, move->things[0]));
}

static void run_unroute(struct sim *sim, const struct sim_move *move)
{
    sim_voyage_set_import(sim, move->things[0], PACK_NONE);
}

const struct sim_command_row sim_voyage_commands[] = {
    {{SIM_SAIL,
      "sail",
      "sail PORT",
      "Start a second mill at a far port",
      {SIM_ARG_PORT},
      SIM_UNDOABLE | SIM_QUEUEABLE | SIM_HOME_ONLY,
      SIM_ALWAYS},
     check_sail,
     run_sail},
    {{SIM_GO,
      "go",
      "go home|PORT",
      "Choose the mill that commands go to",
      {SIM_ARG_PLACE},
      SIM_UNDOABLE,
      SIM_ALWAYS},
     check_go,
     run_go},
    {{SIM_ABANDON,
      "abandon",
      "abandon",
      "Give up the voyage",
      {SIM_ARG_NONE},
      SIM_UNDOABLE | SIM_QUEUEABLE,
      SIM_ALWAYS},
     check_abandon,
     run_abandon},
    {{SIM_ROUTE,
      "route",
      "route PORT home|PORT",
      "Send a ship with one port's exports to another place",
      {SIM_ARG_PORT, SIM_ARG_PLACE},
      SIM_UNDOABLE | SIM_QUEUEABLE,
      PACK_FEATURE_ROUTES},
     check_route,
     run_route},
    {{SIM_UNROUTE,
      "unroute",
      "unroute home|PORT",
      "Recall the ship that comes to a place",
      {SIM_ARG_PLACE},
      SIM_UNDOABLE | SIM_QUEUEABLE,
      PACK_FEATURE_ROUTES},
     check_unroute,
     run_unroute},
    {{.name = NULL}, NULL, NULL},
};
