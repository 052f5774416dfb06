/* Statistics: the whole game in figures, the latest runs, and the best time at each port. */
#include "query/gate.h"
#include "query/resources.h"
#include "ui/views/views.h"
#include "ui/widget/widget.h"

enum {
    FIGURE_WIDTH = 10,
    NAME_WIDTH = 20,
    LATEST_RUNS = 6,
    TWO_COLUMNS = 110,
    TOTALS_WIDTH = 50,
    HOUR_TICKS = 3600 * SIM_TICKS_PER_S,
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

/* A name and three figures, which may be "". Returns the column after them. */
static int draw_figures(const struct canvas *canvas, int y, unsigned ink, const char *name,
                        const char *const figures[3])
{
    const int room = canvas->width - 3 * FIGURE_WIDTH;
    const int name_width = room < NAME_WIDTH ? room : NAME_WIDTH;
    canvas_fit(canvas, 0, y, name_width + (figures[0][0] == '\0' ? FIGURE_WIDTH : 0), ink, name);
    for (int i = 0; i < 3; i++)
        canvas_right(canvas, name_width + (i + 1) * FIGURE_WIDTH, y, ink, figures[i]);
    return name_width + 3 * FIGURE_WIDTH;
}

static int draw_total(const struct canvas *canvas, int y, const char *name,
                      struct query_line figure)
{
    canvas_text(canvas, 0, y, INK_PLAIN, name);
    canvas_right(canvas, canvas->width < TOTALS_WIDTH ? canvas->width : TOTALS_WIDTH, y, INK_PLAIN,
                 figure.text);
    return y + 1;
}

static int draw_tally(const struct view_context *context, const struct canvas *canvas, int y,
                      const char *name, enum pack_kind kind)
{
    int had = 0;
    PACK_EACH (context->pack, kind, thing)
        had += query_first_tick(context->sim, thing) != SIM_NEVER;
    return had == 0 ? y
                    : draw_total(canvas, y, name,
                                 query_line("%d of %d", had, pack_count(context->pack, kind)));
}

static int draw_totals(const struct view_context *context, const struct canvas *canvas, int y)
{
    const struct sim *sim = context->sim;
    int64_t automatic = 0;
    for (int thing = 0; thing < context->pack->first[PACK_ENDING + 1]; thing++)
        automatic += query_automatic(sim, thing);
    widget_rule(canvas, y++, "In all");
    y = draw_total(canvas, y, "Time", query_line("%s", query_rough(query_tick(sim)).text));
    y = draw_total(
        canvas, y, "Cranks",
        query_line("%s",
                   query_count_text(query_count(sim, context->pack->first[PACK_CRANK])).text));
    y = draw_total(canvas, y, "Bought for you", query_line("%s", query_count_text(automatic).text));
    y = draw_tally(context, canvas, y, "Generators tried", PACK_GENERATOR);
    y = draw_tally(context, canvas, y, "Upgrades tried", PACK_UPGRADE);
    y = draw_tally(context, canvas, y, "Achievements", PACK_ACHIEVEMENT);
    y = draw_tally(context, canvas, y, "Entries in the day book", PACK_STORY);
    return draw_tally(context, canvas, y, "Endings", PACK_ENDING);
}

static int draw_goods(const struct view_context *context, const struct canvas *canvas, int y)
{
    const struct sim *sim = context->sim;
    widget_rule(canvas, y++, "Goods");
    draw_figures(canvas, y++, INK_DIM, "", (const char *const[]){"a second", "made", "ever"});
    PACK_EACH (context->pack, PACK_RESOURCE, resource) {
        const struct query_holding holding = query_holding(sim, resource);
        if (!query_seen(sim, resource))
            continue;
        const struct num_text income = view_rate(context, holding.income);
        const struct num_text made = view_held(context, query_made(sim, resource));
        const struct num_text ever = view_held(context, query_ever(sim, resource));
        draw_figures(
            canvas, y++, INK_PLAIN, query_title(sim, resource),
            (const char *const[]){holding.rises ? income.text : "-", made.text, ever.text});
    }
    return y;
}

static struct duration_text best_text(int64_t ticks)
{
    return ticks == SIM_NEVER ? (struct duration_text){"-"} : query_rough(ticks);
}

static int draw_bests(const struct view_context *context, const struct canvas *canvas, int y)
{
    const struct sim *sim = context->sim;
    const int top = y;
    for (int thing = context->pack->first[PACK_PORT]; thing < context->pack->first[PACK_LAYER + 1];
         thing++) {
        const enum pack_kind kind = context->pack->things[thing].kind;
        const int64_t times = query_times_run(sim, thing);
        if ((kind != PACK_PORT && kind != PACK_LAYER) || times == 0)
            continue;
        if (y == top) {
            widget_rule(canvas, y++, "Best times");
            draw_figures(canvas, y++, INK_DIM, "", (const char *const[]){"", "runs", "best"});
        }
        const struct num_text runs = query_count_text(times);
        const struct duration_text best = best_text(query_best_ticks(sim, thing));
        draw_figures(canvas, y++, INK_PLAIN, query_title(sim, thing),
                     (const char *const[]){"", runs.text, best.text});
    }
    return y == top ? y : y + 1;
}

static struct query_line result_words(const struct view_context *context, const struct sim_run *run)
{
    const struct pack_thing *it = &context->pack->things[run->thing];
    if (it->kind == PACK_PORT)
        return run->won ? query_line("won")
                        : query_line("lost, %d%%", query_percent(num_to_double(run->gain)));
    if (it->layer.gives == PACK_NONE)
        return query_line("-");
    return query_line("+%s", view_held(context, run->gain).text);
}

/* The present run as it would stand if it were ended now, or with no `thing` if it cannot be. */
static struct sim_run present_run(const struct view_context *context)
{
    struct sim_run run = {.thing = PACK_NONE, .length_ticks = query_age_ticks(context->sim)};
    PACK_EACH (context->pack, PACK_LAYER, layer) {
        struct query_reset reset;
        query_reset(context->sim, layer, &reset);
        if (run.thing == PACK_NONE && reset.allowed && reset.gives != PACK_NONE &&
            query_here(context->sim) == PACK_NONE) {
            run.thing = layer;
            run.gain = reset.gain;
        }
    }
    return run;
}

/* The figure by which runs of unlike lengths are compared. */
static struct num_text hourly_text(const struct view_context *context, const struct sim_run *run)
{
    const struct pack_thing *it =
        run->thing == PACK_NONE ? NULL : &context->pack->things[run->thing];
    if (it == NULL || it->kind != PACK_LAYER || it->layer.gives == PACK_NONE ||
        run->length_ticks == 0)
        return (struct num_text){"-"};
    return view_rate(context, num_div(num_mul(run->gain, num_from_int(HOUR_TICKS)),
                                      num_from_int(run->length_ticks)));
}

/* A narrow screen keeps the name and gives up the last figure. */
static int draw_run_figures(const struct canvas *canvas, int y, unsigned ink, const char *name,
                            const char *const figures[3])
{
    if (canvas->width >= NAME_WIDTH + 3 * FIGURE_WIDTH)
        return draw_figures(canvas, y, ink, name, figures);
    return draw_figures(canvas, y, ink, name, (const char *const[]){"", figures[0], figures[1]});
}

static void draw_run(const struct view_context *context, const struct canvas *canvas, int y,
                     const struct sim_run *run, bool present, int64_t longest_ticks)
{
    const int64_t ticks = run->length_ticks;
    const struct duration_text length = query_rough(ticks - ticks % SIM_TICKS_PER_S);
    const struct query_line result =
        run->thing == PACK_NONE ? query_line("-") : result_words(context, run);
    const struct num_text hourly = hourly_text(context, run);
    const int x =
        2 + draw_run_figures(canvas, y, present ? INK_BOLD : INK_PLAIN,
                             present ? "This one, so far" : query_title(context->sim, run->thing),
                             (const char *const[]){length.text, result.text, hourly.text});
    const bool voyage = !present && context->pack->things[run->thing].kind == PACK_PORT;
    canvas_fill(canvas, x, y, 1 + (int)((canvas->width - x - 1) * ticks / longest_ticks), 1,
                voyage ? INK_WATER : INK_SILT, (char)(voyage ? '~' : '='));
}

/* Newest first, counting the present one as 0, from the `first` for at most `most`. */
static int draw_runs(const struct view_context *context, const struct canvas *canvas, int y,
                     int first, int most)
{
    const struct sim *sim = context->sim;
    int count = 0;
    const struct sim_run *runs = query_runs(sim, &count);
    int64_t longest_ticks = query_age_ticks(sim) + 1;
    for (int i = 0; i < count; i++)
        longest_ticks = runs[i].length_ticks > longest_ticks ? runs[i].length_ticks : longest_ticks;
    if (first > count)
        return y;
    widget_rule(canvas, y++, first == 0 ? "The latest runs" : "Earlier runs");
    draw_run_figures(canvas, y++, INK_DIM, "",
                     (const char *const[]){"length", "result", "an hour"});
    const struct sim_run present = present_run(context);
    for (int i = count - first; i >= 0 && i > count - first - most; i--)
        draw_run(context, canvas, y++, i == count ? &present : &runs[i], i == count, longest_ticks);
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
    const int runs_end = draw_runs(context, &right, y, 0, two ? SIM_RUNS_MAX + 1 : LATEST_RUNS);
    int end = draw_totals(context, &left, two ? y : runs_end + 1) + 1;
    end = draw_goods(context, &left, end) + 1;
    end = draw_bests(context, &left, end);
    return two ? widget_max(end, runs_end)
               : draw_runs(context, &right, end, LATEST_RUNS, SIM_RUNS_MAX);
}

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    const struct canvas inside = canvas_part(canvas, 1, 0, canvas->width - 1, canvas->height);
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
