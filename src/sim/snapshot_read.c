/* Reads what image_write.c describes. An image may come from an imported save, so every value is
 * held to its range. */
#include "base/mem.h"
#include "num/parse.h"
#include "sim/move.h"
#include "sim/orders/orders.h"
#include "sim/snapshot.h"

#define ANY_KIND ((1U << (PACK_CRANK + 1)) - 1)

enum verdict {
    TAKEN,
    DORMANT, /* well formed, as far as can be told, but not in this pack's terms */
    MALFORMED,
};

struct parser {
    struct sim *sim;
    struct sim_mill *mill; /* NULL in a voyage to a port that this pack lacks */
    const char *rest;      /* of the line */
    bool bad;
    bool begun;
};

static int64_t take_int(struct parser *parser, int64_t most, int64_t fallback)
{
    char word[SIM_WORD_MAX];
    int64_t value = 0;
    if (!sim_word(&parser->rest, word) || (fallback == SIM_NEVER && strcmp(word, "-") == 0))
        return fallback;
    if (text_to_int(word, &value) && value >= 0 && value <= most)
        return value;
    parser->bad = true;
    return fallback;
}

static int64_t take_tick(struct parser *parser, int64_t fallback)
{
    return take_int(parser, parser->sim->tick, fallback);
}

static bool take_flag(struct parser *parser)
{
    return take_int(parser, 1, 0) != 0;
}

static struct num take_num(struct parser *parser)
{
    char word[SIM_WORD_MAX];
    struct num value = NUM_ZERO;
    if (sim_word(&parser->rest, word) && num_parse_bits(word, &value))
        return value;
    parser->bad = true;
    return NUM_ZERO;
}

static bool take_thing(struct parser *parser, unsigned kinds, int *thing)
{
    char word[SIM_WORD_MAX];
    return sim_word(&parser->rest, word) &&
           sim_find(parser->sim->pack, word, kinds, "", thing, NULL);
}

static bool take_place(struct parser *parser, int *place)
{
    *place = PACK_NONE;
    return sim_keyword(&parser->rest, "home") || take_thing(parser, 1U << PACK_PORT, place);
}

static enum verdict read_game(struct parser *parser)
{
    struct sim *sim = parser->sim;
    if (parser->begun)
        return MALFORMED;
    parser->begun = true;
    sim->tick = take_int(parser, SIM_TICK_MAX, 0);
    sim->paused = take_flag(parser);
    sim->here = take_flag(parser) ? SIM_AWAY : SIM_HOME;
    sim->sample_gap_ticks = take_int(parser, SIM_TICK_MAX, 0);
    sim->sample_count = (int)take_int(parser, SIM_SAMPLES_MAX, 0);
    for (int i = 0; i < PACK_CRANKS_MAX; i++) {
        const int64_t tick = take_tick(parser, SIM_NEVER);
        sim->crank_ticks[i] = i < sim->pack->cranks_per_s ? tick : SIM_NEVER;
    }
    return sim->sample_gap_ticks > 0 ? TAKEN : MALFORMED;
}

static void take_holding(struct parser *parser, struct sim_mill *mill, int thing)
{
    const enum pack_kind kind = parser->sim->pack->things[thing].kind;
    const int64_t count = take_int(parser, PACK_COUNT_MAX, 0);
    /* A thing may have changed its kind since the image was written. */
    if (kind == PACK_GENERATOR || kind == PACK_LAYER || kind == PACK_CRANK)
        mill->count[thing] = count;
    else
        mill->count[thing] = kind != PACK_RESOURCE && count > 0;
    mill->available[thing] = take_flag(parser);
}

static enum verdict read_thing(struct parser *parser)
{
    int thing = PACK_NONE;
    if (!take_thing(parser, ANY_KIND, &thing))
        return DORMANT;
    struct sim_record *record = &parser->sim->records[thing];
    record->seen_tick = take_tick(parser, SIM_NEVER);
    record->first_tick = take_tick(parser, SIM_NEVER);
    take_holding(parser, &parser->sim->mills[SIM_HOME], thing);
    record->automatic = take_int(parser, SIM_TALLY_MAX, 0);
    record->best_ticks = take_tick(parser, SIM_NEVER);
    record->tries = take_int(parser, PACK_COUNT_MAX, 0);
    record->picked = take_flag(parser);
    return TAKEN;
}

static enum verdict read_route(struct parser *parser)
{
    int port = PACK_NONE;
    int place = PACK_NONE;
    if (!take_thing(parser, 1U << PACK_PORT, &port) || !take_place(parser, &place))
        return DORMANT;
    int *import =
        place == PACK_NONE ? &parser->sim->home_import : &parser->sim->records[place].import;
    if (*import == PACK_NONE)
        *import = port;
    return TAKEN;
}

static enum verdict read_order(struct parser *parser)
{
    struct sim *sim = parser->sim;
    if (sim->order_count == SIM_ORDERS_MAX)
        return TAKEN;
    if (!sim_order_parse(sim->pack, parser->rest, &sim->orders[sim->order_count], NULL))
        return DORMANT;
    sim->order_count++;
    return TAKEN;
}

static enum verdict read_saved(struct parser *parser)
{
    if (strncmp(parser->rest, " layout ", 8) != 0 && strncmp(parser->rest, " orders ", 8) != 0)
        return MALFORMED;
    text_printf(&parser->sim->saved, "%s\n", parser->rest + 1);
    return TAKEN;
}

/* Statistics and samples are not worth keeping for a thing that has gone. */
static enum verdict read_run(struct parser *parser)
{
    struct sim *sim = parser->sim;
    struct sim_run run = {0};
    if (!take_thing(parser, 1U << PACK_LAYER | 1U << PACK_PORT, &run.thing))
        return TAKEN;
    if (sim->run_count == SIM_RUNS_MAX)
        return MALFORMED;
    run.end_tick = take_tick(parser, 0);
    run.length_ticks = take_tick(parser, 0);
    run.won = take_flag(parser);
    run.gain = take_num(parser);
    sim->runs[sim->run_count++] = run;
    return TAKEN;
}

static enum verdict read_samples(struct parser *parser)
{
    struct sim *sim = parser->sim;
    int resource = PACK_NONE;
    if (!take_thing(parser, 1U << PACK_RESOURCE, &resource))
        return TAKEN;
    for (int i = 0; i < sim->sample_count; i++)
        sim->samples[i * pack_count(sim->pack, PACK_RESOURCE) + resource] =
            take_int(parser, SIM_TALLY_MAX, 0);
    return TAKEN;
}

static enum verdict read_mill(struct parser *parser)
{
    int place = PACK_NONE;
    parser->mill = NULL;
    if (!take_place(parser, &place))
        return TAKEN;
    struct sim_mill *mill = &parser->sim->mills[place == PACK_NONE ? SIM_HOME : SIM_AWAY];
    parser->mill = mill;
    mill->open = true;
    mill->port = place;
    mill->start_tick = take_tick(parser, 0);
    mill->anchor_tick = take_tick(parser, 0);
    return mill->start_tick <= mill->anchor_tick ? TAKEN : MALFORMED;
}

static enum verdict read_stock(struct parser *parser)
{
    int resource = PACK_NONE;
    if (!take_thing(parser, 1U << PACK_RESOURCE, &resource))
        return DORMANT;
    parser->mill->amount[resource] = take_num(parser);
    parser->mill->made[resource] = take_num(parser);
    parser->mill->ever[resource] = take_num(parser);
    parser->mill->digits[resource] = take_int(parser, NUM_EXPONENT_MAX, 0);
    return TAKEN;
}

static enum verdict read_units(struct parser *parser)
{
    int generator = PACK_NONE;
    if (!take_thing(parser, 1U << PACK_GENERATOR, &generator))
        return DORMANT;
    parser->mill->amount[generator] = take_num(parser);
    return TAKEN;
}

static enum verdict read_have(struct parser *parser)
{
    int thing = PACK_NONE;
    if (!take_thing(parser, ANY_KIND, &thing))
        return DORMANT;
    take_holding(parser, parser->mill, thing);
    return TAKEN;
}

static enum verdict read_site(struct parser *parser)
{
    int *layout = parser->mill->site;
    const int64_t site = take_int(parser, PACK_SITES_MAX - 1, 0);
    int work = PACK_NONE;
    if (!take_thing(parser, 1U << PACK_GENERATOR, &work) ||
        parser->sim->pack->things[work].generator.fall_ft == PACK_NONE)
        return DORMANT;
    bool vacant = layout[site] == PACK_NONE;
    for (int other = 0; other < PACK_SITES_MAX; other++)
        vacant = vacant && layout[other] != work;
    if (vacant)
        layout[site] = work;
    return TAKEN;
}

/* An entry is a passing wish: it does not outlive the thing that it names. */
static enum verdict read_entry(struct parser *parser)
{
    struct sim_mill *mill = parser->mill;
    if (mill->queue_length == SIM_QUEUE_MAX)
        return MALFORMED;
    if (sim_entry_parse(parser->sim->pack, parser->rest, &mill->queue[mill->queue_length], NULL))
        mill->queue_length++;
    return TAKEN;
}

static const struct line_kind {
    const char *keyword;
    enum verdict (*read)(struct parser *parser);
    bool of_mill;
} line_kinds[] = {
    {"thing", read_thing, false},     {"have", read_have, true},    {"units", read_units, true},
    {"stock", read_stock, true},      {"run", read_run, false},     {"game", read_game, false},
    {"route", read_route, false},     {"order", read_order, false}, {"saved", read_saved, false},
    {"samples", read_samples, false}, {"mill", read_mill, false},   {"site", read_site, true},
    {"entry", read_entry, true},
};

static bool is_printable(const char *line)
{
    while (*line >= ' ' && *line <= '~')
        line++;
    return *line == '\0';
}

static bool read_line(struct parser *parser, const char *line)
{
    char keyword[SIM_WORD_MAX];
    parser->rest = line;
    if (!is_printable(line) || !sim_word(&parser->rest, keyword))
        return false;
    for (const struct line_kind *kind = line_kinds; kind < line_kinds + MEM_COUNT(line_kinds);
         kind++) {
        if (strcmp(keyword, kind->keyword) != 0)
            continue;
        if (kind->of_mill && parser->mill == NULL)
            return parser->begun;
        const enum verdict verdict = kind->read(parser);
        if (verdict == DORMANT && (!kind->of_mill || parser->mill->side == SIM_HOME))
            text_printf(&parser->sim->dormant, "%s\n", line);
        return verdict != MALFORMED && !parser->bad && parser->begun;
    }
    return false;
}

static void bring_to_life(struct sim *sim)
{
    if (!sim->mills[SIM_AWAY].open)
        sim->here = SIM_HOME;
    for (int side = 0; side < SIM_SIDES && sim->mills[side].open; side++) {
        sim_mill_sum_tags(sim->pack, &sim->mills[side]);
        sim_mill_derive(sim, &sim->mills[side], SIM_STAGE_EFFECTS);
    }
    /* Under its own pack this latches nothing, and only sets the watches. */
    sim_latch(sim, &sim->mills[SIM_HOME]);
}

struct sim *sim_snapshot_read(const struct pack *pack, const char *snapshot, struct error *error)
{
    struct parser parser = {.sim = sim_blank(pack)};
    struct text line = {0};
    int number = 0;
    bool good = true;
    while (good && *snapshot != '\0') {
        const size_t length_bytes = strcspn(snapshot, "\n");
        text_clear(&line);
        text_add_bytes(&line, snapshot, length_bytes);
        number++;
        good = snapshot[length_bytes] == '\n' && read_line(&parser, text_string(&line));
        snapshot += length_bytes + 1;
    }
    text_free(&line);
    if (good && parser.mill == &parser.sim->mills[SIM_HOME]) {
        bring_to_life(parser.sim);
        return parser.sim;
    }
    error_set(error, ERROR_INVALID, "the saved state is malformed at its line %d", number);
    sim_free(parser.sim);
    return NULL;
}

struct sim *sim_carry(const struct sim *sim, const struct pack *pack, struct error *error)
{
    /* Time up to now is settled at the old rates. */
    struct sim *settled = sim_clone(sim);
    for (int side = 0; side < SIM_SIDES && sim->mills[side].open; side++)
        sim_mill_settle(settled, &settled->mills[side]);
    struct text snapshot = {0};
    sim_snapshot_write(settled, &snapshot);
    struct sim *carried = sim_snapshot_read(pack, text_string(&snapshot), error);
    if (carried != NULL)
        carried->changes = sim->changes + 1;
    text_free(&snapshot);
    sim_free(settled);
    return carried;
}
