/* The groups of choices in shop.h, and the trees that hang from them. */
#include "query/shop.h"

#include "pack/traits.h"
#include "sim/state.h"

static bool is_branch_of(const struct pack *pack, int thing, int group)
{
    return thing != PACK_NONE && pack->things[thing].kind == PACK_CHOICE &&
           (group == PACK_NONE || pack->things[thing].group == group);
}

static bool is_listed(const struct query_things *things, int thing)
{
    for (int i = 0; i < things->count; i++)
        if (things->items[i] == thing)
            return true;
    return false;
}

void query_groups(const struct sim *sim, struct query_things *groups)
{
    groups->count = 0;
    PACK_EACH (sim->pack, PACK_CHOICE, choice) {
        const int group = sim->pack->things[choice].group;
        if (query_shelf(sim, choice) != 0 && !is_listed(groups, group))
            query_things_add(groups, group);
    }
}

struct query_group query_group(const struct sim *sim, int group)
{
    const struct pack *pack = sim->pack;
    const struct sim_mill *mill = query_mill(sim);
    struct query_group facts = {
        .held = sim_chosen(sim, mill, group),
        .picked = PACK_NONE,
        .closes_tick = mill->start_tick + pack->things[group].rechoose_ticks,
    };
    facts.open = facts.held == PACK_NONE || sim->tick < facts.closes_tick;
    PACK_EACH (pack, PACK_CHOICE, choice)
        if (pack->things[choice].group == group && sim->records[choice].picked)
            facts.picked = choice;
    PACK_EACH (pack, PACK_UPGRADE, node)
        if (pack->things[node].lasts > 0 && is_branch_of(pack, pack->things[node].with, group))
            facts.is_tree = true;
    return facts;
}

void query_group_choices(const struct sim *sim, int group, struct query_things *choices)
{
    choices->count = 0;
    PACK_EACH (sim->pack, PACK_CHOICE, choice)
        if (sim->pack->things[choice].group == group && query_shelf(sim, choice) != 0)
            query_things_add(choices, choice);
}

void query_branch(const struct sim *sim, int branch, struct query_things *nodes)
{
    const struct pack *pack = sim->pack;
    nodes->count = 0;
    PACK_EACH_OF (pack, PACK_BIT(PACK_GENERATOR) | PACK_BIT(PACK_UPGRADE), node) {
        const int with = pack->things[node].with;
        const int hangs_from = is_branch_of(pack, with, PACK_NONE) ? with : PACK_NONE;
        if (query_is_node(sim, node) && hangs_from == branch && query_shelf(sim, node) != 0)
            query_things_add(nodes, node);
    }
}
