/* The keys that buy, queue and order a thing that is for sale. */
#include "describe/orders.h"
#include "describe/words.h"
#include "ui/widget/shop_item.h"

enum {
    /* Of the first generator, before buying several is worth a place on the key line. */
    SHOP_ITEM_BULK_FROM = 3
};

void shop_item_offer_orders(const struct view_context *context, int thing)
{
    struct query_offer offers[QUERY_OFFERS_MAX];
    const int count = describe_offers(context->sim, thing, offers);
    view_menu(context, "A standing order");
    /* One that stands already keeps its place, so that the numbers stay the same. */
    for (int i = 0; i < count; i++) {
        if (offers[i].position == PACK_NONE)
            view_menu_add(context, offers[i].words, "%s", offers[i].command);
        else
            view_menu_add(context, query_line("%s (given)", offers[i].words).text, "order on %d",
                          offers[i].position + 1);
    }
    if (thing == PACK_NONE)
        view_menu_add(context, "Write your own...", "order ");
    else
        view_menu_add(context, "On a condition of your own...", "order buy %s if ",
                      query_id(context->sim, thing));
}

/* Gives the plainest order for it, or takes that back. */
static void shop_item_toggle_order(const struct view_context *context, int thing)
{
    struct query_offer offers[QUERY_OFFERS_MAX];
    if (describe_offers(context->sim, thing, offers) == 0)
        return;
    const int position = offers[0].position;
    if (position == PACK_NONE)
        view_command(context, "%s", offers[0].command);
    else
        view_command(context, "order %s %d", query_order(context->sim, position).on ? "drop" : "on",
                     position + 1);
}

/* What can be had only once is taken off the queue again by the same key. */
static void shop_item_queue(const struct view_context *context, int thing)
{
    const bool once = context->pack->things[thing].limit == 1;
    for (int i = 0; once && i < query_queue_length(context->sim); i++) {
        if (query_entry(context->sim, i).thing == thing) {
            view_command(context, "queue drop %d", i + 1);
            return;
        }
    }
    view_command(context, "queue %s", query_id(context->sim, thing));
}

bool shop_item_say_locked(const struct view_context *context, int thing)
{
    const struct pack_thing *it = &context->pack->things[thing];
    if (it->kind != PACK_GENERATOR && it->kind != PACK_UPGRADE)
        return false;
    struct query_row row;
    query_row(context->sim, thing, &row);
    if (row.bar != SIM_BLOCKER_LOCKED)
        return false;
    view_say(context, INK_WARN, "%s: %s.", query_title(context->sim, thing),
             describe_needs_words(context->sim, thing, context->notation).text);
    return true;
}

static void shop_item_buy(const struct view_context *context, int thing, const char *how_many)
{
    if (!shop_item_say_locked(context, thing))
        view_command(context, "buy %s%s", query_id(context->sim, thing), how_many);
}

bool shop_item_act(const struct view_context *context, int thing, enum action action)
{
    if (thing == PACK_NONE)
        return false;
    const bool repeats = context->pack->things[thing].kind == PACK_GENERATOR;
    const bool foreman = query_has(context->sim, PACK_FEATURE_FOREMAN);
    if (action == ACTION_SELECT)
        shop_item_buy(context, thing, "");
    else if (action == ACTION_BUY_TEN && repeats)
        shop_item_buy(context, thing, " 10");
    else if (action == ACTION_BUY_MAX && repeats)
        shop_item_buy(context, thing, " max");
    else if (action == ACTION_QUEUE && query_has(context->sim, PACK_FEATURE_QUEUE))
        shop_item_queue(context, thing);
    else if (action == ACTION_ORDER && foreman)
        shop_item_toggle_order(context, thing);
    else if (action == ACTION_NEW && foreman)
        shop_item_offer_orders(context, thing);
    else if (action == ACTION_EXPLAIN)
        view_explain(context, thing);
    else
        return false;
    return true;
}

void shop_item_hints(const struct view_context *context, int thing, struct view_hints *hints)
{
    if (thing == PACK_NONE)
        return;
    const bool foreman = query_has(context->sim, PACK_FEATURE_FOREMAN);
    const bool queue = query_has(context->sim, PACK_FEATURE_QUEUE);
    const int first = context->pack->first[PACK_GENERATOR];
    const bool bulk = context->pack->things[thing].kind == PACK_GENERATOR &&
                      (queue || query_count(context->sim, first) >= SHOP_ITEM_BULK_FROM);
    view_hint(hints, ACTION_SELECT, "buy");
    if (bulk)
        view_hint(hints, ACTION_BUY_MAX, "max");
    if (queue)
        view_hint(hints, ACTION_QUEUE, "queue");
    if (foreman)
        view_hint(hints, ACTION_ORDER, "order");
    if (bulk || queue)
        view_hint(hints, ACTION_EXPLAIN, "about");
    if (bulk)
        view_hint(hints, ACTION_BUY_TEN, "ten");
    if (foreman)
        view_hint(hints, ACTION_NEW, "more orders");
}
