#include <stdlib.h>

#include "base/mem.h"
#include "pack/stage.h"

enum {
    CYCLE_SHOWN = 8, /* generators named in a message */
};

struct chains {
    struct pack_draft *draft;
    struct pack_thing *things;
    int flow_count;
    int *made_by;  /* by thing: the latest generator found to make it */
    int *builders; /* by generator: those that make it and are not yet in the order */
    int *order;
    int order_count;
};

static bool is_generator(const struct chains *chains, int thing)
{
    return chains->things[thing].kind == PACK_GENERATOR;
}

static bool tag_fits(struct chains *chains, int generator, int tag)
{
    if (chains->draft->store->member_kinds[tag] == PACK_BIT(PACK_GENERATOR))
        return true;
    pack_draft_blame(chains->draft, generator, "makes",
                     "makes: the tag '%s' must hold generators, and nothing else",
                     chains->things[tag].id);
    return false;
}

/* How many things a generator makes once its tags are expanded; 0 after a fault. */
static int count_made(struct chains *chains, int generator, struct pack_amounts written)
{
    int count = 0;
    for (int i = 0; i < written.count; i++) {
        const int thing = written.items[i].thing;
        if (chains->things[thing].kind == PACK_TAG && !tag_fits(chains, generator, thing))
            return 0;
        count += chains->things[thing].members.count;
    }
    if (chains->flow_count > PACK_FLOWS_MAX)
        return 0;
    chains->flow_count += count;
    if (chains->flow_count <= PACK_FLOWS_MAX)
        return count;
    pack_draft_blame(chains->draft, generator, "makes",
                     "makes: the pack's generators make too many things: the limit is %d in all",
                     PACK_FLOWS_MAX);
    return 0;
}

static void expand(struct chains *chains, int generator)
{
    struct pack_amounts *makes = &chains->things[generator].generator.makes;
    const struct pack_amounts written = *makes;
    const int count = count_made(chains, generator, written);
    struct pack_amount *items = pack_store_room(chains->draft->store, count, sizeof *items);
    *makes = (struct pack_amounts){items, 0};
    for (int i = 0; count > 0 && i < written.count; i++) {
        const struct pack_list members = chains->things[written.items[i].thing].members;
        for (int m = 0; m < members.count; m++) {
            const int made = members.things[m];
            if (chains->made_by[made] == generator + 1)
                pack_draft_blame(chains->draft, generator, "makes",
                                 "makes: '%s' is repeated, through a tag", chains->things[made].id);
            chains->made_by[made] = generator + 1;
            chains->builders[made]++;
            items[makes->count++] = (struct pack_amount){made, written.items[i].amount};
        }
    }
}

/* Sorts the generators so that each comes before those that it makes (Kahn's method). A generator
 * that is on a cycle, or is made by one that is, is left out. */
static void put_in_order(struct chains *chains)
{
    PACK_EACH (chains->draft->pack, PACK_GENERATOR, generator) {
        if (chains->builders[generator] == 0)
            chains->order[chains->order_count++] = generator;
    }
    for (int at = 0; at < chains->order_count; at++) {
        const struct pack_generator *builder = &chains->things[chains->order[at]].generator;
        for (int i = 0; i < builder->makes.count; i++) {
            const int made = builder->makes.items[i].thing;
            if (!is_generator(chains, made))
                continue;
            if (chains->things[made].generator.depth <= builder->depth)
                chains->things[made].generator.depth = builder->depth + 1;
            if (--chains->builders[made] == 0)
                chains->order[chains->order_count++] = made;
        }
    }
}

static void report_cycle(struct chains *chains, int start)
{
    struct text names = {0};
    int at = start;
    for (int shown = 0; shown < CYCLE_SHOWN && (shown == 0 || at != start); shown++) {
        at = chains->made_by[at];
        text_printf(&names, "%s is made by '%s'", shown > 0 ? ", which" : "",
                    chains->things[at].id);
    }
    pack_draft_blame(chains->draft, start, "makes", "makes: a cycle of generators: '%s'%s%s",
                     chains->things[start].id, text_string(&names), at != start ? "..." : "");
    text_free(&names);
}

/* Finds a cycle to report. Each generator that the sort left out has a builder that was left out
 * too, so following builders must return to one of them. */
static void report_cycles(struct chains *chains)
{
    const struct pack *pack = chains->draft->pack;
    PACK_EACH (pack, PACK_GENERATOR, generator) {
        const struct pack_amounts makes = chains->things[generator].generator.makes;
        for (int i = 0; chains->builders[generator] > 0 && i < makes.count; i++)
            chains->made_by[makes.items[i].thing] = generator;
    }
    int *walk_of = mem_new((size_t)pack->thing_count, sizeof *walk_of);
    PACK_EACH (pack, PACK_GENERATOR, generator) {
        if (chains->builders[generator] == 0 || walk_of[generator] != 0)
            continue;
        int at = generator;
        for (; walk_of[at] == 0; at = chains->made_by[at])
            walk_of[at] = generator + 1;
        if (walk_of[at] == generator + 1)
            report_cycle(chains, at);
    }
    free(walk_of);
}

static void check_depth(struct chains *chains, int generator)
{
    const int depth = chains->things[generator].generator.depth;
    if (depth > chains->draft->pack->depth)
        chains->draft->pack->depth = depth;
    if (depth == PACK_DEPTH_MAX + 1)
        pack_draft_blame(chains->draft, generator, "",
                         "the chain of builders above '%s' is too deep: the limit is %d",
                         chains->things[generator].id, PACK_DEPTH_MAX);
}

/* Gives a builder its clock. Every generator that it makes must already have one. */
static void settle_clock(struct chains *chains, int generator)
{
    struct pack_generator *builder = &chains->things[generator].generator;
    for (int i = 0; i < builder->makes.count; i++) {
        const struct pack_thing *made = &chains->things[builder->makes.items[i].thing];
        if (made->kind != PACK_GENERATOR || made->generator.clock == builder->clock)
            continue;
        if (builder->clock != PACK_NONE) {
            pack_draft_blame(chains->draft, generator, "makes",
                             "makes: '%s' is on the clock '%s' and '%s' on '%s', but a builder "
                             "and all that it makes must share one",
                             chains->things[generator].id, chains->things[builder->clock].id,
                             made->id, chains->things[made->generator.clock].id);
            return;
        }
        builder->clock = made->generator.clock;
    }
    if (builder->clock == PACK_NONE)
        builder->clock = chains->draft->pack->steady;
}

void pack_link_chains(struct pack_draft *draft)
{
    struct pack *pack = draft->pack;
    const int count = pack_count(pack, PACK_GENERATOR);
    struct chains chains = {
        .draft = draft,
        .things = draft->things,
        .made_by = mem_new((size_t)pack->first[PACK_GENERATOR + 1], sizeof(int)),
        .builders = mem_new((size_t)pack->first[PACK_GENERATOR + 1], sizeof(int)),
        .order = pack_store_room(draft->store, count, sizeof(int)),
    };
    PACK_EACH (pack, PACK_GENERATOR, generator)
        expand(&chains, generator);
    put_in_order(&chains);
    pack->chain_order = (struct pack_list){chains.order, chains.order_count};
    if (chains.order_count < count)
        report_cycles(&chains);
    for (int at = count - 1; chains.order_count == count && at >= 0; at--) {
        check_depth(&chains, chains.order[at]);
        settle_clock(&chains, chains.order[at]);
    }
    free(chains.made_by);
    free(chains.builders);
}
