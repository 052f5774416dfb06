#include <stdlib.h>

#include "describe/words.h"
#include "query/ports.h"
#include "ui/views/about/about.h"
#include "ui/views/ports/route.h"
#include "ui/views/ports/sea_chart.h"
#include "ui/views/views.h"
#include "ui/widget/list.h"
#include "ui/widget/voyage_cache.h"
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
    int map_width; /* 0 if there is no room for it */
};

struct route {
    int from;
    int to;
};

/* Ports are numbered from 1 in a key, and home is 0. */
static int key_of(const struct pack *pack, struct route route)
{
    const int before = pack->first[PACK_PORT] - 1;
    return (route.from - before) * (pack_count(pack, PACK_PORT) + 1) +
           (route.to == PACK_NONE ? 0 : route.to - before);
}

static struct route route_of(const struct pack *pack, int key)
{
    const int places = pack_count(pack, PACK_PORT) + 1;
    const int before = pack->first[PACK_PORT] - 1;
    return (struct route){key / places + before,
                          key % places == 0 ? PACK_NONE : key % places + before};
}

static bool is_sailed(const struct view_context *context, struct route route)
{
    return query_import(context->sim, route.to) == route.from;
}

static void add_if_open(struct routes *routes, const struct view_context *context,
                        struct route route)
{
    if (route.from == PACK_NONE || !query_lane(context->sim, route.from, route.to) ||
        !query_seen(context->sim, route.to))
        return;
    struct query_port facts;
    query_port(context->sim, route.from, &facts);
    if (facts.exports || is_sailed(context, route))
        list_add(&routes->list, key_of(context->pack, route));
}

static void add_if_elsewhere(struct routes *routes, const struct view_context *context, int to)
{
    const struct route route = {query_import(context->sim, to), to};
    if (route.from != PACK_NONE && route.from != routes->place && route.to != routes->place)
        list_add(&routes->list, key_of(context->pack, route));
}

/* Routes in, routes out, and then the other ships, since one of them may have to be recalled. */
static void fill(struct routes *routes, const struct view_context *context)
{
    list_begin(&routes->list);
    PACK_EACH (context->pack, PACK_PORT, port)
        add_if_open(routes, context, (struct route){port, routes->place});
    add_if_open(routes, context, (struct route){routes->place, PACK_NONE});
    PACK_EACH (context->pack, PACK_PORT, port)
        add_if_open(routes, context, (struct route){routes->place, port});
    add_if_elsewhere(routes, context, PACK_NONE);
    PACK_EACH (context->pack, PACK_PORT, port)
        add_if_elsewhere(routes, context, port);
    list_end(&routes->list);
}

void route_open(const struct view_context *context, int place)
{
    if (query_ships(context->sim) == 0) {
        view_say(context, INK_WARN, "You have no ship yet.");
        return;
    }
    struct routes *routes = view_open(context, &route_view);
    list_free(&routes->list);
    *routes = (struct routes){.place = place};
    fill(routes, context);
    if (routes->list.count > 0 || place == PACK_NONE)
        return;
    view_say(context, INK_WARN, "No ship can call at %s yet. These are the lanes home.",
             query_title(context->sim, place));
    routes->place = PACK_NONE;
}

static struct query_line command_for(const struct view_context *context, struct route route)
{
    const char *to = query_id(context->sim, route.to);
    if (is_sailed(context, route))
        return query_line("unroute %s", to);
    return query_line("route %s %s", query_id(context->sim, route.from), to);
}

static void draw_row(void *state, const struct view_context *context, const struct canvas *row,
                     struct list_row item, bool selected)
{
    const struct routes *routes = state;
    const struct route route = route_of(context->pack, item.key);
    const char *from = query_title(context->sim, route.from);
    const char *to = query_title(context->sim, route.to);
    const bool sailed = is_sailed(context, route);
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

static int draw_cargo(const struct view_context *context, const struct canvas *pane, int y,
                      int from)
{
    struct query_things cargo = {0};
    query_cargo(context->sim, from, &cargo);
    if (cargo.count == 0)
        y = about_field(pane, y, "Carries", INK_WARN, "nothing, from a silent port");
    for (int i = 0; i < cargo.count; i++)
        y = about_field(
            pane, y, i == 0 ? "Carries" : "and", INK_PLAIN,
            query_line("%s%s%s", i == 0 ? "" : query_title(context->sim, cargo.items[i]),
                       i == 0 ? "" : ": ",
                       query_export_words(context->sim, cargo.items[i], context->notation).text)
                .text);
    free(cargo.items);
    return y;
}

/* Whether the route's cargo would get, by way of the ships already at sea, to the voyage. */
static bool feeds_voyage(const struct sim *sim, struct route route)
{
    const int port = query_voyage(sim).port;
    return port != PACK_NONE && (route.to == port || query_delivers(sim, route.to, port));
}

static int draw_verdict(const struct view_context *context, const struct canvas *pane, int y,
                        struct route route)
{
    if (!feeds_voyage(context->sim, route))
        return y;
    unsigned ink = INK_PLAIN;
    const struct query_line words =
        voyage_cache_with(context, command_for(context, route).text, &ink);
    if (words.text[0] == '\0')
        return y;
    return about_field(
        pane, y, "Voyage", ink,
        query_line("%s%s", is_sailed(context, route) ? "without it, " : "", words.text).text);
}

/* The verdict comes before the cargo, which may be long. */
static int draw_preview(const struct view_context *context, const struct canvas *pane, int y,
                        struct route route)
{
    const struct sim *sim = context->sim;
    const int ousted = query_import(sim, route.to);
    struct query_change change;
    struct error error;
    y = draw_verdict(context, pane, y, route);
    if (ousted == PACK_NONE && query_ships_at_sea(sim) >= query_ships(sim))
        y = about_field(pane, y, "Not yet", INK_WARN, "no ship is free: recall one");
    else if (!query_preview(context->trial, sim, command_for(context, route).text, &change, &error))
        y = about_field(pane, y, "Not yet", INK_WARN, error.text);
    else if (change.count > 0)
        y = about_field(pane, y, ousted == route.from ? "Without" : "At once", INK_GOAL,
                        query_line("%s at %s",
                                   query_change_words(sim, &change, context->notation).text,
                                   query_title(sim, change.place))
                            .text);
    if (ousted != PACK_NONE && ousted != route.from)
        y = about_field(pane, y, "Ousts", INK_WARN,
                        query_line("the ship from %s", query_title(sim, ousted)).text);
    return draw_cargo(context, pane, y, route.from);
}

struct page {
    const struct view_context *context;
    struct route route;
};

static int draw_page(const void *data, const struct canvas *canvas, int y)
{
    const struct page *page = data;
    return draw_preview(page->context, canvas, y, page->route);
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
        widget_wrap(pane, 1, INK_DIM, "No lane joins this place to a port that is won.");
        return;
    }
    const int rows = widget_clamp(routes->list.count, 1, pane->height * 2 / 5);
    const struct canvas list = canvas_part(pane, 0, 1, pane->width, rows);
    const struct canvas rest = widget_below(pane, rows + 1 + roomy);
    const struct route route = route_of(context->pack, list_selected(&routes->list));
    list_draw(&routes->list, context, &list, draw_row, routes);
    if (roomy)
        widget_rule(pane, rows + 1, NULL);
    widget_page(&routes->scroll, &rest, draw_page, &(struct page){context, route});
    routes->chart.from = route.from;
    routes->chart.to = route.to;
}

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct routes *routes = state;
    const bool has_map = canvas->height >= MAP_ROWS_MIN && canvas->width >= VIEW_NARROW;
    fill(routes, context);
    routes->map_width =
        has_map ? widget_min(chart_width(context->pack), canvas->width - PANE_MIN - 2) : 0;
    routes->chart = (struct chart){.place = routes->place, .from = PACK_NONE, .beat = -1};
    const int x = has_map ? routes->map_width + 2 : 1;
    const struct canvas pane = canvas_part(canvas, x, 0, canvas->width - x, canvas->height);
    if (has_map)
        widget_divider(canvas, routes->map_width);
    draw_pane(routes, context, &pane);
}

static void animate(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct routes *routes = state;
    const struct canvas map = canvas_part(canvas, 0, 0, routes->map_width, canvas->height);
    if (routes->map_width > 0)
        chart_animate(&routes->chart, context, &map);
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
        view_command(context, "%s", command_for(context, route_of(context->pack, key)).text);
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
                  is_sailed(context, route_of(context->pack, key)) ? "recall" : "send a ship");
    if (routes->scroll.rows > routes->scroll.height)
        view_hint(out, ACTION_RIGHT, "read on");
}

static void release(void *state)
{
    struct routes *routes = state;
    list_free(&routes->list);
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
