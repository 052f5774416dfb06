/* Each line is a keyword and its words. What is at its default is left out:
 *
 *     game TICK PAUSED HERE SAMPLE-GAP SAMPLES CRANK-TICK...
 *     thing ID SEEN FIRST COUNT AVAILABLE AUTOMATIC BEST TRIES PICKED    ("-" is never)
 *     route PORT home|PORT
 *     order [off] ORDER
 *     saved layout|orders NAME ...
 *     run ID END LENGTH WON GAIN
 *     samples ID SAMPLE...
 *     mill home|PORT START ANCHOR          then, for that mill:
 *     stock ID AMOUNT MADE EVER DIGITS
 *     units ID AMOUNT
 *     have ID COUNT AVAILABLE              (away; at home it is part of `thing`)
 *     site N ID
 *     entry ENTRY
 *
 * The mill away comes first, so that dormant lines, which come last, belong to home. */
#include "base/checksum.h"
#include "num/format.h"
#include "pack/cond.h"
#include "sim/orders/queue.h"
#include "sim/snapshot.h"

static void begin(struct text *out, const char *keyword, const char *word)
{
    text_add(out, keyword);
    text_add(out, " ");
    text_add(out, word);
}

static void add_ints(struct text *out, const int64_t *values, int count)
{
    for (int i = 0; i < count; i++) {
        text_add(out, " ");
        if (values[i] == SIM_NEVER)
            text_add(out, "-");
        else
            text_add_int(out, values[i]);
    }
}

static void add_num(struct text *out, struct num value)
{
    text_add(out, " ");
    text_add(out, num_format_bits(value).text);
}

static void write_thing(const struct sim *sim, int thing, struct text *out)
{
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
        begin(out, "thing", sim->pack->things[thing].id);
        add_ints(out, values, count);
        text_add(out, "\n");
    }
    if (record->import != PACK_NONE)
        text_printf(out, "route %s %s\n", sim->pack->things[record->import].id,
                    sim->pack->things[thing].id);
}

/* An image keeps the player's own words. The hash must not tell "2k" from "2000". */
enum wording {
    AS_TYPED,
    AS_MEANT,
};

static void write_order(const struct pack *pack, const struct sim_order *order,
                        enum wording wording, struct text *out)
{
    begin(out, order->on ? "order" : "order off",
          wording == AS_TYPED ? order->text : pack->things[order->thing].id);
    for (int i = 0; wording == AS_MEANT && i < order->term_count; i++) {
        const struct pack_term *term = &order->terms[i];
        text_printf(out, " %s %s %s", pack_gauge_name(term->gauge),
                    term->thing != PACK_NONE ? pack->things[term->thing].id : "-",
                    term->below ? "<" : ">=");
        add_num(out, term->level);
    }
    text_add(out, "\n");
}

static void write_entry(const struct pack *pack, const struct sim_entry *entry,
                        enum wording wording, struct text *out)
{
    if (wording == AS_MEANT && entry->kind == SIM_ENTRY_RESET) {
        begin(out, "entry reset", pack->things[entry->thing].id);
        add_num(out, entry->gain);
    } else {
        text_add(out, "entry ");
        sim_entry_print(entry, out);
    }
    text_add(out, "\n");
}

static void write_books(const struct sim *sim, enum wording wording, struct text *out)
{
    const struct pack *pack = sim->pack;
    if (sim->home_import != PACK_NONE)
        text_printf(out, "route %s home\n", pack->things[sim->home_import].id);
    for (int i = 0; i < sim->order_count; i++)
        write_order(pack, &sim->orders[i], wording, out);
    for (const char *line = text_string(&sim->saved); *line != '\0';
         line = strchr(line, '\n') + 1) {
        text_add(out, "saved ");
        text_add_bytes(out, line, strcspn(line, "\n") + 1);
    }
    for (const struct sim_run *run = sim->runs; run < sim->runs + sim->run_count; run++) {
        begin(out, "run", pack->things[run->thing].id);
        add_ints(out, (const int64_t[]){run->end_tick, run->length_ticks, run->won}, 3);
        add_num(out, run->gain);
        text_add(out, "\n");
    }
    PACK_EACH (pack, PACK_RESOURCE, resource) {
        begin(out, "samples", pack->things[resource].id);
        for (int i = 0; i < sim->sample_count; i++)
            add_ints(out, &sim->samples[i * pack_count(pack, PACK_RESOURCE) + resource], 1);
        text_add(out, "\n");
    }
}

static void write_holdings(const struct pack *pack, const struct sim_mill *mill, struct text *out)
{
    PACK_EACH (pack, PACK_RESOURCE, resource) {
        begin(out, "stock", pack->things[resource].id);
        add_num(out, mill->amount[resource]);
        add_num(out, mill->made[resource]);
        add_num(out, mill->ever[resource]);
        add_ints(out, &mill->digits[resource], 1);
        text_add(out, "\n");
    }
    PACK_EACH (pack, PACK_GENERATOR, generator) {
        if (num_is_zero(mill->amount[generator]))
            continue;
        begin(out, "units", pack->things[generator].id);
        add_num(out, mill->amount[generator]);
        text_add(out, "\n");
    }
    for (int thing = 0; mill->side == SIM_AWAY && thing <= pack->first[PACK_CRANK]; thing++) {
        if (mill->count[thing] == 0 && !mill->available[thing])
            continue;
        begin(out, "have", pack->things[thing].id);
        add_ints(out, (const int64_t[]){mill->count[thing], mill->available[thing]}, 2);
        text_add(out, "\n");
    }
}

static void write_mill(const struct pack *pack, const struct sim_mill *mill, enum wording wording,
                       struct text *out)
{
    begin(out, "mill", mill->side == SIM_HOME ? "home" : pack->things[mill->port].id);
    add_ints(out, (const int64_t[]){mill->start_tick, mill->anchor_tick}, 2);
    text_add(out, "\n");
    write_holdings(pack, mill, out);
    for (int site = 0; site < PACK_SITES_MAX; site++) {
        if (mill->site[site] != PACK_NONE)
            text_printf(out, "site %d %s\n", site, pack->things[mill->site[site]].id);
    }
    for (int i = 0; i < mill->queue_length; i++)
        write_entry(pack, &mill->queue[i], wording, out);
}

static void write_snapshot(const struct sim *sim, enum wording wording, struct text *out)
{
    const struct pack *pack = sim->pack;
    const int64_t head[] = {sim->tick, sim->paused, sim->here, sim->sample_gap_ticks,
                            sim->sample_count};
    text_add(out, "game");
    add_ints(out, head, (int)(sizeof head / sizeof *head));
    add_ints(out, sim->crank_ticks, pack->cranks_per_s);
    text_add(out, "\n");
    for (int thing = 0; thing <= pack->first[PACK_CRANK]; thing++)
        write_thing(sim, thing, out);
    write_books(sim, wording, out);
    if (sim->mills[SIM_AWAY].open)
        write_mill(pack, &sim->mills[SIM_AWAY], wording, out);
    write_mill(pack, &sim->mills[SIM_HOME], wording, out);
    text_add(out, text_string(&sim->dormant));
}

void sim_snapshot_write(const struct sim *sim, struct text *out)
{
    write_snapshot(sim, AS_TYPED, out);
}

uint64_t sim_hash(const struct sim *sim)
{
    struct text snapshot = {0};
    write_snapshot(sim, AS_MEANT, &snapshot);
    for (size_t i = 0; i < snapshot.length_bytes; i++)
        snapshot.bytes[i] = text_lower(snapshot.bytes[i]);
    const uint64_t hash = checksum_bytes(CHECKSUM_START, snapshot.bytes, snapshot.length_bytes);
    text_free(&snapshot);
    return hash;
}
