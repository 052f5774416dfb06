#include "ui/views/almanac/graph.h"

#include <string.h>

#include "ui/widget/widget.h"

enum {
    GRAPH_AXIS_WIDTH = 8,
    GRAPH_COLUMNS_MAX = 240,
};

/* The powers of ten at the foot and the top of the plot. */
struct graph_scale {
    int64_t low;
    int64_t high;
};

static struct graph_scale graph_scale(const double *logs, const double *others, int count)
{
    double least = -1;
    double most = 0;
    for (int i = 0; i < count; i++) {
        if (logs[i] >= 0 && (least < 0 || logs[i] < least))
            least = logs[i];
        most = logs[i] > most ? logs[i] : most;
        most = others[i] > most ? others[i] : most;
    }
    return (struct graph_scale){least < 0 ? 0 : (int64_t)least, (int64_t)most + 1};
}

/* Rows above the foot of the plot. */
static double graph_height(struct graph_scale scale, int rows, double log)
{
    return (log - (double)scale.low) / (double)(scale.high - scale.low) * rows;
}

/* Marks round powers of ten, at least two rows apart and all in one notation. */
static void graph_axis(const struct view_context *context, const struct canvas *canvas,
                       struct graph_scale scale, int rows)
{
    int64_t stride = 1;
    for (int i = 0; (scale.high - scale.low) * 2 > stride * rows && stride <= scale.high; i++)
        stride = i % 3 == 1 ? stride / 2 * 5 : stride * 2;
    const bool as_powers = strchr(view_rate(context, num_ten_to(scale.high)).text, 'e') != NULL;
    canvas_fill(canvas, GRAPH_AXIS_WIDTH - 1, 0, 1, rows, INK_DIM, '|');
    for (int64_t power = scale.high; power >= scale.low; power -= stride) {
        const int y =
            widget_min(rows - (int)(graph_height(scale, rows, (double)power) + 0.5), rows);
        const struct num_text label = view_rate(context, num_ten_to(power));
        canvas_put(canvas, GRAPH_AXIS_WIDTH - 1, y, INK_DIM, '+');
        if (canvas_columns(label.text) < GRAPH_AXIS_WIDTH && !as_powers)
            canvas_right(canvas, GRAPH_AXIS_WIDTH - 1, y, INK_DIM, label.text);
        else
            canvas_printf(canvas, 0, y, INK_DIM, "1e%lld", (long long)power);
    }
}

static void graph_column(const struct canvas *plot, int x, double height, bool past)
{
    const unsigned ink = past ? INK_GRAIN : INK_WATER;
    const int full = (int)height;
    canvas_fill(plot, x, plot->height - full, 1, full, ink, past ? '#' : ':');
    if (height - full >= 0.25 || full == 0)
        canvas_put(plot, x, plot->height - full - 1, ink, height - full >= 0.6 ? '.' : '_');
}

static void graph_times(const struct graph *graph, const struct view_context *context,
                        const struct canvas *row, int now_x)
{
    const int64_t now_tick = query_tick(context->sim);
    canvas_fill(row, 0, 0, row->width, 1, INK_DIM, '-');
    if (now_x >= 14)
        canvas_printf(row, 1, 0, INK_DIM, " %s ago ",
                      query_rough(now_tick - graph->from_tick).text);
    if (graph->to_tick == now_tick) {
        canvas_right(row, row->width, 0, INK_DIM, " now");
        return;
    }
    canvas_right(row, row->width, 0, INK_DIM,
                 query_line(" in %s", query_rough(graph->to_tick - now_tick).text).text);
    canvas_text(row, now_x, 0, INK_PLAIN, "^ now ");
}

void graph_draw(const struct graph *graph, const struct view_context *context,
                const struct canvas *canvas)
{
    const int count = widget_min(canvas->width - GRAPH_AXIS_WIDTH, GRAPH_COLUMNS_MAX);
    const int64_t span_ticks = graph->to_tick - graph->from_tick;
    double logs[GRAPH_COLUMNS_MAX];
    double others[GRAPH_COLUMNS_MAX];
    if (canvas->height < 3 || count < 2 || span_ticks <= 0)
        return;
    const struct canvas plot = canvas_part(canvas, GRAPH_AXIS_WIDTH, 0, count, canvas->height - 1);
    const struct canvas times = canvas_part(canvas, GRAPH_AXIS_WIDTH, plot.height, count, 1);
    const int now_x =
        (int)((query_tick(context->sim) - graph->from_tick) * (count - 1) / span_ticks);
    predict_chart(context->sim, graph->forecast, graph->resource, graph->from_tick, graph->to_tick,
                  logs, count);
    predict_chart(context->sim, graph->other, graph->resource, graph->from_tick, graph->to_tick,
                  others, count);
    const struct graph_scale scale = graph_scale(logs, others, count);
    graph_axis(context, canvas, scale, plot.height);
    graph_times(graph, context, &times, now_x);
    for (int x = 0; x < count; x++) {
        if (logs[x] >= 0)
            graph_column(&plot, x, graph_height(scale, plot.height, logs[x]), x <= now_x);
        if (graph->other != NULL && x > now_x && others[x] >= 0)
            canvas_put(&plot, x, plot.height - 1 - (int)graph_height(scale, plot.height, others[x]),
                       INK_WARN, '-');
    }
    if (plot.height >= 5 && plot.width >= 40)
        canvas_printf(&plot, 1, 0, INK_DIM, "%s made ", query_title(context->sim, graph->resource));
}
