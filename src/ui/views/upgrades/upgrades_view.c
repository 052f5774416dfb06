/* Upgrades, and the choices that exclude each other. Trees that outlast a reset are elsewhere. */
#include <stdlib.h>

#include "describe/words.h"
#include "pack/traits.h"
#include "predict/best_buy.h"
#include "query/goal.h"
#include "ui/views/views.h"
#include "ui/widget/choice.h"
#include "ui/widget/list.h"
#include "ui/widget/panes.h"
#include "ui/widget/shop_item.h"
#include "ui/widget/widget.h"

enum {
    UPGRADES_NAME_WIDTH = 23,
    UPGRADES_EFFECT_LEAST = 14,
    UPGRADES_NAME_WIDE = 30, /* in a list as wide as it would like */
    UPGRADES_WIDTH = 112,
    UPGRADES_ROWS_LEAST = 9, /* so that the details seldom move */
};

/* A row's key is its thing times UPGRADES_PARTS, plus its part. So an upgrade changes key when it
 * is bought, and the selection does not follow it down the page. A choice keeps its key. */
enum upgrades_part {
    UPGRADES_FOR_SALE,
    UPGRADES_CHOICE,
    UPGRADES_BOUGHT,
    UPGRADES_NOTHING, /* a line that says there is none for sale */
    UPGRADES_PARTS
};

struct upgrades_state {
    struct query_things for_sale;
    struct query_things bought;
    struct query_things groups;
    struct query_things choices;
    struct list list;
    int price_width;
};

static int upgrades_key(int thing, enum upgrades_part part)
{
    return thing * UPGRADES_PARTS + (int)part;
}

static int upgrades_thing(int key)
{
    return key == LIST_NONE || key % UPGRADES_PARTS == UPGRADES_NOTHING ? PACK_NONE
                                                                        : key / UPGRADES_PARTS;
}

static enum upgrades_part upgrades_part(int key)
{
    return key == LIST_NONE ? UPGRADES_NOTHING : (enum upgrades_part)(key % UPGRADES_PARTS);
}

static bool upgrades_is_choice(int key)
{
    return upgrades_part(key) == UPGRADES_CHOICE;
}

static void upgrades_list_choices(struct upgrades_state *upgrades, const struct sim *sim,
                                  bool settled)
{
    /* A closed choice can be picked for the next run, once the player has heard of one. */
    const bool knows_of_runs = query_any_seen(sim, PACK_LAYER);
    for (int i = 0; i < upgrades->groups.count; i++) {
        const struct query_group group = query_group(sim, upgrades->groups.items[i]);
        if (group.is_tree || (group.held != PACK_NONE) != settled)
            continue;
        query_group_choices(sim, upgrades->groups.items[i], &upgrades->choices);
        list_add_heading(&upgrades->list, upgrades_key(upgrades->groups.items[i], UPGRADES_CHOICE));
        for (int choice = 0; choice < upgrades->choices.count; choice++)
            if (group.open || upgrades->choices.items[choice] == group.held || knows_of_runs)
                list_add(&upgrades->list,
                         upgrades_key(upgrades->choices.items[choice], UPGRADES_CHOICE));
    }
}

static void upgrades_list(struct upgrades_state *upgrades, const struct sim *sim)
{
    struct list *list = &upgrades->list;
    query_upgrades(sim, &upgrades->for_sale);
    query_shop(sim, QUERY_OWNED, &upgrades->bought);
    query_groups(sim, &upgrades->groups);
    list_begin(list);
    upgrades_list_choices(upgrades, sim, false);
    list_add_heading(list, upgrades_key(0, UPGRADES_FOR_SALE));
    for (int i = 0; i < upgrades->for_sale.count; i++)
        list_add(list, upgrades_key(upgrades->for_sale.items[i], UPGRADES_FOR_SALE));
    if (upgrades->for_sale.count == 0)
        list_add(list, upgrades_key(0, UPGRADES_NOTHING));
    upgrades_list_choices(upgrades, sim, true);
    if (upgrades->bought.count > 0)
        list_add_heading(list, upgrades_key(0, UPGRADES_BOUGHT));
    for (int i = upgrades->bought.count - 1; i >= 0; i--)
        list_add(list, upgrades_key(upgrades->bought.items[i], UPGRADES_BOUGHT));
    list_end(list);
}

static void upgrades_heading(const struct upgrades_state *upgrades,
                             const struct view_context *context, const struct canvas *row, int key)
{
    const int ready_x = row->width - SHOP_ITEM_READY_WIDTH;
    if (upgrades_is_choice(key)) {
        choice_heading(context, row, upgrades_thing(key));
    } else if (upgrades_part(key) == UPGRADES_BOUGHT) {
        canvas_printf(row, canvas_text(row, 0, 0, INK_TITLE, "Bought"), 0, INK_DIM, " %d",
                      upgrades->bought.count);
    } else {
        const struct canvas price =
            canvas_part(row, ready_x - upgrades->price_width, 0, upgrades->price_width, 1);
        shop_item_price_heading(&price);
        canvas_right(row, row->width, 0, INK_DIM, "ready");
        canvas_text(row, 0, 0, INK_TITLE, "For sale");
    }
}

static void upgrades_row(void *state, const struct view_context *context,
                         const struct canvas *canvas, struct list_row item, bool selected)
{
    const struct upgrades_state *upgrades = state;
    const enum upgrades_part part = upgrades_part(item.key);
    struct query_row row;
    (void)selected;
    if (item.heading) {
        upgrades_heading(upgrades, context, canvas, item.key);
        return;
    }
    if (part == UPGRADES_NOTHING) {
        canvas_fit(canvas, 0, 0, canvas->width, INK_DIM, "None for now. More come as you grow.");
        return;
    }
    query_row(context->sim, upgrades_thing(item.key), &row);
    const int price_x = canvas->width - SHOP_ITEM_READY_WIDTH - upgrades->price_width;
    const int end_x = part == UPGRADES_FOR_SALE ? price_x
                      : part == UPGRADES_BOUGHT ? canvas->width
                                                : canvas->width - SHOP_ITEM_READY_WIDTH - 1;
    const int effect_x =
        canvas->width >= UPGRADES_WIDTH - 10 ? UPGRADES_NAME_WIDE : UPGRADES_NAME_WIDTH;
    const bool effects = price_x >= effect_x + UPGRADES_EFFECT_LEAST;
    const bool held = part != UPGRADES_BOUGHT && row.own > 0;
    const unsigned ink = part == UPGRADES_BOUGHT ? INK_PLAIN
                         : held                  ? INK_BRASS
                                                 : shop_item_ink(&row);
    const char *mark = row.queued > 0 ? " +1" : "";
    const int name_width = (effects ? effect_x - 1 : end_x) - canvas_columns(mark);
    const int x = canvas_fit(canvas, 0, 0, name_width, ink, query_title(context->sim, row.thing));
    canvas_text(canvas, x, 0, INK_BRASS, mark);
    if (effects) {
        const struct canvas cell = canvas_part(canvas, effect_x, 0, end_x - effect_x, 1);
        const struct query_line does = describe_effects_words(
            context->sim, query_effects(context->sim, row.thing), context->notation);
        widget_wrap_cut(&cell, 0, ink == INK_DIM || part == UPGRADES_BOUGHT ? INK_DIM : INK_PLAIN,
                        does.text[0] == '\0' ? query_text(context->sim, row.thing)
                                             : query_line_capital(does.text).text);
    }
    if (part == UPGRADES_FOR_SALE) {
        const struct canvas price = canvas_part(canvas, price_x, 0, upgrades->price_width, 1);
        const struct canvas ready =
            canvas_part(canvas, price_x + price.width, 0, SHOP_ITEM_READY_WIDTH, 1);
        shop_item_price(context, &price, &row);
        shop_item_ready(context, &ready, &row);
    } else if (part != UPGRADES_BOUGHT) {
        canvas_right(canvas, canvas->width, 0, ink, choice_standing(context, &row));
    }
}

static void upgrades_draw(void *state, const struct view_context *context,
                          const struct canvas *canvas)
{
    struct upgrades_state *upgrades = state;
    const int height = canvas->height;
    const int detail_rows = height >= 20 ? 7 : height >= 11 ? 5 : height >= 8 ? 3 : height / 3;
    upgrades_list(upgrades, context->sim);
    const int rows = widget_max(upgrades->list.count + 1, UPGRADES_ROWS_LEAST);
    const int thing = upgrades_thing(list_selected(&upgrades->list));
    const struct panes panes = panes_split(
        context, canvas,
        (struct panes_wish){UPGRADES_WIDTH, rows, thing == PACK_NONE ? 0 : detail_rows});
    upgrades->price_width = shop_item_price_width(context, &upgrades->for_sale, panes.list.width);
    list_draw(&upgrades->list, context, &panes.list, upgrades_row, upgrades);
    if (thing != PACK_NONE)
        shop_item_detail(context, &panes.detail, thing);
    else if (panes.beside)
        widget_wrap(&panes.detail, 0, INK_DIM, upgrades_view.help);
}

static bool upgrades_wants_doing(const struct sim *sim, struct list_row item)
{
    const enum upgrades_part part = item.heading ? UPGRADES_NOTHING : upgrades_part(item.key);
    const int thing = upgrades_thing(item.key);
    if (part == UPGRADES_CHOICE)
        return query_group(sim, query_pack(sim)->things[thing].group).held == PACK_NONE;
    return part == UPGRADES_FOR_SALE && query_affordable(sim, thing);
}

/* It opens on the first row that earned its tab a "!". */
static void upgrades_enter(void *state, const struct view_context *context)
{
    struct upgrades_state *upgrades = state;
    struct list *list = &upgrades->list;
    int at = 0;
    upgrades_list(upgrades, context->sim);
    while (at < list->count && !upgrades_wants_doing(context->sim, list->rows[at]))
        at++;
    if (at < list->count)
        list_select(list, list->rows[at].key);
    else
        list_act(list, ACTION_FIRST);
}

static void upgrades_buy_all(const struct view_context *context)
{
    struct query_things things = {0};
    predict_upgrades_affordable(context->trial, context->sim, &things);
    for (int i = 0; i < things.count; i++)
        view_command(context, "buy %s", query_id(context->sim, things.items[i]));
    if (things.count == 0)
        view_say(context, INK_BAD, "None can be paid for yet.");
    free(things.items);
}

static bool upgrades_act(void *state, const struct view_context *context, enum action action)
{
    struct upgrades_state *upgrades = state;
    const int key = list_selected(&upgrades->list);
    if (action == ACTION_BUY_MAX) {
        upgrades_buy_all(context);
        return true;
    }
    if (action == ACTION_SELECT && upgrades_is_choice(key)) {
        choice_take(context, upgrades_thing(key));
        return true;
    }
    if (upgrades_part(key) == UPGRADES_FOR_SALE || action == ACTION_EXPLAIN)
        if (shop_item_act(context, upgrades_thing(key), action))
            return true;
    return list_act(&upgrades->list, action);
}

static void upgrades_hints(const void *state, const struct view_context *context,
                           struct view_hints *hints)
{
    const struct upgrades_state *upgrades = state;
    const int key = list_selected(&upgrades->list);
    if (upgrades_part(key) == UPGRADES_FOR_SALE)
        shop_item_hints(context, upgrades_thing(key), hints);
    else if (upgrades_is_choice(key))
        view_hint(hints, ACTION_SELECT, "choose");
    if (upgrades->for_sale.count > 1)
        view_hint(hints, ACTION_BUY_MAX, "buy all");
    if (upgrades_thing(key) != PACK_NONE)
        view_hint(hints, ACTION_EXPLAIN, "about");
}

static int64_t upgrades_news(const struct view_context *context)
{
    const struct pack *pack = context->pack;
    int64_t seen = 0;
    PACK_EACH_OF (pack, PACK_BIT(PACK_UPGRADE) | PACK_BIT(PACK_CHOICE), thing)
        seen += pack->things[thing].lasts == 0 && query_seen(context->sim, thing) &&
                !query_is_premature(context->sim, thing);
    return seen;
}

static bool upgrades_shown(const struct view_context *context)
{
    return upgrades_news(context) > 0;
}

static void upgrades_release(void *state)
{
    struct upgrades_state *upgrades = state;
    free(upgrades->for_sale.items);
    free(upgrades->bought.items);
    free(upgrades->groups.items);
    free(upgrades->choices.items);
    list_free(&upgrades->list);
}

const struct view upgrades_view = {
    .name = "upgrades",
    .title = "Upgrades",
    .help = "Each upgrade is bought once, and changes what something makes or how. Where there is "
            "a choice, it is free, but you can hold only one of its kind.",
    .state_bytes = sizeof(struct upgrades_state),
    .attention = QUERY_ATTEND_UPGRADE | QUERY_ATTEND_CHOICE,
    .shown = upgrades_shown,
    .news = upgrades_news,
    .enter = upgrades_enter,
    .draw = upgrades_draw,
    .act = upgrades_act,
    .hints = upgrades_hints,
    .release = upgrades_release,
};
