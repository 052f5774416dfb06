/* The live page of both loops: their rates, and a bar for each recent cycle. */
#include "loop/clock.h"
#include "ui/screen/meters.h"
#include "ui/views/views.h"
#include "ui/widget/widget.h"

enum {
    REDRAW_MS = 1000, /* each takes about 600 bytes */
    PARTS = 4,
    BUSY_COLUMNS = 9,
    FIGURE_ROWS = 4,
};

static const struct {
    const char *name;
    char letter;
    enum ink ink;
} parts[PARTS] = {
    {"tick", 'T', INK_TICK},
    {"frame", 'F', INK_FRAME},
    {"tasks", 'K', INK_TASKS},
    {"sleep", '.', INK_SLEEP},
};

static double as_ms(int64_t length_ns)
{
    return (double)length_ns / (double)LOOP_MS;
}

/* The whole width is the cycle's budget. Work is a hundredth of that as a rule, so whatever did
 * more than read the clock gets a cell at least. */
static void draw_cycle(const struct canvas *row, const struct loop_stats *stats, bool ticks)
{
    const int64_t lengths_ns[PARTS] = {stats->ticks.length_ns, stats->frame.length_ns,
                                       stats->tasks.length_ns, stats->slept_ns};
    const int64_t least_ns[PARTS] = {ticks && stats->steps > 0 ? 0 : INT64_MAX, 5000, 20000, 20000};
    const int64_t whole_ns =
        stats->cycle.length_ns > stats->budget_ns ? stats->cycle.length_ns : stats->budget_ns;
    const struct canvas bar = canvas_part(row, 0, 0, row->width - BUSY_COLUMNS, 1);
    int x = 0;
    int64_t passed_ns = 0;
    for (int part = 0; part < PARTS && whole_ns > 0; part++) {
        passed_ns += lengths_ns[part];
        int end_x = (int)((double)passed_ns / (double)whole_ns * bar.width + 0.5);
        if (end_x <= x)
            end_x = x + (lengths_ns[part] >= least_ns[part]);
        canvas_fill(&bar, x, 0, end_x - x, 1, parts[part].ink, parts[part].letter);
        x = end_x;
    }
    canvas_printf(row, bar.width, 0, INK_DIM, "%6.2f ms", as_ms(passed_ns - stats->slept_ns));
}

static void draw_update_figures(const struct canvas *pane, const struct loop_stats *stats)
{
    const int x = canvas_text(pane, 0, 0, INK_TITLE, "Update");
    canvas_printf(pane, x, 0, INK_PLAIN, "  %.1f TPS of %.0f", stats->tps, stats->target_tps);
    canvas_printf(pane, 0, 1, INK_PLAIN, "lag %.1f ms, panics %lld, jumps %lld",
                  as_ms(stats->lag_ns), (long long)stats->panics, (long long)stats->lag_jumps);
}

static void draw_screen_figures(const struct canvas *pane, const struct loop_stats *stats)
{
    const int x = canvas_text(pane, 0, 0, INK_TITLE, "Screen");
    canvas_printf(pane, x, 0, INK_PLAIN, "  %.1f FPS of %.0f", stats->fps,
                  stats->budget_ns > 0 ? 1000 / as_ms(stats->budget_ns) : 0);
    canvas_printf(pane, 0, 1, INK_PLAIN, "possible %.0f FPS", stats->possible_fps);
}

static void draw_loop(const struct canvas *pane, const struct loop_history *history, bool is_update)
{
    const struct loop_stats *latest = history != NULL ? loop_history_at(history, 0) : NULL;
    if (latest == NULL)
        return;
    if (is_update)
        draw_update_figures(pane, latest);
    else
        draw_screen_figures(pane, latest);
    int y = 2;
    if (pane->height > FIGURE_ROWS + 1) {
        canvas_printf(pane, 0, y, INK_DIM, "cycle %lld, budget %.1f ms", (long long)latest->number,
                      as_ms(latest->budget_ns));
        canvas_right(pane, pane->width, y++, INK_DIM, "busy");
    }
    for (int age = 0; y < pane->height && loop_history_at(history, age) != NULL; age++) {
        const struct canvas row = canvas_part(pane, 0, y++, pane->width, 1);
        draw_cycle(&row, loop_history_at(history, age), is_update);
    }
}

static void draw_legend(const struct canvas *canvas, int y)
{
    int x = 0;
    for (int part = 0; part < PARTS; part++) {
        canvas_put(canvas, x, y, parts[part].ink, parts[part].letter);
        x = canvas_text(canvas, x + 2, y, INK_PLAIN, parts[part].name) + 2;
    }
    if (canvas->width >= VIEW_NARROW)
        canvas_right(canvas, canvas->width, y, INK_DIM, "a row is a cycle, newest first");
}

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    (void)state;
    const struct meters *meters = context->frame->meters;
    if (query_paused(context->sim) && !context->frame->resting)
        view_redraw_at_ms(context, context->frame->now_ms + REDRAW_MS);
    if (meters == NULL)
        return;
    const struct canvas inside = widget_inset(canvas, 1);
    const int height = inside.height - (inside.height > FIGURE_ROWS);
    const int half = canvas->width >= VIEW_NARROW ? (inside.width - 3) / 2 : 0;
    const struct canvas update = half > 0 ? canvas_part(&inside, 0, 0, half, height)
                                          : canvas_part(&inside, 0, 0, inside.width, height / 2);
    const struct canvas screen =
        half > 0 ? canvas_part(&inside, inside.width - half, 0, half, height)
                 : canvas_part(&inside, 0, height / 2, inside.width, height - height / 2);
    draw_loop(&update, meters->update, true);
    draw_loop(&screen, meters->screen, false);
    draw_legend(&inside, height);
}

static bool act(void *state, const struct view_context *context, enum action action)
{
    (void)state;
    if (action != ACTION_MORE && action != ACTION_LESS)
        return false;
    const int steps = action == ACTION_MORE ? 1 : -1;
    view_request(context, SCREEN_SETTING, settings_info(SETTINGS_FPS)->name,
                 settings_step(context->frame->settings, SETTINGS_FPS, steps).text);
    return true;
}

static void hints(const void *state, const struct view_context *context, struct view_hints *hints)
{
    (void)state;
    (void)context;
    view_hint(hints, ACTION_MORE, "more FPS");
    view_hint(hints, ACTION_LESS, "fewer");
}

const struct view loops_view = {
    .name = "loop",
    .title = "The loops",
    .help = "Two loops run side by side. Update ticks the rules 20 times a second and does tasks "
            "such as saving; Screen draws. Each row is one cycle, as wide as its budget. The frame "
            "rate changes smoothness only.",
    .page = true,
    .tall = true,
    .opens = ACTION_LOOP,
    .draw = draw,
    .act = act,
    .hints = hints,
};
