#include "ui/widget/notes.h"

#include <stdarg.h>
#include <stdio.h>

#include "ui/widget/widget.h"

void notes_add(struct notes *notes, int rank, unsigned ink, const char *format, ...)
{
    if (notes->count == NOTES_MAX)
        return;
    struct note *note = &notes->items[notes->count];
    va_list args;
    va_start(args, format);
    (void)vsnprintf(note->text, sizeof note->text, format, args);
    va_end(args);
    note->rank = rank;
    note->ink = ink;
    notes->count += note->text[0] != '\0';
}

/* The note of lowest rank that has no rows yet, or -1. */
static int notes_next(const struct notes *notes, const int rows[NOTES_MAX])
{
    int next = -1;
    for (int i = 0; i < notes->count; i++)
        if (rows[i] == 0 && (next < 0 || notes->items[i].rank < notes->items[next].rank))
            next = i;
    return next;
}

void notes_draw(const struct notes *notes, const struct canvas *canvas)
{
    int rows[NOTES_MAX] = {0};
    int left = canvas->height;
    for (int i = notes_next(notes, rows); i >= 0 && left > 0; i = notes_next(notes, rows)) {
        rows[i] = widget_min(widget_wrap_rows(notes->items[i].text, canvas->width), left);
        left -= rows[i];
    }
    for (int i = 0, y = 0; i < notes->count; y += rows[i++]) {
        const struct canvas part = canvas_part(canvas, 0, y, canvas->width, rows[i]);
        widget_wrap_cut(&part, 0, notes->items[i].ink, notes->items[i].text);
    }
}

int notes_draw_all(const struct notes *notes, const struct canvas *canvas, int y)
{
    for (int i = 0; i < notes->count; i++)
        y = widget_wrap(canvas, y, notes->items[i].ink, notes->items[i].text);
    return y;
}
