/* The routes in a snapshot. The mill at a far port is written like the one at home.
 *
 *     route PORT home|PORT
 */
#include "sim/snapshot/snapshot_line.h"
#include "sim/state.h"
#include "sim/voyage/voyage.h"

static void init(struct sim *sim)
{
    sim->home_import = PACK_NONE;
    for (int thing = 0; thing < sim->pack->first[PACK_TAG]; thing++)
        sim->records[thing].import = PACK_NONE;
}

static enum sim_line_result read_route(struct sim_line_reader *reader)
{
    int port = PACK_NONE;
    int place = PACK_NONE;
    if (!sim_take_thing(reader, PACK_BIT(PACK_PORT), &port) || !sim_take_place(reader, &place))
        return SIM_LINE_DORMANT;
    int *import =
        place == PACK_NONE ? &reader->sim->home_import : &reader->sim->records[place].import;
    if (*import == PACK_NONE)
        *import = port;
    return SIM_LINE_TAKEN;
}

static void write_route(const struct sim_line_writer *writer, int place)
{
    const struct pack_thing *things = writer->sim->pack->things;
    const int port = sim_import(writer->sim, place);
    if (port != PACK_NONE)
        text_printf(writer->out, "route %s %s\n", things[port].id,
                    place == PACK_NONE ? "home" : things[place].id);
}

static void write_route_home(const struct sim_line_writer *writer)
{
    write_route(writer, PACK_NONE);
}

static const struct sim_line_row lines[] = {
    {"route", read_route, false},
    {NULL, NULL, false},
};

const struct sim_mechanic sim_voyage_mechanic = {
    .commands = sim_voyage_commands,
    .lines = lines,
    .init = init,
    .write_thing = write_route,
    .write_game = write_route_home,
};
