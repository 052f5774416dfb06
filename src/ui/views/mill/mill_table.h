/* The table of generators. Its columns depend on the room and on what is for sale, never on a
 * number, so they stand still. */
#ifndef UI_VIEWS_MILL_MILL_TABLE_H
#define UI_VIEWS_MILL_MILL_TABLE_H

#include "ui/widget/list.h"

/* The width at which it has all the columns that matter. */
int mill_table_roomy_width(const struct pack *pack, const struct query_things *generators);

/* `list` has a row for each of `generators`, keyed by its thing. `best`, which may be PACK_NONE, is
 * starred. */
void mill_table_draw(struct list *list, const struct query_things *generators, int best,
                     const struct view_context *context, const struct canvas *canvas);

#endif
