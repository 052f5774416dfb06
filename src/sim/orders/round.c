/* The command that sends the foreman round at once.
 *
 * He can be sent once between two rounds of his own, which keep their times. So a key that is held
 * down, or a script, gains little on a player who is away. In a mill's part of a snapshot:
 *
 *     called TICK
 */
#include "base/duration.h"
#include "sim/mill.h"
#include "sim/orders/orders.h"
#include "sim/snapshot/snapshot_line.h"

enum {
    /* One purchase may unlock another, and he cannot be sent again for it. */
    PASSES_MAX = 16
};

bool sim_round_was_called(const struct sim *sim, const struct sim_mill *mill)
{
    return mill->called_until_tick == sim_next_round(sim, mill, sim->tick);
}

bool sim_round_has_work(const struct sim *sim, const struct sim_mill *mill)
{
    struct sim_reading reading;
    sim_read(&reading, sim, mill, sim->tick);
    for (int i = 0; i < sim->order_count; i++) {
        if (sim_order_why(&reading, &sim->orders[i]).wait == SIM_WAIT_ROUND)
            return true;
    }
    return false;
}

static bool check_round(const struct sim *sim, struct sim_move *move, struct error *error)
{
    const struct sim_mill *mill = &sim->mills[move->side];
    if (!sim_round_has_work(sim, mill))
        return error_set(error, ERROR_REFUSED, "the foreman has nothing to buy just now");
    return !sim_round_was_called(sim, mill) ||
           error_set(error, ERROR_REFUSED, "the foreman has been sent once, and comes again in %s",
                     duration_countdown((mill->called_until_tick - sim->tick) * PACK_TICK_MS).text);
}

static void run_round(struct sim *sim, const struct sim_move *move)
{
    struct sim_mill *mill = &sim->mills[move->side];
    const int64_t start_tick = mill->start_tick;
    mill->called_until_tick = sim_next_round(sim, mill, sim->tick);
    sim->changes++;
    for (int pass = 0; pass < PASSES_MAX && mill->open && mill->start_tick == start_tick &&
                       sim_round_has_work(sim, mill);
         pass++)
        sim_orders_round(sim, mill);
}

static const struct sim_command_row commands[] = {
    {{SIM_ROUND,
      "round",
      "round",
      "Send the foreman round now, once between his own rounds",
      {SIM_ARG_NONE},
      SIM_UNDOABLE,
      PACK_FEATURE_FOREMAN},
     check_round,
     run_round},
    {{.name = NULL}, NULL, NULL},
};

static enum sim_line_result read_called(struct sim_line_reader *reader)
{
    reader->mill->called_until_tick = sim_take_int(reader, INT64_MAX - 1, 0);
    return SIM_LINE_TAKEN;
}

static void write_called(const struct sim_line_writer *writer, const struct sim_mill *mill)
{
    if (mill->called_until_tick > writer->sim->tick)
        text_printf(writer->out, "called %lld\n", (long long)mill->called_until_tick);
}

static const struct sim_line_row lines[] = {
    {"called", read_called, true},
    {NULL, NULL, false},
};

const struct sim_mechanic sim_round_mechanic = {
    .commands = commands,
    .lines = lines,
    .write_mill = write_called,
};
