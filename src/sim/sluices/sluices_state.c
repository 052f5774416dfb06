/* The sluices in a snapshot: a line for each gate that the player has set.
 *
 *     sluice ID ROW
 */
#include "sim/sluices/sluices.h"
#include "sim/snapshot/snapshot_line.h"
#include "sim/state.h"
#include "sim/syntax.h"

static enum sim_line_result read_row(struct sim_line_reader *reader)
{
    int gate = PACK_NONE;
    char row[SIM_WORD_MAX];
    if (!sim_take_thing(reader, 1U << PACK_GATE, &gate))
        return SIM_LINE_DORMANT;
    if (!sim_word(&reader->rest, row) || strlen(row) > PACK_SLUICE_STEPS_MAX ||
        row[strspn(row, PACK_CELLS)] != '\0')
        return SIM_LINE_MALFORMED;
    memcpy(reader->sim->sluice_rows[gate - reader->sim->pack->first[PACK_GATE]].cells, row,
           strlen(row) + 1);
    return SIM_LINE_TAKEN;
}

static void write_rows(const struct sim_line_writer *writer)
{
    const struct pack *pack = writer->sim->pack;
    PACK_EACH (pack, PACK_GATE, gate) {
        const char *cells = writer->sim->sluice_rows[gate - pack->first[PACK_GATE]].cells;
        if (cells[0] != '\0')
            text_printf(writer->out, "sluice %s %s\n", pack->things[gate].id, cells);
    }
}

static const struct sim_line_row lines[] = {
    {"sluice", read_row, false},
    {NULL, NULL, false},
};

const struct sim_mechanic sim_sluices_mechanic = {
    .commands = sim_sluices_commands,
    .lines = lines,
    .write_game = write_rows,
};
