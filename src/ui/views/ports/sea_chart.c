#include "ui/views/ports/sea_chart.h"

#include <math.h>

#include "query/world/ports.h"
#include "ui/views/ports/chart_lanes.h"
#include "ui/views/ports/coast.h"
#include "ui/widget/scene.h"
#include "ui/widget/widget.h"

enum {
    WIDTH_MIN = 30,
    PANE_MIN = 34,
    PANE_MAX = 68,
    LABEL_MAX = 13,
    LARGE_LABEL_MAX = 24,
    BEAT_MS = 500, /* for a ship to cross a cell */
};

static struct chart_point point_of(const struct pack *pack, int place)
{
    if (place == PACK_NONE)
        return (struct chart_point){pack->home_x, pack->home_y};
    return (struct chart_point){pack->things[place].x, pack->things[place].y};
}

static struct chart_point extent(const struct pack *pack)
{
    if (pack->chart != PACK_NONE)
        return (struct chart_point){pack->things[pack->chart].picture.width,
                                    pack->things[pack->chart].picture.height};
    struct chart_point size = {pack->home_x < WIDTH_MIN ? WIDTH_MIN : pack->home_x + 1,
                               pack->home_y + 1};
    PACK_EACH (pack, PACK_PORT, port) {
        const struct chart_point at = point_of(pack, port);
        size = (struct chart_point){at.x < size.x ? size.x : at.x + 1,
                                    at.y < size.y ? size.y : at.y + 1};
    }
    return size;
}

int chart_width(const struct pack *pack)
{
    return extent(pack).x;
}

int chart_height(const struct pack *pack)
{
    return extent(pack).y;
}

bool chart_fills(const struct pack *pack, int width, int height)
{
    const struct chart_point size = extent(pack);
    return width * 4 >= size.x * 5 && height * 5 >= size.y * 4 && coast_exists(pack);
}

int chart_share(const struct pack *pack, int width, int height)
{
    const int share = width - widget_clamp(width * 3 / 8, PANE_MIN, PANE_MAX);
    return chart_fills(pack, share, height) ? share : 0;
}

void chart_free(struct chart *chart)
{
    if (chart->land.width > 0)
        canvas_free(&chart->land);
    chart->land = (struct canvas){0};
}

void chart_place(struct chart *chart, int place, int x, int y, int width, int height)
{
    *chart = (struct chart){.place = place,
                            .from = PACK_NONE,
                            .x = x,
                            .y = y,
                            .width = width,
                            .height = height,
                            .beat = -1,
                            .land = chart->land,
                            .ports_seen = chart->ports_seen};
}

struct chart_point chart_point_on(const struct canvas *map, const struct pack *pack, int place)
{
    const struct chart_point size = extent(pack);
    const struct chart_point at = point_of(pack, place);
    return (struct chart_point){(2 * at.x + 1) * map->width / (2 * size.x),
                                (2 * at.y + 1) * map->height / (2 * size.y)};
}

static int pan(int at, int size, int room)
{
    const int start = at - room / 2;
    return size <= room || start < 0 ? 0 : start > size - room ? size - room : start;
}

static struct canvas whole_chart(const struct chart *chart, const struct pack *pack,
                                 const struct canvas *canvas)
{
    const struct chart_point size = extent(pack);
    const struct chart_point at = point_of(pack, chart->place);
    const struct canvas area = canvas_part(canvas, chart->x, chart->y, chart->width, chart->height);
    if (chart_fills(pack, area.width, area.height))
        return area;
    return canvas_part(&area, -pan(at.x, size.x, area.width), -pan(at.y, size.y, area.height),
                       size.x, size.y);
}

int chart_next_place(const struct view_context *context, int place)
{
    const int end = context->pack->first[PACK_PORT + 1];
    place = place == PACK_NONE ? context->pack->first[PACK_PORT] : place + 1;
    while (place < end && !query_seen(context->sim, place))
        place++;
    return place;
}

char chart_mark(const struct view_context *context, int place, unsigned *ink)
{
    struct query_port facts = {0};
    if (place != PACK_NONE)
        query_port(context->sim, place, &facts);
    const bool sailing = place != PACK_NONE && query_voyage(context->sim).port == place;
    const int medals = place != PACK_NONE ? query_medals(context->sim, place) : 0;
    const struct {
        bool holds;
        char mark;
        unsigned ink;
    } signs[] = {
        {place == PACK_NONE, 'H', INK_GRAIN},
        {sailing, '@', INK_NEW},
        {facts.silent, 'x', INK_BAD},
        {facts.resonant, '+', INK_MOON},
        {facts.won && medals > PACK_GOLD, 'G', INK_SUN},
        {facts.won && medals > PACK_SILVER, 'S', INK_SALT},
        {facts.won && medals > PACK_BRONZE, 'B', INK_BRASS},
        {facts.won, '*', INK_GOOD},
        {facts.open, 'o', INK_PLAIN},
        {true, '?', INK_DIM},
    };
    size_t i = 0;
    while (!signs[i].holds)
        i++;
    *ink = signs[i].ink;
    return signs[i].mark;
}

/* To the right of its mark, unless it would run off the chart or into another place. */
static struct canvas label_area(const struct view_context *context, const struct canvas *map,
                                int place)
{
    const struct chart_point at = chart_point_on(map, context->pack, place);
    const int columns = canvas_columns(query_title(context->sim, place));
    const bool large = map->width > chart_width(context->pack);
    const int width = widget_min(columns, large ? LARGE_LABEL_MAX : LABEL_MAX) + 2;
    bool left = at.x + width > map->width;
    EACH_PLACE(context, other)
    {
        const struct chart_point there = chart_point_on(map, context->pack, other);
        left =
            left || (there.y == at.y && there.x > at.x && there.x <= at.x + width && at.x >= width);
    }
    return canvas_part(map, left ? at.x - width + 1 : at.x, at.y, width, 1);
}

static void draw_place(const struct chart *chart, const struct view_context *context,
                       const struct canvas *map, int place)
{
    const struct chart_point at = chart_point_on(map, context->pack, place);
    const struct canvas label = label_area(context, map, place);
    const bool left = canvas_at(&label, 0, 0) != canvas_at(map, at.x, at.y);
    unsigned ink = INK_PLAIN;
    const char mark = chart_mark(context, place, &ink);
    if (map->width > chart_width(context->pack))
        canvas_fill(map, left ? at.x - label.width : at.x - 1, at.y, label.width + 2, 1, INK_PLAIN,
                    ' ');
    canvas_fill(&label, 0, 0, label.width, 1, place == chart->place ? ink : INK_PLAIN, ' ');
    canvas_fit(&label, left ? 0 : 2, 0, label.width - 2, ink, query_title(context->sim, place));
    canvas_put(map, at.x, at.y, ink | INK_BOLD, mark);
    if (place == chart->place)
        canvas_flag(&label, 0, 0, label.width, INK_REVERSE);
}

/* Whether the nearest port is one that the player has not seen. The edge of that is ragged. */
static bool is_uncharted(const struct view_context *context, const struct canvas *map, int x, int y)
{
    const struct pack *pack = context->pack;
    const double ragged = 0.5 + coast_swell(x / 7.0, y / 2.0);
    double nearest[2] = {HUGE_VAL, HUGE_VAL}; /* unseen, and seen */
    for (int place = pack->first[PACK_PORT] - 1; place < pack->first[PACK_PORT + 1]; place++) {
        const bool home = place < pack->first[PACK_PORT];
        const struct chart_point at = chart_point_on(map, pack, home ? PACK_NONE : place);
        double *least = &nearest[home || query_seen(context->sim, place)];
        *least = fmin(*least, (at.x - x) * (at.x - x) + 4.0 * (at.y - y) * (at.y - y));
    }
    return nearest[0] < nearest[1] * ragged * 0.7;
}

/* The land is kept until the room changes, or a port comes out of the fog. */
static void draw_land(struct chart *chart, const struct view_context *context,
                      const struct canvas *map)
{
    int64_t seen = 0;
    EACH_PLACE(context, place)
    seen += place != PACK_NONE;
    if (chart->land.width != map->width || chart->land.height != map->height ||
        chart->ports_seen != seen) {
        chart_free(chart);
        chart->land = canvas_new(map->width, map->height);
        chart->ports_seen = seen;
        coast_draw(context->pack, &chart->land);
        for (int y = 0; y < map->height && seen < pack_count(context->pack, PACK_PORT); y++)
            for (int x = 0; x < map->width; x++)
                if (is_uncharted(context, map, x, y))
                    canvas_put(&chart->land, x, y, INK_BORDER,
                               (char)(coast_swell(x / 9.0, y) > 0.5 ? ':' : '.'));
    }
    canvas_copy(map, &chart->land);
}

void chart_animate(struct chart *chart, const struct view_context *context,
                   const struct canvas *canvas)
{
    const struct scene_moment moment = scene_now(context, PACK_NONE);
    if (chart->width == 0 || chart->beat == moment.time_ms / BEAT_MS)
        return;
    chart->beat = moment.time_ms / BEAT_MS;
    const struct canvas map = whole_chart(chart, context->pack, canvas);
    canvas_clear(&map);
    if (map.width > chart_width(context->pack))
        draw_land(chart, context, &map);
    else if (context->pack->chart != PACK_NONE)
        scene_draw(context, &map, context->pack->chart, &moment);
    chart_draw_lanes(chart, context, &map);
    if (chart->legs)
        chart_draw_legs(context, &map);
    EACH_PLACE(context, place)
    draw_place(chart, context, &map, place);
    draw_place(chart, context, &map, chart->place);
}

void chart_click_areas(const struct chart *chart, const struct view_context *context,
                       const struct canvas *canvas)
{
    const struct canvas map = whole_chart(chart, context->pack, canvas);
    EACH_PLACE(context, place)
    {
        const struct canvas label = label_area(context, &map, place);
        view_click_area(context, &label, place);
    }
}

/* Up and down go through the places in reading order and the others across, so each reaches all. */
static int64_t rank(const struct pack *pack, int place, bool across)
{
    const struct chart_point at = point_of(pack, place);
    const int64_t click_area = across ? (int64_t)at.x * 1024 + at.y : (int64_t)at.y * 1024 + at.x;
    return click_area * PACK_THINGS_MAX + place + 1;
}

int chart_step(const struct view_context *context, int place, enum action action)
{
    const bool across = action == ACTION_LEFT || action == ACTION_RIGHT;
    const int sign = action == ACTION_UP || action == ACTION_LEFT ? -1 : 1;
    int best = place;
    int64_t best_gap = INT64_MAX;
    EACH_PLACE(context, other)
    {
        const int64_t gap =
            sign * (rank(context->pack, other, across) - rank(context->pack, place, across));
        if (gap > 0 && gap < best_gap) {
            best = other;
            best_gap = gap;
        }
    }
    return best;
}
