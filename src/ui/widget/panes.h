/* Sharing out a view's room, so that a large screen has neither long lines nor bare ground. What is
 * left over goes to the picture of the mill. */
#ifndef UI_WIDGET_PANES_H
#define UI_WIDGET_PANES_H

#include "ui/screen/view.h"
#include "ui/widget/widget.h"

enum {
    PANES_PROSE_WIDTH = 78 /* the longest line that is easy to read */
};

/* What a list and the details of its selected row would like. */
struct panes_wish {
    int list_width;  /* with which nothing is cut */
    int list_rows;   /* likewise */
    int detail_rows; /* that are kept for the details, if they go under the list */
};

struct panes {
    struct canvas list;
    struct canvas detail;
    bool beside;
};

/* The details go beside the list if there is room, and otherwise under it. */
struct panes panes_split(const struct view_context *context, const struct canvas *canvas,
                         struct panes_wish wish);

/* Returns the first `rows` rows, and gives the rest to the picture; or all of the canvas, if the
 * rest is too little for one. */
struct canvas panes_above_picture(const struct view_context *context, const struct canvas *canvas,
                                  int rows);

/* As widget_page, but on a wide canvas the text runs on from one column to the next. `draw` is
 * called several times, and once with a canvas that is all clipped. */
void panes_text(struct widget_scroll *scroll, const struct view_context *context,
                const struct canvas *canvas, widget_page_fn *draw, const void *data);

#endif
