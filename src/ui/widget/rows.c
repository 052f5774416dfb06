#include "ui/widget/rows.h"

#include <stdlib.h>

#include "base/mem.h"
#include "harbour/harbour.h"
#include "ui/screen/screen_state.h"
#include "ui/widget/widget.h"

enum {
    KEEP_TICKS = 15 * SIM_TICKS_PER_S,
    KEEP_RESTING_TICKS = 120 * SIM_TICKS_PER_S,
    LABEL_WIDTH = 8,
    COLUMNS_WIDTH_MIN = 36, /* of a canvas that has a column for labels */
};

struct describe_context view_describe(const struct view_context *context)
{
    struct screen *screen = context->screen;
    const bool copy = drafting_owns(&screen->drafting, context->sim);
    struct describe_cache *cache = copy ? &screen->drafting.cache : &screen->cache;
    cache->keep_ticks = context->frame->resting ? KEEP_RESTING_TICKS : KEEP_TICKS;
    const struct harbour *harbour = context->frame->harbour;
    return (struct describe_context){.sim = context->sim,
                                     .member = harbour != NULL ? &harbour->member : NULL,
                                     .notation = context->notation,
                                     .times = copy ? screen->drafting.times : screen->times,
                                     .trial = context->trial,
                                     .cache = cache};
}

unsigned rows_ink(enum tone tone)
{
    static const enum ink inks[TONES] = {
        [TONE_PLAIN] = INK_PLAIN, [TONE_DIM] = INK_DIM,     [TONE_GOOD] = INK_GOOD,
        [TONE_BAD] = INK_BAD,     [TONE_WARN] = INK_WARN,   [TONE_GOAL] = INK_GOAL,
        [TONE_NEW] = INK_NEW,     [TONE_STORY] = INK_STORY, [TONE_FLAVOUR] = INK_GRAIN,
        [TONE_TITLE] = INK_TITLE, [TONE_PRIZE] = INK_BRASS, [TONE_SHIP] = INK_SAIL,
        [TONE_TIDE] = INK_WATER,  [TONE_NOTCH] = INK_MOON,
    };
    return inks[tone];
}

/* Headings and the pack's prose take the whole width. A label that is too long for its column
 * begins a paragraph. */
static bool in_columns(const struct row *row, enum rows_style style, const struct canvas *canvas)
{
    return style == ROWS_COLUMNS && canvas->width >= COLUMNS_WIDTH_MIN &&
           canvas_columns(row->label) < LABEL_WIDTH && row->tone != TONE_TITLE &&
           row->tone != TONE_STORY && row->tone != TONE_FLAVOUR;
}

/* Draws one row from `y`, and returns the row after it. With `cut`, it ends in "..." at the foot of
 * the canvas if there is more. */
static int draw_row(const struct row *row, enum rows_style style, const struct canvas *canvas,
                    int y, bool cut)
{
    const bool columns = in_columns(row, style, canvas);
    const bool labelled = row->label[0] != '\0';
    const int x = columns ? LABEL_WIDTH : 0;
    const struct canvas part = canvas_part(canvas, x, 0, canvas->width - x, canvas->height);
    struct text text = {0};
    if (style == ROWS_SENTENCES)
        row_sentence(row, &text);
    else if (labelled && !columns)
        text_printf(&text, "%s: ", row->label);
    if (style == ROWS_COLUMNS)
        text_add(&text, row->text);
    if (columns)
        text.bytes[0] = query_line_capital(row->text).text[0];
    const int end =
        (cut ? widget_wrap_cut : widget_wrap)(&part, y, rows_ink(row->tone), text.bytes);
    text_free(&text);
    if (columns)
        canvas_text(canvas, 0, y, INK_DIM, row->label);
    else if (style == ROWS_COLUMNS && labelled)
        canvas_paint(canvas, 0, y, canvas_columns(row->label) + 1,
                     row->tone == TONE_DIM ? INK_PLAIN : INK_DIM);
    return end;
}

int rows_draw(const struct rows *rows, enum rows_style style, const struct canvas *canvas, int y)
{
    for (int i = 0; i < rows->count; i++)
        y = draw_row(&rows->items[i], style, canvas, y + rows->items[i].gap, false);
    return y;
}

/* The row of lowest rank that has no room yet, or -1. */
static int next_to_place(const struct rows *rows, const int *heights)
{
    int next = -1;
    for (int i = 0; i < rows->count; i++)
        if (heights[i] == 0 && (next < 0 || rows->items[i].rank < rows->items[next].rank))
            next = i;
    return next;
}

void rows_fit(const struct rows *rows, enum rows_style style, const struct canvas *canvas)
{
    const struct canvas nowhere = canvas_part(canvas, 0, 0, canvas->width, 0);
    int *heights = mem_new((size_t)rows->count, sizeof *heights);
    int left = canvas->height;
    for (int i = next_to_place(rows, heights); i >= 0 && left > 0;
         i = next_to_place(rows, heights)) {
        heights[i] = widget_min(draw_row(&rows->items[i], style, &nowhere, 0, false), left);
        left -= heights[i];
    }
    for (int i = 0, y = 0; i < rows->count; y += heights[i++]) {
        const struct canvas part = canvas_part(canvas, 0, y, canvas->width, heights[i]);
        draw_row(&rows->items[i], style, &part, 0, true);
    }
    free(heights);
}
