#include "ui/views/millrace/millrace_move.h"

#include "ui/widget/rows.h"
#include "ui/widget/widget.h"

enum {
    RULE_NAME_WIDTH = 16,
};

/* Shifts run along a line, and remarks have a sign in the margin. */
int millrace_move_draw(const struct predict_move *move, const struct view_context *context,
                       const struct view_context *voyage, const struct canvas *canvas, int y)
{
    const struct describe_context voyage_words = view_describe(voyage != NULL ? voyage : context);
    const struct describe_context words = view_describe(context);
    const struct canvas column = canvas_part(canvas, 2, 0, canvas->width - 2, canvas->height);
    struct rows rows = {0};
    int x = 0;
    describe_move(&words, voyage != NULL ? &voyage_words : NULL, move, &rows);
    for (int at = 0; at < rows.count; at++) {
        struct row *row = &rows.items[at];
        const unsigned ink = rows_ink(row->tone);
        const bool shift = text_same(row->key, "shift");
        if (x > 0 && (!shift || x + canvas_columns(row->text) > canvas->width)) {
            x = 0;
            y++;
        }
        if (shift) {
            x = canvas_text(canvas, x, y, ink | INK_BOLD, row->text) + 2;
        } else if (row->tone == TONE_TITLE) {
            canvas_fit(canvas, 0, y++, canvas->width, ink, row->text);
        } else if (text_same(row->key, "remark")) {
            canvas_text(canvas, 0, y, ink,
                        row->tone == TONE_GOOD    ? "+"
                        : row->tone == TONE_PLAIN ? "="
                                                  : "-");
            y = widget_wrap(&column, y, ink, row->text);
        } else {
            y = rows_draw(&(struct rows){.items = row, .count = 1}, ROWS_SENTENCES, canvas, y);
        }
    }
    rows_free(&rows);
    return y + (x > 0);
}

int millrace_move_draw_rules(const struct view_context *context, const struct canvas *canvas, int y,
                             int work)
{
    const struct describe_context words = view_describe(context);
    const int indent = canvas->width >= 60 ? RULE_NAME_WIDTH : 0;
    const struct canvas column =
        canvas_part(canvas, indent, 0, canvas->width - indent, canvas->height);
    struct rows rows = {0};
    int i = 0;
    describe_rules(&words, work, &rows);
    for (; i < rows.count && text_same(rows.items[i].key, "rule"); i++) {
        const struct row *row = &rows.items[i];
        if (work != PACK_NONE && y + widget_wrap_rows(row->text, column.width) > canvas->height)
            break;
        if (indent > 0)
            canvas_fit(canvas, 0, y, indent - 1, rows_ink(row->tone), row->label);
        y = widget_wrap(&column, y, work == PACK_NONE ? INK_PLAIN : INK_DIM, row->text);
    }
    if (work == PACK_NONE && i < rows.count)
        y = rows_draw(&(struct rows){.items = rows.items + i, .count = rows.count - i},
                      ROWS_SENTENCES, canvas, y + 1);
    rows_free(&rows);
    return y;
}
