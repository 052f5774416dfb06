#include "ui/views/millrace/millrace_picture.h"

#include "ui/views/sluices/sprites.h"
#include "ui/widget/widget.h"

enum {
    SITE_WIDTH_MAX = 19, /* or a sixth of a wide canvas */
    LARGE_ROWS = 16,     /* of a picture with large wheels and a sky */
    SKY_ROWS = 4,
    SEA_WIDTH = 4,
    ART_WIDTH = 9,
    ART_ROWS = 4,
    GREAT_WHEEL_WIDTH = 5,
};

/* The sea gives up its columns if that is what keeps the works from touching. */
int millrace_site_width(int width, int sites)
{
    const int each = (width - SEA_WIDTH) / widget_max(sites, 1);
    if (each == ART_WIDTH && width >= (ART_WIDTH + 1) * sites)
        return ART_WIDTH + 1;
    return widget_clamp(each, 1, widget_max(SITE_WIDTH_MAX, width / 6));
}

int millrace_site_x(int width, int sites, int site)
{
    const int each = millrace_site_width(width, sites);
    return widget_max(width - SEA_WIDTH - each * sites, 0) / 2 + site * each;
}

struct drawing {
    const struct view_context *context;
    const struct canvas *canvas;
    const struct scene_moment *moment;
    int beat;
};

static void draw_water(const struct drawing *drawing, int x, int y, int width)
{
    static const char ripples[] = "~~~~~~~~~~~~~~-";
    const int length = (int)sizeof ripples - 1;
    for (int at = x; at < x + width; at++)
        canvas_put(drawing->canvas, at, y, INK_WATER,
                   ripples[(at + length - drawing->beat % length) % length]);
}

/* One course of stone, on earth. */
static void draw_masonry(const struct drawing *drawing, int x, int top, int width)
{
    for (int at = x; at < x + width; at++) {
        canvas_put(drawing->canvas, at, top, INK_STONE, '#');
        for (int y = top + 1; y < drawing->canvas->height; y++)
            if (y == top + 1 && drawing->canvas->height >= LARGE_ROWS)
                canvas_put(drawing->canvas, at, y, INK_STONE, at % 4 == 0 ? '|' : '_');
            else if ((at + 3 * y) % 6 == 0)
                canvas_put(drawing->canvas, at, y, INK_SILT, '.');
    }
}

/* Great wheels take the beat in turns, by `phase`, since each costs three rows. */
static void draw_wheel(const struct drawing *drawing, int end_x, int y, int phase, bool great,
                       bool turning)
{
    static const char *const frames[2][3] = {{" .|. ", "(-O-)", " '|' "},
                                             {" \\-/ ", "( O )", " /-\\ "}};
    const int frame = !turning ? 0 : great ? (drawing->beat + phase) / 2 % 2 : drawing->beat % 2;
    const unsigned ink = turning ? INK_WOOD | INK_BOLD : INK_DIM;
    if (!great) {
        canvas_text(drawing->canvas, end_x - 3, y, ink, frame == 0 ? "(+)" : "(x)");
        return;
    }
    for (int row = 0; row < 3; row++)
        for (int at = 0; at < GREAT_WHEEL_WIDTH; at++)
            if (frames[frame][row][at] != ' ' || row == 1)
                canvas_put(drawing->canvas, end_x - GREAT_WHEEL_WIDTH + at, y - 2 + row, ink,
                           frames[frame][row][at]);
}

/* It hangs at the fall, with its foot in the water. */
static void draw_large_wheel(const struct drawing *drawing, int end_x, int y, int phase,
                             bool turning)
{
    sprite_draw(drawing->canvas, end_x - SPRITE_LARGE_WHEEL,
                y + 1 - sprite_wheel_rows(SPRITE_LARGE_WHEEL),
                turning ? INK_WOOD | INK_BOLD : INK_DIM,
                sprite_wheel(SPRITE_LARGE_WHEEL, turning ? (drawing->beat + phase) / 4 % 2 : 0));
}

static void draw_work(const struct drawing *drawing, const struct canvas *plot,
                      const struct query_site *site)
{
    static const char *const shed[ART_ROWS] = {"", "  _____", " /_____\\", " | [ ] |"};
    const int scene = drawing->context->pack->things[site->work].scene;
    const struct scene_moment still = {0};
    if (scene != PACK_NONE)
        scene_draw(drawing->context, plot, scene,
                   site->working && !site->drowned ? drawing->moment : &still);
    for (int row = 0; row < ART_ROWS && scene == PACK_NONE; row++)
        canvas_text(plot, 0, row, INK_WOOD, shed[row]);
    for (int row = 0; row < ART_ROWS && !site->working; row++)
        canvas_paint(plot, 0, row, plot->width, INK_DIM);
}

/* `y` is the row of its water, and `next_y` that of the next site's. */
static void draw_site(const struct drawing *drawing, const struct query_site *site, int x,
                      int width, int y, int next_y)
{
    const bool great = width >= ART_WIDTH + GREAT_WHEEL_WIDTH;
    const int plot_width = width < ART_WIDTH ? width : ART_WIDTH;
    const bool large =
        width > ART_WIDTH + SPRITE_LARGE_WHEEL && drawing->canvas->height >= LARGE_ROWS;
    const int wheel_width = large ? SPRITE_LARGE_WHEEL : GREAT_WHEEL_WIDTH;
    const int plot_x = great ? x + width - wheel_width - ART_WIDTH : x + (width - plot_width) / 2;
    const bool turning = site->working && !site->drowned;
    const struct canvas plot =
        canvas_part(drawing->canvas, plot_x, y - ART_ROWS, plot_width, ART_ROWS);
    if (site->work != PACK_NONE)
        draw_work(drawing, &plot, site);
    else
        canvas_text(drawing->canvas, x + (width - 7) / 2, y - 1, INK_LEAF,
                    width >= 7 ? ",. ' .," : "");
    draw_water(drawing, x, y, width);
    draw_masonry(drawing, x, y + 1, width);
    for (int fall_y = y + 1; fall_y <= next_y; fall_y++)
        canvas_put(drawing->canvas, x + width - 1, fall_y, INK_WATER,
                   (char)((fall_y + drawing->beat) % 2 == 0 ? ':' : '|'));
    if (site->work != PACK_NONE && site->fall_ft > 0 && large)
        draw_large_wheel(drawing, x + width, y, x / width, turning);
    else if (site->work != PACK_NONE && site->fall_ft > 0)
        draw_wheel(drawing, x + width, y, x / width, great, turning);
    if (large && (site->work == PACK_NONE || plot_x - x > 7))
        sprite_draw_tree(drawing->canvas, x + 1, y - 1, x / width);
    if (site->drowned) {
        draw_water(drawing, x, y - 2, width);
        canvas_fill(drawing->canvas, x, y - 1, width, 2, INK_WATER, '~');
    }
}

static void draw_sea(const struct drawing *drawing, int x, int last_y, bool drowned)
{
    const int bottom = drawing->canvas->height - 1;
    const int surface =
        drowned ? last_y - 2
                : bottom - (int)(drawing->moment->water.level * (bottom - last_y) + 0.5);
    for (int y = surface; y <= bottom; y++)
        for (int at = x; at < drawing->canvas->width; at++)
            if (y == surface || (at + 2 * y + drawing->beat / 4) % 3 == 0)
                canvas_put(drawing->canvas, at, y, INK_WATER, '~');
}

void millrace_draw(const struct view_context *context, const struct canvas *canvas,
                   const struct query_millrace *race, const struct scene_moment *moment)
{
    const struct drawing drawing = {context, canvas, moment,
                                    (int)(moment->time_ms / MILLRACE_BEAT_MS % 840)};
    const int width = millrace_site_width(canvas->width, race->sites);
    const int top = ART_ROWS + (canvas->height >= LARGE_ROWS ? SKY_ROWS : 0);
    const int drop = canvas->height - top - 1;
    int x = millrace_site_x(canvas->width, race->sites, 0);
    int y = top;
    int site_y = y;
    int taken_ft = 0;
    canvas_clear(canvas);
    const struct canvas sky = canvas_part(canvas, 0, 0, canvas->width, top - ART_ROWS);
    sprite_draw_weather(&sky);
    for (int tree_x = 2; sky.height > 0 && tree_x + 6 < x; tree_x += 7 + tree_x % 5)
        sprite_draw_tree(canvas, tree_x, y - 1, tree_x);
    draw_water(&drawing, 0, y, x);
    draw_masonry(&drawing, 0, y + 1, x);
    for (int i = 0; i < race->sites; i++, x += width) {
        taken_ft += race->site[i].working ? race->site[i].fall_ft : 0;
        const int next_y =
            top + (race->fall_ft > 0 ? (drop * taken_ft + race->fall_ft / 2) / race->fall_ft : 0);
        draw_site(&drawing, &race->site[i], x, width, y,
                  i == race->sites - 1 ? canvas->height - 1 : next_y);
        site_y = y;
        y = next_y;
    }
    draw_sea(&drawing, x, site_y, race->sites > 0 && race->site[race->sites - 1].drowned);
}
