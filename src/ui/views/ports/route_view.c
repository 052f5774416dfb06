#include "describe/ports/ports.h"
#include "ui/views/about/about.h"
#include "ui/views/ports/route.h"
#include "ui/views/ports/sea_chart.h"
#include "ui/views/views.h"
#include "ui/widget/list.h"
#include "ui/widget/picture.h"
#include "ui/widget/widget.h"

enum {
    PANE_MIN = 28,
    MAP_ROWS_MIN = 10
};

struct routes {
    int place;
    struct list list;
    struct widget_scroll scroll; /* of the preview */
    struct chart chart;
    struct picture picture; /* of the port from which the selected ship sails */
};

/* Ports are numbered from 1 in a key, and home is 0. */
static int key_of(const struct pack *pack, struct query_route route)
{
    const int before = pack->first[PACK_PORT] - 1;
    return (route.from - before) * (pack_count(pack, PACK_PORT) + 1) +
           (route.to == PACK_NONE ? 0 : route.to - before);
}

static struct query_route route_of(const struct pack *pack, int key)
{
    const int places = pack_count(pack, PACK_PORT) + 1;
    const int before = pack->first[PACK_PORT] - 1;
    return (struct query_route){key / places + before,
                                key % places == 0 ? PACK_NONE : key % places + before};
}

static void fill(struct routes *routes, const struct view_context *context)
{
    struct query_route found[QUERY_ROUTES_MAX];
    const int count = query_routes(context->sim, routes->place, found);
    list_begin(&routes->list);
    for (int later = 0; later < 2; later++) {
        for (int i = 0; i < count; i++) {
            /* A port that is not yet won exports nothing, so its routes come last. */
            if ((query_count(context->sim, found[i].from) == 0) == later)
                list_add(&routes->list, key_of(context->pack, found[i]));
        }
    }
    list_end(&routes->list);
}

void route_open(const struct view_context *context, int place)
{
    if (query_ships(context->sim) == 0) {
        view_say(context, INK_WARN, "You have no ship yet.");
        return;
    }
    struct routes *routes = view_open(context, &route_view);
    route_view.release(routes);
    *routes = (struct routes){.place = place};
    fill(routes, context);
}

static void draw_row(void *state, const struct view_context *context, const struct canvas *row,
                     struct list_row item, bool selected)
{
    const struct routes *routes = state;
    const struct query_route route = route_of(context->pack, item.key);
    const char *from = query_title(context->sim, route.from);
    const char *to = query_title(context->sim, route.to);
    const bool sailed = query_route_sailed(context->sim, route);
    const int end_x = canvas_right(row, row->width, 0, INK_SAIL, sailed ? "\\_/" : "");
    struct query_line words = query_line("(%s > %s)", from, to);
    if (route.to == routes->place || route.from == routes->place)
        words = route.to == routes->place ? query_line("From %s", from) : query_line("To %s", to);
    else if (canvas_columns(words.text) >= end_x)
        words = query_line("(%s > %s)", query_id(context->sim, route.from),
                           query_id(context->sim, route.to));
    canvas_fit(row, 0, 0, end_x - 1, (sailed ? INK_SAIL : INK_PLAIN) | (selected ? INK_REVERSE : 0),
               words.text);
}

struct page {
    const struct view_context *context;
    struct query_route route;
};

static int draw_page(const void *data, const struct canvas *canvas, int y)
{
    const struct page *page = data;
    const struct describe_context words = view_describe(page->context);
    struct rows rows = {0};
    describe_route(&words, page->route, &rows);
    return about_rows(&rows, canvas, y);
}

static void draw_pane(struct routes *routes, const struct view_context *context,
                      const struct canvas *pane)
{
    const bool roomy = pane->height >= MAP_ROWS_MIN;
    const int end_x = canvas_right(
        pane, pane->width, 0, INK_DIM,
        query_line(" %d/%d at sea", query_ships_at_sea(context->sim), query_ships(context->sim))
            .text);
    canvas_fit(pane, 0, 0, end_x, INK_TITLE, query_title(context->sim, routes->place));
    if (routes->list.count == 0) {
        widget_wrap(pane, 1, INK_DIM, "No lane joins this place to a known port.");
        return;
    }
    const int rows = widget_clamp(routes->list.count, 1, pane->height * 2 / 5);
    const struct canvas list = canvas_part(pane, 0, 1, pane->width, rows);
    const struct canvas rest = widget_below(pane, rows + 1 + roomy);
    const struct query_route route = route_of(context->pack, list_selected(&routes->list));
    list_draw(&routes->list, context, &list, draw_row, routes);
    if (roomy)
        widget_rule(pane, rows + 1, NULL);
    widget_page(&routes->scroll, &rest, draw_page, &(struct page){context, route});
    const int y = pane->height - rest.height + routes->scroll.rows + 1;
    picture_place(&routes->picture, context, route.from, 0, y, pane->width, pane->height - y);
    routes->picture.y = pane->height - routes->picture.height;
    routes->chart.from = route.from;
    routes->chart.to = route.to;
}

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct routes *routes = state;
    const bool has_map = canvas->height >= MAP_ROWS_MIN && canvas->width >= VIEW_NARROW;
    fill(routes, context);
    int width = chart_share(context->pack, canvas->width, canvas->height);
    if (has_map && width == 0)
        width = widget_min(chart_width(context->pack), canvas->width - PANE_MIN - 2);
    chart_place(&routes->chart, routes->place, 0, 0, has_map ? width : 0, canvas->height);
    const int x = has_map ? width + 2 : 1;
    const struct canvas pane = canvas_part(canvas, x, 0, canvas->width - x, canvas->height);
    if (has_map)
        widget_divider(canvas, width);
    routes->picture = (struct picture){0};
    draw_pane(routes, context, &pane);
    routes->picture.x = x;
}

static void animate(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct routes *routes = state;
    chart_animate(&routes->chart, context, canvas);
    picture_animate(&routes->picture, context, canvas);
}

static bool act(void *state, const struct view_context *context, enum action action)
{
    struct routes *routes = state;
    const int key = list_selected(&routes->list);
    if (action == ACTION_UP || action == ACTION_DOWN)
        routes->scroll.top = 0;
    if (action == ACTION_LEFT || action == ACTION_RIGHT)
        (void)widget_scroll_act(&routes->scroll,
                                action == ACTION_LEFT ? ACTION_PAGE_UP : ACTION_PAGE_DOWN);
    else if (action == ACTION_ROUTE)
        view_close(context);
    else if (action == ACTION_SELECT && key != LIST_NONE)
        view_command(context, "%s",
                     query_route_command(context->sim, route_of(context->pack, key)).text);
    else
        return list_act(&routes->list, action);
    return true;
}

static void hints(const void *state, const struct view_context *context, struct view_hints *out)
{
    const struct routes *routes = state;
    const int key = list_selected(&routes->list);
    if (key != LIST_NONE)
        view_hint(out, ACTION_SELECT,
                  query_route_sailed(context->sim, route_of(context->pack, key)) ? "recall"
                                                                                 : "send a ship");
    if (routes->scroll.rows > routes->scroll.height)
        view_hint(out, ACTION_RIGHT, "read on");
}

static void release(void *state)
{
    struct routes *routes = state;
    list_free(&routes->list);
    chart_free(&routes->chart);
}

const struct view route_view = {
    .name = "routes",
    .title = "Ships",
    .help =
        "A ship carries the exports of a won port, and all that the port imports, so a chain of "
        "ships brings several rules, good and bad. A place takes one ship. Routes are free to "
        "change, and outlast every reset.",
    .state_bytes = sizeof(struct routes),
    .page = true,
    .tall = true,
    .draw = draw,
    .animate = animate,
    .act = act,
    .hints = hints,
    .release = release,
};
