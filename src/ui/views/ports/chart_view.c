/* The sea chart with its ports, the voyage under way, and the picture of the prizes won. */
#include "describe/hints.h"
#include "describe/ports/itinerary.h"
#include "describe/ports/ports.h"
#include "query/world/sea.h"
#include "ui/screen/drafting.h"
#include "ui/views/about/about.h"
#include "ui/views/ports/itinerary.h"
#include "ui/views/ports/route.h"
#include "ui/views/ports/sea_chart.h"
#include "ui/views/views.h"
#include "ui/widget/list.h"
#include "ui/widget/picture.h"
#include "ui/widget/widget.h"

enum {
    PANE_MIN = 26,
    PROSE_PANE_MIN = 48,
    PROSE_ROWS_MIN = 24, /* of a narrower pane that has the prose as well */
    MAP_ROWS_MIN = 9,
};

/* The list is of places, keyed by one more than the place. It is drawn only where the map is not.
 */
struct chart_state {
    struct list list;
    struct chart chart;
    int map_width; /* 0 if there is no room for it */
    struct picture port;
    struct picture machine;
    bool visited;
    int64_t season_end_tick; /* as of the last change in the game */
    int followed;            /* the port of the voyage when last drawn, or PACK_NONE */
};

static int place_of(const struct chart_state *view)
{
    return list_selected(&view->list) - 1;
}

static int64_t news(const struct view_context *context)
{
    int64_t count = 0;
    PACK_EACH (context->pack, PACK_PORT, port)
        count += query_seen(context->sim, port);
    return count;
}

static bool shown(const struct view_context *context)
{
    return news(context) > 0;
}

static void fill(struct chart_state *view, const struct view_context *context)
{
    int untried = PACK_NONE;
    list_begin(&view->list);
    list_add(&view->list, 0);
    PACK_EACH (context->pack, PACK_PORT, port) {
        struct query_port facts;
        query_port(context->sim, port, &facts);
        if (query_seen(context->sim, port))
            list_add(&view->list, port + 1);
        if (untried == PACK_NONE && facts.open && !facts.won)
            untried = port;
    }
    list_end(&view->list);
    const int sailing = query_voyage(context->sim).port;
    if (!view->visited || sailing != view->followed)
        list_select(&view->list, (sailing != PACK_NONE ? sailing : untried) + 1);
    view->visited = true;
    view->followed = sailing;
}

static void draw_row(void *state, const struct view_context *context, const struct canvas *row,
                     struct list_row item, bool selected)
{
    (void)state;
    const int place = item.key - 1;
    const int from = query_import(context->sim, place);
    unsigned ink = INK_PLAIN;
    const char mark = chart_mark(context, place, &ink);
    canvas_put(row, 0, 0, ink, mark);
    const int x = canvas_text(row, 2, 0, ink | (selected ? INK_REVERSE : 0),
                              query_title(context->sim, place));
    if (from != PACK_NONE)
        canvas_printf(row, x, 0, INK_SAIL, " <- %s", query_title(context->sim, from));
}

static void draw_voyage(const struct view_context *context, const struct canvas *row)
{
    const struct describe_context words = view_describe(context);
    const struct describe_voyage_bar bar = describe_voyage_bar(&words);
    const struct sim_itinerary *itinerary = query_itinerary(context->sim);
    int x = canvas_printf(row, 1, 0, INK_NEW, "@ %s ",
                          query_title(context->sim, query_voyage(context->sim).port));
    if (itinerary->running && itinerary->count > 0)
        x = canvas_printf(row, x, 0, INK_SAIL, "+%d ", itinerary->count);
    const int end_x = canvas_right(row, row->width, 0, rows_ink(bar.tone), bar.words.text);
    widget_bar(row, x, 0, end_x - x - (end_x < row->width), rows_ink(bar.tone), bar.share);
}

static const char *legend(const struct view_context *context)
{
    bool medals = false;
    PACK_EACH (context->pack, PACK_PORT, port) {
        struct query_port facts;
        query_port(context->sim, port, &facts);
        if (facts.silent || facts.resonant)
            return "* won  + resonant  x silent";
        medals = medals || query_medals(context->sim, port) > 0;
    }
    return medals ? "o open  * won  B S G medals" : "o open  * won  ? locked";
}

static void draw_status(const struct view_context *context, const struct canvas *row)
{
    if (query_voyage(context->sim).port != PACK_NONE) {
        draw_voyage(context, row);
        return;
    }
    const int x = query_itinerary(context->sim)->count > 0
                      ? canvas_printf(row, 1, 0, INK_NEW, "%s",
                                      describe_itinerary_state(context->sim, NULL).text)
                      : canvas_text(row, 1, 0, INK_DIM, legend(context));
    const int ships = query_ships(context->sim);
    const int at_sea = query_ships_at_sea(context->sim);
    const struct query_line words = describe_ships(context->sim);
    if (ships > 0 && x + canvas_columns(words.text) >= row->width)
        canvas_clear(row);
    if (ships > 0)
        canvas_right(row, row->width, 0, at_sea < ships ? INK_WARN : INK_PLAIN, words.text);
}

/* Home's picture is the machine, which stands here unless there is room for it under the chart. */
static void draw_pane(struct chart_state *view, const struct view_context *context,
                      const struct canvas *canvas, int x)
{
    const struct canvas pane = canvas_part(canvas, x, 0, canvas->width - x, canvas->height);
    const int place = place_of(view);
    const struct canvas nowhere = canvas_part(&pane, 0, 0, pane.width, 0);
    const bool brief = pane.width < PROSE_PANE_MIN &&
                       (pane.height < PROSE_ROWS_MIN ||
                        about_draw(context, &nowhere, 0, place, false) > pane.height);
    const int y = about_draw(context, &pane, 0, place, brief) + 1;
    view_button(context, &pane, ACTION_EXPLAIN);
    if (y > pane.height + 1)
        about_more(context, &pane);
    if (place != PACK_NONE || view->machine.height == 0)
        picture_place(&view->port, context, place, x, y, pane.width, pane.height - y);
    view->port.y = pane.height - view->port.height;
}

/* A gap in the chart's margin, around row `y`. */
static void draw_edge(const struct view_context *context, const struct canvas *canvas, int x, int y)
{
    const struct canvas gap = canvas_part(canvas, x, y - 1, 1, 3);
    canvas_fill(&gap, 0, 0, 1, gap.height, INK_DIM, ':');
    canvas_put(&gap, 0, 1, query_sea_arrived(context->sim) ? INK_NEW : INK_SAIL, '>');
    view_button(context, &gap, ACTION_NEW);
}

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct chart_state *view = state;
    fill(view, context);
    view->port = view->machine = (struct picture){0};
    const bool has_map = canvas->height > MAP_ROWS_MIN && canvas->width >= VIEW_NARROW;
    int width = chart_share(context->pack, canvas->width, canvas->height - 1);
    int height = canvas->height - 1;
    if (!has_map) {
        width = canvas->width;
    } else if (width == 0) {
        width = widget_min(chart_width(context->pack), canvas->width - PANE_MIN - 2);
        height = widget_min(chart_height(context->pack), height);
    }
    const struct canvas map = canvas_part(canvas, 0, 0, width, height);
    const struct canvas status = canvas_part(canvas, 0, height, width - 1, 1);
    view->map_width = has_map ? width : 0;
    chart_place(&view->chart, place_of(view), 0, 0, view->map_width, height);
    draw_status(context, &status);
    if (!has_map) {
        list_draw(&view->list, context, &map, draw_row, view);
        return;
    }
    chart_click_areas(&view->chart, context, canvas);
    widget_divider(canvas, width);
    if (query_sea_open(context->sim))
        draw_edge(context, canvas, width, height / 2);
    picture_place(&view->machine, context, PACK_NONE, 0, height + 2, width,
                  canvas->height - height - 2);
    draw_pane(view, context, canvas, width + 2);
}

static void animate(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct chart_state *view = state;
    chart_animate(&view->chart, context, canvas);
    picture_animate(&view->port, context, canvas);
    picture_animate(&view->machine, context, canvas);
}

/* A win has its card. Without this message, a loss would only put the player back at home. */
static void watch(void *state, const struct view_context *context)
{
    struct chart_state *view = state;
    const struct query_line news = describe_season_over(context->sim, view->season_end_tick);
    if (news.text[0] != '\0' && view->season_end_tick > 0)
        view_say(context, INK_WARN, "%s", news.text);
    view->season_end_tick = query_voyage(context->sim).end_tick;
}

/* The page is opened too, so that the player sees the forecast, and that it must be started. */
static void add_leg(const struct view_context *context, int port)
{
    itinerary_add(context, port);
    (void)view_open(context, &itinerary_view);
}

static bool act(void *state, const struct view_context *context, enum action action)
{
    struct chart_state *view = state;
    const bool at_edge = view->map_width > 0 && action == ACTION_RIGHT &&
                         chart_step(context, place_of(view), action) == place_of(view);
    if (query_sea_open(context->sim) && (at_edge || action == ACTION_NEW))
        (void)view_open(context, &sea_view);
    else if (view->map_width > 0 && action >= ACTION_UP && action <= ACTION_RIGHT)
        list_select(&view->list, chart_step(context, place_of(view), action) + 1);
    else if (action == ACTION_SELECT || action == ACTION_EXPLAIN)
        about_open(context, place_of(view));
    else if (action == ACTION_HINT)
        hint_view_open(context, place_of(view));
    else if (action == ACTION_TOGGLE)
        (void)view_open(context, &exports_view);
    else if (action == ACTION_ROUTE)
        route_open(context, place_of(view));
    else if (action == ACTION_PLAN && query_itinerary_open(context->sim))
        (void)view_open(context, &itinerary_view);
    else if (action == ACTION_DRAFT_FOR)
        drafting_offer(context, place_of(view));
    else if (action == ACTION_QUEUE && place_of(view) != PACK_NONE &&
             query_itinerary_open(context->sim))
        add_leg(context, place_of(view));
    else if (action == ACTION_REMOVE && query_voyage(context->sim).port != PACK_NONE)
        view_command(context, "abandon");
    else
        return list_act(&view->list, action);
    return true;
}

static void click(void *state, const struct view_context *context, int place)
{
    struct chart_state *view = state;
    if (place == place_of(view))
        about_open(context, place);
    list_select(&view->list, place + 1);
}

static void hints(const void *state, const struct view_context *context, struct view_hints *out)
{
    view_hint(out, ACTION_SELECT,
              place_of(state) == PACK_NONE
                  ? pack_fiction(context->pack, PACK_FICTION_MACHINE, "home")
                  : "look, and sail");
    if (query_sea_open(context->sim))
        view_hint(out, ACTION_NEW, query_sea_arrived(context->sim) ? "open sea!" : "open sea");
    if (query_ships(context->sim) > 0)
        view_hint(out, ACTION_ROUTE, "ships");
    if (query_itinerary_open(context->sim))
        view_hint(out, ACTION_PLAN, "itinerary");
    if (query_voyage(context->sim).port != PACK_NONE)
        view_hint(out, ACTION_REMOVE, "give up");
    view_hint(out, ACTION_DRAFT_FOR, "draft");
    if (query_itinerary_open(context->sim) && place_of(state) != PACK_NONE)
        view_hint(out, ACTION_QUEUE, "add leg");
    if (describe_hint_count(context->sim, place_of(state)) > 0)
        view_hint(out, ACTION_HINT, "hint");
    view_hint(out, ACTION_TOGGLE, "exports");
}

static void release(void *state)
{
    struct chart_state *view = state;
    list_free(&view->list);
    chart_free(&view->chart);
}

const struct view chart_view = {
    .name = "chart",
    .title = "Ports",
    .help =
        "The arrows move from port to port. A voyage builds a second mill there from nothing, "
        "under that port's tide and limit, while the one at home runs on. Reach its goal within "
        "the season and it gives its prize, for good. A ship from "
        "a won port carries that port's rule, and all that it imports, along a lane. Signs: H "
        "home, o open, ? locked, @ under way, * won, B S G a bronze, silver or gold medal for a "
        "quick win, + resonant, x silent.",
    .state_bytes = sizeof(struct chart_state),
    .tall = true,
    .attention = QUERY_ATTEND_PORT | QUERY_ATTEND_SHIP | QUERY_ATTEND_SEA,
    .shown = shown,
    .news = news,
    .watch = watch,
    .draw = draw,
    .animate = animate,
    .act = act,
    .click = click,
    .hints = hints,
    .release = release,
};
