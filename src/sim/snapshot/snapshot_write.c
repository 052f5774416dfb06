/* Writes a snapshot: the `game` line, and then every mechanic's lines for each thing, for the whole
 * game, and for each mill. The mill away comes before the one at home, so that the dormant lines,
 * which come last, belong to home. */
#include "base/checksum.h"
#include "sim/snapshot/snapshot.h"
#include "sim/snapshot/snapshot_line.h"
#include "sim/state.h"

static void write_game_line(const struct sim *sim, struct text *out)
{
    const int64_t head[] = {sim->tick, sim->paused, sim->here, sim->sample_gap_ticks,
                            sim->sample_count};
    text_add(out, "game");
    sim_put_ints(out, head, (int)(sizeof head / sizeof *head));
    sim_put_ints(out, sim->crank_ticks, sim->pack->cranks_per_s);
    text_add(out, "\n");
}

static void write_mill(const struct sim_line_writer *writer, const struct sim_mill *mill)
{
    SIM_EACH_MECHANIC (mechanic) {
        if ((*mechanic)->write_mill != NULL)
            (*mechanic)->write_mill(writer, mill);
    }
}

static void write_snapshot(const struct sim *sim, bool for_hash, struct text *out)
{
    const struct sim_line_writer writer = {sim, out, for_hash};
    write_game_line(sim, out);
    for (int thing = 0; thing <= sim->pack->first[PACK_CRANK]; thing++) {
        SIM_EACH_MECHANIC (mechanic) {
            if ((*mechanic)->write_thing != NULL)
                (*mechanic)->write_thing(&writer, thing);
        }
    }
    SIM_EACH_MECHANIC (mechanic) {
        if ((*mechanic)->write_game != NULL)
            (*mechanic)->write_game(&writer);
    }
    if (sim->mills[SIM_AWAY].open)
        write_mill(&writer, &sim->mills[SIM_AWAY]);
    write_mill(&writer, &sim->mills[SIM_HOME]);
    text_add(out, text_string(&sim->dormant));
}

void sim_snapshot_write(const struct sim *sim, struct text *out)
{
    write_snapshot(sim, false, out);
}

uint64_t sim_hash(const struct sim *sim)
{
    struct text snapshot = {0};
    write_snapshot(sim, true, &snapshot);
    for (size_t i = 0; i < snapshot.length_bytes; i++)
        snapshot.bytes[i] = text_lower(snapshot.bytes[i]);
    const uint64_t hash = checksum_bytes(CHECKSUM_START, snapshot.bytes, snapshot.length_bytes);
    text_free(&snapshot);
    return hash;
}
