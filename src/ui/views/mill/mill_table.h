/* The table of generators. Its columns depend on the room and on what is for sale, never on a
 * number, so they stand still. */
#ifndef UI_VIEWS_MILL_MILL_TABLE_H
#define UI_VIEWS_MILL_MILL_TABLE_H

#include "ui/views/mill/mill_list.h"

/* The width at which it has all the columns that matter. */
int mill_table_roomy_width(const struct pack *pack, const struct query_things *generators);

/* `best`, which may be PACK_NONE, is starred. */
void mill_table_draw(struct mill_list *mill, int best, const struct view_context *context,
                     const struct canvas *canvas);

#endif
