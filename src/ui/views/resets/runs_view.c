/* Statistics: the whole game in figures, the latest runs, and the best time at each port. */
#include "describe/resets/runs.h"
#include "query/world/gate.h"
#include "ui/views/views.h"
#include "ui/widget/panes.h"
#include "ui/widget/rows.h"
#include "ui/widget/widget.h"

enum {
    FIGURE_WIDTH = 10,
    NAME_WIDTH = 20,
    NAME_WIDE = 28,
    LATEST_RUNS = 6,
    TWO_COLUMNS = 110,
    TOTALS_WIDTH = 50,
    SHOWN_AFTER_TICKS = 600 * SIM_TICKS_PER_S,
};

/* A pack without resets has no runs, but has its totals. */
static bool shown(const struct view_context *context)
{
    int count = 0;
    (void)query_runs(context->sim, &count);
    return count > 0 || (pack_count(context->pack, PACK_LAYER) == 0 &&
                         query_tick(context->sim) >= SHOWN_AFTER_TICKS);
}

/* Returns the column after the figures. A narrow screen gives up the last figure of a run. */
static int draw_figures(const struct canvas *canvas, int y, unsigned ink, const char *name,
                        const struct describe_figures *line, enum describe_table table)
{
    const int room = canvas->width - DESCRIBE_FIGURES * FIGURE_WIDTH;
    const int name_width = widget_min(room, room >= 2 * NAME_WIDE ? NAME_WIDE : NAME_WIDTH);
    const int skipped = table == DESCRIBE_RUNS && room < NAME_WIDTH;
    const bool spreads = skipped || line->figures[0][0] == '\0';
    canvas_fit(canvas, 0, y, name_width + (spreads ? FIGURE_WIDTH : 0), ink, name);
    for (int i = skipped; i < DESCRIBE_FIGURES; i++)
        canvas_right(canvas, name_width + (i + 1) * FIGURE_WIDTH, y, ink,
                     line->figures[i - skipped]);
    return name_width + DESCRIBE_FIGURES * FIGURE_WIDTH;
}

static int draw_totals(const struct view_context *context, const struct canvas *canvas, int y)
{
    struct rows rows = {0};
    describe_totals(context->sim, &rows);
    widget_rule(canvas, y++, "In all");
    for (int i = 0; i < rows.count; i++, y++) {
        canvas_text(canvas, 0, y, INK_PLAIN, rows.items[i].label);
        canvas_right(canvas, widget_min(canvas->width, TOTALS_WIDTH), y, INK_PLAIN,
                     rows.items[i].text);
    }
    rows_free(&rows);
    return y;
}

/* Draws at most `most` lines of a table from line `first`. A run has a bar of its length. */
static int draw_table(const struct view_context *context, const struct canvas *canvas, int y,
                      enum describe_table table, int first, int most)
{
    const struct describe_context words = view_describe(context);
    const struct describe_figures *head = describe_table_head(table);
    struct describe_figures line;
    int64_t longest_ticks = query_age_ticks(context->sim) + 1;
    int count = 0;
    const struct sim_run *runs = query_runs(context->sim, &count);
    for (int i = 0; i < count; i++)
        longest_ticks = runs[i].length_ticks > longest_ticks ? runs[i].length_ticks : longest_ticks;
    for (int at = first, i = 0; i < most && describe_table_next(&words, table, &at, &line); i++) {
        if (i == 0) {
            widget_rule(canvas, y++, first == 0 ? head->name : "Earlier runs");
            draw_figures(canvas, y++, INK_DIM, "", head, table);
        }
        const bool present = line.thing == PACK_NONE;
        const bool voyage = !present && context->pack->things[line.thing].kind == PACK_PORT;
        const int x =
            2 + draw_figures(canvas, y, present ? INK_BOLD : INK_PLAIN, line.name, &line, table);
        if (table == DESCRIBE_RUNS)
            canvas_fill(canvas, x, y,
                        1 + (int)((canvas->width - x - 1) * line.ticks / longest_ticks), 1,
                        voyage ? INK_WATER : INK_SILT, (char)(voyage ? '~' : '='));
        y++;
    }
    return y;
}

static int draw_page(const void *data, const struct canvas *canvas, int y)
{
    const struct view_context *context = data;
    const bool two = canvas->width >= TWO_COLUMNS;
    const int split = two ? TOTALS_WIDTH + 3 : 0;
    const struct canvas left =
        canvas_part(canvas, 0, 0, two ? TOTALS_WIDTH : canvas->width, canvas->height);
    const struct canvas right =
        canvas_part(canvas, split, 0, canvas->width - split, canvas->height);
    const int runs_end =
        draw_table(context, &right, y, DESCRIBE_RUNS, 0, two ? SIM_RUNS_MAX + 1 : LATEST_RUNS);
    int end = draw_totals(context, &left, two ? y : runs_end + 1) + 1;
    const int goods_end = draw_table(context, &left, end, DESCRIBE_GOODS, 0, PACK_THINGS_MAX) + 1;
    end = draw_table(context, &left, goods_end, DESCRIBE_BESTS, 0, PACK_THINGS_MAX);
    end += end > goods_end;
    return two ? widget_max(end, runs_end)
               : draw_table(context, &right, end, DESCRIBE_RUNS, LATEST_RUNS, SIM_RUNS_MAX);
}

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    const struct canvas nowhere = canvas_part(canvas, 0, 0, canvas->width - 3, 0);
    const struct canvas room =
        panes_above_picture(context, canvas, draw_page(context, &nowhere, 0));
    const struct canvas inside = canvas_part(&room, 1, 0, room.width - 1, room.height);
    widget_page(state, &inside, draw_page, context);
}

static bool act(void *state, const struct view_context *context, enum action action)
{
    (void)context;
    return widget_scroll_act(state, action);
}

static void hints(const void *state, const struct view_context *context, struct view_hints *out)
{
    (void)state;
    (void)context;
    view_hint(out, ACTION_DOWN, "scroll");
}

const struct view runs_view = {
    .name = "runs",
    .title = "Runs",
    .help = "The game in figures: totals, the best time for each reset and port, and the latest "
            "runs with what each gained, in all and by the hour.",
    .state_bytes = sizeof(struct widget_scroll),
    .tall = true,
    .shown = shown,
    .draw = draw,
    .act = act,
    .hints = hints,
};
