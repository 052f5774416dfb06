#include "base/duration.h"
#include "pack/medal.h"
#include "pack/stage.h"

/* Each of these checks one thing whose keys were all read, and fills in what follows from them. */
typedef void check_fn(struct pack_draft *draft, int index, struct pack_thing *thing);

static void check_generator(struct pack_draft *draft, int index, struct pack_thing *thing)
{
    if (!pack_draft_has(draft, index, "power"))
        thing->generator.power_hp = thing->generator.fall_ft > 1 ? thing->generator.fall_ft : 1;
    else if (thing->generator.fall_ft == PACK_NONE)
        pack_draft_blame(draft, index, "power", "power: only a work takes power: give it a 'fall'");
    if (thing->generator.fall_ft == PACK_NONE && thing->effects.count == 0 &&
        !pack_draft_has(draft, index, "makes"))
        pack_draft_blame(draft, index, "", "'%s' does nothing: give it 'makes', 'effect' or 'fall'",
                         thing->id);
}

static void check_upgrade(struct pack_draft *draft, int index, struct pack_thing *thing)
{
    if (thing->limit > 1)
        pack_draft_blame(draft, index, "limit",
                         "limit: an upgrade is bought once: make it a generator with an effect");
}

static void check_choice(struct pack_draft *draft, int index, struct pack_thing *thing)
{
    const struct pack_thing *group = &draft->things[thing->group];
    if (draft->store->member_kinds[thing->group] != PACK_BIT(PACK_CHOICE))
        pack_draft_blame(draft, index, "group", "group: '%s' must hold only choices", group->id);
    for (int i = 0; i < thing->tags.count; i++) {
        const int tag = thing->tags.things[i];
        const struct pack_thing *first = &draft->things[draft->things[tag].members.things[0]];
        if (tag != thing->group && first->group == tag)
            pack_draft_blame(draft, index, "tags", "tags: '%s' is the group of other choices",
                             draft->things[tag].id);
    }
}

/* An answer needs its letter, besides whatever else it says that it needs. */
static void check_answer(struct pack_draft *draft, int index, struct pack_thing *thing)
{
    const struct pack_cond written = thing->needs;
    if (written.count == PACK_TERMS_MAX) {
        pack_draft_blame(draft, index, "needs", "needs: an answer has at most %d terms",
                         PACK_TERMS_MAX - 1);
        return;
    }
    struct pack_term *terms = pack_store_room(draft->store, written.count + 1, sizeof *terms);
    terms[0] = (struct pack_term){PACK_GAUGE_COUNT, thing->letter, false, num_from_int(1)};
    for (int i = 0; i < written.count; i++)
        terms[i + 1] = written.terms[i];
    thing->needs = (struct pack_cond){terms, written.count + 1};
}

static void check_feature(struct pack_draft *draft, int index, struct pack_thing *thing)
{
    static const char *const keys[] = {"passage", "stores", "halved-by", "holds", NULL};
    for (const char *const *key = keys; *key != NULL; key++) {
        if (pack_draft_has(draft, index, *key) &&
            (strcmp(thing->id, "open-sea") != 0 || !pack_draft_has(draft, index, "passage")))
            pack_draft_blame(draft, index, *key,
                             "%s: it is for [feature open-sea], with a 'passage'", *key);
    }
    if (thing->sea.stores.count > PACK_PRICE_MAX)
        pack_draft_blame(draft, index, "stores", "stores: the most is %d", PACK_PRICE_MAX);
}

static bool outlasts(const struct pack_draft *draft, int thing, int layer)
{
    return draft->things[thing].lasts > layer - draft->pack->first[PACK_LAYER];
}

static void check_notch(struct pack_draft *draft, int index, struct pack_thing *thing)
{
    if (!outlasts(draft, index, thing->resets))
        pack_draft_blame(draft, index, "resets",
                         "resets: that reset would clear '%s' itself: give it 'lasts = %s'",
                         thing->id, draft->things[thing->resets].id);
}

/* A reset must keep what it gives and clear what it measures. Otherwise automatic resets could
 * repeat for ever without becoming rarer. */
static void check_layer(struct pack_draft *draft, int index, struct pack_thing *thing)
{
    const struct pack_layer *layer = &thing->layer;
    if (layer->gives == PACK_NONE)
        return;
    if (layer->from == PACK_NONE || !pack_draft_has(draft, index, "at"))
        pack_draft_blame(draft, index, "gives", "gives: a gain needs the keys 'from' and 'at'");
    if (pack_draft_sound(draft, layer->gives) && !outlasts(draft, layer->gives, index))
        pack_draft_blame(draft, index, "gives",
                         "gives: this reset would clear '%s': give that 'lasts = %s'",
                         draft->things[layer->gives].id, thing->id);
    if (layer->from != PACK_NONE && outlasts(draft, layer->from, index))
        pack_draft_blame(draft, index, "from",
                         "from: '%s' outlasts this reset, so the same gain could be had for ever",
                         draft->things[layer->from].id);
}

static void check_port(struct pack_draft *draft, int index, struct pack_thing *thing)
{
    const struct pack_medal *medals = thing->port.medals;
    bool any = false;
    for (int metal = 0; metal < PACK_METALS; metal++)
        any = any || medals[metal].ticks > 0 || medals[metal].reward.count > 0;
    for (int metal = 0; any && metal < PACK_METALS; metal++) {
        const char *key = pack_medal_name((enum pack_metal)metal);
        if (medals[metal].ticks == 0) {
            pack_draft_blame(draft, index, "", "'%s' has medals, so it needs a time for '%s'",
                             thing->id, key);
            return;
        }
        if (metal > 0 && medals[metal].ticks >= medals[metal - 1].ticks)
            pack_draft_blame(draft, index, key, "%s: it must be a shorter time than '%s'", key,
                             pack_medal_name((enum pack_metal)(metal - 1)));
    }
}

static void check_milestone(struct pack_draft *draft, int index, struct pack_thing *thing)
{
    if (thing->milestone.at_count == 0 && thing->milestone.every == 0)
        pack_draft_blame(draft, index, "", "'%s' needs 'at', 'every' or both", thing->id);
}

static void check_work(struct pack_draft *draft, int index, const char *key, int work)
{
    if (work != PACK_NONE && draft->things[work].kind == PACK_GENERATOR &&
        draft->things[work].generator.fall_ft == PACK_NONE && pack_draft_sound(draft, work))
        pack_draft_blame(draft, index, key, "%s: '%s' is not a work: give it a 'fall'", key,
                         draft->things[work].id);
}

static void check_rule(struct pack_draft *draft, int index, struct pack_thing *thing)
{
    const struct pack_rule *rule = &thing->rule;
    if (pack_where_is_between(rule->where) && rule->from == PACK_NONE)
        pack_draft_blame(draft, index, "where", "where: a rule between works needs a 'from'");
    if (!pack_where_is_between(rule->where) && rule->from != PACK_NONE)
        pack_draft_blame(draft, index, "from", "from: first, last and alone take no 'from'");
    check_work(draft, index, "from", rule->from);
    check_work(draft, index, "to", rule->to);
}

static void check_clock(struct pack_draft *draft, int index, struct pack_thing *thing)
{
    if (pack_draft_has(draft, index, "drowns") != pack_draft_has(draft, index, "drowned"))
        pack_draft_blame(draft, index, "", "'%s' needs both 'drowns' and 'drowned', or neither",
                         thing->id);
}

/* Until here, `step_ticks` has held the whole period. */
static void check_tide(struct pack_draft *draft, int index, struct pack_thing *thing)
{
    struct pack_tide *tide = &thing->tide;
    if (tide->step_ticks % tide->steps != 0)
        pack_draft_blame(
            draft, index, "period", "period: it must be %d steps of whole %dms ticks, such as %s",
            tide->steps, PACK_TICK_MS,
            duration_exact((tide->step_ticks / tide->steps + 1) * tide->steps * PACK_TICK_MS).text);
    tide->step_ticks /= tide->steps;
}

static void check_layers(struct pack_draft *draft, int index)
{
    int layers = 0;
    for (int scene = index; scene != PACK_NONE; scene = draft->things[scene].picture.behind) {
        if (++layers > PACK_SCENE_LAYERS_MAX) {
            pack_draft_blame(draft, index, "behind",
                             "behind: the layers go round in a circle, or are more than %d",
                             PACK_SCENE_LAYERS_MAX);
            return;
        }
    }
}

static void check_scene(struct pack_draft *draft, int index, struct pack_thing *thing)
{
    struct pack_scene *scene = &thing->picture;
    if (!pack_draft_has(draft, index, "focus")) {
        scene->focus_x = scene->width / 2;
        scene->focus_y = scene->height / 2;
    }
    if (scene->focus_x > scene->width || scene->focus_y > scene->height)
        pack_draft_blame(draft, index, "focus", "focus: it is outside the scene's size");
    if (scene->low_water_y < scene->high_water_y)
        pack_draft_blame(draft, index, "water",
                         "water: rows count from the top, so low water's must be the greater");
    if (!pack_draft_has(draft, index, "horizon"))
        scene->horizon_y = scene->high_water_y != PACK_NONE ? scene->high_water_y : scene->height;
    check_layers(draft, index);
}

static void check_sky_art(struct pack_draft *draft, int index, const struct pack_thing *thing)
{
    static const char *const keys[] = {"scatter", "hours", "weather", "room", "band"};
    const struct pack_art *art = &thing->art;
    if (thing->scene != PACK_NONE && draft->things[thing->scene].picture.day_ms == 0) {
        for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
            if (pack_draft_has(draft, index, keys[i]))
                pack_draft_blame(draft, index, keys[i], "%s: its scene is no sky, having no 'day'",
                                 keys[i]);
        if (art->motion == PACK_ARC)
            pack_draft_blame(draft, index, "motion",
                             "motion: its scene is no sky, having no 'day'");
    }
    const char *backwards = art->weather.from > art->weather.to ? "weather"
                            : art->room.from > art->room.to     ? "room"
                            : art->band.from > art->band.to     ? "band"
                                                                : NULL;
    if (backwards != NULL)
        pack_draft_blame(draft, index, backwards, "%s: the lesser number comes first", backwards);
}

static void check_art(struct pack_draft *draft, int index, struct pack_thing *thing)
{
    struct pack_art *art = &thing->art;
    if (!pack_draft_has(draft, index, "motion") && art->grows != PACK_NONE)
        art->motion = PACK_GROWS;
    else if (!pack_draft_has(draft, index, "motion") && art->frames > 1)
        art->motion = PACK_TIMED;
    if (art->motion == PACK_GROWS && art->grows == PACK_NONE)
        pack_draft_blame(draft, index, "motion", "motion: art that grows needs the key 'grows'");
    check_sky_art(draft, index, thing);
}

static check_fn *const checks[PACK_KINDS] = {
    [PACK_GENERATOR] = check_generator, [PACK_UPGRADE] = check_upgrade,
    [PACK_CHOICE] = check_choice,       [PACK_NOTCH] = check_notch,
    [PACK_PORT] = check_port,           [PACK_LAYER] = check_layer,
    [PACK_MILESTONE] = check_milestone, [PACK_RULE] = check_rule,
    [PACK_CLOCK] = check_clock,         [PACK_ANSWER] = check_answer,
    [PACK_FEATURE] = check_feature,     [PACK_TIDE] = check_tide,
    [PACK_SCENE] = check_scene,         [PACK_ART] = check_art,
};

static void check_head(struct pack_draft *draft, struct pack_section *head)
{
    const struct pack *pack = draft->pack;
    const int64_t second_ticks = 1000 / PACK_TICK_MS;
    const int64_t slowest_s = pack->slowest_round_ticks / second_ticks;
    if (pack->slowest_round_ticks % second_ticks != 0 || (slowest_s & (slowest_s - 1)) != 0)
        pack_draft_fault(draft, head, pack_draft_entry(draft, head, "slowest-round")->line,
                         "slowest-round: it must be a second times a power of two, such as 64s");
    if (pack_count(pack, PACK_RESOURCE) == 0 && draft->fault_count == 0)
        pack_draft_fault(draft, head, head->line, "the pack needs a [resource]");
}

void pack_cross_check(struct pack_draft *draft)
{
    for (int index = 0; index < draft->pack->thing_count; index++) {
        struct pack_thing *thing = &draft->things[index];
        if (checks[thing->kind] != NULL && pack_draft_sound(draft, index))
            checks[thing->kind](draft, index, thing);
    }
    if (draft->head != PACK_NONE && !draft->sections[draft->head].faulty)
        check_head(draft, &draft->sections[draft->head]);
}
