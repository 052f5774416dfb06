#include "ui/views/resets/moon_table.h"

#include "predict/notch_order.h"
#include "query/world/ports.h"
#include "ui/widget/widget.h"

enum {
    NAME_WIDTH = 14,
    COLUMN_WIDTH = 3,
    COLUMN_WIDTH_MAX = 6,
    NOW_WIDTH = 8,
};

static int column_width(const struct pack *pack, int room)
{
    return widget_clamp((room - NAME_WIDTH - NOW_WIDTH) /
                            widget_max(pack_count(pack, PACK_NOTCH), 1),
                        COLUMN_WIDTH, COLUMN_WIDTH_MAX);
}

int moon_table_width(const struct pack *pack, int room)
{
    return NAME_WIDTH + column_width(pack, room) * pack_count(pack, PACK_NOTCH) + NOW_WIDTH;
}

static int column_of(const struct view_context *context, const struct canvas *pane, int notch)
{
    const int width = column_width(context->pack, pane->width);
    const int index = notch - context->pack->first[PACK_NOTCH];
    return NAME_WIDTH + width * index +
           (index < pack_count(context->pack, PACK_NOTCH) ? (width - COLUMN_WIDTH + 1) / 2 : 0);
}

static void draw_cell(const struct view_context *context, const struct canvas *cell, int notch,
                      int port, bool selected)
{
    static const char marks[] = {
        [QUERY_UNTOUCHED] = '.', [QUERY_SILENT] = 'x', [QUERY_RESONANT] = '+'};
    static const unsigned inks[] = {
        [QUERY_UNTOUCHED] = INK_DIM, [QUERY_SILENT] = INK_BAD, [QUERY_RESONANT] = INK_GOOD};
    const enum query_pitch pitch = query_notch_pitch(context->sim, notch, port);
    canvas_put(cell, 1, 0, inks[pitch] | (selected ? INK_BOLD : 0), marks[pitch]);
    if (selected) {
        canvas_put(cell, 0, 0, INK_KEY, '[');
        canvas_put(cell, 2, 0, INK_KEY, ']');
    }
}

static void draw_port_row(const struct view_context *context, const struct canvas *row, int port,
                          int selected, const struct sim *then)
{
    struct query_port facts;
    query_port(then, port, &facts);
    canvas_fit(row, 0, 0, NAME_WIDTH - 1, facts.silent ? INK_DIM : INK_PLAIN,
               query_title(context->sim, port));
    if (query_delivers(then, port, PACK_NONE))
        canvas_put(row, NAME_WIDTH - 2, 0, INK_SAIL, '>');
    PACK_EACH (context->pack, PACK_NOTCH, notch) {
        const struct canvas cell = canvas_part(row, column_of(context, row, notch) - 1, 0, 3, 1);
        if (query_seen(context->sim, notch))
            draw_cell(context, &cell, notch, port, notch == selected);
    }
    canvas_text(row, column_of(context, row, context->pack->first[PACK_NOTCH + 1]), 0,
                facts.silent ? INK_BAD : INK_GOOD,
                facts.silent     ? "silent"
                : facts.resonant ? "resonant"
                                 : "");
}

static void draw_chain(const struct view_context *context, const struct canvas *pane, int y,
                       const struct sim *before, int notch, int selected)
{
    const int after = query_longest_chain(before, notch);
    const unsigned ink = after < query_longest_chain(before, PACK_NONE) ? INK_WARN : INK_PLAIN;
    canvas_printf(pane, column_of(context, pane, notch), y,
                  ink | (notch == selected ? INK_BOLD : 0), "%d", after);
}

/* Under a notch of the order is the chain at that step. Under any other is the chain if it came
 * next. It turns the order on `then`, which may be NULL if there is none. */
static void draw_chain_row(const struct view_context *context, const struct canvas *pane, int y,
                           int selected, const struct query_things *order, struct sim *then)
{
    canvas_text(pane, 0, y, INK_SAIL, "Longest chain");
    for (int i = 0; i < order->count; i++) {
        draw_chain(context, pane, y, then, order->items[i], selected);
        (void)predict_order_turn(then, order->items[i], NULL);
    }
    const struct sim *last = then != NULL ? then : context->sim;
    PACK_EACH (context->pack, PACK_NOTCH, notch)
        if (query_seen(context->sim, notch) && query_count(last, notch) == 0)
            draw_chain(context, pane, y, last, notch, selected);
    canvas_printf(pane, column_of(context, pane, context->pack->first[PACK_NOTCH + 1]), y,
                  INK_PLAIN, "%d", query_longest_chain(last, PACK_NONE));
}

static void draw_heading(const struct view_context *context, const struct canvas *pane, int y,
                         int selected, const struct query_things *order)
{
    const int first = context->pack->first[PACK_NOTCH];
    const bool ordered = order->count > 0;
    canvas_text(pane, 0, y, ordered ? INK_MOON : INK_DIM, ordered ? "Order" : "Notch");
    PACK_EACH (context->pack, PACK_NOTCH, notch) {
        const char *turned = query_count(context->sim, notch) > 0 ? "*" : "";
        if (ordered)
            canvas_text(pane, column_of(context, pane, notch), y, INK_DIM, turned);
        else
            canvas_printf(pane, column_of(context, pane, notch), y,
                          notch == selected ? INK_TITLE : INK_DIM, "%d%s", notch - first + 1,
                          turned);
    }
    for (int i = 0; i < order->count; i++)
        canvas_printf(pane, column_of(context, pane, order->items[i]), y, INK_MOON | INK_BOLD, "%d",
                      i + 1);
    canvas_text(pane, column_of(context, pane, context->pack->first[PACK_NOTCH + 1]), y, INK_DIM,
                ordered ? "then" : "now");
}

int moon_table_draw(const struct view_context *context, const struct canvas *pane, int y,
                    int selected, const struct query_things *order)
{
    struct sim *then = order->count > 0 ? predict_order_begin(context->sim) : NULL;
    int chain_y = y + 1;
    PACK_EACH (context->pack, PACK_PORT, port)
        chain_y += query_seen(context->sim, port);
    draw_heading(context, pane, y++, selected, order);
    draw_chain_row(context, pane, chain_y, selected, order, then);
    PACK_EACH (context->pack, PACK_PORT, port) {
        const struct canvas row = canvas_part(pane, 0, y, pane->width, 1);
        if (query_seen(context->sim, port)) {
            draw_port_row(context, &row, port, selected, then != NULL ? then : context->sim);
            y++;
        }
    }
    if (then != NULL)
        predict_order_free(then);
    return chain_y + 1;
}

int moon_table_draw_key(const struct canvas *pane, int y)
{
    return widget_wrap(pane, y, INK_DIM, "x silenced  + resonates  > shipped home");
}
