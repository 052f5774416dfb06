#include "ui/views/ports/coast.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "base/random.h"
#include "ui/widget/widget.h"

enum {
    SCATTER = 3,    /* cells of land to each sign on it */
    WAVE_CELLS = 60 /* of sea, to each wave */
};

struct land {
    const struct pack *pack;
    const struct pack_scene *size;
    int scene;
    int shape; /* its first art */
};

static int first_art(const struct pack *pack, int scene)
{
    PACK_EACH (pack, PACK_ART, art)
        if (scene != PACK_NONE && pack->things[art].scene == scene)
            return art;
    return PACK_NONE;
}

bool coast_exists(const struct pack *pack)
{
    return first_art(pack, pack_find(pack, "chart-land")) != PACK_NONE;
}

int coast_noise(int64_t x, int64_t y, int bound)
{
    uint64_t state = (uint64_t)x * 1000003U + (uint64_t)y;
    return random_below(&state, bound);
}

static double blend(double from, double to, double share)
{
    return from + (to - from) * share;
}

double coast_swell(double x, double y)
{
    const int64_t left = (int64_t)x;
    const int64_t top = (int64_t)y;
    double rows[2];
    for (int i = 0; i < 2; i++)
        rows[i] = blend(coast_noise(left, top + i, 256), coast_noise(left + 1, top + i, 256),
                        x - (double)left);
    return blend(rows[0], rows[1], y - (double)top) / 255;
}

/* What a piece of art has at a place in its scene. Beyond the scene, its edge goes on. */
static char art_at(const struct land *land, int thing, int x, int y)
{
    const struct pack_thing *piece = &land->pack->things[thing];
    x = widget_clamp(x, 0, land->size->width - 1) - piece->x;
    y = widget_clamp(y, 0, land->size->height - 1) - piece->y;
    if (x < 0 || y < 0 || y >= piece->art.height || (size_t)x >= strlen(piece->art.rows[y]))
        return ' ';
    return piece->art.rows[y][x];
}

/* Above 0 on land. The swell makes bays and headlands finer than the art's. */
static double height_at(const struct land *land, double x, double y)
{
    const int left = (int)floor(x - 0.5);
    const int top = (int)floor(y - 0.5);
    double rows[2];
    for (int i = 0; i < 2; i++)
        rows[i] = blend(art_at(land, land->shape, left, top + i) != ' ',
                        art_at(land, land->shape, left + 1, top + i) != ' ', x - 0.5 - left);
    return blend(rows[0], rows[1], y - 0.5 - top) - 0.8 + 0.6 * coast_swell(x / 2, y);
}

static double crossing(double from, double to)
{
    return from / (from - to);
}

/* The line of the coast through a cell, from the heights at its upper and lower corners. 0 if they
 * are all land or all sea. */
static char shore_line(const double *upper, const double *lower)
{
    const bool top = (upper[0] > 0) != (upper[1] > 0);
    const bool bottom = (lower[0] > 0) != (lower[1] > 0);
    const bool left = (upper[0] > 0) != (lower[0] > 0);
    if (top && bottom) {
        const double lean = crossing(upper[0], upper[1]) - crossing(lower[0], lower[1]);
        return (char)(lean > 0.3 ? '/' : lean < -0.3 ? '\\' : '|');
    }
    if (!top && !bottom)
        return (char)(!left                                                               ? 0
                      : crossing(upper[0], lower[0]) + crossing(upper[1], lower[1]) > 1.4 ? '_'
                                                                                          : '-');
    const double depth = crossing(upper[!left], lower[!left]);
    if (top)
        return (char)(depth < 0.7 ? '\'' : left ? '/' : '\\');
    return (char)(depth > 0.3 ? '.' : left ? '\\' : '/');
}

/* The last piece of art that has anything at a place, or else the shape. */
static int cover_at(const struct land *land, int x, int y)
{
    int cover = land->shape;
    PACK_EACH (land->pack, PACK_ART, art)
        if (land->pack->things[art].scene == land->scene && art_at(land, art, x, y) != ' ')
            cover = art;
    return cover;
}

static void draw_cell(const struct land *land, const struct canvas *canvas, int x, int y,
                      const double *upper)
{
    const char line = shore_line(upper, upper + canvas->width + 1);
    if (line == 0 && upper[0] <= 0) {
        if (coast_noise(x / 2, y, WAVE_CELLS) == 0)
            canvas_put(canvas, x, y, INK_WATER, '~');
        return;
    }
    const int art_x = (2 * x + 1) * land->size->width / (2 * canvas->width);
    const int art_y = (2 * y + 1) * land->size->height / (2 * canvas->height);
    const int cover = cover_at(land, art_x, art_y);
    const unsigned ink = ink_named(land->pack->things[cover].art.ink);
    if (line != 0)
        canvas_put(canvas, x, y, ink | INK_BOLD, line);
    else if (cover == land->shape || coast_noise(x, y, SCATTER) == 0)
        canvas_put(canvas, x, y, ink, art_at(land, cover, art_x, art_y));
    else
        canvas_put(canvas, x, y, ink, '.');
}

static void draw_land(const struct pack *pack, const struct canvas *canvas)
{
    const int scene = pack_find(pack, "chart-land");
    const struct land land = {pack, &pack->things[scene].picture, scene, first_art(pack, scene)};
    const int stride = canvas->width + 1;
    double *heights = mem_new((size_t)stride * (size_t)(canvas->height + 1), sizeof *heights);
    for (int y = 0; y <= canvas->height; y++)
        for (int x = 0; x < stride; x++)
            heights[y * stride + x] = height_at(&land, (double)x * land.size->width / canvas->width,
                                                (double)y * land.size->height / canvas->height);
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            draw_cell(&land, canvas, x, y, &heights[y * stride + x]);
    free(heights);
}

/* A mark is centred on its place. It is left out of a chart narrower than its scene, where it would
 * crowd the ports, and wherever it would hide land. */
static void draw_mark(const struct canvas *canvas, const struct pack_scene *size,
                      const struct pack_thing *piece)
{
    const int width = canvas_columns(piece->art.rows[0]);
    const struct canvas area = canvas_part(
        canvas, piece->x * canvas->width / size->width - width / 2,
        piece->y * canvas->height / size->height - piece->art.height / 2, width, piece->art.height);
    if (canvas->width < size->width)
        return;
    for (int i = 0; i < area.width * area.height; i++) {
        const struct canvas_cell *cell = canvas_at(&area, i % width, i / width);
        if (cell == NULL || (cell->code != ' ' && cell->code != '~'))
            return;
    }
    for (int y = 0; y < area.height; y++)
        canvas_text(&area, 0, y, ink_named(piece->art.ink), piece->art.rows[y]);
}

void coast_draw(const struct pack *pack, const struct canvas *canvas)
{
    const int marks = pack_find(pack, "chart-marks");
    draw_land(pack, canvas);
    PACK_EACH (pack, PACK_ART, art)
        if (marks != PACK_NONE && pack->things[art].scene == marks)
            draw_mark(canvas, &pack->things[marks].picture, &pack->things[art]);
}
