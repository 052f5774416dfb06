/* Resets in a snapshot: the notch turned last, if it has effects that hang on that.
 *
 *     latest-notch ID
 */
#include "sim/reset/reset.h"
#include "sim/snapshot/snapshot_line.h"
#include "sim/state.h"

static void init(struct sim *sim)
{
    sim->latest_notch = PACK_NONE;
}

static enum sim_line_result read_latest(struct sim_line_reader *reader)
{
    int notch = PACK_NONE;
    if (!sim_take_thing(reader, PACK_BIT(PACK_NOTCH), &notch))
        return SIM_LINE_DORMANT;
    if (reader->sim->latest_notch == PACK_NONE)
        reader->sim->latest_notch = notch;
    return SIM_LINE_TAKEN;
}

static void write_latest(const struct sim_line_writer *writer)
{
    const struct sim *sim = writer->sim;
    if (sim->latest_notch != PACK_NONE)
        text_printf(writer->out, "latest-notch %s\n", sim->pack->things[sim->latest_notch].id);
}

static const struct sim_line_row lines[] = {
    {"latest-notch", read_latest, false},
    {NULL, NULL, false},
};

const struct sim_mechanic sim_reset_mechanic = {
    .commands = sim_reset_commands,
    .lines = lines,
    .init = init,
    .write_game = write_latest,
};
