/* Layers and lasting things in lists, and what can be done with them, in resets.h. */
#include "describe/resets/resets.h"
#include "describe/resets/worth.h"
#include "describe/topics.h"
#include "describe/words.h"
#include "pack/traits.h"
#include "query/resources.h"
#include "query/shop.h"
#include "query/world/gate.h"
#include "query/world/ports.h"

static struct describe_listing layer_entry(const struct describe_context *context, int layer)
{
    const struct sim *sim = context->sim;
    struct query_reset reset;
    query_reset(sim, layer, &reset);
    if (layer == query_moon_layer(sim) && !query_pack(sim)->things[layer].layer.by_hand)
        return (struct describe_listing){.note = describe_notches(sim, true),
                                         .note_tone = TONE_NOTCH};
    if (!query_pack(sim)->things[layer].layer.by_hand ||
        (reset.allowed && reset.gives == PACK_NONE))
        return (struct describe_listing){0};
    if (!reset.allowed)
        return (struct describe_listing){.note = query_line("not yet"), .note_tone = TONE_DIM};
    return (struct describe_listing){.note = query_line("+%s %s",
                                                        describe_held(context, reset.gain).text,
                                                        query_title(sim, reset.gives)),
                                     .note_tone = TONE_GOOD};
}

static struct describe_listing choice_entry(const struct sim *sim, const struct query_row *row)
{
    const struct query_group group = query_group(sim, query_pack(sim)->things[row->thing].group);
    if (group.held == row->thing)
        return (struct describe_listing){{"(*) "}, TONE_GOOD, {"held"}, TONE_GOOD};
    if (row->bar == SIM_BLOCKER_LOCKED)
        return (struct describe_listing){{"( ) "}, TONE_DIM, {"locked"}, TONE_DIM};
    const char *note = group.picked == row->thing ? "next run"
                       : group.held == PACK_NONE  ? "choose"
                                                  : "";
    return (struct describe_listing){{"( ) "}, TONE_PLAIN, query_line("%s", note), TONE_NEW};
}

struct describe_listing describe_listing(const struct describe_context *context, int thing)
{
    const struct sim *sim = context->sim;
    const struct pack_thing *it = &query_pack(sim)->things[thing];
    struct query_row row;
    if (it->kind == PACK_LAYER)
        return layer_entry(context, thing);
    query_row(sim, thing, &row);
    if (it->kind == PACK_CHOICE)
        return choice_entry(sim, &row);
    const bool asleep = it->with != PACK_NONE && query_count(sim, it->with) == 0;
    const bool tempts = row.affordable && !asleep;
    struct describe_listing entry = {.tone = tempts                        ? TONE_GOOD
                                             : row.bar == SIM_BLOCKER_NONE ? TONE_PLAIN
                                                                           : TONE_DIM};
    if (it->kind == PACK_NOTCH)
        entry.mark = query_line("%d ", thing - query_pack(sim)->first[PACK_NOTCH] + 1);
    else if (it->with != PACK_NONE)
        entry.mark = query_line(" |- ");
    const bool bought = query_is_done(sim, thing);
    if (it->kind == PACK_GENERATOR && row.own > 0)
        entry.mark = query_line("%s%s ", entry.mark.text, query_count_text(row.own).text);
    if (bought) {
        entry.tone = asleep ? TONE_DIM : TONE_PLAIN;
        entry.note = query_line("%s", it->kind == PACK_NOTCH    ? "turned"
                                      : it->kind == PACK_ENDING ? "seen"
                                      : asleep                  ? "asleep"
                                                                : "bought");
    } else if (row.bar == SIM_BLOCKER_LOCKED) {
        entry.note = query_line("locked");
    } else {
        entry.note =
            query_line("%s%s",
                       row.queued > 0 ? "queued "
                       : tempts       ? "* "
                                      : "",
                       row.price.count > 0
                           ? num_format(row.price.items[0].amount, context->notation, NUM_UP).text
                           : "ready");
    }
    entry.note_tone = bought ? TONE_DIM : entry.tone;
    return entry;
}

struct describe_use describe_use(const struct sim *sim, int thing)
{
    if (thing == PACK_NONE)
        return (struct describe_use){0};
    const struct pack_thing *it = &query_pack(sim)->things[thing];
    const bool had = query_is_done(sim, thing);
    const bool queue = query_has(sim, PACK_FEATURE_QUEUE);
    if (it->kind == PACK_LAYER && it->layer.by_hand)
        return (struct describe_use){"reset", query_line("reset %s", it->id), queue,
                                     query_has(sim, PACK_FEATURE_AUTO_RESET) &&
                                         it->layer.gives != PACK_NONE};
    if (it->kind == PACK_CHOICE)
        return (struct describe_use){.verb = "choose", .command = query_line("choose %s", it->id)};
    if (thing == query_voyage(sim).port)
        return (struct describe_use){.verb = "go there", .command = query_line("go %s", it->id)};
    if (it->kind == PACK_PORT)
        return (struct describe_use){.verb = had ? "sail again, for a better time" : "sail",
                                     .command = query_line("sail %s", it->id)};
    if (it->kind == PACK_LAYER || had)
        return (struct describe_use){.verb = it->kind == PACK_ENDING ? "see it again" : NULL};
    if (it->kind == PACK_NOTCH)
        return (struct describe_use){"turn", query_line("turn %s", it->id), queue, false};
    return (struct describe_use){
        it->kind == PACK_ENDING ? "end it so" : "buy", query_line("buy %s", it->id), queue,
        it->kind == PACK_GENERATOR && query_has(sim, PACK_FEATURE_FOREMAN)};
}

/* Adds the nodes and branches that go with the notches, or else the other ones. */
static void add_tree(const struct describe_context *context, bool of_moon, struct rows *rows)
{
    const struct sim *sim = context->sim;
    const struct pack *pack = query_pack(sim);
    PACK_EACH_OF (pack, PACK_ORDERABLE, thing) {
        const struct pack_thing *it = &pack->things[thing];
        const bool in_tree = it->kind == PACK_CHOICE ? query_group(sim, it->group).is_tree
                                                     : query_is_node(sim, thing);
        if (!in_tree || !query_seen(sim, thing) || query_is_of_moon(sim, thing) != of_moon)
            continue;
        if (it->kind != PACK_CHOICE && !query_is_done(sim, thing)) {
            describe_offer(context, thing, rows);
            describe_worth(context, thing, rows);
        } else {
            rows_add(rows, "node", TONE_PLAIN, describe_name(context, thing).text, "%s",
                     describe_listing(context, thing).note.text)
                ->id = it->id;
        }
    }
}

void topic_resets(const struct describe_context *context, struct rows *rows)
{
    const struct sim *sim = context->sim;
    PACK_EACH (query_pack(sim), PACK_LAYER, layer) {
        if (!query_seen(sim, layer))
            continue;
        describe_lasting(context, layer, rows);
        if (query_allows(sim, query_line("reset %s", query_id(sim, layer)).text, NULL))
            rows_add(rows, "advice", TONE_GOOD, "", "'reset %s' is possible now.",
                     query_id(sim, layer));
    }
    add_tree(context, false, rows);
    rows_add(rows, "advice", TONE_DIM, "", "This run has lasted %s; 'runs' lists the earlier ones.",
             query_rough(query_age_ticks(sim)).text);
}

void topic_moon(const struct describe_context *context, struct rows *rows)
{
    const struct sim *sim = context->sim;
    const struct pack *pack = query_pack(sim);
    const bool ports = query_any_seen(sim, PACK_PORT);
    if (query_moon_layer(sim) != PACK_NONE)
        describe_notch_layer(context, query_moon_layer(sim), rows);
    PACK_EACH (pack, PACK_NOTCH, notch) {
        if (!query_seen(sim, notch))
            continue;
        describe_lasting(context, notch, rows);
        if (ports && query_count(sim, notch) == 0)
            rows_add(rows, "chain", TONE_SHIP, "Longest chain of ships", "%d after it, %d now",
                     query_longest_chain(sim, notch), query_longest_chain(sim, PACK_NONE));
    }
    add_tree(context, true, rows);
    PACK_EACH (pack, PACK_ENDING, ending)
        if (query_seen(sim, ending))
            describe_lasting(context, ending, rows);
    rows_add(rows, "advice", TONE_DIM, "", "%s'buy' takes an ending.",
             query_any_seen(sim, PACK_NOTCH) ? "'turn NOTCH' turns a notch, and " : "");
}
