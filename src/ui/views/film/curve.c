/* The film's curve, and the bar under it. Across both runs film time, not game time. */
#include <math.h>

#include "base/mem.h"
#include "ui/views/film/parts.h"
#include "ui/widget/widget.h"

enum {
    MINUTE_TICKS = 60 * SIM_TICKS_PER_S,
    HOUR_TICKS = 60 * MINUTE_TICKS,
    DAY_TICKS = 24 * HOUR_TICKS,
};

int film_still_at(const struct film *film, int x, int width)
{
    return width > 1 ? x * (film_length(film) - 1) / (width - 1) : 0;
}

static int column_of(const struct film *film, int still, int width)
{
    const int last = film_length(film) - 1;
    return (still * (width - 1) + last - 1) / last;
}

/* In rows. By its square root, or the first hour would lie flat under a number of 300 digits. */
static double height_of(const struct film *film, int still, int rows)
{
    const double share = film_level(film, still) / fmax(film_top(film), 1);
    return sqrt(fmin(share, 1)) * (rows - 0.01);
}

static void draw_column(const struct canvas *canvas, int x, double height)
{
    static const char crests[] = "_.:";
    const int full = (int)height;
    const int y = canvas->height - full - 1;
    canvas_put(canvas, x, y, INK_GRAIN, crests[(int)((height - full) * 3)]);
    canvas_fill(canvas, x, y + 1, 1, full, INK_BRASS, ':');
}

void film_curve_draw(const struct film_moment *moment, const struct canvas *canvas)
{
    const struct film *film = moment->film;
    const int last = widget_min(moment->still, film_ready(film) - 1);
    if (last < 0)
        return;
    const int head_x = column_of(film, last, canvas->width);
    for (int x = 0; x <= head_x; x++) {
        const int still = widget_min(film_still_at(film, x, canvas->width), last);
        draw_column(canvas, x, height_of(film, still, canvas->height));
    }
    const int head_y = canvas->height - 1 - (int)height_of(film, last, canvas->height);
    canvas_put(canvas, head_x, head_y, INK_SUN | INK_BOLD, '*');
}

/* Writes round ages where the film passes them, as far as they fit. */
static void draw_ages(const struct film *film, const struct canvas *row)
{
    static const int64_t ages_ticks[] = {
        MINUTE_TICKS,   10 * MINUTE_TICKS, HOUR_TICKS,       8 * HOUR_TICKS,
        DAY_TICKS,      2 * DAY_TICKS,     4 * DAY_TICKS,    7 * DAY_TICKS,
        30 * DAY_TICKS, 100 * DAY_TICKS,   365L * DAY_TICKS, INT64_C(3650) * DAY_TICKS};
    int free_x = 2;
    int still = 0;
    for (size_t i = 0; i < MEM_COUNT(ages_ticks); i++) {
        while (still < film_length(film) && film_cue(film, still)->tick < ages_ticks[i])
            still++;
        const struct duration_text age = duration_exact(ages_ticks[i] * PACK_TICK_MS);
        const int x = column_of(film, still, row->width) - 1;
        if (x >= free_x && x + canvas_columns(age.text) + 2 < row->width)
            free_x = canvas_printf(row, x, 0, INK_DIM, " %s ", age.text) + 2;
    }
}

void film_bar_draw(const struct film_moment *moment, const struct canvas *row)
{
    const int head_x = column_of(moment->film, moment->still, row->width);
    canvas_fill(row, 0, 0, row->width, 1, INK_BORDER, '-');
    canvas_fill(row, 0, 0, head_x, 1, INK_WATER, '=');
    draw_ages(moment->film, row);
    canvas_paint(row, head_x, 0, 1, INK_KEY | INK_REVERSE);
}
