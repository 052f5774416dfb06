/* The almanac: what will happen if the mill is left alone, or if a plan is followed. */
#include <string.h>

#include "base/mem.h"
#include "describe/mill.h"
#include "query/resources.h"
#include "ui/views/almanac/graph.h"
#include "ui/views/views.h"
#include "ui/widget/forecast_cache.h"
#include "ui/widget/panes.h"
#include "ui/widget/rows.h"
#include "ui/widget/widget.h"

enum {
    ALMANAC_BESIDE_WIDTH = 110,
    ALMANAC_EVENTS_WIDTH = 68,
    ALMANAC_TIME_WIDTH = 8,
    ALMANAC_GOODS_MAX = 24,
    ALMANAC_BAR_WIDTH = 40,
};

#define ALMANAC_MINUTE_MS INT64_C(60000)

static const int64_t almanac_lengths_min[] = {1, 5, 15, 60, 240, 480, 1440, 4320, 10080, 43200};

struct almanac_state {
    struct forecast_cache forecast_cache; /* its length is 0 until it is first opened */
    int good;                             /* which of those seen is charted */
    struct widget_scroll scroll;
};

struct almanac_page {
    const struct almanac_state *almanac;
    const struct view_context *context;
};

static void almanac_ask_anew(struct almanac_state *almanac)
{
    forecast_cache_ask_anew(&almanac->forecast_cache);
    almanac->scroll.top = 0;
}

static bool almanac_take_step(void *state, const struct view_context *context, const char *line,
                              struct error *error)
{
    struct almanac_state *almanac = state;
    almanac->scroll.top = 0;
    return forecast_cache_add_step(&almanac->forecast_cache, context, line, error);
}

static int almanac_resource(const struct almanac_state *almanac, const struct sim *sim,
                            int *choices)
{
    struct query_holding holdings[ALMANAC_GOODS_MAX];
    const int count = query_resources(sim, 1, holdings, ALMANAC_GOODS_MAX);
    int rising = 0;
    for (int i = 0; i < count; i++)
        if (holdings[i].rises || i == 0)
            holdings[rising++] = holdings[i];
    if (choices != NULL)
        *choices = rising;
    return rising == 0 ? 0 : holdings[almanac->good % rising].resource;
}

static int almanac_outcome(const struct view_context *context, const struct canvas *canvas, int y,
                           const char *lead, const struct predict_forecast *forecast, int resource)
{
    const struct describe_context describing = view_describe(context);
    return widget_wrapf(canvas, y, lead[0] == '-' ? INK_WARN : INK_TITLE, "%s %s", lead,
                        describe_forecast_end(&describing, forecast, resource).text);
}

static int almanac_progress(const struct canvas *canvas, int y, double share)
{
    const struct query_line words = query_line("Working it out %3d%% ", (int)(100 * share));
    const int x = (int)strlen(words.text);
    canvas_printf(canvas, 0, y, INK_WARN, "%s", words.text);
    widget_bar(canvas, x, y, widget_min(canvas->width - x, ALMANAC_BAR_WIDTH), INK_WARN, share);
    return y + 1;
}

/* Returns the row after it. */
static int almanac_summary(const struct almanac_state *almanac, const struct view_context *context,
                           const struct canvas *canvas, int resource)
{
    const bool planned = almanac->forecast_cache.plan.length_bytes > 0;
    int y = almanac->forecast_cache.forecast == NULL
                ? widget_wrap(canvas, 0, INK_BAD, almanac->forecast_cache.failure.text)
                : almanac_outcome(context, canvas, 0, planned ? "With the plan, in" : "In",
                                  almanac->forecast_cache.forecast, resource);
    if (almanac->forecast_cache.unplanned != NULL)
        y = almanac_outcome(context, canvas, y, "- Without it, in",
                            almanac->forecast_cache.unplanned, resource);
    if (forecast_cache_is_working(&almanac->forecast_cache))
        y = almanac_progress(canvas, y, forecast_cache_share(&almanac->forecast_cache));
    return y;
}

static int almanac_steps(const struct almanac_state *almanac, const struct canvas *canvas, int y)
{
    const char *step = text_string(&almanac->forecast_cache.plan);
    for (int number = 1; *step != '\0'; step += strcspn(step, "\n") + 1, y++) {
        canvas_printf(canvas, 0, y, INK_DIM, "%5s %d", "step", number++);
        canvas_text_part(canvas, ALMANAC_TIME_WIDTH + 1, y, INK_BRASS, step, strcspn(step, "\n"));
    }
    return y;
}

/* Draws the rows of one rank, each beside its time if it has one. */
static int almanac_rows(const struct rows *rows, int rank, const struct canvas *canvas, int y)
{
    const struct canvas words =
        canvas_part(canvas, ALMANAC_TIME_WIDTH + 1, 0,
                    widget_max(canvas->width - ALMANAC_TIME_WIDTH - 1, 1), canvas->height);
    for (int at = 0; at < rows->count; at++) {
        const struct row *row = &rows->items[at];
        if (row->rank != rank)
            continue;
        canvas_right(canvas, ALMANAC_TIME_WIDTH - 1, y, INK_DIM, row->label);
        y = widget_wrap(row->label[0] != '\0' ? &words : canvas, y, rows_ink(row->tone), row->text);
    }
    return y;
}

static int almanac_page(const void *data, const struct canvas *canvas, int y)
{
    const struct almanac_page *page = data;
    const struct forecast_cache *cache = &page->almanac->forecast_cache;
    const struct describe_context describing = view_describe(page->context);
    struct rows rows = {0};
    y = almanac_steps(page->almanac, canvas, y);
    if (cache->forecast == NULL)
        return y;
    if (!forecast_cache_is_working(cache))
        describe_stopped_short(cache->forecast, cache->length_ms, &rows);
    describe_happenings(&describing, cache->forecast, &rows);
    y = almanac_rows(&rows, 1, canvas, almanac_rows(&rows, 0, canvas, y));
    rows_free(&rows);
    return y;
}

static void almanac_chart(const struct almanac_state *almanac, const struct view_context *context,
                          const struct canvas *canvas, int resource)
{
    const int64_t length_ticks = almanac->forecast_cache.length_ms / PACK_TICK_MS;
    /* Only the mill at home keeps a record of its past. */
    const int64_t age_ticks =
        query_here(context->sim) == PACK_NONE ? query_age_ticks(context->sim) : 0;
    const struct graph graph = {
        .resource = resource,
        .from_tick =
            query_tick(context->sim) - (age_ticks < length_ticks ? age_ticks : length_ticks),
        .to_tick = query_tick(context->sim) + length_ticks,
        .forecast = almanac->forecast_cache.forecast,
        .other = almanac->forecast_cache.unplanned,
    };
    graph_draw(&graph, context, canvas);
}

static void almanac_draw(void *state, const struct view_context *context,
                         const struct canvas *canvas)
{
    struct almanac_state *almanac = state;
    const struct almanac_page page = {almanac, context};
    const int resource = almanac_resource(almanac, context->sim, NULL);
    const bool beside = canvas->width >= ALMANAC_BESIDE_WIDTH;
    const int split = beside
                          ? widget_max(canvas->width * 9 / 20, canvas->width - ALMANAC_EVENTS_WIDTH)
                          : canvas->width;
    const struct canvas left = canvas_part(canvas, 1, 0, split - 2, canvas->height);
    forecast_cache_refresh(&almanac->forecast_cache, context);
    const int top = almanac_summary(almanac, context, &left, resource) + (beside ? 1 : 0);
    const int room = canvas->height - top;
    const int chart_rows = beside ? room : room >= 9 ? room * 3 / 5 : 0;
    const struct canvas chart = canvas_part(&left, 0, top, left.width, chart_rows);
    struct canvas events =
        beside ? canvas_part(canvas, split + 1, 0, canvas->width - split - 1, canvas->height)
               : widget_below(canvas, top + chart_rows);
    almanac_chart(almanac, context, &chart, resource);
    if (beside) {
        const struct canvas nowhere = canvas_part(&events, 0, 0, events.width - 2, 0);
        widget_divider(canvas, split);
        events = panes_above_picture(context, &events, almanac_page(&page, &nowhere, 0) + 1);
    }
    widget_page(&almanac->scroll, &events, almanac_page, &page);
}

static void almanac_step_length(struct almanac_state *almanac, bool further)
{
    const size_t count = MEM_COUNT(almanac_lengths_min);
    for (size_t i = 0; i < count; i++) {
        const int64_t length_ms =
            almanac_lengths_min[further ? i : count - 1 - i] * ALMANAC_MINUTE_MS;
        if (further ? length_ms > almanac->forecast_cache.length_ms
                    : length_ms < almanac->forecast_cache.length_ms) {
            almanac->forecast_cache.length_ms = length_ms;
            almanac_ask_anew(almanac);
            return;
        }
    }
}

static bool almanac_act(void *state, const struct view_context *context, enum action action)
{
    struct almanac_state *almanac = state;
    if (action == ACTION_MORE || action == ACTION_LESS) {
        almanac_step_length(almanac, action == ACTION_MORE);
    } else if (action == ACTION_TOGGLE) {
        almanac->good++;
    } else if (action == ACTION_PLAN || action == ACTION_NEW) {
        view_ask_line(context, "What if", "", almanac_take_step);
    } else if (action == ACTION_REMOVE) {
        forecast_cache_drop_step(&almanac->forecast_cache);
    } else if (action == ACTION_EXPLAIN) {
        view_explain(context, almanac_resource(almanac, context->sim, NULL));
    } else if (action == ACTION_SELECT && forecast_cache_stops_short(&almanac->forecast_cache)) {
        forecast_cache_toggle_work(&almanac->forecast_cache);
    } else {
        return widget_scroll_act(&almanac->scroll, action);
    }
    return true;
}

static void almanac_hints(const void *state, const struct view_context *context,
                          struct view_hints *hints)
{
    const struct almanac_state *almanac = state;
    int goods = 0;
    almanac_resource(almanac, context->sim, &goods);
    if (forecast_cache_stops_short(&almanac->forecast_cache))
        view_hint(hints, ACTION_SELECT,
                  forecast_cache_is_working(&almanac->forecast_cache) ? "stop" : "work it out");
    view_hint(hints, ACTION_MORE, "further");
    view_hint(hints, ACTION_LESS, "nearer");
    view_hint(hints, ACTION_PLAN, "what if");
    if (almanac->forecast_cache.plan.length_bytes > 0)
        view_hint(hints, ACTION_REMOVE, "drop step");
    if (goods > 1)
        view_hint(hints, ACTION_TOGGLE, "next good");
    view_hint(hints, ACTION_EXPLAIN, "factors");
}

/* At first it looks about as far ahead as the run is old. */
static void almanac_enter(void *state, const struct view_context *context)
{
    struct almanac_state *almanac = state;
    const int64_t day_ms = 1440 * ALMANAC_MINUTE_MS;
    if (almanac->forecast_cache.length_ms == 0) {
        const int64_t age_ms = query_age_ticks(context->sim) * PACK_TICK_MS;
        almanac->forecast_cache.length_ms = age_ms < ALMANAC_MINUTE_MS ? ALMANAC_MINUTE_MS
                                            : age_ms < day_ms          ? age_ms
                                                                       : day_ms - 1;
        almanac_step_length(almanac, true);
    }
    almanac_ask_anew(almanac);
}

static void almanac_done(void *state, const struct view_context *context,
                         const struct sim_outcome *outcome)
{
    (void)context;
    if (outcome->verb != SIM_CRANK)
        almanac_ask_anew(state);
}

static bool almanac_shown(const struct view_context *context)
{
    return query_has(context->sim, PACK_FEATURE_ALMANAC);
}

static void almanac_release(void *state)
{
    struct almanac_state *almanac = state;
    forecast_cache_free(&almanac->forecast_cache);
}

void almanac_view_look(const struct view_context *context, int64_t length_ms)
{
    struct almanac_state *almanac = view_open(context, &almanac_view);
    almanac->forecast_cache.length_ms = length_ms;
}

const struct view almanac_view = {
    .name = "almanac",
    .title = "Almanac",
    .help = "What will happen if you do nothing: not a guess, but the game itself run ahead. A "
            "plan tries commands without doing them, such as \"queue THING 10\" or \"wait 5m\". "
            "The chart's scale is by powers of ten; \"#\" is the past and \":\" is to come.",
    .state_bytes = sizeof(struct almanac_state),
    .tall = true,
    .shown = almanac_shown,
    .enter = almanac_enter,
    .draw = almanac_draw,
    .act = almanac_act,
    .hints = almanac_hints,
    .done = almanac_done,
    .release = almanac_release,
};
