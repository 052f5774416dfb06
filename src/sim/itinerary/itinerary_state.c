/* The itinerary in a snapshot. A leg that names something which this pack lacks is dropped.
 *
 *     itinerary RUNNING UNDER_WAY
 *     leg-now LEG
 *     leg LEG
 *     old-route PORT home|PORT
 */
#include "sim/itinerary/itinerary.h"
#include "sim/snapshot/snapshot_line.h"
#include "sim/state.h"

static void init(struct sim *sim)
{
    sim->itinerary.now.port = PACK_NONE;
    sim->itinerary.old_home_import = PACK_NONE;
    for (int thing = 0; thing < sim->pack->first[PACK_TAG]; thing++)
        sim->records[thing].old_import = PACK_NONE;
}

static enum sim_line_result read_flags(struct sim_line_reader *reader)
{
    reader->sim->itinerary.running = sim_take_flag(reader);
    reader->sim->itinerary.under_way = sim_take_flag(reader);
    return SIM_LINE_TAKEN;
}

static enum sim_line_result read_now(struct sim_line_reader *reader)
{
    struct sim_leg leg;
    if (!reader->sim->itinerary.under_way)
        return SIM_LINE_MALFORMED;
    if (sim_leg_read(pack_whole(reader->sim->pack), reader->rest, &leg, NULL))
        reader->sim->itinerary.now = leg;
    return SIM_LINE_TAKEN;
}

static enum sim_line_result read_leg(struct sim_line_reader *reader)
{
    struct sim_itinerary *itinerary = &reader->sim->itinerary;
    if (itinerary->count == SIM_LEGS_MAX)
        return SIM_LINE_MALFORMED;
    if (sim_leg_read(pack_whole(reader->sim->pack), reader->rest,
                     &itinerary->legs[itinerary->count], NULL))
        itinerary->count++;
    return SIM_LINE_TAKEN;
}

static enum sim_line_result read_old_route(struct sim_line_reader *reader)
{
    struct sim *sim = reader->sim;
    int port = PACK_NONE;
    int place = PACK_NONE;
    if (sim_take_thing(reader, PACK_BIT(PACK_PORT), &port) && sim_take_place(reader, &place))
        *(place == PACK_NONE ? &sim->itinerary.old_home_import : &sim->records[place].old_import) =
            port;
    return SIM_LINE_TAKEN;
}

static void write_leg(const struct sim_line_writer *writer, const char *keyword,
                      const struct sim_leg *leg)
{
    text_printf(writer->out, "%s ", keyword);
    sim_leg_print(writer->sim->pack, leg, writer->out);
    text_add(writer->out, "\n");
}

static void write_old_route(const struct sim_line_writer *writer, int port, const char *place)
{
    if (port != PACK_NONE)
        text_printf(writer->out, "old-route %s %s\n", writer->sim->pack->things[port].id, place);
}

static void write_itinerary(const struct sim_line_writer *writer)
{
    const struct sim *sim = writer->sim;
    const struct sim_itinerary *itinerary = &sim->itinerary;
    if (itinerary->running || itinerary->under_way)
        text_printf(writer->out, "itinerary %d %d\n", itinerary->running, itinerary->under_way);
    if (itinerary->now.port != PACK_NONE)
        write_leg(writer, "leg-now", &itinerary->now);
    for (int i = 0; i < itinerary->count; i++)
        write_leg(writer, "leg", &itinerary->legs[i]);
    write_old_route(writer, itinerary->old_home_import, "home");
    PACK_EACH (sim->pack, PACK_PORT, place)
        write_old_route(writer, sim->records[place].old_import, sim->pack->things[place].id);
}

static const struct sim_line_row lines[] = {
    {"itinerary", read_flags, false},     {"leg-now", read_now, false}, {"leg", read_leg, false},
    {"old-route", read_old_route, false}, {NULL, NULL, false},
};

const struct sim_mechanic sim_itinerary_mechanic = {
    .commands = sim_itinerary_commands,
    .lines = lines,
    .init = init,
    .write_game = write_itinerary,
};
