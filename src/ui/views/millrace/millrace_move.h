/* The move under the cursor on the race: one work, one site, and what putting it there would do. */
#ifndef UI_VIEWS_MILLRACE_MILLRACE_MOVE_H
#define UI_VIEWS_MILLRACE_MILLRACE_MOVE_H

#include "query/millrace.h"
#include "ui/screen/view.h"

struct millrace_move {
    int work; /* PACK_NONE clears the site */
    int site;
    bool changes; /* false if things already stand so, or the game would refuse */
    struct query_line command;
    struct error refusal;
    struct query_millrace before;
    struct query_millrace after;
    struct query_change change;
};

/* Works out the rest from `work`, `site` and `before`. */
void millrace_move_try(struct millrace_move *move, const struct view_context *context);

/* Each returns the row after what it drew. The rules are those of one work, as many as fit
 * whole; or all for PACK_NONE. */
int millrace_move_draw(const struct millrace_move *move, const struct view_context *context,
                       const struct canvas *canvas, int y);
int millrace_move_draw_rules(const struct view_context *context, const struct canvas *canvas, int y,
                             int work);

enum {
    RACE_LABEL_ROWS = 3
};

/* Under each site of a picture `picture_rows` high: its work, what its neighbours do for it, and
 * what the move would make of it. A click on a site goes to the view as that site. */
void race_labels_draw(const struct millrace_move *move, const struct view_context *context,
                      const struct canvas *board, int picture_rows);

/* Opens the page with the whole of a move and every rule; and the menu of saved layouts. */
void race_page_open(const struct view_context *context, int work, int site);
void race_page_layouts(const struct view_context *context);

#endif
