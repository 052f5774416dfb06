/* Borrowing the ships for a leg, and giving them back. The routes change all at once, so that no
 * threshold sees them half changed. */
#include "sim/itinerary/itinerary.h"
#include "sim/mill.h"
#include "sim/voyage/voyage.h"

static int *import_of(struct sim *sim, int place)
{
    return place == PACK_NONE ? &sim->home_import : &sim->records[place].import;
}

static int *old_import_of(struct sim *sim, int place)
{
    return place == PACK_NONE ? &sim->itinerary.old_home_import : &sim->records[place].old_import;
}

/* Sends a ship to a place that has none, if `route` would allow it. */
static bool try_route(struct sim *sim, int port, int place)
{
    struct sim_move move = {.side = SIM_HOME, .agent = SIM_BY_QUEUE};
    sim_move_start(&move, sim_command_row(SIM_ROUTE));
    move.things[0] = port;
    move.things[1] = place;
    if (port == PACK_NONE || sim_import(sim, place) != PACK_NONE ||
        !sim_move_check(sim, &move, NULL))
        return false;
    *import_of(sim, place) = port;
    return true;
}

/* The chain is laid as far as it can be. The ships that are left keep their routes, those nearest
 * to home first, but none adds to the chain. */
static void lay_chain(struct sim *sim, const struct sim_leg *leg)
{
    const struct pack *pack = sim->pack;
    sim->home_import = PACK_NONE;
    PACK_EACH (pack, PACK_PORT, port)
        sim->records[port].import = PACK_NONE;
    int end = leg->port;
    for (int i = 0; i < leg->via.count && try_route(sim, leg->via.things[i], end); i++)
        end = leg->via.things[i];
    for (int place = PACK_NONE; place != end && try_route(sim, *old_import_of(sim, place), place);)
        place = sim_import(sim, place);
    PACK_EACH (pack, PACK_PORT, port) {
        if (port != end)
            (void)try_route(sim, *old_import_of(sim, port), port);
    }
}

void sim_leg_begin(struct sim *sim, const struct sim_leg *leg)
{
    sim->itinerary.under_way = true;
    sim->itinerary.now = *leg;
    sim->itinerary.old_home_import = sim->home_import;
    PACK_EACH (sim->pack, PACK_PORT, port)
        sim->records[port].old_import = sim->records[port].import;
    sim_mill_settle(sim, &sim->mills[SIM_HOME]);
    /* Sailing derives the rates at home afresh. */
    if (leg->via.count > 0)
        lay_chain(sim, leg);
}

static void give_back(struct sim *sim, int place)
{
    *import_of(sim, place) = *old_import_of(sim, place);
    *old_import_of(sim, place) = PACK_NONE;
}

void sim_leg_end(struct sim *sim)
{
    struct sim_itinerary *itinerary = &sim->itinerary;
    struct sim_mill *home = &sim->mills[SIM_HOME];
    if (!itinerary->under_way)
        return;
    itinerary->under_way = false;
    itinerary->now = (struct sim_leg){.port = PACK_NONE};
    itinerary->running = itinerary->running && itinerary->count > 0;
    sim_mill_settle(sim, home);
    give_back(sim, PACK_NONE);
    PACK_EACH (sim->pack, PACK_PORT, port)
        give_back(sim, port);
    sim_mill_outdate(home, SIM_STAGE_EFFECTS);
    sim_mill_refresh(sim, home);
}
