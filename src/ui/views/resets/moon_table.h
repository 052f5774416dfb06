/* The table of ports against notches, as it stands or after an order of notches. */
#ifndef UI_VIEWS_RESETS_MOON_TABLE_H
#define UI_VIEWS_RESETS_MOON_TABLE_H

#include "ui/screen/view.h"

enum {
    MOON_TABLE_ROWS = 3 /* besides one for each port */
};

/* Draws it from row `y`, and returns the row after it. `order` may be empty. */
int moon_table_draw(const struct view_context *context, const struct canvas *pane, int y,
                    int selected, const struct query_things *order);
/* What its signs mean; likewise. */
int moon_table_draw_key(const struct canvas *pane, int y);
/* The columns that it takes in `room`. They are more if that is too little. */
int moon_table_width(const struct pack *pack, int room);

#endif
