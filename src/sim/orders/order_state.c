/* The standing orders in a snapshot, from top to bottom.
 *
 *     order [off] ORDER
 */
#include "pack/cond.h"
#include "sim/orders/orders.h"
#include "sim/snapshot/snapshot_line.h"
#include "sim/state.h"

static enum sim_line_result read_order(struct sim_line_reader *reader)
{
    struct sim *sim = reader->sim;
    if (sim->order_count == SIM_ORDERS_MAX)
        return SIM_LINE_TAKEN;
    if (!sim_order_parse(sim->pack, reader->rest, &sim->orders[sim->order_count], NULL))
        return SIM_LINE_DORMANT;
    sim->order_count++;
    return SIM_LINE_TAKEN;
}

static void write_order(const struct pack *pack, const struct sim_order *order, bool for_hash,
                        struct text *out)
{
    sim_put_start(out, order->on ? "order" : "order off",
                  for_hash ? pack->things[order->thing].id : order->text);
    for (int i = 0; for_hash && i < order->term_count; i++) {
        const struct pack_term *term = &order->terms[i];
        text_printf(out, " %s %s %s", pack_gauge_name(term->gauge),
                    term->thing != PACK_NONE ? pack->things[term->thing].id : "-",
                    term->below ? "<" : ">=");
        sim_put_num(out, term->level);
    }
    text_add(out, "\n");
}

static void write_orders(const struct sim_line_writer *writer)
{
    const struct sim *sim = writer->sim;
    for (int i = 0; i < sim->order_count; i++)
        write_order(sim->pack, &sim->orders[i], writer->for_hash, writer->out);
}

static const struct sim_line_row lines[] = {
    {"order", read_order, false},
    {NULL, NULL, false},
};

const struct sim_mechanic sim_orders_mechanic = {
    .commands = sim_order_commands,
    .lines = lines,
    .write_game = write_orders,
};
