/* Small things to draw with: wrapped text, bars, rules, boxes and scrolling pages. */
#ifndef UI_WIDGET_WIDGET_H
#define UI_WIDGET_WIDGET_H

#include "ui/screen/action.h"
#include "ui/term/canvas.h"

static inline int widget_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int widget_max(int a, int b)
{
    return a > b ? a : b;
}

/* `low` wins if the two cross. */
static inline int widget_clamp(int value, int low, int high)
{
    return widget_max(low, widget_min(value, high));
}

/* Text broken at spaces and newlines to the canvas's width, from row `y`, which may be negative.
 * Returns the row after it, clipped or not. "" takes no rows. */
int widget_wrap(const struct canvas *canvas, int y, unsigned ink, const char *text);
int widget_wrapf(const struct canvas *canvas, int y, unsigned ink, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* The same with each line centred. */
int widget_wrap_centred(const struct canvas *canvas, int y, unsigned ink, const char *text);
/* The same from row `y` to the last, ending in "..." if there is more. */
int widget_wrap_cut(const struct canvas *canvas, int y, unsigned ink, const char *text);
/* The rows that it would take. */
int widget_wrap_rows(const char *text, int width);

/* "[####....] 83%" in `width` columns. It is full only when `share` is 1. */
void widget_bar(const struct canvas *canvas, int x, int y, int width, unsigned ink, double share);

/* A line across the canvas, with `title` set into it unless that is NULL; and one down it. */
void widget_rule(const struct canvas *canvas, int y, const char *title);
void widget_divider(const struct canvas *canvas, int x);
/* A blank box in the middle of the canvas, shrunk to fit, with room for `width` by `height` inside.
 * Returns the inside. */
struct canvas widget_box(const struct canvas *canvas, int width, int height, const char *title);

/* Parts of a canvas: the rows from `y` down; and all but `margin` columns on either side. */
struct canvas widget_below(const struct canvas *canvas, int y);
struct canvas widget_inset(const struct canvas *canvas, int margin);

/* The place in a page that may be longer than its canvas. Starts as {0}. */
struct widget_scroll {
    int top;
    int rows;
    int height;
};

/* Draws a whole page from row `y`, and returns the row after it. */
typedef int widget_page_fn(const void *data, const struct canvas *canvas, int y);

/* Draws the part scrolled to. The last column is kept for the signs of more above and below. */
void widget_page(struct widget_scroll *scroll, const struct canvas *canvas, widget_page_fn *draw,
                 const void *data);
/* The rows that up, down, a page key, first or last moves by; 0 for any other action. */
int widget_stride(enum action action, int height, int rows);
/* Takes those actions. */
bool widget_scroll_act(struct widget_scroll *scroll, enum action action);

#endif
