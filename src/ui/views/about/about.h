/* Shows a node of a tree, a branch, a reset, a notch, an ending or a place, and takes the keys that
 * act on one. The views of the later acts show it in a pane. It also has a page of its own, so that
 * all of it can be read on a small screen. */
#ifndef UI_VIEWS_ABOUT_ABOUT_H
#define UI_VIEWS_ABOUT_ABOUT_H

#include "ui/widget/rows.h"

/* Both draw from row `y`, and return the row after. The first frees the rows. In the second,
 * PACK_NONE is home, and `brief` shortens the description of a place. */
int about_rows(struct rows *rows, const struct canvas *canvas, int y);
int about_draw(const struct view_context *context, const struct canvas *canvas, int y, int thing,
               bool brief);
/* Uses the last row of a pane that has overflowed to name the key that shows the rest. */
void about_more(const struct view_context *context, const struct canvas *pane);

/* Takes "select", "queue", "order" and "explain". */
bool about_act(const struct view_context *context, enum action action, int thing);
void about_hints(const struct view_context *context, struct view_hints *hints, int thing);

void about_open(const struct view_context *context, int thing);

#endif
