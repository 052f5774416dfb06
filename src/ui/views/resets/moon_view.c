/* Notches, the table of what they do to the ports, what their gain buys, and the endings. */
#include <stdlib.h>

#include "describe/resets/notch_order.h"
#include "describe/resets/resets.h"
#include "pack/traits.h"
#include "query/shop.h"
#include "query/world/gate.h"
#include "query/world/ports.h"
#include "ui/views/about/about.h"
#include "ui/views/resets/moon_table.h"
#include "ui/views/resets/reset_list.h"
#include "ui/views/views.h"
#include "ui/widget/widget.h"

enum {
    PROSE_ROWS = 9,    /* that a pane needs beside the table, to name the notch as well */
    BESIDE_WIDTH = 48, /* of the words, at the least, if they stand beside the table */
    GAP = 3,
};

struct moon {
    struct reset_list reset_list; /* first, so that its operations can take the whole state */
    struct query_things order;    /* of notches, to be previewed */
};

static int64_t news(const struct view_context *context)
{
    int64_t count = 0;
    PACK_EACH_OF (context->pack, PACK_SOLD_ONCE, thing)
        count += query_seen(context->sim, thing) && query_is_of_moon(context->sim, thing);
    return count;
}

static bool shown(const struct view_context *context)
{
    PACK_EACH_OF (context->pack, PACK_BIT(PACK_NOTCH) | PACK_BIT(PACK_ENDING), thing)
        if (query_seen(context->sim, thing))
            return true;
    return false;
}

static void add_seen(struct reset_list *reset_list, const struct view_context *context,
                     enum pack_kind kind, bool headed)
{
    query_things_seen(context->sim, kind, &reset_list->things);
    if (headed && reset_list->things.count > 0)
        list_add_heading(&reset_list->list, reset_list->things.items[0]);
    for (int i = 0; i < reset_list->things.count; i++)
        list_add(&reset_list->list, reset_list->things.items[i]);
}

static void fill(struct reset_list *reset_list, const struct view_context *context, int moon)
{
    list_begin(&reset_list->list);
    if (moon != PACK_NONE && query_seen(context->sim, moon))
        list_add(&reset_list->list, moon);
    add_seen(reset_list, context, PACK_NOTCH, false);
    if (moon != PACK_NONE)
        reset_list_add_nodes(reset_list, context, PACK_NONE, true, false,
                             context->pack->things[moon].layer.gives);
    add_seen(reset_list, context, PACK_ENDING, true);
    PACK_EACH (context->pack, PACK_LAYER, layer)
        if (layer != moon && query_seen(context->sim, layer) &&
            query_is_of_moon(context->sim, layer))
            list_add(&reset_list->list, layer);
    reset_list_add_nodes(reset_list, context, PACK_NONE, true, true, moon);
    reset_list_end(reset_list, context);
}

/* A gauge of the notches turned follows the heading. */
static int draw_layer(const struct view_context *context, const struct canvas *pane, int layer)
{
    const struct describe_context words = view_describe(context);
    struct rows rows = {0};
    int turned = 0;
    PACK_EACH (context->pack, PACK_NOTCH, notch)
        turned += query_count(context->sim, notch) > 0;
    describe_notch_layer(&words, layer, &rows);
    int x = canvas_text(pane, canvas_columns(rows.items[0].text) + 1, 0, INK_DIM, "[");
    for (int i = 0; i < pack_count(context->pack, PACK_NOTCH); i++)
        x = canvas_text(pane, x, 0, INK_MOON, i < turned ? "#" : ".");
    canvas_text(pane, x, 0, INK_DIM, "]");
    const int y = rows_draw(&rows, ROWS_SENTENCES, pane, 0);
    rows_free(&rows);
    return y;
}

static int draw_words(const struct view_context *context, const struct canvas *pane, int thing,
                      const struct query_things *order)
{
    const struct describe_context words = view_describe(context);
    const struct canvas prose =
        canvas_part(pane, 0, 0, widget_min(pane->width, RESET_PROSE_WIDTH), pane->height);
    struct rows rows = {0};
    if (order->count > 0)
        (void)describe_notch_order(&words, order, true, &rows, NULL);
    const int y = thing == query_moon_layer(context->sim)
                      ? draw_layer(context, &prose, thing)
                      : about_draw(context, &prose, 0, thing, false);
    return about_rows(&rows, &prose, y + (rows.count > 0));
}

/* The table stays on show whatever is selected. */
static int draw_beside_table(const struct view_context *context, const struct canvas *pane,
                             int thing, const struct query_things *order)
{
    const int x = moon_table_width(context->pack, pane->width - BESIDE_WIDTH - GAP) + GAP;
    const struct canvas table = canvas_part(pane, 0, 0, x - GAP, pane->height);
    const struct canvas words = canvas_part(pane, x, 0, pane->width - x, pane->height);
    const int y = moon_table_draw(context, &table, 0, thing, order);
    return widget_max(moon_table_draw_key(&table, y), draw_words(context, &words, thing, order));
}

/* In a short pane the words take the row of the table's key, and the column of their labels. */
static int draw_under_table(const struct canvas *pane, struct rows *rows, int y)
{
    const struct canvas prose =
        canvas_part(pane, 0, 0, widget_min(pane->width, RESET_PROSE_WIDTH), pane->height);
    const struct canvas nowhere = canvas_part(pane, 0, 0, prose.width, 0);
    const struct canvas rest = widget_below(&prose, y);
    const int spare =
        pane->height - rows_draw(rows, ROWS_COLUMNS, &nowhere, moon_table_draw_key(&nowhere, y));
    if (spare >= 0)
        return about_rows(rows, &prose, moon_table_draw_key(pane, y) + (spare > 0));
    rows_fit(rows, ROWS_SENTENCES, &rest);
    rows_free(rows);
    return widget_max(y, pane->height);
}

static int describe(const struct reset_list *reset_list, const struct view_context *context,
                    const struct canvas *pane, int thing)
{
    const struct query_things *order = &((const struct moon *)reset_list)->order;
    const struct describe_context words = view_describe(context);
    const struct pack_thing *it = &context->pack->things[thing];
    const int ports = pack_count(context->pack, PACK_PORT);
    if (pane->width >= moon_table_width(context->pack, 0) + GAP + BESIDE_WIDTH &&
        pane->height >= ports + MOON_TABLE_ROWS && query_any_seen(context->sim, PACK_PORT) &&
        query_any_seen(context->sim, PACK_NOTCH))
        return draw_beside_table(context, pane, thing, order);
    if (it->kind != PACK_NOTCH || ports == 0)
        return draw_words(context, pane, thing, &(struct query_things){0});
    const bool roomy = pane->height >= ports + MOON_TABLE_ROWS + PROSE_ROWS;
    struct rows rows = {0};
    int y = 0;
    if (roomy) {
        canvas_fit(pane, 0, 0, pane->width, INK_TITLE, query_title(context->sim, thing));
        y = widget_wrap(pane, 1, rows_ink(TONE_FLAVOUR), query_text(context->sim, thing)) + 1;
    }
    if (order->count > 0)
        (void)describe_notch_order(&words, order, true, &rows, NULL);
    describe_notch_briefly(&words, thing, &rows);
    const struct canvas table =
        canvas_part(pane, 0, 0, moon_table_width(context->pack, 0), pane->height);
    return draw_under_table(pane, &rows, moon_table_draw(context, &table, y, thing, order));
}

static bool can_be_ordered(const struct view_context *context, int thing)
{
    struct query_row row;
    if (thing == LIST_NONE || context->pack->things[thing].kind != PACK_NOTCH ||
        !query_any_seen(context->sim, PACK_PORT))
        return false;
    query_row(context->sim, thing, &row);
    return row.bar == SIM_BLOCKER_NONE;
}

/* Takes out `notch`, and any that have been turned since. Returns whether it was there. */
static bool drop_from_order(struct query_things *order, const struct view_context *context,
                            int notch)
{
    bool found = false;
    int kept = 0;
    for (int i = 0; i < order->count; i++) {
        found = found || order->items[i] == notch;
        if (order->items[i] != notch && can_be_ordered(context, order->items[i]))
            order->items[kept++] = order->items[i];
    }
    order->count = kept;
    return found;
}

static bool act(void *state, const struct view_context *context, enum action action)
{
    struct moon *moon = state;
    const int thing = list_selected(&moon->reset_list.list);
    if (action == ACTION_DISCARD && moon->order.count > 0) {
        moon->order.count = 0;
        return true;
    }
    if (action != ACTION_TOGGLE || !can_be_ordered(context, thing))
        return reset_list_act(state, context, action);
    if (!drop_from_order(&moon->order, context, thing))
        query_things_add(&moon->order, thing);
    return true;
}

static void hints(const void *state, const struct view_context *context, struct view_hints *keys)
{
    const struct moon *moon = state;
    reset_list_hints(state, context, keys);
    if (can_be_ordered(context, list_selected(&moon->reset_list.list)))
        view_hint(keys, ACTION_TOGGLE, "plan");
    if (moon->order.count > 0)
        view_hint(keys, ACTION_DISCARD, "clear plan");
}

static void release(void *state)
{
    struct moon *moon = state;
    free(moon->order.items);
    reset_list_release(state);
}

static const char *retitle(const struct view_context *context)
{
    return pack_count(context->pack, PACK_NOTCH) > 0 ? "Notches" : "Endings";
}

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    const int moon = query_moon_layer(context->sim);
    (void)drop_from_order(&((struct moon *)state)->order, context, PACK_NONE);
    fill(state, context, moon);
    reset_list_draw(state, context, canvas, describe,
                    moon != PACK_NONE ? moon : context->pack->first[PACK_CRANK]);
}

const struct view moon_view = {
    .name = "moon",
    .title = "Notches",
    .help = "An ending is reached when all its needs are met, and play goes on after it. A notch, "
            "if the game has any, sets off a great reset and retunes the ports. A port that falls "
            "silent exports nothing and breaks any chain of ships through it, and one that "
            "resonates exports more. Silence wins over resonance. Notches can be turned in any "
            "order, and the endings ask for different ones. The table's last row is the longest "
            "chain that could still reach home after each notch; x silences a port, + makes it "
            "resonate, > marks one shipped home, and * a notch turned. Plan "
            "several notches to see the table after that order, and the pace that your sluices "
            "would give at each step.",
    .state_bytes = sizeof(struct moon),
    .tall = true,
    .attention = QUERY_ATTEND_NOTCH | QUERY_ATTEND_ENDING | QUERY_ATTEND_MOON,
    .shown = shown,
    .retitle = retitle,
    .news = news,
    .draw = draw,
    .animate = reset_list_animate,
    .act = act,
    .hints = hints,
    .release = release,
};
