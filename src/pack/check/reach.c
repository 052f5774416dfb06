/* Starts from a new game, and raises an upper bound on each count and amount until none can rise. A
 * thing that is blocked waits on the one thing that blocks it, and is tried again when that thing's
 * bound rises. */
#include "pack/check/reach.h"

#include <stdlib.h>

#include "base/mem.h"
#include "pack/traits.h"

#define UNBOUNDED ((struct num){1.0, NUM_EXPONENT_MAX})

struct bound {
    struct num most; /* of its count, or of a resource's amount; for a tag, the sum */
    bool produced;   /* a resource that can be made, or a generator of which there can be any */
    bool reached;
    bool discounted; /* some effect changes its cost, so its price proves nothing */
    int waiting;     /* the first thing that waits on this one, or PACK_NONE */
    int next;        /* in the list that this thing is in */
};

struct search {
    const struct pack *pack;
    struct bound *bounds;
    int to_try;   /* a list, like `waiting` */
    int *granted; /* a stack */
    int granted_count;
};

/* What stops a thing: the key, and the thing that it measures. `key` is NULL if nothing does. */
struct obstacle {
    const char *key;
    int thing;
};

static void push(struct search *search, int *list, int thing)
{
    search->bounds[thing].next = *list;
    *list = thing;
}

static int pop(struct search *search, int *list)
{
    const int thing = *list;
    *list = search->bounds[thing].next;
    return thing;
}

static void add_to_bound(struct search *search, int thing, struct num more)
{
    struct bound *bound = &search->bounds[thing];
    bound->most = num_add(bound->most, more);
    while (bound->waiting != PACK_NONE)
        push(search, &search->to_try, pop(search, &bound->waiting));
}

static void raise_bound(struct search *search, int thing, struct num more)
{
    const struct pack_list tags = search->pack->things[thing].tags;
    add_to_bound(search, thing, more);
    for (int i = 0; i < tags.count; i++)
        add_to_bound(search, tags.things[i], more);
}

/* The recursion is no deeper than a chain of builders. */
static void produce(struct search *search, int thing)
{
    const struct pack_thing *def = &search->pack->things[thing];
    if (search->bounds[thing].produced)
        return;
    search->bounds[thing].produced = true;
    if (def->kind == PACK_RESOURCE)
        raise_bound(search, thing, UNBOUNDED);
    for (int i = 0; def->kind == PACK_GENERATOR && i < def->generator.makes.count; i++)
        produce(search, def->generator.makes.items[i].thing);
}

static void note_discounts(struct search *search, struct pack_effects effects)
{
    for (int i = 0; i < effects.count; i++) {
        if (effects.items[i].op != PACK_OP_COST)
            continue;
        const struct pack_list targets = search->pack->things[effects.items[i].target].members;
        for (int target = 0; target < targets.count; target++)
            search->bounds[targets.things[target]].discounted = true;
    }
}

/* Marks a thing as reached. What follows from that is worked out when it leaves `granted`. */
static void grant(struct search *search, int thing)
{
    if (!search->bounds[thing].reached)
        search->granted[search->granted_count++] = thing;
    search->bounds[thing].reached = true;
}

static void apply_effects(struct search *search, struct pack_effects effects)
{
    for (int i = 0; i < effects.count; i++) {
        const struct pack_effect *effect = &effects.items[i];
        if (effect->op == PACK_OP_MAKES)
            produce(search, effect->other);
        if (effect->op != PACK_OP_START)
            continue;
        /* A head start may be given at every reset, and a generator that is given counts as bought.
         */
        if (search->pack->things[effect->target].kind == PACK_RESOURCE)
            raise_bound(search, effect->target, UNBOUNDED);
        else
            grant(search, effect->target);
    }
}

static bool members_can_reach(const struct search *search, const struct pack_term *term)
{
    const struct pack_list members = search->pack->things[term->thing].members;
    const struct num each = term->gauge == PACK_GAUGE_KINDS ? NUM_ONE : term->level;
    int count = 0;
    for (int i = 0; i < members.count; i++)
        count += !num_less(search->bounds[members.things[i]].most, each);
    if (term->gauge == PACK_GAUGE_KINDS)
        return !num_less(num_from_int(count), term->level);
    return term->gauge == PACK_GAUGE_MOST ? count > 0 : count == members.count;
}

/* The thing that keeps a term from ever holding, or PACK_NONE. */
static int term_blocker(const struct search *search, const struct pack_term *term)
{
    const enum pack_gauge gauge = term->gauge;
    int thing = term->thing;
    bool can = true;
    if (term->below || num_is_zero(term->level))
        return PACK_NONE;
    if (gauge == PACK_GAUGE_GAIN)
        thing = search->pack->things[thing].layer.from;
    if (gauge == PACK_GAUGE_AMOUNT || gauge == PACK_GAUGE_COUNT)
        can = !num_less(search->bounds[thing].most, term->level);
    else if (pack_gauge_is(gauge, PACK_RISES) && thing != PACK_NONE)
        can = search->bounds[thing].produced;
    else if (gauge == PACK_GAUGE_FEWEST || gauge == PACK_GAUGE_MOST || gauge == PACK_GAUGE_KINDS)
        can = members_can_reach(search, term);
    return can ? PACK_NONE : thing;
}

static struct obstacle cond_obstacle(const struct search *search, const char *key,
                                     struct pack_cond cond)
{
    for (int i = 0; i < cond.count; i++) {
        const int blocker = term_blocker(search, &cond.terms[i]);
        if (blocker != PACK_NONE)
            return (struct obstacle){key, blocker};
    }
    return (struct obstacle){NULL, PACK_NONE};
}

static struct obstacle obstacle_of(const struct search *search, int thing)
{
    const struct pack_thing *def = &search->pack->things[thing];
    struct obstacle found = cond_obstacle(search, "needs", def->needs);
    for (int i = 0; found.key == NULL && i < def->cost.count; i++) {
        const struct pack_amount cost = def->cost.items[i];
        if (!search->bounds[thing].discounted &&
            num_less(search->bounds[cost.thing].most, cost.amount))
            found = (struct obstacle){"cost", cost.thing};
    }
    if (found.key == NULL && def->kind == PACK_PORT)
        found = cond_obstacle(search, "goal", def->port.goal);
    if (found.key == NULL && def->kind == PACK_LAYER && !def->layer.by_hand)
        found = (struct obstacle){"by-hand", thing};
    return found;
}

static void follow_grant(struct search *search, int thing)
{
    const struct pack_thing *def = &search->pack->things[thing];
    if (def->kind == PACK_RESOURCE)
        return;
    raise_bound(search, thing, def->kind == PACK_LAYER ? UNBOUNDED : num_from_int(def->limit));
    apply_effects(search, def->effects);
    apply_effects(search, def->while_latest);
    if (def->kind == PACK_GENERATOR)
        produce(search, thing);
    if (def->kind == PACK_LAYER && def->layer.gives != PACK_NONE)
        produce(search, def->layer.gives);
    if (def->kind == PACK_PORT) {
        apply_effects(search, def->port.exports);
        apply_effects(search, def->port.resonance);
        for (int metal = 0; metal < PACK_METALS; metal++)
            apply_effects(search, def->port.medals[metal].reward);
    }
    if (def->resets != PACK_NONE)
        grant(search, def->resets);
}

static void begin(struct search *search)
{
    const struct pack *pack = search->pack;
    for (int thing = 0; thing < pack->thing_count; thing++)
        search->bounds[thing].waiting = PACK_NONE;
    for (int thing = pack->first[PACK_CRANK] - 1; thing >= 0; thing--) {
        push(search, &search->to_try, thing);
        note_discounts(search, pack->things[thing].effects);
        note_discounts(search, pack->things[thing].while_latest);
    }
    PACK_EACH (pack, PACK_RESOURCE, resource)
        raise_bound(search, resource, pack->things[resource].start);
    for (int i = 0; i < pack->crank.count; i++)
        produce(search, pack->crank.items[i].thing);
    if (pack->crank.count > 0)
        raise_bound(search, pack->first[PACK_CRANK], UNBOUNDED);
    /* A port's limits may be what makes its own goal possible. */
    PACK_EACH (pack, PACK_PORT, port) {
        note_discounts(search, pack->things[port].port.limits);
        note_discounts(search, pack->things[port].port.exports);
        note_discounts(search, pack->things[port].port.resonance);
        apply_effects(search, pack->things[port].port.limits);
        for (int metal = 0; metal < PACK_METALS; metal++)
            note_discounts(search, pack->things[port].port.medals[metal].reward);
    }
}

/* Returns whether the thing is out of reach, and if so adds the cause to `out`. */
static bool explain(const struct search *search, int thing, struct text *out)
{
    const struct pack_thing *def = &search->pack->things[thing];
    const struct bound *bound = &search->bounds[thing];
    const bool unmade = def->kind == PACK_RESOURCE && num_is_zero(bound->most);
    if (!unmade && (bound->reached || bound->produced || def->kind == PACK_RESOURCE))
        return false;
    const struct obstacle obstacle = obstacle_of(search, thing);
    if (!unmade && obstacle.key == NULL)
        return false;
    text_printf(out, "[%s %s] can never be reached: ", pack_kind_name(def->kind), def->id);
    if (unmade) {
        text_add(out, "nothing that can be had makes or gives it\n");
    } else if (strcmp(obstacle.key, "by-hand") == 0) {
        text_add(out, "no notch or ending that can be had sets it off\n");
    } else if (obstacle.thing == thing) {
        text_printf(out, "its '%s' asks for itself\n", obstacle.key);
    } else {
        text_printf(out, "its '%s' asks for more '%s' than can ever be had\n", obstacle.key,
                    search->pack->things[obstacle.thing].id);
    }
    return true;
}

int pack_warn_unreachable(const struct pack *pack, struct text *warnings)
{
    struct search search = {.pack = pack,
                            .bounds = mem_new((size_t)pack->thing_count, sizeof(struct bound)),
                            .to_try = PACK_NONE,
                            .granted = mem_new((size_t)pack->thing_count, sizeof(int))};
    begin(&search);
    while (search.to_try != PACK_NONE) {
        const int thing = pop(&search, &search.to_try);
        const struct obstacle obstacle = obstacle_of(&search, thing);
        if (obstacle.key == NULL)
            grant(&search, thing);
        else
            push(&search, &search.bounds[obstacle.thing].waiting, thing);
        while (search.granted_count > 0)
            follow_grant(&search, search.granted[--search.granted_count]);
    }
    int count = 0;
    for (int thing = 0; thing < pack->first[PACK_CRANK]; thing++)
        count += explain(&search, thing, warnings);
    free(search.granted);
    free(search.bounds);
    return count;
}
