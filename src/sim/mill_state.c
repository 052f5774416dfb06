/* The lines of a snapshot that every game has. A "-" in place of a tick means never.
 *
 *     game TICK PAUSED HERE SAMPLE-GAP SAMPLES CRANK-TICK...
 *     thing ID SEEN FIRST COUNT AVAILABLE AUTOMATIC BEST TRIES PICKED
 *     mill home|PORT START ANCHOR          then, for that mill:
 *     stock ID AMOUNT MADE EVER DIGITS
 *     units ID AMOUNT
 *     have ID COUNT AVAILABLE              (away; at home it is part of `thing`)
 */
#include "sim/mill.h"
#include "sim/snapshot/snapshot_line.h"

static enum sim_line_result read_game(struct sim_line_reader *reader)
{
    struct sim *sim = reader->sim;
    if (reader->begun)
        return SIM_LINE_MALFORMED;
    reader->begun = true;
    sim->tick = sim_take_int(reader, SIM_TICK_MAX, 0);
    sim->paused = sim_take_flag(reader);
    sim->here = sim_take_flag(reader) ? SIM_AWAY : SIM_HOME;
    sim->sample_gap_ticks = sim_take_int(reader, SIM_TICK_MAX, 0);
    sim->sample_count = (int)sim_take_int(reader, SIM_SAMPLES_MAX, 0);
    for (int i = 0; i < PACK_CRANKS_MAX; i++) {
        const int64_t tick = sim_take_tick(reader, SIM_NEVER);
        sim->crank_ticks[i] = i < sim->pack->cranks_per_s ? tick : SIM_NEVER;
    }
    return sim->sample_gap_ticks > 0 ? SIM_LINE_TAKEN : SIM_LINE_MALFORMED;
}

static void take_holding(struct sim_line_reader *reader, struct sim_mill *mill, int thing)
{
    const enum pack_kind kind = reader->sim->pack->things[thing].kind;
    const int64_t count = sim_take_int(reader, PACK_COUNT_MAX, 0);
    /* A thing may have changed its kind since the snapshot was written. */
    if (kind == PACK_GENERATOR || kind == PACK_LAYER || kind == PACK_CRANK)
        mill->count[thing] = count;
    else
        mill->count[thing] = kind != PACK_RESOURCE && count > 0;
    mill->available[thing] = sim_take_flag(reader);
}

static enum sim_line_result read_thing(struct sim_line_reader *reader)
{
    int thing = PACK_NONE;
    if (!sim_take_thing(reader, PACK_RECORDED, &thing))
        return SIM_LINE_DORMANT;
    struct sim_record *record = &reader->sim->records[thing];
    record->seen_tick = sim_take_tick(reader, SIM_NEVER);
    record->first_tick = sim_take_tick(reader, SIM_NEVER);
    take_holding(reader, &reader->sim->mills[SIM_HOME], thing);
    record->automatic = sim_take_int(reader, SIM_TALLY_MAX, 0);
    record->best_ticks = sim_take_tick(reader, SIM_NEVER);
    record->tries = sim_take_int(reader, PACK_COUNT_MAX, 0);
    record->picked = sim_take_flag(reader);
    return SIM_LINE_TAKEN;
}

static enum sim_line_result read_mill(struct sim_line_reader *reader)
{
    int place = PACK_NONE;
    reader->mill = NULL;
    if (!sim_take_place(reader, &place))
        return SIM_LINE_TAKEN;
    struct sim_mill *mill = &reader->sim->mills[place == PACK_NONE ? SIM_HOME : SIM_AWAY];
    reader->mill = mill;
    mill->open = true;
    mill->port = place;
    mill->start_tick = sim_take_tick(reader, 0);
    mill->anchor_tick = sim_take_tick(reader, 0);
    return mill->start_tick <= mill->anchor_tick ? SIM_LINE_TAKEN : SIM_LINE_MALFORMED;
}

static enum sim_line_result read_stock(struct sim_line_reader *reader)
{
    int resource = PACK_NONE;
    if (!sim_take_thing(reader, PACK_BIT(PACK_RESOURCE), &resource))
        return SIM_LINE_DORMANT;
    reader->mill->amount[resource] = sim_take_num(reader);
    reader->mill->made[resource] = sim_take_num(reader);
    reader->mill->ever[resource] = sim_take_num(reader);
    reader->mill->digits[resource] = sim_take_int(reader, NUM_EXPONENT_MAX, 0);
    return SIM_LINE_TAKEN;
}

static enum sim_line_result read_units(struct sim_line_reader *reader)
{
    int generator = PACK_NONE;
    if (!sim_take_thing(reader, PACK_BIT(PACK_GENERATOR), &generator))
        return SIM_LINE_DORMANT;
    reader->mill->amount[generator] = sim_take_num(reader);
    return SIM_LINE_TAKEN;
}

static enum sim_line_result read_have(struct sim_line_reader *reader)
{
    int thing = PACK_NONE;
    if (!sim_take_thing(reader, PACK_RECORDED, &thing))
        return SIM_LINE_DORMANT;
    take_holding(reader, reader->mill, thing);
    return SIM_LINE_TAKEN;
}

static void write_thing(const struct sim_line_writer *writer, int thing)
{
    const struct sim *sim = writer->sim;
    struct text *out = writer->out;
    const struct sim_record *record = &sim->records[thing];
    const struct sim_mill *home = &sim->mills[SIM_HOME];
    const int64_t defaults[] = {SIM_NEVER, SIM_NEVER, 0, 0, 0, SIM_NEVER, 0, 0};
    const int64_t values[] = {record->seen_tick,      record->first_tick, home->count[thing],
                              home->available[thing], record->automatic,  record->best_ticks,
                              record->tries,          record->picked};
    int count = (int)(sizeof values / sizeof *values);
    while (count > 0 && values[count - 1] == defaults[count - 1])
        count--;
    if (count > 0) {
        sim_put_start(out, "thing", sim->pack->things[thing].id);
        sim_put_ints(out, values, count);
        text_add(out, "\n");
    }
}

static void write_mill(const struct sim_line_writer *writer, const struct sim_mill *mill)
{
    const struct pack *pack = writer->sim->pack;
    struct text *out = writer->out;
    sim_put_start(out, "mill", mill->side == SIM_HOME ? "home" : pack->things[mill->port].id);
    sim_put_ints(out, (const int64_t[]){mill->start_tick, mill->anchor_tick}, 2);
    text_add(out, "\n");
    PACK_EACH (pack, PACK_RESOURCE, resource) {
        sim_put_start(out, "stock", pack->things[resource].id);
        sim_put_num(out, mill->amount[resource]);
        sim_put_num(out, mill->made[resource]);
        sim_put_num(out, mill->ever[resource]);
        sim_put_ints(out, &mill->digits[resource], 1);
        text_add(out, "\n");
    }
    PACK_EACH (pack, PACK_GENERATOR, generator) {
        if (num_is_zero(mill->amount[generator]))
            continue;
        sim_put_start(out, "units", pack->things[generator].id);
        sim_put_num(out, mill->amount[generator]);
        text_add(out, "\n");
    }
    for (int thing = 0; mill->side == SIM_AWAY && thing <= pack->first[PACK_CRANK]; thing++) {
        if (mill->count[thing] == 0 && !mill->available[thing])
            continue;
        sim_put_start(out, "have", pack->things[thing].id);
        sim_put_ints(out, (const int64_t[]){mill->count[thing], mill->available[thing]}, 2);
        text_add(out, "\n");
    }
}

static const struct sim_line_row lines[] = {
    {"thing", read_thing, false}, {"have", read_have, true},  {"units", read_units, true},
    {"stock", read_stock, true},  {"game", read_game, false}, {"mill", read_mill, false},
    {NULL, NULL, false},
};

const struct sim_mechanic sim_mill_mechanic = {
    .commands = sim_mill_commands,
    .lines = lines,
    .write_thing = write_thing,
    .write_mill = write_mill,
};
