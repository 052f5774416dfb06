/* What the views of the two resets share: a list of resets and of what their gains buy, with the
 * selected one described beside it. A view fills the list, and may add to the description. */
#ifndef UI_VIEWS_RESETS_RESET_LIST_H
#define UI_VIEWS_RESETS_RESET_LIST_H

#include "ui/widget/list.h"
#include "ui/widget/picture.h"

enum {
    RESET_PROSE_WIDTH = 84 /* at the most */
};

/* The state of such a view. The key of each row is a thing. The key of a heading is a resource to
 * spend, a group of branches, an ending (which heads all the endings), or a layer (which heads what
 * has been bought). */
struct reset_list {
    struct list list;
    struct query_things things; /* scratch */
    struct picture picture;
    bool explains; /* set by the owner: where there is room, each row says what it does */
    bool on_sale;  /* the selected row, when the list was last filled */
};

/* Draws the description of `thing` from the top, and returns the row after it. The pane may be much
 * wider than prose should be. */
typedef int reset_list_pane_fn(const struct reset_list *reset_list,
                               const struct view_context *context, const struct canvas *pane,
                               int thing);

/* Adds a row for each lasting upgrade under `branch` (see query_branch) that matches `of_moon` and
 * `bought`. Before the first it adds `heading`, unless that is PACK_NONE. Of the locked nodes of a
 * branch it adds only the first. */
void reset_list_add_nodes(struct reset_list *reset_list, const struct view_context *context,
                          int branch, bool of_moon, bool bought, int heading);
/* Call this in place of list_end. The cursor stays put when a purchase moves down the list. */
void reset_list_end(struct reset_list *reset_list, const struct view_context *context);
/* `pictured` is the thing whose scene fills any room that is left. */
void reset_list_draw(struct reset_list *reset_list, const struct view_context *context,
                     const struct canvas *canvas, reset_list_pane_fn *describe, int pictured);

/* The operations of a view whose state is a `struct reset_list`. */
void reset_list_animate(void *state, const struct view_context *context,
                        const struct canvas *canvas);
bool reset_list_act(void *state, const struct view_context *context, enum action action);
void reset_list_hints(const void *state, const struct view_context *context,
                      struct view_hints *hints);
void reset_list_release(void *state);

#endif
