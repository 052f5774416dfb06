#include "ui/views/resets/reset_list.h"

#include <stdlib.h>

#include "describe/resets/resets.h"
#include "describe/resets/worth.h"
#include "describe/words.h"
#include "query/resources.h"
#include "query/shop.h"
#include "query/world/gate.h"
#include "ui/views/about/about.h"
#include "ui/widget/widget.h"

enum {
    LIST_WIDTH = 34,
    WIDE_LIST_WIDTH = 42,
    WIDE = 110,
    EXPLAINED = 160, /* columns, from which rows can say what they do */
    TITLE_WIDTH = 24,
    PRICE_WIDTH = 8,
    PANE_ROWS_MIN = 6,
};

static bool is_locked(const struct view_context *context, int thing)
{
    struct query_row row;
    query_row(context->sim, thing, &row);
    return row.bar == SIM_BLOCKER_LOCKED;
}

void reset_list_add_nodes(struct reset_list *reset_list, const struct view_context *context,
                          int branch, bool of_moon, bool bought, int heading)
{
    int locked = 0;
    query_branch(context->sim, branch, &reset_list->things);
    for (int i = 0; i < reset_list->things.count; i++) {
        const int node = reset_list->things.items[i];
        if (query_is_of_moon(context->sim, node) != of_moon ||
            query_is_done(context->sim, node) != bought)
            continue;
        if (branch != PACK_NONE && !bought && is_locked(context, node) && locked++ > 0)
            continue;
        if (heading != PACK_NONE)
            list_add_heading(&reset_list->list, heading);
        heading = PACK_NONE;
        list_add(&reset_list->list, node);
    }
}

static bool is_trunk_node(const struct view_context *context, int thing, bool bought)
{
    return thing != LIST_NONE && context->pack->things[thing].kind == PACK_UPGRADE &&
           context->pack->things[thing].with == PACK_NONE &&
           (query_count(context->sim, thing) > 0) == bought;
}

void reset_list_end(struct reset_list *reset_list, const struct view_context *context)
{
    struct list *list = &reset_list->list;
    int at = widget_min(list->at, list->count - 1);
    const bool sold = reset_list->on_sale && is_trunk_node(context, list_selected(list), true);
    list_end(list);
    while (sold && at > 0 && list->rows[at].heading)
        at--;
    if (sold && at >= 0)
        list_select(list, list->rows[at].key);
    reset_list->on_sale = is_trunk_node(context, list_selected(list), false);
}

static void draw_heading(const struct view_context *context, const struct canvas *row, int thing)
{
    const struct pack_thing *it = &context->pack->things[thing];
    struct query_line words = query_line_capital(query_title(context->sim, thing));
    if (it->kind == PACK_RESOURCE)
        words = query_line("%s %s to spend",
                           view_held(context, query_holding(context->sim, thing).amount).text,
                           query_title(context->sim, thing));
    else if (it->kind != PACK_TAG)
        words = query_line("%s", it->kind == PACK_LAYER ? "Bought" : "Endings");
    widget_rule(row, 0, words.text);
}

static void draw_effects(const struct view_context *context, const struct canvas *cell, int thing,
                         enum tone tone)
{
    const struct query_line does =
        describe_effects_words(context->sim, query_effects(context->sim, thing), context->notation);
    widget_wrap_cut(cell, 0, tone == TONE_GOOD ? INK_PLAIN : INK_DIM,
                    does.text[0] == '\0' ? query_text(context->sim, thing)
                                         : query_line_capital(does.text).text);
}

static void draw_row(void *state, const struct view_context *context, const struct canvas *row,
                     struct list_row item, bool selected)
{
    (void)state;
    if (item.heading) {
        draw_heading(context, row, item.key);
        return;
    }
    const struct pack_thing *it = &context->pack->things[item.key];
    const struct describe_context words = view_describe(context);
    const struct describe_listing entry = describe_listing(&words, item.key);
    const bool bold = it->kind == PACK_LAYER || (it->kind == PACK_CHOICE && entry.tone != TONE_DIM);
    int note_x = canvas_right(row, row->width, 0, rows_ink(entry.note_tone), entry.note.text);
    const struct query_line worth = describe_worth_is_known(&words, item.key)
                                        ? describe_worth_briefly(&words, item.key)
                                        : (struct query_line){0};
    if (worth.text[0] != '\0')
        note_x = canvas_right(row, widget_min(note_x - 1, row->width - PRICE_WIDTH), 0, INK_BRASS,
                              worth.text);
    if (row->width > VIEW_NARROW && it->kind != PACK_LAYER) {
        const int end_x = note_x - 2;
        const struct canvas cell = canvas_part(row, TITLE_WIDTH, 0, end_x - TITLE_WIDTH, 1);
        draw_effects(context, &cell, item.key, entry.tone);
        note_x = TITLE_WIDTH;
    }
    const int x = canvas_text(row, 0, 0, INK_DIM, entry.mark.text);
    canvas_fit(row, x, 0, note_x - x - 1,
               rows_ink(entry.tone) | (bold ? INK_BOLD : 0) | (selected ? INK_REVERSE : 0),
               query_title(context->sim, item.key));
}

static int draw_pane(struct reset_list *reset_list, const struct view_context *context,
                     const struct canvas *pane, reset_list_pane_fn *describe)
{
    view_button(context, pane, ACTION_EXPLAIN);
    const int y = describe(reset_list, context, pane, list_selected(&reset_list->list));
    if (y > pane->height)
        about_more(context, pane);
    return y;
}

/* Each worth takes some milliseconds to find, so one frame finds only one. */
static void find_a_worth(const struct list *list, const struct view_context *context)
{
    const struct describe_context words = view_describe(context);
    for (int i = 0; i < list->count && !context->frame->resting; i++) {
        if (list->rows[i].heading || describe_worth_is_known(&words, list->rows[i].key))
            continue;
        (void)describe_worth_briefly(&words, list->rows[i].key);
        view_redraw_at_ms(context, context->frame->now_ms + 1);
        return;
    }
}

static int list_width(const struct reset_list *reset_list, int room)
{
    if (reset_list->explains && room >= EXPLAINED)
        return widget_max(room * 3 / 5, room - RESET_PROSE_WIDTH);
    return room < VIEW_NARROW ? room : room < WIDE ? LIST_WIDTH : WIDE_LIST_WIDTH;
}

static bool has_large_picture(const struct pack *pack, int thing, int width, int rows)
{
    const int scene = picture_scene_of(pack, thing);
    return scene != PACK_NONE && scene_for_room(pack, scene, width, rows) != scene;
}

/* A large picture stands across both panes if it can. Otherwise it takes the one with more room
 * left. Returns the rows over which the panes are divided. */
static int place_picture(struct reset_list *reset_list, const struct view_context *context,
                         const struct canvas *canvas, int width, int y, int pictured)
{
    const int count = reset_list->list.count;
    const int below = widget_max(y, count) + 1;
    const bool across =
        canvas->width >= EXPLAINED &&
        has_large_picture(context->pack, pictured, canvas->width, canvas->height - below);
    const bool beside = !across && y > count + 3;
    const int top = across ? below : (beside ? count : y) + 1;
    const int x = across || beside ? 0 : width + 2;
    const int room = beside ? width : canvas->width - x;
    const int rows =
        picture_place(&reset_list->picture, context, pictured, x, top, room, canvas->height - top);
    reset_list->picture.y = canvas->height - rows;
    return across && rows > 0 ? top - 1 : canvas->height;
}

void reset_list_draw(struct reset_list *reset_list, const struct view_context *context,
                     const struct canvas *canvas, reset_list_pane_fn *describe, int pictured)
{
    const int thing = list_selected(&reset_list->list);
    const int width = list_width(reset_list, canvas->width);
    const struct canvas left = canvas_part(canvas, 0, 0, width - 1, canvas->height);
    find_a_worth(&reset_list->list, context);
    list_draw(&reset_list->list, context, &left, draw_row, reset_list);
    reset_list->picture = (struct picture){0};
    if (thing == LIST_NONE)
        return;
    if (canvas->width < VIEW_NARROW) {
        const struct canvas below =
            canvas_part(canvas, 1, reset_list->list.count, canvas->width - 1,
                        canvas->height - reset_list->list.count);
        if (below.height >= PANE_ROWS_MIN)
            (void)draw_pane(reset_list, context, &below, describe);
        return;
    }
    const struct canvas pane =
        canvas_part(canvas, width + 2, 0, canvas->width - width - 2, canvas->height);
    const int y = draw_pane(reset_list, context, &pane, describe);
    const struct canvas edge = canvas_part(
        canvas, width, 0, 1, place_picture(reset_list, context, canvas, width, y, pictured));
    widget_divider(&edge, 0);
    widget_rule(canvas, edge.height, NULL);
    canvas_put(canvas, width, edge.height, INK_BORDER, '+');
}

void reset_list_animate(void *state, const struct view_context *context,
                        const struct canvas *canvas)
{
    struct reset_list *reset_list = state;
    picture_animate(&reset_list->picture, context, canvas);
}

bool reset_list_act(void *state, const struct view_context *context, enum action action)
{
    struct reset_list *reset_list = state;
    const int thing = list_selected(&reset_list->list);
    return list_act(&reset_list->list, action) ||
           (thing != LIST_NONE && about_act(context, action, thing));
}

void reset_list_hints(const void *state, const struct view_context *context,
                      struct view_hints *hints)
{
    const struct reset_list *reset_list = state;
    if (list_selected(&reset_list->list) == LIST_NONE)
        return;
    about_hints(context, hints, list_selected(&reset_list->list));
    view_hint(hints, ACTION_EXPLAIN, "more");
}

void reset_list_release(void *state)
{
    struct reset_list *reset_list = state;
    list_free(&reset_list->list);
    free(reset_list->things.items);
}
