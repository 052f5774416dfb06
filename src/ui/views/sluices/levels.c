/* The levels of the sea and the ponds, as curves over the tide. */
#include <math.h>

#include "ui/views/sluices/parts.h"

enum {
    LEGEND_WIDTH = 13,  /* that leaves it no margin */
    ALL_CURVES_ROWS = 7 /* with fewer, only the two sides of the cursor's gate are drawn */
};

struct sluice_range sluice_range(const struct sluice_editor *editor)
{
    const struct water_site *site = &editor->waters.site;
    struct sluice_range range = {0, 1};
    for (int step = 0; step < site->steps; step++)
        for (int body = WATER_SEA; body < site->pond_count; body++)
            range.high_ft = fmax(range.high_ft, sluice_level_ft(editor, body, step));
    return range;
}

double sluice_level_ft(const struct sluice_editor *editor, int body, double phase)
{
    const struct water_site *site = &editor->waters.site;
    const double wrapped = phase + site->steps;
    const int step = (int)wrapped;
    const struct water_cycle *cycle = &editor->draft.cycle;
    const double from_ft = sluice_trial_level_ft(site, cycle, body, step % site->steps);
    const double to_ft = sluice_trial_level_ft(site, cycle, body, (step + 1) % site->steps);
    return from_ft + (to_ft - from_ft) * (wrapped - step);
}

unsigned sluice_body_ink(int body)
{
    static const unsigned inks[1 + PACK_PLACE_PONDS_MAX] = {INK_WATER, INK_LEAF, INK_SUN, INK_MOON,
                                                            INK_SILT};
    return inks[body + 1];
}

unsigned sluice_setting_ink(char setting)
{
    return setting == WATER_FREE    ? INK_WATER
           : setting == WATER_WHEEL ? INK_BRASS | INK_BOLD
           : setting == WATER_PUMP  ? INK_FIRE | INK_BOLD
                                    : INK_DIM;
}

/* A share of the canvas's height, in thirds of a row. */
static int thirds_of(const struct canvas *canvas, double share)
{
    return (int)(share * (canvas->height * 3 - 1) + 0.5);
}

/* A pond is a line. The sea is filled in under its line, so the two differ without colour. */
static void draw_curve(const struct sluice_editor *editor, const struct sluice_grid *grid,
                       const struct canvas *canvas, int body)
{
    static const char thirds[] = "_-\"";
    const struct sluice_range range = sluice_range(editor);
    const int middle = (grid->pitch - 1) / 2;
    for (int x = 0; x < grid->count * grid->pitch; x++) {
        const double phase = grid->first + (double)(x - middle) / grid->pitch;
        const double share = sluice_level_ft(editor, body, phase) / range.high_ft;
        const int height = thirds_of(canvas, share);
        const int y = canvas->height - 1 - height / 3;
        const unsigned ink = sluice_body_ink(body);
        if (body != WATER_SEA) {
            canvas_put(canvas, grid->left + x, y, ink | INK_BOLD, thirds[height % 3]);
            continue;
        }
        canvas_put(canvas, grid->left + x, y, ink, height % 3 == 2 ? ':' : height % 3 ? '.' : ' ');
        canvas_fill(canvas, grid->left + x, y + 1, 1, canvas->height, ink, ':');
        if (height == 0)
            canvas_put(canvas, grid->left + x, y, ink, '.');
    }
}

static void draw_legend(const struct sluice_grid *grid, const struct canvas *canvas, int y,
                        int body, const char *name, char mark)
{
    const int x =
        canvas_printf(canvas, grid->left > LEGEND_WIDTH, y, sluice_body_ink(body), "(%c)", mark);
    canvas_fit(canvas, x + 1, y, grid->left - x - 2, sluice_body_ink(body), name);
}

/* Where there are several ponds, each has a mark along its line, and beside its name. */
static void draw_marks(const struct sluice_editor *editor, const struct sluice_grid *grid,
                       const struct canvas *canvas, int pond, char mark)
{
    const double high_ft = sluice_range(editor).high_ft;
    for (int step = grid->first + pond; step < grid->first + grid->count;
         step += PACK_PLACE_PONDS_MAX)
        canvas_put(canvas, sluice_grid_x(grid, step) + (grid->pitch - 1) / 2,
                   canvas->height - 1 -
                       thirds_of(canvas, sluice_level_ft(editor, pond, step) / high_ft) / 3,
                   sluice_body_ink(pond) | INK_BOLD, mark);
}

void sluice_draw_levels(const struct sluice_editor *editor, const struct sluice_grid *grid,
                        const struct canvas *canvas)
{
    static const char marks[PACK_PLACE_PONDS_MAX] = {'o', 'x', '+', 's'};
    const struct water_site *site = &editor->waters.site;
    const struct water_gate *gate = &site->gates[editor->cursor.gate];
    const bool all = canvas->height >= ALL_CURVES_ROWS;
    const bool several =
        all ? site->pond_count > 1 : gate->from != WATER_SEA && gate->to != WATER_SEA;
    int y = canvas->height - 1;
    if (canvas->height == 0)
        return;
    canvas_fill(canvas, sluice_grid_x(grid, editor->cursor.step) + (grid->pitch - 1) / 2, 0, 1,
                canvas->height, INK_BORDER, '|');
    draw_curve(editor, grid, canvas, WATER_SEA);
    draw_legend(grid, canvas, y, WATER_SEA, "Sea", ':');
    /* The two sides of the cursor's gate come last, so that nothing hides them. */
    for (int i = all ? 0 : site->pond_count; i < 2 * site->pond_count; i++) {
        const int pond = i % site->pond_count;
        if ((pond == gate->from || pond == gate->to) != (i >= site->pond_count))
            continue;
        draw_curve(editor, grid, canvas, pond);
        if (several)
            draw_marks(editor, grid, canvas, pond, marks[pond]);
        y--;
        draw_legend(grid, canvas, all ? canvas->height - 2 - pond : y, pond,
                    editor->waters.ponds[pond], (char)(several ? marks[pond] : '-'));
    }
    if (y > 0)
        canvas_right(canvas, grid->left - 1, 0, INK_DIM,
                     query_line("%.0f ft", sluice_range(editor).high_ft).text);
}
