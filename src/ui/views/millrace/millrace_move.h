/* The parts of the millrace's view and of its page of rules that show the move under the cursor. */
#ifndef UI_VIEWS_MILLRACE_MILLRACE_MOVE_H
#define UI_VIEWS_MILLRACE_MILLRACE_MOVE_H

#include "describe/world/millrace.h"
#include "ui/views/millrace/board.h"

enum {
    RACE_LABEL_ROWS = 3 /* one more shows the power that each work takes */
};

/* Both return the row after what they drew. For one work, the second draws as many of its rules as
 * fit whole. For PACK_NONE it draws every rule. */
int millrace_move_draw(const struct predict_move *move, const struct view_context *context,
                       const struct view_context *voyage, const struct canvas *canvas, int y);
int millrace_move_draw_rules(const struct view_context *context, const struct canvas *canvas, int y,
                             int work);

/* Labels each site of a picture that is `picture_rows` high with its work, what its neighbours do
 * for it, and what the move would make of it. A click on a site goes to the view as that site. */
void race_labels_draw(const struct predict_move *move, const struct view_context *context,
                      const struct canvas *board, int picture_rows);

/* On the canvas's first row, the mill and what the draft would change; on any second, the voyage.
 */
void race_summary_draw(const struct predict_relayout *draft, const struct view_context *context,
                       const struct view_context *voyage, const struct canvas *canvas);

/* The first opens the page with the whole of a board's move and draft, and every rule. The second
 * opens the menu of saved layouts, whose entries are their names. */
void race_page_open(const struct view_context *context, const struct board *board);
void race_menu_of_layouts(const struct view_context *context, view_pick_fn *pick);

#endif
