/* Paragraphs about something, of which as many are shown as there is room for. */
#ifndef UI_WIDGET_NOTES_H
#define UI_WIDGET_NOTES_H

#include "ui/term/canvas.h"

enum {
    NOTES_MAX = 12,
    NOTES_BYTES_MAX = 640,
};

struct notes {
    int count; /* set it to 0 to start */
    struct note {
        int rank; /* room goes to the lowest first */
        unsigned ink;
        char text[NOTES_BYTES_MAX];
    } items[NOTES_MAX];
};

/* An empty one is not added. */
void notes_add(struct notes *notes, int rank, unsigned ink, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* Those that fit the canvas, in the order added. One may be cut short. */
void notes_draw(const struct notes *notes, const struct canvas *canvas);
/* All of them from row `y`. Returns the row after. */
int notes_draw_all(const struct notes *notes, const struct canvas *canvas, int y);

#endif
