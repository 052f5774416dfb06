/* The table of generators. Its columns depend on the room and on what is for sale, never on a
 * number, so they stand still. */
#ifndef UI_VIEW_MILL_TABLE_H
#define UI_VIEW_MILL_TABLE_H

#include "ui/view/list.h"

/* `list` has a row for each of `generators`, keyed by its thing. */
void mill_table_draw(struct list *list, const struct query_things *generators,
                     const struct view_context *context, const struct canvas *canvas);

#endif
