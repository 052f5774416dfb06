#include "ui/views/ports/fog.h"

#include "query/world/sea.h"
#include "ui/views/ports/coast.h"
#include "ui/views/sluices/sprites.h"
#include "ui/widget/widget.h"

enum {
    LARGE_ROWS = 14,
    LARGE_WIDTH = 100,
    NAME_WIDTH = 22,
};

/* The picture has two sizes. */
struct scale {
    bool large;
    int post_gap;    /* columns from one landfall to the next */
    int offer_x;     /* from the last landfall to the first offer */
    int offer_gap;   /* and from one offer to the next */
    int ahead_width; /* of the part beyond the last landfall */
    int margin;      /* rows above the highest landfall */
};

static const struct scale small = {false, 6, 17, 9, 44, 2};
static const struct scale large = {true, 18, 34, 12, 82, 5};

static int post_y(const struct scale *scale, const struct canvas *canvas, int64_t win)
{
    const int rows = canvas->height - scale->margin - 2;
    return scale->margin + (win == 0 ? rows / 2 : coast_noise(win, -1, widget_max(rows, 1)));
}

/* It thickens from `from_x` on. The pattern moves with the wins, as the ship does. */
static void draw_weather(const struct scale *scale, const struct canvas *canvas, int from_x,
                         int64_t wins)
{
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const int64_t far_x = x + wins * scale->post_gap;
            const double thickness =
                (double)(x - from_x) / scale->post_gap -
                2.4 * coast_swell((double)far_x / scale->post_gap, y / (1.0 + scale->large));
            if (thickness > 0)
                canvas_put(canvas, x, y, INK_BORDER, thickness > 1.2 ? ':' : '.');
            else if (coast_noise(far_x / 2, y, 36) == 0)
                canvas_put(canvas, x, y, INK_WATER, '~');
        }
    }
}

/* Its shore is at row `y`, and its middle at column `x`. */
static void draw_island(const struct canvas *canvas, int x, int y, unsigned ink, int64_t kind)
{
    static const char *const islands[][4] = {
        {"    .-.", " .-':::'-._", "/::::::::::\\", NULL},
        {"  /\\", " /::\\_.--.", "/:::::::::\\", NULL},
        {"", "  _.---._", ".':::::::'.", NULL},
    };
    sprite_draw(canvas, x - 5, y - 2, ink, islands[coast_noise(kind, -2, 3)]);
}

/* From the landfall at `x` back to the one before. */
static void draw_wake(const struct scale *scale, const struct canvas *canvas, int x, int64_t win)
{
    const int gap = scale->post_gap;
    const int y = post_y(scale, canvas, win);
    const int back_y = post_y(scale, canvas, win - 1);
    for (int back = 1; back < gap; back++)
        canvas_put(canvas, x - back, (y * (gap - back) + back_y * back + gap / 2) / gap, INK_SAIL,
                   '.');
}

static void draw_trail(const struct scale *scale, const struct canvas *canvas, int last_x,
                       int64_t wins)
{
    int x = last_x;
    for (int64_t win = wins; win > 0 && x >= 0; win--, x -= scale->post_gap) {
        const int y = post_y(scale, canvas, win);
        draw_wake(scale, canvas, x, win);
        if (scale->large)
            draw_island(canvas, x, y - 1, INK_LEAF, win);
        canvas_put(canvas, x, y, INK_GOOD, '*');
        canvas_printf(canvas, x, y + 1, INK_DIM, "%lld ", (long long)win);
    }
    if (x < 0)
        return;
    canvas_fill(canvas, 0, 0, x, canvas->height, INK_PLAIN, ' ');
    canvas_fill(canvas, x, 0, 1, canvas->height, INK_DIM, '|');
    canvas_put(canvas, x, post_y(scale, canvas, 0), INK_SAIL, '+');
}

static void draw_ship(const struct scale *scale, const struct canvas *canvas, int x, int y)
{
    if (scale->large) {
        sprite_draw_ship(canvas, x, y);
        return;
    }
    canvas_text(canvas, x, y - 1, INK_SAIL, " |\\  ");
    canvas_text(canvas, x, y, INK_WOOD, "\\___/");
}

/* Both return the cells that name it. */
static struct canvas draw_small_offer(const struct canvas *canvas, int x, int y, unsigned ink,
                                      int index)
{
    canvas_printf(canvas, x, y, ink, " _/%c\\_ ", '1' + index);
    return canvas_part(canvas, x + 1, y, 5, 1);
}

static struct canvas draw_large_offer(const struct canvas *canvas, int x, int y, unsigned ink,
                                      struct query_line name)
{
    const int width = widget_min(canvas_columns(name.text), NAME_WIDTH);
    const struct canvas label = canvas_part(canvas, x + (NAME_WIDTH - width) / 2, y + 1, width, 1);
    for (int row = -2; row <= 1; row++) {
        const int inset = row < 0 ? -2 * row : 0;
        canvas_fill(canvas, x + inset, y + row, NAME_WIDTH - 2 * inset, 1, INK_PLAIN, ' ');
    }
    draw_island(canvas, x + NAME_WIDTH / 2 - 1, y, ink == INK_NEW ? INK_LEAF : INK_STONE, y);
    canvas_fit(&label, 0, 0, width, ink, name.text);
    return label;
}

void fog_draw(const struct view_context *context, const struct canvas *canvas,
              const char *const *names, int offer)
{
    const struct scale *scale =
        canvas->height >= LARGE_ROWS && canvas->width >= LARGE_WIDTH ? &large : &small;
    const struct query_sea sea = query_sea(context->sim);
    const int64_t wins = sea.now.wins;
    const int gap = scale->post_gap;
    const int room = widget_max(1, canvas->width - scale->ahead_width);
    const int last_x = wins < room / gap ? 1 + (int)wins * gap : room;
    const int ship_x = last_x + gap / 3 + 2 * scale->large + (sea.arrived ? 5 : 0);
    const int stride = widget_max(canvas->width - last_x - scale->ahead_width, 0) / 3;
    draw_weather(scale, canvas, last_x + gap + (sea.arrived ? 6 : 0), wins);
    draw_trail(scale, canvas, last_x, wins);
    draw_ship(scale, canvas, ship_x, post_y(scale, canvas, wins));
    for (int index = 0; index < SIM_SEA_OFFERS; index++) {
        const int x = last_x + scale->offer_x + index * (scale->offer_gap + stride);
        const int y = (2 * index + 1) * canvas->height / (2 * SIM_SEA_OFFERS);
        const unsigned ink = sea.arrived ? INK_NEW : INK_PLAIN;
        const struct canvas label =
            scale->large
                ? draw_large_offer(canvas, x, y, ink, query_line("%d %s", index + 1, names[index]))
                : draw_small_offer(canvas, x, y, ink, index);
        if (index == offer)
            canvas_flag(&label, 0, 0, label.width, INK_REVERSE);
        view_click_area(context, &label, index);
    }
}
