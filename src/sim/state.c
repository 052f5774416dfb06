#include "sim/state.h"

#include <stdalign.h>
#include <stdlib.h>

#include "base/mem.h"
#include "sim/mechanic.h"
#include "sim/mill.h"
#include "sim/reset/reset.h"

/* Divides a game's block of memory into arrays. With no block, it only adds up their sizes. */
struct divider {
    char *block;
    size_t used_bytes;
};

static void *take_array(struct divider *divider, size_t count, size_t item_bytes)
{
    const size_t unit_bytes = alignof(max_align_t);
    const size_t at_bytes = divider->used_bytes;
    divider->used_bytes += (count * item_bytes + unit_bytes - 1) / unit_bytes * unit_bytes;
    return divider->block != NULL ? divider->block + at_bytes : NULL;
}

/* The most effects that can be in force at once, the most of them live, and the most flows. */
struct sim_room {
    size_t sources;
    size_t live;
    size_t flows;
};

static void make_room(const struct pack *pack, struct pack_effects effects, struct sim_room *room)
{
    room->sources += (size_t)effects.count;
    for (int i = 0; i < effects.count; i++) {
        room->live += sim_rates_is_live(pack, &effects.items[i]);
        if (effects.items[i].op == PACK_OP_MAKES)
            room->flows += (size_t)pack->things[effects.items[i].target].members.count;
    }
}

static struct sim_room room_for(const struct pack *pack)
{
    struct sim_room room = {0};
    for (int thing = 0; thing < pack->first[PACK_CRANK]; thing++)
        make_room(pack, pack->things[thing].effects, &room);
    PACK_EACH (pack, PACK_NOTCH, notch)
        make_room(pack, pack->things[notch].while_latest, &room);
    PACK_EACH (pack, PACK_PORT, port) {
        make_room(pack, pack->things[port].port.limits, &room);
        make_room(pack, pack->things[port].port.exports, &room);
        make_room(pack, pack->things[port].port.resonance, &room);
        for (int metal = 0; metal < PACK_METALS; metal++)
            make_room(pack, pack->things[port].port.medals[metal].reward, &room);
    }
    PACK_EACH (pack, PACK_GENERATOR, generator)
        room.flows += (size_t)pack->things[generator].generator.makes.count;
    return room;
}

static void lay_out_derived(const struct sim *sim, struct sim_mill *mill, struct divider *divider)
{
    const struct pack *pack = sim->pack;
    struct sim_rates measured_rates;
    struct sim_watch measured_watch;
    mill->rates = take_array(divider, 1, sizeof *mill->rates);
    mill->watch = take_array(divider, 1, sizeof *mill->watch);
    struct sim_rates *rates = mill->rates != NULL ? mill->rates : &measured_rates;
    struct sim_watch *watch = mill->watch != NULL ? mill->watch : &measured_watch;

    rates->generator_count = pack_count(pack, PACK_GENERATOR);
    rates->clock_count = pack_count(pack, PACK_CLOCK);
    rates->stride = pack->depth + 2;
    const size_t curves = (size_t)rates->generator_count +
                          (size_t)pack_count(pack, PACK_RESOURCE) * (size_t)rates->clock_count;
    rates->terms = take_array(divider, (size_t)pack->first[PACK_CLOCK], sizeof *rates->terms);
    rates->sources = take_array(divider, sim->source_room, sizeof *rates->sources);
    rates->live = take_array(divider, sim->live_room, sizeof *rates->live);
    rates->flows = take_array(divider, sim->flow_room, sizeof *rates->flows);
    rates->tables = take_array(divider, (size_t)rates->clock_count, sizeof *rates->tables);
    rates->degrees = take_array(divider, curves, sizeof *rates->degrees);
    rates->coefficients = take_array(divider, curves * (size_t)rates->stride, sizeof(struct num));
    watch->counts = take_array(divider, (size_t)pack->first[PACK_UPGRADE], sizeof *watch->counts);
    watch->thresholds.parked =
        take_array(divider, (size_t)sim_thresholds_heap_count(pack), sizeof(int));
    watch->thresholds.nodes =
        take_array(divider, (size_t)sim_thresholds_node_count(pack), sizeof(struct sim_threshold));
    watch->awaits_time = take_array(divider, (size_t)pack->first[PACK_CRANK], sizeof(bool));
    watch->wake.levels =
        take_array(divider, (size_t)sim_wake_level_count(pack), sizeof(struct num));
}

static void lay_out_mill(const struct sim *sim, struct sim_mill *mill, struct divider *divider)
{
    const struct pack *pack = sim->pack;
    const size_t resources = (size_t)pack_count(pack, PACK_RESOURCE);
    mill->amount = take_array(divider, (size_t)pack->first[PACK_UPGRADE], sizeof *mill->amount);
    mill->made = take_array(divider, resources, sizeof *mill->made);
    mill->ever = take_array(divider, resources, sizeof *mill->ever);
    mill->digits = take_array(divider, resources, sizeof *mill->digits);
    mill->count = take_array(divider, (size_t)pack->thing_count, sizeof *mill->count);
    mill->available = take_array(divider, (size_t)pack->thing_count, sizeof *mill->available);
    lay_out_derived(sim, mill, divider);
}

/* Points every array into the block. The voyage's mill comes last, so that a copy of a game with no
 * voyage can skip it and never touch that memory. */
static void lay_out(struct sim *sim)
{
    const struct pack *pack = sim->pack;
    struct divider divider = {sim->block, 0};
    sim->records = take_array(&divider, (size_t)pack->first[PACK_TAG], sizeof *sim->records);
    sim->sluice_rows =
        take_array(&divider, (size_t)pack_count(pack, PACK_GATE), sizeof *sim->sluice_rows);
    sim->samples = take_array(&divider, (size_t)pack_count(pack, PACK_RESOURCE) * SIM_SAMPLES_MAX,
                              sizeof *sim->samples);
    const size_t shared_bytes = divider.used_bytes;
    lay_out_mill(sim, &sim->mills[SIM_HOME], &divider);
    sim->mill_bytes = divider.used_bytes - shared_bytes;
    lay_out_mill(sim, &sim->mills[SIM_AWAY], &divider);
    sim->block_bytes = divider.used_bytes;
}

static void allocate(struct sim *sim, const struct pack *pack)
{
    const struct sim_room room = room_for(pack);
    sim->pack = pack_hold(pack);
    sim->source_room = room.sources;
    sim->live_room = room.live;
    sim->flow_room = room.flows;
    sim->block = NULL;
    lay_out(sim);
    sim->block = mem_new(sim->block_bytes, 1);
    lay_out(sim);
}

struct sim *sim_blank(const struct pack *pack)
{
    struct sim *sim = mem_new(1, sizeof *sim);
    allocate(sim, pack);
    for (int side = 0; side < SIM_SIDES; side++) {
        struct sim_mill *mill = &sim->mills[side];
        mill->side = (enum sim_side)side;
        mill->port = PACK_NONE;
    }
    sim->mills[SIM_HOME].open = true;
    sim_reset_clear(pack, &sim->mills[SIM_HOME], PACK_FOREVER, NULL);
    for (int thing = 0; thing < pack->first[PACK_TAG]; thing++) {
        sim->records[thing] = (struct sim_record){
            .seen_tick = SIM_NEVER, .first_tick = SIM_NEVER, .best_ticks = SIM_NEVER};
    }
    for (int i = 0; i < PACK_CRANKS_MAX; i++)
        sim->crank_ticks[i] = SIM_NEVER;
    SIM_EACH_MECHANIC (mechanic) {
        if ((*mechanic)->init != NULL)
            (*mechanic)->init(sim);
    }
    return sim;
}

struct sim *sim_new(const struct pack *pack)
{
    struct sim *sim = sim_blank(pack);
    sim_reset_begin(sim, &sim->mills[SIM_HOME]);
    return sim;
}

static void copy_text(struct text *to, const struct text *from)
{
    text_clear(to);
    if (from->length_bytes > 0)
        text_add_bytes(to, from->bytes, from->length_bytes);
}

/* Copies only the entries that are in use, because the queue is usually almost empty. */
static void copy_mill(struct sim_mill *to, const struct sim_mill *from)
{
    memcpy(to, from, offsetof(struct sim_mill, queue));
    memcpy(to->queue, from->queue, (size_t)from->queue_length * sizeof *from->queue);
}

static void copy_shared(struct sim *to, const struct sim *from)
{
    const size_t start_bytes = offsetof(struct sim, tick);
    memcpy((char *)to + start_bytes, (const char *)from + start_bytes,
           offsetof(struct sim, orders) - start_bytes);
    memcpy(to->orders, from->orders, (size_t)from->order_count * sizeof *from->orders);
    copy_text(&to->saved, &from->saved);
    copy_text(&to->dormant, &from->dormant);
}

/* The terms of features, achievements, story and goals are always zero, and take a quarter of the
 * block. They are not copied, because memory that is never written costs nothing. */
static void copy_block(struct sim *to, const struct sim *from)
{
    size_t done_bytes = 0;
    for (int side = 0; side < SIM_SIDES && from->mills[side].open; side++) {
        const struct sim_terms *terms = from->mills[side].rates->terms;
        const char *blank = (const char *)&terms[from->pack->first[PACK_FEATURE]];
        const char *after = (const char *)&terms[from->pack->first[PACK_LAYER]];
        memcpy(to->block + done_bytes, from->block + done_bytes,
               (size_t)(blank - from->block) - done_bytes);
        done_bytes = (size_t)(after - from->block);
    }
    const size_t unused_bytes = from->mills[SIM_AWAY].open ? 0 : from->mill_bytes;
    memcpy(to->block + done_bytes, from->block + done_bytes,
           from->block_bytes - unused_bytes - done_bytes);
}

void sim_copy(struct sim *to, const struct sim *from)
{
    if (to->pack != from->pack) {
        pack_release(to->pack);
        free(to->block);
        allocate(to, from->pack);
    }
    to->changes = from->changes;
    copy_mill(&to->mills[SIM_HOME], &from->mills[SIM_HOME]);
    copy_mill(&to->mills[SIM_AWAY], &from->mills[SIM_AWAY]);
    copy_shared(to, from);
    copy_block(to, from);
    lay_out(to);
}

struct sim *sim_clone(const struct sim *from)
{
    struct sim *sim = mem_new(1, sizeof *sim);
    sim_copy(sim, from);
    return sim;
}

void sim_twin_home(struct sim *sim)
{
    char *away = sim->block + sim->block_bytes - sim->mill_bytes;
    memcpy(away, away - sim->mill_bytes, sim->mill_bytes);
    copy_mill(&sim->mills[SIM_AWAY], &sim->mills[SIM_HOME]);
    sim->mills[SIM_AWAY].side = SIM_AWAY;
    lay_out(sim);
}

void sim_free(struct sim *sim)
{
    if (sim == NULL)
        return;
    pack_release(sim->pack);
    text_free(&sim->saved);
    text_free(&sim->dormant);
    free(sim->block);
    free(sim);
}

void sim_skip_changes(struct sim *sim, uint64_t count)
{
    sim->changes += count;
}

bool sim_has(const struct sim *sim, enum pack_feature feature)
{
    const int thing = sim->pack->features[feature];
    return thing == PACK_NONE || sim->mills[SIM_HOME].count[thing] > 0;
}

bool sim_seen(const struct sim *sim, int thing)
{
    return thing >= sim->pack->first[PACK_CRANK] || sim->records[thing].seen_tick != SIM_NEVER;
}

void sim_tell(const struct sim *sim, struct sim_note note)
{
    if (sim->listener != NULL)
        sim->listener(sim->listener_context, sim, &note);
}
