/* Finished runs and the samples for charts, in a snapshot.
 *
 *     run ID END LENGTH WON GAIN
 *     samples ID SAMPLE...
 */
#include "sim/history/history.h"
#include "sim/mill.h"
#include "sim/snapshot/snapshot_line.h"

/* A run or samples of a thing that this pack lacks are dropped, and not kept dormant. */
static enum sim_line_result read_run(struct sim_line_reader *reader)
{
    struct sim *sim = reader->sim;
    struct sim_run run = {0};
    if (!sim_take_thing(reader, PACK_BIT(PACK_LAYER) | PACK_BIT(PACK_PORT), &run.thing))
        return SIM_LINE_TAKEN;
    if (sim->run_count == SIM_RUNS_MAX)
        return SIM_LINE_MALFORMED;
    run.end_tick = sim_take_tick(reader, 0);
    run.length_ticks = sim_take_tick(reader, 0);
    run.won = sim_take_flag(reader);
    run.gain = sim_take_num(reader);
    sim->runs[sim->run_count++] = run;
    return SIM_LINE_TAKEN;
}

static enum sim_line_result read_samples(struct sim_line_reader *reader)
{
    struct sim *sim = reader->sim;
    int resource = PACK_NONE;
    if (!sim_take_thing(reader, PACK_BIT(PACK_RESOURCE), &resource))
        return SIM_LINE_TAKEN;
    for (int i = 0; i < sim->sample_count; i++)
        sim->samples[i * pack_count(sim->pack, PACK_RESOURCE) + resource] =
            sim_take_int(reader, SIM_TALLY_MAX, 0);
    return SIM_LINE_TAKEN;
}

static void write_history(const struct sim_line_writer *writer)
{
    const struct sim *sim = writer->sim;
    const struct pack *pack = sim->pack;
    struct text *out = writer->out;
    for (const struct sim_run *run = sim->runs; run < sim->runs + sim->run_count; run++) {
        sim_put_start(out, "run", pack->things[run->thing].id);
        sim_put_ints(out, (const int64_t[]){run->end_tick, run->length_ticks, run->won}, 3);
        sim_put_num(out, run->gain);
        text_add(out, "\n");
    }
    PACK_EACH (pack, PACK_RESOURCE, resource) {
        sim_put_start(out, "samples", pack->things[resource].id);
        for (int i = 0; i < sim->sample_count; i++)
            sim_put_ints(out, &sim->samples[i * pack_count(pack, PACK_RESOURCE) + resource], 1);
        text_add(out, "\n");
    }
}

static const struct sim_line_row lines[] = {
    {"run", read_run, false},
    {"samples", read_samples, false},
    {NULL, NULL, false},
};

const struct sim_mechanic sim_history_mechanic = {
    .lines = lines,
    .init = sim_history_clear,
    .write_game = write_history,
};
