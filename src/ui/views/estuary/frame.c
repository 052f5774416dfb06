/* What stands around every part of the estuary's page: its tabs and the times. */
#include "ui/views/estuary/parts.h"

enum {
    FULL_ROWS = 15, /* below this, only the tabs and the time are drawn */
    ROOMY_COLUMNS = 96,
    PAR_MARK = ESTUARY_GOLD + 1,
};

static const unsigned medal_inks[] = {INK_PLAIN, INK_WOOD, INK_SALT, INK_SUN};

unsigned estuary_medal_ink(int64_t par_ticks, int64_t ticks)
{
    return ticks < par_ticks ? INK_NEW : medal_inks[estuary_medal(par_ticks, ticks)];
}

/* Returns the column after them. A `brief` row names only the present one. */
static int draw_tabs(const struct estuary_page *page, const struct view_context *context,
                     const struct canvas *row, bool brief)
{
    const struct view *parts[ESTUARY_PARTS_MAX];
    const int count = estuary_page_parts(page, context, parts);
    int x = 0;
    for (int i = 0; i < count; i++) {
        const enum action action = (enum action)(ACTION_TAB_1 + i);
        const bool present = parts[i] == page->part;
        const unsigned ink = present ? INK_TITLE : INK_PLAIN;
        const int from_x = x;
        x = canvas_text(row, x, 0, ink, present ? "[" : " ");
        x = canvas_text(row, x, 0, present ? ink : INK_KEY, action_key(context->keys, action).text);
        if (present || !brief)
            x = canvas_printf(row, x, 0, ink, " %s%s", parts[i]->title, present ? "]" : " ");
        const struct canvas tab = canvas_part(row, from_x, 0, x - from_x, row->height);
        if (row->height > 0)
            view_button(context, &tab, action);
    }
    return x;
}

/* "3h15m21s", so that all four marks fit 80 columns. */
static struct query_line squeezed(struct query_line time)
{
    char *to = time.text;
    for (const char *from = time.text; *from != '\0'; from++)
        if (*from != ' ')
            *to++ = *from;
    *to = '\0';
    return time;
}

/* A mark is a medal, or par after them. */
static struct query_line mark_words(int64_t par_ticks, int mark, bool reached, bool tight)
{
    const enum estuary_medal medal = (enum estuary_medal)mark;
    const struct query_line time = mark == PAR_MARK ? describe_estuary_time(par_ticks)
                                                    : describe_estuary_medal_time(par_ticks, medal);
    return query_line(reached ? "[%s %s]" : "%s %s",
                      mark == PAR_MARK ? "par" : estuary_medal_name(medal),
                      (tight ? squeezed(time) : time).text);
}

/* The best mark that is reached is in brackets. With little room, only the next is shown. */
static void draw_marks(const struct puzzle *puzzle, const struct canvas *row, int least_x)
{
    const int64_t par_ticks = puzzle->par_ticks;
    const int reached = puzzle->score.ticks <= par_ticks
                            ? PAR_MARK
                            : (int)estuary_medal(par_ticks, puzzle->score.ticks);
    const bool tight =
        row->width < ROOMY_COLUMNS &&
        estuary_medal_ticks(par_ticks, ESTUARY_BRONZE) >= INT64_C(3600) * SIM_TICKS_PER_S;
    int width = 0;
    for (int mark = ESTUARY_BRONZE; mark <= PAR_MARK; mark++)
        width += canvas_columns(mark_words(par_ticks, mark, mark == reached, tight).text) + 1;
    const int spare = row->width - least_x - width;
    int end_x = row->width - 1;
    for (int mark = PAR_MARK; mark >= ESTUARY_BRONZE; mark--) {
        const struct query_line words = mark_words(par_ticks, mark, mark == reached, tight);
        const unsigned ink = mark == PAR_MARK ? INK_GOAL : medal_inks[mark];
        if ((spare > 0 || mark == widget_min(reached + 1, PAR_MARK)) &&
            end_x - canvas_columns(words.text) > least_x)
            end_x =
                canvas_right(row, end_x, 0, mark == reached ? ink | INK_REVERSE : ink, words.text) -
                (spare > 4 ? 2 : 1);
    }
}

static void draw_goods(const struct puzzle *puzzle, const struct view_context *context,
                       const struct canvas *row)
{
    int x = 1;
    PACK_EACH (context->pack, PACK_RESOURCE, good) {
        const int64_t ticks = puzzle->score.good_ticks[good];
        const bool slowest = ticks == puzzle->score.ticks;
        x = canvas_printf(row, x, 0, slowest ? INK_WARN | INK_BOLD : INK_DIM, "%s %s%s",
                          query_title(context->sim, good), describe_estuary_time(ticks).text,
                          slowest ? "!" : "") +
            2;
    }
    const int64_t best_ticks = puzzle_best_ticks(puzzle);
    const struct query_line best =
        query_line("your best %s", describe_estuary_time(best_ticks).text);
    if (best_ticks < puzzle->score.ticks && x + canvas_columns(best.text) < row->width)
        canvas_right(row, row->width - 1, 0, estuary_medal_ink(puzzle->par_ticks, best_ticks),
                     best.text);
}

struct canvas estuary_frame_draw(const struct estuary_page *page,
                                 const struct view_context *context, const struct canvas *canvas)
{
    const struct puzzle *puzzle = &page->puzzle;
    const struct canvas nowhere = canvas_part(canvas, 0, 0, canvas->width, 0);
    const struct canvas tabs = canvas_part(canvas, 0, 0, canvas->width, 1);
    const struct canvas times = canvas_part(canvas, 0, 1, canvas->width, 1);
    const struct query_line id = describe_estuary_id(&puzzle->estuary->id);
    const int end_x =
        draw_tabs(page, context, &tabs, draw_tabs(page, context, &nowhere, false) > tabs.width);
    if (end_x + canvas_columns(id.text) + 1 < tabs.width)
        canvas_right(&tabs, tabs.width - 1, 0, INK_DIM, id.text);
    const unsigned ink = estuary_medal_ink(puzzle->par_ticks, puzzle->score.ticks) | INK_BOLD;
    draw_marks(puzzle, &times,
               canvas_printf(&times, 1, 0, ink, "Time %s",
                             describe_estuary_time(puzzle->score.ticks).text));
    if (canvas->height < FULL_ROWS)
        return widget_below(canvas, 2);
    const struct canvas goods = widget_below(canvas, 2);
    draw_goods(puzzle, context, &goods);
    widget_rule(canvas, 3, NULL);
    return canvas_part(canvas, 0, 4, canvas->width, canvas->height - 5);
}
