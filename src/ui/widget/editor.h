/* One line of text being typed, with a cursor and the usual Emacs keys. */
#ifndef UI_WIDGET_EDITOR_H
#define UI_WIDGET_EDITOR_H

#include "ui/term/canvas.h"

enum {
    EDITOR_BYTES_MAX = 1024 /* with the NUL */
};

/* Starts as {0}. The cursor is always between whole characters. */
struct editor {
    char text[EDITOR_BYTES_MAX];
    size_t cursor_bytes;
};

/* With the cursor at the end. */
void editor_set(struct editor *editor, const char *text);
/* Replaces the text from `from_bytes` to the cursor. False, and no change, if it does not fit. */
bool editor_replace(struct editor *editor, size_t from_bytes, const char *text);
/* Keys that it has no use for are ignored. */
void editor_key(struct editor *editor, uint32_t key);

/* Draws on the canvas's first row, scrolled to show the cursor, whose column it returns. */
int editor_draw(const struct editor *editor, const struct canvas *canvas);

#endif
