#include <stdlib.h>

#include "base/mem.h"
#include "pack/stage.h"

static bool makes(const struct pack *pack, const struct pack_thing *thing, bool resource)
{
    const struct pack_amounts made = thing->generator.makes;
    for (int i = 0; i < made.count; i++) {
        if ((pack->things[made.items[i].thing].kind == PACK_RESOURCE) == resource)
            return true;
    }
    return false;
}

static bool is_maker(const struct pack *pack, const struct pack_thing *thing)
{
    return makes(pack, thing, true);
}

static bool is_builder(const struct pack *pack, const struct pack_thing *thing)
{
    return makes(pack, thing, false);
}

static bool is_work(const struct pack *pack, const struct pack_thing *thing)
{
    (void)pack;
    return thing->generator.fall_ft != PACK_NONE;
}

const struct pack_built_in pack_built_in_tags[PACK_BUILT_IN_TAGS] = {
    {"generators", NULL, PACK_GENERATOR},
    {"makers", is_maker, PACK_GENERATOR},
    {"builders", is_builder, PACK_GENERATOR},
    {"works", is_work, PACK_GENERATOR},
    {"upgrades", NULL, PACK_UPGRADE},
    {"achievements", NULL, PACK_ACHIEVEMENT},
    {"ports", NULL, PACK_PORT},
    {"notches", NULL, PACK_NOTCH},
    {"endings", NULL, PACK_ENDING},
};

/* One entry of one thing's list. Lists are built by gathering these, in any order. */
struct link {
    int owner;
    int item;
};

struct links {
    struct link *items;
    size_t capacity;
    size_t count;
};

static void add_link(struct links *links, int owner, int item)
{
    links->items = mem_grow(links->items, &links->capacity, links->count + 1, sizeof *links->items);
    links->items[links->count++] = (struct link){owner, item};
}

/* A counting sort by owner, or by item, that keeps the order of equals. */
static void sort_links(struct links *links, int thing_count, bool by_owner)
{
    int *places = mem_new((size_t)thing_count + 1, sizeof *places);
    struct link *sorted = mem_new(links->count, sizeof *sorted);
    for (size_t i = 0; i < links->count; i++)
        places[(by_owner ? links->items[i].owner : links->items[i].item) + 1]++;
    for (int thing = 0; thing < thing_count; thing++)
        places[thing + 1] += places[thing];
    for (size_t i = 0; i < links->count; i++)
        sorted[places[by_owner ? links->items[i].owner : links->items[i].item]++] = links->items[i];
    free(places);
    free(links->items);
    *links = (struct links){sorted, links->count, links->count};
}

/* Builds each owner's list from its links, in order and without repeats, and stores it at `offset`
 * in the owner's thing. */
static void store_links(struct pack_draft *draft, struct links *links, size_t offset)
{
    sort_links(links, draft->pack->thing_count, false);
    sort_links(links, draft->pack->thing_count, true);
    int *room = pack_store_room(draft->store, (int)links->count, sizeof *room);
    for (size_t i = 0; i < links->count; i++) {
        const struct link link = links->items[i];
        struct pack_list *list = (void *)((char *)&draft->things[link.owner] + offset);
        if (i == 0 || link.owner != links->items[i - 1].owner)
            *list = (struct pack_list){room, 0};
        else if (link.item == links->items[i - 1].item)
            continue;
        *room++ = link.item;
        list->count++;
    }
    free(links->items);
}

static void store_members(struct pack_draft *draft, struct links *members)
{
    for (size_t i = 0; i < members->count; i++) {
        const struct link link = members->items[i];
        draft->store->member_kinds[link.owner] |= PACK_BIT(draft->things[link.item].kind);
    }
    store_links(draft, members, offsetof(struct pack_thing, members));
}

static void link_declared(struct pack_draft *draft, struct links *members, int tag, int thing,
                          const char *key)
{
    if (draft->section_of[tag] != PACK_NONE)
        add_link(members, tag, thing);
    else
        pack_draft_blame(draft, thing, key,
                         "%s: '%s' is built in and fills itself: declare [tag %s] to replace it",
                         key, draft->things[tag].id, draft->things[tag].id);
}

static void link_built_in(struct pack_draft *draft, struct links *members,
                          const struct pack_built_in *built_in)
{
    const int tag = pack_find(draft->pack, built_in->id);
    if (draft->section_of[tag] != PACK_NONE)
        return;
    PACK_EACH (draft->pack, built_in->kind, thing) {
        if (built_in->holds == NULL || built_in->holds(draft->pack, &draft->things[thing]))
            add_link(members, tag, thing);
    }
}

void pack_fill_tags(struct pack_draft *draft)
{
    struct links members = {0};
    for (int index = 0; index < draft->pack->thing_count; index++) {
        const struct pack_thing *thing = &draft->things[index];
        for (int i = 0; i < thing->tags.count; i++)
            link_declared(draft, &members, thing->tags.things[i], index, "tags");
        if (thing->group != PACK_NONE)
            link_declared(draft, &members, thing->group, index, "group");
    }
    for (int i = 0; i < PACK_BUILT_IN_TAGS; i++)
        link_built_in(draft, &members, &pack_built_in_tags[i]);
    struct links tags = {0};
    for (size_t i = 0; i < members.count; i++)
        add_link(&tags, members.items[i].item, members.items[i].owner);
    store_links(draft, &tags, offsetof(struct pack_thing, tags));
    store_members(draft, &members);
}

void pack_fill_clocks(struct pack_draft *draft)
{
    struct links members = {0};
    PACK_EACH (draft->pack, PACK_GENERATOR, generator) {
        if (draft->things[generator].generator.clock != PACK_NONE)
            add_link(&members, draft->things[generator].generator.clock, generator);
    }
    store_members(draft, &members);
}

void pack_fill_lanes(struct pack_draft *draft)
{
    struct links lanes = {0};
    PACK_EACH (draft->pack, PACK_PORT, port) {
        const struct pack_list written = draft->things[port].port.lanes;
        for (int i = 0; i < written.count; i++) {
            add_link(&lanes, port, written.things[i]);
            add_link(&lanes, written.things[i], port);
        }
    }
    store_links(draft, &lanes, offsetof(struct pack_thing, port.lanes));
}
