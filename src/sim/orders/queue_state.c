/* A mill's queue in a snapshot, from first to last.
 *
 *     entry ENTRY
 */
#include "sim/orders/queue.h"
#include "sim/snapshot/snapshot_line.h"
#include "sim/state.h"

/* An entry that names something which this pack lacks is dropped, and not kept dormant. */
static enum sim_line_result read_entry(struct sim_line_reader *reader)
{
    struct sim_mill *mill = reader->mill;
    if (mill->queue_length == SIM_QUEUE_MAX)
        return SIM_LINE_MALFORMED;
    if (sim_entry_parse(sim_scope(reader->sim), reader->rest, &mill->queue[mill->queue_length],
                        NULL))
        mill->queue_length++;
    return SIM_LINE_TAKEN;
}

static void write_entry(const struct pack *pack, const struct sim_entry *entry, bool for_hash,
                        struct text *out)
{
    if (for_hash && entry->kind == SIM_ENTRY_RESET) {
        sim_put_start(out, "entry reset", pack->things[entry->thing].id);
        sim_put_num(out, entry->gain);
    } else {
        text_add(out, "entry ");
        sim_entry_print(entry, out);
    }
    text_add(out, "\n");
}

static void write_queue(const struct sim_line_writer *writer, const struct sim_mill *mill)
{
    for (int i = 0; i < mill->queue_length; i++)
        write_entry(writer->sim->pack, &mill->queue[i], writer->for_hash, writer->out);
}

static const struct sim_line_row lines[] = {
    {"entry", read_entry, true},
    {NULL, NULL, false},
};

const struct sim_mechanic sim_queue_mechanic = {
    .commands = sim_queue_commands,
    .lines = lines,
    .write_mill = write_queue,
};
