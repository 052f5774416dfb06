#include <limits.h>

#include "base/mem.h"
#include "pack/stage.h"

static const int kind_limits[PACK_KINDS] = {
    [PACK_RESOURCE] = PACK_RESOURCES_MAX,
    [PACK_LAYER] = PACK_LAYERS_MAX,
    [PACK_MILESTONE] = PACK_MILESTONES_MAX,
    [PACK_CLOCK] = PACK_CLOCKS_MAX - 1, /* "steady" is the other */
};

static const struct pack_sluices default_sluices = {.horsepower = 300, .pace_pct_per_hp = 25};

static void set_pack_defaults(struct pack *pack)
{
    pack->name = "";
    pack->text = "";
    pack->credits = "";
    pack->revision = 1;
    pack->cranks_per_s = 4;
    pack->tide = PACK_NONE;
    pack->sluices = default_sluices;
    pack->chart = PACK_NONE;
    pack->round_share = 32;
    pack->slowest_round_ticks = 64 * 1000 / PACK_TICK_MS;
}

static void set_kind_defaults(struct pack_thing *thing)
{
    switch (thing->kind) {
    case PACK_GENERATOR:
        thing->limit = PACK_COUNT_MAX;
        thing->generator.growth = num_make(1.15, 0);
        thing->generator.clock = thing->generator.fall_ft = PACK_NONE;
        break;
    case PACK_PORT:
        thing->port.tide = PACK_NONE;
        thing->port.sluices = default_sluices;
        break;
    case PACK_LAYER:
        thing->layer.gives = thing->layer.from = PACK_NONE;
        thing->layer.at = thing->layer.auto_multiple = NUM_ONE;
        thing->layer.power = 1;
        thing->layer.by_hand = true;
        break;
    case PACK_RULE:
        thing->rule.from = thing->rule.to = thing->rule.clock = PACK_NONE;
        thing->rule.factor = NUM_ONE;
        break;
    case PACK_FEATURE:
        thing->sea = (struct pack_sea){.halving_digits = 100, .holds = 3};
        break;
    case PACK_POND:
        thing->area = 1;
        break;
    case PACK_GATE:
        thing->gate = (struct pack_gate){.from = PACK_NONE,
                                         .to = PACK_NONE,
                                         .least_head_in = 12,
                                         .lift_in = 48,
                                         .start = ".",
                                         .place = PACK_NONE};
        break;
    case PACK_CLOCK:
        thing->clock.still_pct = 100;
        thing->clock.drowns_ft = PACK_NONE;
        break;
    case PACK_SCENE:
        thing->picture.low_water_y = thing->picture.high_water_y = PACK_NONE;
        thing->picture.behind = thing->picture.large = PACK_NONE;
        break;
    case PACK_ART:
        thing->art = (struct pack_art){.pace_ms = 500,
                                       .grows = PACK_NONE,
                                       .per = 1,
                                       .ink = "plain",
                                       .hours = {0, PACK_SKY_HOURS},
                                       .weather = {0, PACK_SKY_WEATHER_MAX},
                                       .room = {0, INT_MAX},
                                       .band = {0, 100}};
        break;
    case PACK_NEWS:
    case PACK_EPILOGUE:
        thing->ending = PACK_NONE;
        break;
    case PACK_RESOURCE:
    case PACK_UPGRADE:
    case PACK_CHOICE:
    case PACK_NOTCH:
    case PACK_ENDING:
    case PACK_ANSWER:
    case PACK_GIFT:
    case PACK_READOUT:
    case PACK_ACHIEVEMENT:
    case PACK_STORY:
    case PACK_GOAL:
    case PACK_CRANK:
    case PACK_TAG:
    case PACK_MILESTONE:
    case PACK_TIDE:
    case PACK_KINDS:
        break;
    }
}

struct layout {
    struct pack_draft *draft;
    int next[PACK_KINDS]; /* first how many there are of each kind, then where the next one goes */
    int *selves;          /* selves[i] is i, for the things whose only member is themselves */
};

/* Returns the thing that already has the id, or PACK_NONE. */
static int add_thing(struct layout *layout, enum pack_kind kind, const char *id, int section)
{
    struct pack_draft *draft = layout->draft;
    const int index = layout->next[kind]++;
    struct pack_thing *thing = &draft->things[index];
    thing->kind = kind;
    thing->id = thing->title = id;
    thing->text = thing->hint = thing->typed = "";
    thing->limit = 1;
    thing->with = thing->resets = thing->group = thing->scene = PACK_NONE;
    thing->lasts = pack_kind_in(kind, PACK_CLEARED) ? 0 : PACK_FOREVER;
    set_kind_defaults(thing);
    if (kind == PACK_PORT)
        thing->port.medals = pack_store_room(draft->store, PACK_METALS, sizeof *thing->port.medals);
    layout->selves[index] = index;
    if (kind != PACK_TAG && kind != PACK_CLOCK) {
        thing->members = (struct pack_list){&layout->selves[index], 1};
        draft->store->member_kinds[index] = PACK_BIT(kind);
    }
    draft->section_of[index] = section;
    return pack_store_index(draft->store, index);
}

static void add_section(struct layout *layout, int index)
{
    struct pack_draft *draft = layout->draft;
    struct pack_section *section = &draft->sections[index];
    section->thing = layout->next[section->kind];
    const int holder = add_thing(layout, (enum pack_kind)section->kind, section->id, index);
    if (holder == PACK_NONE)
        return;
    const struct pack_section *first = &draft->sections[draft->section_of[holder]];
    pack_draft_fault(draft, section, section->line,
                     "the id '%s' is repeated: the first is the %s at %s:%d", section->id,
                     pack_kind_name(draft->things[holder].kind), draft->files[first->file].name,
                     first->line);
}

static bool count_sections(struct layout *layout)
{
    struct pack_draft *draft = layout->draft;
    for (int i = 0; i < draft->section_count; i++) {
        struct pack_section *section = &draft->sections[i];
        if (section->kind == PACK_HEAD)
            continue;
        const int limit = kind_limits[section->kind];
        if (++layout->next[section->kind] > limit && limit != 0) {
            pack_draft_fault(draft, section, section->line, "too many %ss: the limit is %d",
                             pack_kind_name((enum pack_kind)section->kind), limit);
            return false;
        }
    }
    return true;
}

static bool is_taken(const struct pack_draft *draft, const char *id)
{
    for (int i = 0; i < draft->section_count; i++) {
        if (draft->sections[i].id[0] == id[0] && strcmp(draft->sections[i].id, id) == 0)
            return true;
    }
    return false;
}

static void make_room(struct layout *layout)
{
    struct pack_draft *draft = layout->draft;
    struct pack *pack = draft->pack;
    for (int kind = 0; kind < PACK_KINDS; kind++) {
        pack->first[kind + 1] = pack->first[kind] + layout->next[kind];
        layout->next[kind] = pack->first[kind];
    }
    const int count = pack->thing_count = pack->first[PACK_KINDS];
    pack->things = draft->things = pack_store_room(draft->store, count, sizeof *draft->things);
    draft->store->member_kinds = pack_store_room(draft->store, count, sizeof(unsigned));
    layout->selves = pack_store_room(draft->store, count, sizeof *layout->selves);
    draft->section_of = mem_new((size_t)count, sizeof *draft->section_of);
}

bool pack_lay_out(struct pack_draft *draft)
{
    struct layout layout = {.draft = draft};
    if (!count_sections(&layout))
        return false;
    memcpy(draft->pack->written, layout.next, sizeof layout.next);
    bool taken[PACK_BUILT_IN_TAGS];
    for (int i = 0; i < PACK_BUILT_IN_TAGS; i++) {
        taken[i] = is_taken(draft, pack_built_in_tags[i].id);
        layout.next[PACK_TAG] += !taken[i];
    }
    layout.next[PACK_CRANK]++;
    layout.next[PACK_CLOCK]++;
    make_room(&layout);
    set_pack_defaults(draft->pack);
    for (int i = 0; i < draft->section_count; i++) {
        if (i != draft->head)
            add_section(&layout, i);
    }
    for (int i = 0; i < PACK_BUILT_IN_TAGS; i++) {
        if (!taken[i])
            add_thing(&layout, PACK_TAG, pack_built_in_tags[i].id, PACK_NONE);
    }
    add_thing(&layout, PACK_CRANK, "crank", PACK_NONE);
    draft->pack->steady = layout.next[PACK_CLOCK];
    add_thing(&layout, PACK_CLOCK, "steady", PACK_NONE);
    return true;
}
