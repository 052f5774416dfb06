/* The sluices in a snapshot: a line for each gate that the player has set.
 *
 *     sluice ID ROW [LACKED]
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
    char lacked[SIM_WORD_MAX];
    if (!sim_word(&reader->rest, lacked))
        memcpy(lacked, "0", 2);
    if (lacked[0] < '0' || lacked[0] > '0' + SIM_PARTS || lacked[1] != '\0')
        return SIM_LINE_MALFORMED;
    struct sim_sluice_row *set =
        &reader->sim->sluice_rows[gate - reader->sim->pack->first[PACK_GATE]];
    memcpy(set->cells, row, strlen(row) + 1);
    set->lacked = (unsigned)(lacked[0] - '0');
    return SIM_LINE_TAKEN;
}

static void write_rows(const struct sim_line_writer *writer)
{
    const struct pack *pack = writer->sim->pack;
    PACK_EACH (pack, PACK_GATE, gate) {
        const struct sim_sluice_row *row = &writer->sim->sluice_rows[gate - pack->first[PACK_GATE]];
        if (row->cells[0] == '\0')
            continue;
        text_printf(writer->out, "sluice %s %s", pack->things[gate].id, row->cells);
        if (row->lacked != 0)
            text_printf(writer->out, " %u", row->lacked);
        text_add(writer->out, "\n");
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
