/* One table of every port's exports, beside a grid of the lanes along which they can be sent. */
#include <stdlib.h>

#include "describe/ports/ports.h"
#include "describe/topics.h"
#include "ui/views/ports/sea_chart.h"
#include "ui/views/views.h"
#include "ui/widget/rows.h"
#include "ui/widget/widget.h"

enum {
    NAME_X = 4, /* after the port's letter and sign */
    LANE_WIDTH = 2,
    EXPORTS_WIDTH_MIN = 24,
    EXPORTS_WIDTH_MAX = 70,
    LETTERS = 26,
    TABLE_WIDTH_MIN = 84, /* beside the chart */
};

struct exports {
    struct widget_scroll scroll;
    struct chart chart;
};

struct table {
    const struct view_context *context;
    struct query_things ports;
    int exports_x;
    int lanes_x;
    int gap; /* rows between ports */
};

/* Column 0 of the grid is home, and the others are the ports in the order of the rows. */
static char letter_of(int column)
{
    return (char)(column == 0 ? 'H' : 'a' + column - 1);
}

static void draw_lanes(const struct table *table, const struct canvas *canvas, int y, int port)
{
    const struct sim *sim = table->context->sim;
    for (int column = 0; column <= table->ports.count; column++) {
        const int place = column == 0 ? PACK_NONE : table->ports.items[column - 1];
        const int x = table->lanes_x + column * LANE_WIDTH;
        if (query_import(sim, place) == port)
            canvas_put(canvas, x, y, INK_SAIL | INK_BOLD, '>');
        else if (query_lane(sim, port, place))
            canvas_put(canvas, x, y, INK_WATER, letter_of(column));
        else
            canvas_put(canvas, x, y, INK_DIM, '.');
    }
}

static int draw_port(const struct table *table, const struct canvas *canvas, int y, int row)
{
    const struct view_context *context = table->context;
    const struct describe_context words = view_describe(context);
    const int port = table->ports.items[row];
    const struct canvas cell = canvas_part(canvas, table->exports_x, 0,
                                           table->lanes_x - table->exports_x - 2, canvas->height);
    unsigned ink = INK_PLAIN;
    const char mark = chart_mark(context, port, &ink);
    canvas_put(canvas, 0, y, INK_WATER, letter_of(row + 1));
    canvas_put(canvas, 2, y, ink, mark);
    canvas_text(canvas, NAME_X, y, ink, query_title(context->sim, port));
    draw_lanes(table, canvas, y, port);
    return widget_max(y + 1,
                      widget_wrap(&cell, y, query_exports(context->sim, port) ? INK_PLAIN : INK_DIM,
                                  describe_exports(&words, port).text));
}

static int draw_page(const void *data, const struct canvas *canvas, int y)
{
    struct table table = *(const struct table *)data;
    table.lanes_x = widget_min(canvas->width - (table.ports.count + 1) * LANE_WIDTH,
                               table.exports_x + EXPORTS_WIDTH_MAX);
    if (table.lanes_x - table.exports_x < EXPORTS_WIDTH_MIN || table.ports.count > LETTERS) {
        const struct describe_context words = view_describe(table.context);
        struct rows rows = {0};
        topic_exports(&words, &rows);
        y = rows_draw(&rows, ROWS_SENTENCES, canvas, y);
        rows_free(&rows);
        return y;
    }
    canvas_text(canvas, NAME_X, y, INK_DIM, "Port");
    canvas_text(canvas, table.exports_x, y, INK_DIM, "Exports");
    canvas_text(canvas, table.lanes_x, y++, INK_DIM, "Lanes");
    for (int row = 0; row < table.ports.count; row++)
        y = draw_port(&table, canvas, y + table.gap, row);
    return widget_wrap(canvas, y + 1, INK_DIM,
                       "A lane has the letter of the port that it goes to; H is home, > a ship.");
}

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct exports *view = state;
    struct table table = {.context = context};
    query_ports(context->sim, &table.ports);
    for (int row = 0; row < table.ports.count; row++)
        table.exports_x = widget_max(
            table.exports_x,
            NAME_X + canvas_columns(query_title(context->sim, table.ports.items[row])) + 2);
    const int room = canvas->width - widget_max(canvas->width * 9 / 20, TABLE_WIDTH_MIN);
    const int width = chart_fills(context->pack, room, canvas->height) ? room : 0;
    const struct canvas inside =
        canvas_part(canvas, width + 1, 0, canvas->width - width - 1, canvas->height);
    if (width > 0)
        widget_divider(canvas, width);
    const struct canvas nowhere = canvas_part(&inside, 0, 0, inside.width - 2, 0);
    table.gap = draw_page(&table, &nowhere, 0) + table.ports.count <= canvas->height;
    widget_page(&view->scroll, &inside, draw_page, &table);
    const int top = view->scroll.rows + 1;
    if (width == 0 && chart_fills(context->pack, canvas->width, canvas->height - top)) {
        widget_rule(canvas, top - 1, NULL);
        chart_place(&view->chart, PACK_NONE, 0, top, canvas->width, canvas->height - top);
    } else {
        chart_place(&view->chart, PACK_NONE, 0, 0, width, canvas->height);
    }
    view->chart.all_lanes = true;
    free(table.ports.items);
}

static void animate(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct exports *view = state;
    chart_animate(&view->chart, context, canvas);
}

static void release(void *state)
{
    struct exports *view = state;
    chart_free(&view->chart);
}

static bool act(void *state, const struct view_context *context, enum action action)
{
    struct exports *view = state;
    if (action != ACTION_TOGGLE)
        return widget_scroll_act(&view->scroll, action);
    view_close(context);
    return true;
}

const struct view exports_view = {
    .name = "exports",
    .title = "Exports and lanes",
    .help = "What a ship would carry from each port, and where it could go. A port exports once it "
            "is won. A ship also carries all that reaches the port that it sails from.",
    .state_bytes = sizeof(struct exports),
    .page = true,
    .tall = true,
    .draw = draw,
    .animate = animate,
    .act = act,
    .release = release,
};
