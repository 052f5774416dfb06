/* A grid of cells for views to draw on. It knows no terminal, so a test can read it as text.
 *
 * A `struct canvas` is a window on cells that it does not own. Coordinates count from the window's
 * top left corner, may be anywhere, and whatever falls outside is clipped. Text is UTF-8; control
 * characters and malformed bytes are drawn as "?", so none can reach a terminal. */
#ifndef UI_TERM_CANVAS_H
#define UI_TERM_CANVAS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"
#include "ui/term/ink.h"

enum {
    CANVAS_MARKS_MAX = 3, /* combining characters on one cell; more are dropped */
    CANVAS_TAIL = 0,      /* the `code` of the right half of a wide character */
};

/* It has no padding, so rows can be compared with memcmp. */
struct canvas_cell {
    uint32_t code;
    uint16_t marks[CANVAS_MARKS_MAX]; /* 0 where unused */
    uint16_t ink;                     /* an `enum ink` with its flags */
};

struct canvas {
    int width;
    int height;
    /* Private. */
    struct canvas_cell *cells;
    int stride;
    int left, top;                                    /* of this window, among the cells */
    int clip_left, clip_top, clip_right, clip_bottom; /* likewise; the last two are exclusive */
};

/* A hidden cursor still has a place, which braille displays and screen magnifiers follow. */
struct canvas_cursor {
    int x;
    int y;
    bool shown;
};

/* A blank canvas with cells of its own. Free only what this returned, never a part. */
struct canvas canvas_new(int width, int height);
void canvas_free(struct canvas *canvas);

/* A window on part of `canvas`, with its own origin. It is also clipped by its parent. */
struct canvas canvas_part(const struct canvas *canvas, int x, int y, int width, int height);

void canvas_clear(const struct canvas *canvas);
/* Copies all that is not clipped of `from` to the top left corner of `canvas`. */
void canvas_copy(const struct canvas *canvas, const struct canvas *from);
/* `ascii` is one printable character. */
void canvas_put(const struct canvas *canvas, int x, int y, unsigned ink, char ascii);
void canvas_fill(const struct canvas *canvas, int x, int y, int width, int height, unsigned ink,
                 char ascii);
/* Changes the ink of a run of cells and keeps their text, as for a selected row. */
void canvas_paint(const struct canvas *canvas, int x, int y, int width, unsigned ink);
/* Adds INK_BOLD, INK_REVERSE or INK_UNDERLINE to a run of cells. */
void canvas_flag(const struct canvas *canvas, int x, int y, int width, unsigned flags);

/* These return the column after the text, clipped or not. */
int canvas_text(const struct canvas *canvas, int x, int y, unsigned ink, const char *text);
int canvas_text_part(const struct canvas *canvas, int x, int y, unsigned ink, const char *text,
                     size_t length_bytes);
/* The result is cut at 1,023 bytes. */
int canvas_printf(const struct canvas *canvas, int x, int y, unsigned ink, const char *format, ...)
    PRINTF_LIKE(5, 6);
/* In at most `width` columns, ending in "~" if it had to be cut. */
int canvas_fit(const struct canvas *canvas, int x, int y, int width, unsigned ink,
               const char *text);
/* Ending just before column `end_x`. Returns the column where it starts. */
int canvas_right(const struct canvas *canvas, int end_x, int y, unsigned ink, const char *text);

/* The columns that `text` takes, in any locale. */
int canvas_columns(const char *text);
/* The bytes of the longest start of `text` that takes at most `width` columns. */
size_t canvas_prefix(const char *text, int width);

/* NULL if it is clipped. Cells to its right follow it in memory. */
const struct canvas_cell *canvas_at(const struct canvas *canvas, int x, int y);
/* Appends the picture as UTF-8: a line for each row, without spaces at its end. */
void canvas_dump(const struct canvas *canvas, struct text *out);

#endif
