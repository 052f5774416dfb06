/* Shares the editor's canvas among its parts. */
#include "base/checksum.h"
#include "ui/views/sluices/parts.h"

enum {
    TIGHT_LABEL_WIDTH = 10,
    LABEL_WIDTH = 13,
    LABEL_WIDTH_MAX = 20,
    TIGHT_PANE_WIDTH = 22,
    TIGHT_WIDTH = 58, /* from which a pane stands beside the table, if rows are short */
    TIGHT_ROWS = 19,
    PANE_WIDTH_MIN = 29,
    PANE_WIDTH_MAX = 56,
    PITCH_MAX = 14,
    SECTION_ROWS_MAX = 23,
    BEAT_MS = 750,
    RESTING_BEAT_MS = 4000,
    PART_PCT = 10, /* the water is redrawn for each such part of a step */
};

struct shares {
    int section;
    int levels;
    int table;
    int power;
    int gap; /* above and below the table */
};

static struct query_line lesson(const struct sluice_editor *editor,
                                const struct view_context *context)
{
    if (!editor->teaches)
        return (struct query_line){0};
    if (editor->draft.pace > editor->running.pace)
        return query_line("That is faster. Press %s to set the gates, or look for more.",
                          action_key(context->keys, ACTION_COMMIT).text);
    return describe_lesson(&editor->waters, &editor->draft);
}

static struct sluice_grid plan_grid(const struct sluice_editor *editor, int width)
{
    const int steps = editor->waters.site.steps;
    struct sluice_grid grid = {.left = widget_clamp(width / 5, LABEL_WIDTH, LABEL_WIDTH_MAX)};
    if (width - 2 * steps >= TIGHT_LABEL_WIDTH)
        grid.left = widget_min(grid.left, width - 2 * steps);
    grid.left = widget_clamp(width - steps, widget_min(width / 3, 6), grid.left);
    grid.pitch = widget_clamp((width - grid.left) / steps, 1, PITCH_MAX);
    grid.count = widget_clamp(width - grid.left, 1, steps);
    grid.first = widget_clamp(editor->cursor.step - grid.count / 2, 0, steps - grid.count);
    grid.left = widget_clamp(width - grid.count * grid.pitch, grid.left, LABEL_WIDTH_MAX);
    return grid;
}

/* Rows go first to the table, and then to the least that each other part needs, and then round. */
static struct shares share_rows(const struct water_site *site, int rows)
{
    struct shares shares = {.table = widget_clamp(rows, 1, site->gate_count)};
    const int power_most = site->load_count > 0 ? widget_max(site->load_count + 2, 5) : 7;
    int left = widget_max(rows - shares.table, 0);
    shares.power = widget_min(left, 2);
    left -= shares.power;
    const int beyond = left >= SLUICE_SECTION_ROWS_MIN ? left - SLUICE_SECTION_ROWS_MIN : left;
    shares.levels = beyond >= 2 ? widget_min(beyond, 3) : 0;
    left -= shares.levels;
    shares.section = left >= SLUICE_SECTION_ROWS_MIN ? widget_min(left, 7) : 0;
    left -= shares.section;
    shares.gap = left >= 8;
    left -= 2 * shares.gap;
    for (int turn = 0; left > 0; turn++) {
        int *part = turn % 4 == 0   ? &shares.power
                    : turn % 4 == 2 ? &shares.levels
                                    : &shares.section;
        if ((part == &shares.power && shares.power >= power_most) ||
            (part == &shares.section && (*part == 0 || *part >= SECTION_ROWS_MAX)))
            continue;
        ++*part;
        left--;
    }
    return shares;
}

static void draw_charts(const struct sluice_editor *editor, const struct view_context *context,
                        const struct canvas *canvas, const struct sluice_grid *grid,
                        const struct shares *shares)
{
    const struct canvas levels = canvas_part(canvas, 0, 0, canvas->width, shares->levels);
    const struct canvas table =
        canvas_part(canvas, 0, levels.height + shares->gap, canvas->width, shares->table);
    const struct canvas power = canvas_part(
        canvas, 0, levels.height + table.height + 2 * shares->gap, canvas->width, shares->power);
    for (int step = grid->first; step < grid->first + grid->count; step++) {
        const struct canvas column =
            canvas_part(canvas, sluice_grid_x(grid, step), 0, grid->pitch, canvas->height);
        view_click_area(context, &column, SLUICE_CLICK_STEP + step);
    }
    sluice_draw_levels(editor, grid, &levels);
    sluice_draw_table(editor, context, grid, &table);
    sluice_draw_power(editor, grid, &power);
}

void sluice_editor_draw(struct sluice_editor *editor, const struct view_context *context,
                        const struct canvas *canvas, double phase)
{
    const struct water_site *site = &editor->waters.site;
    const struct query_line taught = lesson(editor, context);
    const bool tight = canvas->width < VIEW_NARROW;
    const bool beside = canvas->height >= 7 &&
                        (!tight || (canvas->width >= TIGHT_WIDTH && canvas->height < TIGHT_ROWS));
    const int pane_width =
        tight ? TIGHT_PANE_WIDTH : widget_clamp(canvas->width / 3, PANE_WIDTH_MIN, PANE_WIDTH_MAX);
    const struct sluice_grid grid =
        plan_grid(editor, canvas->width - (beside ? pane_width + 2 : 0));
    const struct canvas inset = widget_inset(canvas, 1);
    const int lesson_rows = canvas->height >= 14 ? widget_wrap_rows(taught.text, inset.width) : 0;
    const int under_rows = beside ? 0 : canvas->height >= 24 ? 7 : canvas->height >= 9 ? 4 : 2;
    const int head_rows = canvas->height > site->gate_count + under_rows;
    const int rows = canvas->height - lesson_rows - under_rows;
    const struct shares shares = share_rows(site, rows - head_rows);
    const int top = shares.section + head_rows;
    const int chart_width = beside ? sluice_grid_x(&grid, grid.first + grid.count) : canvas->width;
    const struct canvas charts =
        canvas_part(canvas, 0, top, chart_width, widget_max(rows - top, 1));
    const struct canvas head = canvas_part(canvas, 0, shares.section, chart_width, head_rows);
    editor->picture_rows = shares.section;
    editor->pictured = 0;
    sluice_draw_steps(editor, &grid, &head, phase < 0 ? -1 : (int)phase);
    draw_charts(editor, context, &charts, &grid, &shares);
    if (lesson_rows > 0)
        widget_wrap(&inset, canvas->height - lesson_rows, INK_GOAL, taught.text);
    if (beside) {
        const struct canvas side = canvas_part(canvas, chart_width, shares.section,
                                               canvas->width - chart_width, rows - shares.section);
        const struct canvas pane =
            canvas_part(&side, 2, 0, side.width - 2 - (side.width > 36), side.height);
        widget_divider(&side, 0);
        sluice_draw_pane(editor, context, &pane);
        return;
    }
    const int scored = under_rows < 6;
    const struct canvas score = canvas_part(&inset, 0, top + charts.height, inset.width, scored);
    const struct canvas pane =
        canvas_part(&inset, 0, top + charts.height + scored, inset.width, under_rows - scored);
    sluice_draw_score(editor, &score);
    sluice_draw_pane(editor, context, &pane);
}

void sluice_editor_animate(struct sluice_editor *editor, const struct view_context *context,
                           const struct canvas *canvas, double phase)
{
    const struct screen_frame *frame = context->frame;
    struct sluice_moment moment = {.step = editor->cursor.step, .scrubbed = 1};
    if (phase >= 0 && frame->now_ms >= editor->scrub_until_ms) {
        const int part_pct = (int)((phase - (int)phase) * 100);
        moment = (struct sluice_moment){(int)phase, part_pct - part_pct % PART_PCT, 0, 0};
    }
    if (frame->settings->motion && !query_paused(context->sim))
        moment.beat = (int)(frame->now_ms / (frame->resting ? RESTING_BEAT_MS : BEAT_MS) % 5040);
    const uint64_t pictured =
        1 +
        (((uint64_t)moment.beat * 32 + (uint64_t)moment.step) * 100 + (uint64_t)moment.part_pct) *
            2 +
        (uint64_t)moment.scrubbed;
    if (editor->picture_rows == 0 || pictured == editor->pictured)
        return;
    const struct canvas section = canvas_part(canvas, 0, 0, canvas->width, editor->picture_rows);
    sluice_draw_section(editor, &section, &moment);
    editor->pictured = pictured;
}
