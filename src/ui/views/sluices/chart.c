/* The table, with the steps' numbers above it and their power under it. */
#include "ui/views/sluices/parts.h"
#include "ui/widget/list.h"

/* The column of a step's letter. */
static int middle_x(const struct sluice_grid *grid, int step)
{
    return sluice_grid_x(grid, step) + (grid->pitch - 1) / 2;
}

void sluice_draw_steps(const struct sluice_editor *editor, const struct sluice_grid *grid,
                       const struct canvas *canvas, int now)
{
    canvas_fill(canvas, 0, 0, sluice_grid_x(grid, grid->first + grid->count) + 1, 1, INK_DIM, ' ');
    canvas_fit(canvas, 1, 0, grid->left - 2, editor->title != NULL ? INK_NEW : INK_DIM,
               editor->title != NULL ? editor->title : "Step");
    for (int step = grid->first; step < grid->first + grid->count; step++) {
        const unsigned ink =
            (step == editor->cursor.step ? INK_TITLE : INK_DIM) | (step == now ? INK_UNDERLINE : 0);
        const int number = grid->pitch > 2 ? step + 1 : (step + 1) % 10;
        canvas_right(canvas, middle_x(grid, step) + 1, 0, ink, query_line("%d", number).text);
    }
}

static void draw_cell(const struct sluice_editor *editor, const struct view_context *context,
                      const struct canvas *area, struct sluice_cell cell)
{
    const char setting = editor->draft.table.rows[cell.gate][cell.step];
    const bool changed = setting != editor->running.table.rows[cell.gate][cell.step];
    const int x = (area->width - 1) / 2;
    canvas_put(area, x, 0, sluice_setting_ink(setting) | (changed ? INK_UNDERLINE : 0), setting);
    if (changed)
        canvas_put(area, x + 1, 0, INK_NEW, '*');
    view_click_area(context, area,
                    SLUICE_CLICK_CELL + cell.gate * PACK_SLUICE_STEPS_MAX + cell.step);
    if (cell.gate != editor->cursor.gate || cell.step != editor->cursor.step)
        return;
    if (area->width >= 3) {
        canvas_put(area, x - 1, 0, INK_PLAIN, '[');
        canvas_put(area, x + 1, 0, INK_PLAIN, ']');
    }
    canvas_paint(area, widget_max(x - 1, 0), 0, area->width >= 3 ? 3 : 1, INK_TITLE | INK_REVERSE);
    const struct canvas letter = canvas_part(area, x, 0, 1, 1);
    screen_focus(context->screen, &letter, LIST_NONE);
}

void sluice_draw_table(const struct sluice_editor *editor, const struct view_context *context,
                       const struct sluice_grid *grid, const struct canvas *canvas)
{
    const int top = widget_max(editor->cursor.gate - canvas->height + 1, 0);
    for (int y = 0; y < canvas->height && top + y < editor->waters.site.gate_count; y++) {
        const int gate = top + y;
        const struct canvas label = canvas_part(canvas, 0, y, grid->left, 1);
        canvas_fit(&label, 1, 0, grid->left - 2,
                   gate == editor->cursor.gate ? INK_TITLE : INK_PLAIN, editor->waters.gates[gate]);
        view_click_area(context, &label, SLUICE_CLICK_GATE + gate);
        for (int step = grid->first; step < grid->first + grid->count; step++) {
            const struct canvas area =
                canvas_part(canvas, sluice_grid_x(grid, step), y, grid->pitch, 1);
            draw_cell(editor, context, &area, (struct sluice_cell){gate, step});
        }
    }
}

/* One row of the bars, for the power from `low_chp` to `high_chp`. Used power is "#", or "=" where
 * it fills only a part of the row. Spare power is ":", or "." for under half. */
static void draw_band(const struct sluice_editor *editor, const struct sluice_grid *grid,
                      const struct canvas *row, int64_t low_chp, int64_t high_chp)
{
    const struct water_cycle *cycle = &editor->draft.cycle;
    const int64_t half_chp = (low_chp + high_chp) / 2;
    const bool has_works = editor->waters.site.load_count > 0;
    for (int step = grid->first; step < grid->first + grid->count; step++) {
        const int64_t used_chp = cycle->used_chp[step];
        const int64_t power_chp = cycle->power_chp[step];
        const char used = used_chp >= high_chp ? '#' : has_works || used_chp > half_chp ? '=' : '_';
        const char spare = power_chp > half_chp ? ':' : '.';
        const int width = grid->pitch > 9   ? 7
                          : grid->pitch > 6 ? 5
                          : grid->pitch > 3 ? 3
                                            : widget_max(grid->pitch - 1, 1);
        const int x = middle_x(grid, step) - width / 2;
        if (power_chp > low_chp)
            canvas_fill(row, x, 0, width, 1, used_chp > low_chp ? INK_BRASS : INK_DIM,
                        used_chp > low_chp ? used : spare);
    }
}

/* The top of a row is the threshold of a work, or of several if rows are few. */
static int64_t draw_works(const struct sluice_editor *editor, const struct sluice_grid *grid,
                          const struct canvas *canvas, int rows)
{
    const struct water_site *site = &editor->waters.site;
    int64_t sum_chp = 0;
    for (int i = 0, work = 0; i < rows; i++) {
        const struct canvas row = canvas_part(canvas, 0, canvas->height - 1 - i, canvas->width, 1);
        const int64_t low_chp = sum_chp;
        const int first = work;
        for (; work < (i + 1) * site->load_count / rows; work++)
            sum_chp += (int64_t)site->loads_hp[work] * WATER_CHP_PER_HP;
        const int x = canvas_right(&row, grid->left - 1, 0, INK_DIM,
                                   query_line("%d", (int)(sum_chp / WATER_CHP_PER_HP)).text);
        canvas_fit(&row, 1, 0, x - 2,
                   editor->draft.cycle.turning[editor->cursor.step] >= work ? INK_BRASS : INK_DIM,
                   work - first == 1 ? editor->waters.works[first]
                                     : query_line("%s%d-%d",
                                                  x > 10  ? "Works "
                                                  : x > 9 ? "Work "
                                                          : "",
                                                  first + 1, work)
                                           .text);
        for (int step = grid->first; step < grid->first + grid->count; step++)
            canvas_put(&row, middle_x(grid, step), 0, INK_BORDER, '-');
        draw_band(editor, grid, &row, low_chp, sum_chp);
    }
    return sum_chp;
}

static void draw_figures(const struct sluice_editor *editor, const struct sluice_grid *grid,
                         const struct canvas *row)
{
    canvas_fit(row, 1, 0, grid->left - 2, INK_DIM, "Power, hp");
    for (int step = grid->first; step < grid->first + grid->count; step++) {
        const int tenths = (int)(editor->draft.cycle.power_chp[step] * 10 / WATER_CHP_PER_HP);
        const bool exact = grid->pitch > 3 && tenths < 100;
        const struct query_line figure = exact ? query_line("%d.%d", tenths / 10, tenths % 10)
                                         : tenths < 10 ? query_line(".%d", tenths)
                                                       : query_line("%d", tenths / 10);
        if (tenths > 0 && canvas_columns(figure.text) <= grid->pitch)
            canvas_right(row, middle_x(grid, step) + 1 + exact, 0,
                         step == editor->cursor.step ? INK_TITLE : INK_DIM, figure.text);
    }
}

void sluice_draw_power(const struct sluice_editor *editor, const struct sluice_grid *grid,
                       const struct canvas *canvas)
{
    const struct water_site *site = &editor->waters.site;
    const int height = canvas->height - (canvas->height > 2);
    const struct canvas bars = canvas_part(canvas, 0, 0, canvas->width, height);
    const struct canvas figures = widget_below(canvas, height);
    const int work_rows = widget_min(site->load_count, height);
    const int64_t base_chp = draw_works(editor, grid, &bars, work_rows);
    const int rows = height - work_rows;
    int64_t most_chp = base_chp + WATER_CHP_PER_HP;
    for (int step = 0; step < site->steps; step++)
        if (editor->draft.cycle.power_chp[step] > most_chp)
            most_chp = editor->draft.cycle.power_chp[step];
    for (int i = 0; i < rows; i++) {
        const struct canvas row = canvas_part(&bars, 0, rows - 1 - i, bars.width, 1);
        draw_band(editor, grid, &row, base_chp + (most_chp - base_chp) * i / rows,
                  base_chp + (most_chp - base_chp) * (i + 1) / rows);
    }
    if (rows > 0 && (work_rows > 0 || figures.height == 0))
        canvas_fit(&bars, 1, rows - 1, grid->left - 2, INK_DIM, work_rows > 0 ? "Spare" : "Power");
    draw_figures(editor, grid, &figures);
}
