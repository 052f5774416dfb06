#include "ui/views/harbour/panels.h"

#include <string.h>

#include "num/parse.h"
#include "ui/widget/rows.h"
#include "ui/widget/widget.h"

enum {
    PANEL_WIDTH = 36, /* at the least */
    PANEL_WIDTH_MAX = 52,
    PANEL_GAP = 3,
    BAND_LABEL_WIDTH = 10,
    BAND_COUNT_WIDTH = 11,
};

static bool is_band(const struct row *row)
{
    return strcmp(row->key, "band") == 0;
}

static int64_t band_count(const struct row *row)
{
    struct num count = {0};
    return is_band(row) && num_parse(row->value.text, &count, NULL) ? (int64_t)num_to_double(count)
                                                                    : 0;
}

static void draw_band(const struct row *row, const struct canvas *canvas, int y, int64_t most)
{
    const int room = widget_max(canvas->width - BAND_LABEL_WIDTH - BAND_COUNT_WIDTH, 1);
    const int64_t scale = most > room / 3 ? most : widget_max(room / 3, 1);
    const int length = (int)((band_count(row) * room + scale - 1) / scale);
    canvas_text(canvas, 0, y, rows_ink(row->tone), row->label);
    canvas_fill(canvas, BAND_LABEL_WIDTH, y, length, 1,
                row->tone == TONE_PLAIN ? INK_WATER : rows_ink(row->tone), '#');
    canvas_text(canvas, BAND_LABEL_WIDTH + length + (length > 0), y,
                length > 0 ? rows_ink(row->tone) : INK_DIM, row->text);
}

/* What is in brackets at the end of a place, or "". */
static const char *aside_of(const struct row *row)
{
    return row->text + strcspn(row->text, "(");
}

/* The figures line up, and the asides are dim in a column of their own. */
static void draw_place(const struct row *row, const struct canvas *canvas, int y, int aside_width)
{
    const char *aside = aside_of(row);
    const struct query_line figure = query_line("%.*s", (int)(aside - row->text), row->text);
    const int end_x = canvas->width - aside_width - (aside[0] == '\0' && aside_width > 0);
    const int x = canvas_right(canvas, end_x, y, rows_ink(row->tone), figure.text);
    canvas_text(canvas, end_x, y, INK_DIM, aside);
    canvas_fit(canvas, 0, y, x - 1, rows_ink(row->tone), row->label);
}

/* Draws the panel that begins at row `*at`, and moves `*at` past it. Returns the row after it. */
static int draw_panel(const struct rows *rows, int *at, const struct canvas *canvas, int y)
{
    int end = *at + 1;
    int64_t most = 1;
    int aside_width = 0;
    for (; end < rows->count && rows->items[end].tone != TONE_TITLE; end++) {
        aside_width = widget_max(aside_width, canvas_columns(aside_of(&rows->items[end])));
        if (band_count(&rows->items[end]) > most)
            most = band_count(&rows->items[end]);
    }
    widget_rule(canvas, y++, rows->items[*at].text);
    for (++*at; *at < end; ++*at) {
        const struct row *row = &rows->items[*at];
        if (is_band(row))
            draw_band(row, canvas, y++, most);
        else if (row->label[0] != '\0')
            draw_place(row, canvas, y++, aside_width);
        else
            y = widget_wrapf(canvas, y, rows_ink(row->tone), "%s%s", row->text,
                             row->bare ? "" : ".");
    }
    return y;
}

static int draw_line(const struct rows *rows, int *at, const struct canvas *canvas, int y)
{
    int panels = 0;
    for (int i = 0; i < rows->count; i++)
        panels += rows->items[i].tone == TONE_TITLE;
    const int columns =
        widget_clamp((canvas->width + PANEL_GAP) / (PANEL_WIDTH + PANEL_GAP), 1, panels);
    const int pitch =
        widget_min((canvas->width + PANEL_GAP) / columns, PANEL_WIDTH_MAX + PANEL_GAP);
    int end = y;
    for (int column = 0; column < columns && *at < rows->count; column++) {
        const struct canvas part =
            canvas_part(canvas, column * pitch, 0, pitch - PANEL_GAP, canvas->height);
        end = widget_max(end, draw_panel(rows, at, &part, y));
    }
    return end;
}

int panels_draw(const struct rows *rows, const struct canvas *canvas, int y, bool whole_only)
{
    const struct canvas nowhere = canvas_part(canvas, 0, 0, canvas->width, 0);
    for (int at = 0; at < rows->count;) {
        int trial = at;
        y += at > 0;
        if (whole_only && at > 0 && draw_line(rows, &trial, &nowhere, y) > canvas->height)
            break;
        y = draw_line(rows, &at, canvas, y);
    }
    return y;
}
