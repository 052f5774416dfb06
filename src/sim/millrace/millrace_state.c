/* A mill's layout in a snapshot: a line for each site that has a work, counting from 0.
 *
 *     site N ID
 */
#include "sim/millrace/millrace.h"
#include "sim/snapshot/snapshot_line.h"
#include "sim/state.h"

static void init(struct sim *sim)
{
    for (int side = 0; side < SIM_SIDES; side++) {
        for (int site = 0; site < PACK_SITES_MAX; site++)
            sim->mills[side].site[site] = PACK_NONE;
    }
}

static enum sim_line_result read_site(struct sim_line_reader *reader)
{
    int *layout = reader->mill->site;
    const int64_t site = sim_take_int(reader, PACK_SITES_MAX - 1, 0);
    int work = PACK_NONE;
    if (!sim_take_thing(reader, PACK_BIT(PACK_GENERATOR), &work) ||
        reader->sim->pack->things[work].generator.fall_ft == PACK_NONE)
        return SIM_LINE_DORMANT;
    bool vacant = layout[site] == PACK_NONE;
    for (int other = 0; other < PACK_SITES_MAX; other++)
        vacant = vacant && layout[other] != work;
    if (vacant)
        layout[site] = work;
    return SIM_LINE_TAKEN;
}

static void write_sites(const struct sim_line_writer *writer, const struct sim_mill *mill)
{
    for (int site = 0; site < PACK_SITES_MAX; site++) {
        if (mill->site[site] != PACK_NONE)
            text_printf(writer->out, "site %d %s\n", site,
                        writer->sim->pack->things[mill->site[site]].id);
    }
}

static const struct sim_line_row lines[] = {
    {"site", read_site, true},
    {NULL, NULL, false},
};

const struct sim_mechanic sim_millrace_mechanic = {
    .commands = sim_millrace_commands,
    .lines = lines,
    .init = init,
    .write_mill = write_sites,
};
