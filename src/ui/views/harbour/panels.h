/* Boards side by side. Each heading among the rows begins a panel. */
#ifndef UI_VIEWS_HARBOUR_PANELS_H
#define UI_VIEWS_HARBOUR_PANELS_H

#include "describe/rows.h"
#include "ui/term/canvas.h"

/* Draws from row `y`, and returns the row after them. If `whole_only`, a later line of panels that
 * would be cut by the canvas's edge is left out. */
int panels_draw(const struct rows *rows, const struct canvas *canvas, int y, bool whole_only);

#endif
