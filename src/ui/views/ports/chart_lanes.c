#include "ui/views/ports/chart_lanes.h"

#include <stdlib.h>

#include "query/world/itinerary.h"
#include "query/world/ports.h"
#include "ui/widget/widget.h"

enum {
    TALL_SHIP_ROWS = 30 /* of a chart that has room for them */
};

static int lane_cells(struct chart_point from, struct chart_point to)
{
    const int across = abs(to.x - from.x);
    const int down = abs(to.y - from.y);
    return across > down ? across : down;
}

static struct chart_point along(struct chart_point from, struct chart_point to, int cell)
{
    const int cells = lane_cells(from, to);
    return (struct chart_point){(from.x * (cells - cell) + to.x * cell + cells / 2) / cells,
                                (from.y * (cells - cell) + to.y * cell + cells / 2) / cells};
}

static char arrow(struct chart_point from, struct chart_point to)
{
    if (abs(to.x - from.x) > 2 * abs(to.y - from.y))
        return (char)(to.x > from.x ? '>' : '<');
    return (char)(to.y > from.y ? 'v' : '^');
}

/* A route shows its direction even while its ship is under a name, or stands still. */
static void draw_lane(const struct canvas *map, struct chart_point from, struct chart_point to,
                      unsigned ink, bool sailed)
{
    for (int cell = 1; cell < lane_cells(from, to); cell++) {
        const struct chart_point at = along(from, to, cell);
        if (sailed || cell % 2 == 0)
            canvas_put(map, at.x, at.y, ink,
                       (char)(sailed && cell % 3 == 0 ? arrow(from, to) : '.'));
    }
}

static void draw_ship(const struct canvas *map, struct chart_point from, struct chart_point to,
                      int64_t beat)
{
    const int cells = lane_cells(from, to);
    if (cells < 2)
        return;
    const struct chart_point at = along(from, to, 1 + (int)(beat % (cells - 1)));
    if (map->height >= TALL_SHIP_ROWS) {
        canvas_text(map, at.x - 2, at.y, INK_WOOD | INK_BOLD, "\\___/");
        canvas_text(map, at.x - 1, at.y - 1, INK_SAIL | INK_BOLD, to.x >= from.x ? ")))" : "(((");
        canvas_put(map, at.x, at.y - 2, INK_SAIL, '|');
        canvas_put(map, at.x + 1, at.y - 2, INK_FIRE, '>');
        return;
    }
    canvas_text(map, at.x - 1, at.y, INK_WOOD | INK_BOLD, "\\_/");
    canvas_put(map, at.x, at.y - 1, INK_SAIL | INK_BOLD, (char)(to.x >= from.x ? ')' : '('));
}

static void draw_lanes_of(const struct view_context *context, const struct canvas *map, int place)
{
    const struct sim *sim = context->sim;
    EACH_PLACE(context, other)
    if (query_lane(sim, other, place) || query_lane(sim, place, other))
        draw_lane(map, chart_point_on(map, context->pack, widget_min(place, other)),
                  chart_point_on(map, context->pack, widget_max(place, other)), INK_WATER, false);
}

void chart_draw_lanes(const struct chart *chart, const struct view_context *context,
                      const struct canvas *map)
{
    const struct pack *pack = context->pack;
    const struct sim *sim = context->sim;
    EACH_PLACE(context, place)
    if (chart->all_lanes || (place == chart->place && query_ships(sim) > 0))
        draw_lanes_of(context, map, place);
    EACH_PLACE(context, place)
    if (query_import(sim, place) != PACK_NONE)
        draw_lane(map, chart_point_on(map, pack, query_import(sim, place)),
                  chart_point_on(map, pack, place), INK_SAIL, true);
    if (chart->from != PACK_NONE)
        draw_lane(map, chart_point_on(map, pack, chart->from), chart_point_on(map, pack, chart->to),
                  INK_NEW, true);
    EACH_PLACE(context, place)
    if (query_import(sim, place) != PACK_NONE)
        draw_ship(map, chart_point_on(map, pack, query_import(sim, place)),
                  chart_point_on(map, pack, place), chart->beat + place + 1);
}

/* A port of several legs has the number of the first. */
void chart_draw_legs(const struct view_context *context, const struct canvas *map)
{
    const struct sim_itinerary *itinerary = query_itinerary(context->sim);
    for (int i = itinerary->count - 1; i >= 0; i--) {
        const struct chart_point at = chart_point_on(map, context->pack, itinerary->legs[i].port);
        canvas_printf(map, at.x - 1, at.y - 1, INK_NEW | INK_REVERSE, "%2d ", i + 1);
    }
}
