#include "ui/views/ports/fog.h"

#include "base/checksum.h"
#include "query/world/sea.h"
#include "ui/widget/widget.h"

enum {
    POST_GAP = 6,    /* columns from one landfall to the next */
    OFFER_GAP = 9,   /* and from one offer to the next */
    AHEAD_WIDTH = 44 /* of the part beyond the last landfall */
};

static int noise(int64_t x, int64_t y, int bound)
{
    return (int)((checksum_int(checksum_int(CHECKSUM_START, x), y) >> 24U) % (uint64_t)bound);
}

static int post_y(int64_t win)
{
    return 2 + (win == 0 ? 1 : noise(win, -1, 3));
}

/* It thickens from `from_x` on. The pattern moves with the wins, as the ship does. */
static void draw_weather(const struct canvas *canvas, int from_x, int64_t wins)
{
    for (int y = 0; y < FOG_ROWS; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const int64_t far_x = x - from_x + wins * POST_GAP;
            const int thickness = x - from_x - noise(y, far_x / 4, 14);
            if (thickness > 0)
                canvas_put(canvas, x, y, INK_DIM, thickness > 12 ? ':' : '.');
            else if (noise(y, far_x, 19) == 0)
                canvas_put(canvas, x, y, INK_WATER, '~');
        }
    }
}

static void draw_trail(const struct canvas *canvas, int last_x, int64_t wins)
{
    int x = last_x;
    for (int64_t win = wins; win > 0 && x >= 0; win--, x -= POST_GAP) {
        for (int back = 1; back < POST_GAP; back++)
            canvas_put(canvas, x - back, post_y(back > POST_GAP / 2 ? win - 1 : win), INK_SAIL,
                       '.');
        canvas_put(canvas, x, post_y(win), INK_GOOD, '*');
        canvas_printf(canvas, x, post_y(win) + 1, INK_DIM, "%lld", (long long)win);
    }
    if (x < 0)
        return;
    canvas_fill(canvas, 0, 0, x, FOG_ROWS, INK_PLAIN, ' ');
    canvas_fill(canvas, x, 0, 1, FOG_ROWS, INK_BORDER, '|');
    canvas_put(canvas, x, post_y(0), INK_SAIL, '+');
}

static void draw_ship(const struct canvas *canvas, int x, int y)
{
    canvas_text(canvas, x, y - 1, INK_SAIL, " |\\  ");
    canvas_text(canvas, x, y, INK_WOOD, "\\___/");
}

void fog_draw(const struct view_context *context, const struct canvas *canvas, int offer)
{
    const struct query_sea sea = query_sea(context->sim);
    const int64_t wins = sea.now.wins;
    const int room = widget_max(1, canvas->width - AHEAD_WIDTH);
    const int last_x = wins < room / POST_GAP ? 1 + (int)wins * POST_GAP : room;
    draw_weather(canvas, last_x + (sea.arrived ? 12 : 6), wins);
    draw_trail(canvas, last_x, wins);
    draw_ship(canvas, last_x + (sea.arrived ? 7 : 2), post_y(wins));
    for (int index = 0; index < SIM_SEA_OFFERS; index++) {
        const struct canvas spot =
            canvas_part(canvas, last_x + 17 + index * OFFER_GAP, 1 + 2 * index, 7, 1);
        const unsigned ink = sea.arrived ? INK_NEW : INK_PLAIN;
        canvas_printf(&spot, 0, 0, ink, " _/%c\\_ ", '1' + index);
        if (index == offer)
            canvas_flag(&spot, 1, 0, 5, INK_REVERSE);
        view_click_area(context, &spot, index);
    }
}
