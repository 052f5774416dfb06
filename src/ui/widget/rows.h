/* Draws the rows of a description (describe/rows.h). */
#ifndef UI_WIDGET_ROWS_H
#define UI_WIDGET_ROWS_H

#include "describe/context.h"
#include "ui/screen/view.h"

/* What the functions of src/describe need, for a view. */
struct describe_context view_describe(const struct view_context *context);

enum rows_style {
    ROWS_SENTENCES, /* "Label: text." */
    ROWS_COLUMNS,   /* the labels are dim, and in a column of their own if there is room */
};

unsigned rows_ink(enum tone tone);

/* Draws them all from row `y`, which may be negative. Returns the row after them. */
int rows_draw(const struct rows *rows, enum rows_style style, const struct canvas *canvas, int y);
/* Draws those that fit the canvas, in their order and with no gaps. Room goes to the lowest ranks
 * first, and one row may be cut short. */
void rows_fit(const struct rows *rows, enum rows_style style, const struct canvas *canvas);

#endif
