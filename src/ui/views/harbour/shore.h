/* The players' mills along one shore, from the pack's art.
 *
 * The scene `shore` is the background, and is repeated across the room. `shore-act-N` is the mill
 * of a player in act N, `shore-act-N-lit` lies over it while they play, and one `shore-yard-N`,
 * chosen by their name, lies behind it if there is room. These stand with their last row at high
 * water. */
#ifndef UI_VIEWS_HARBOUR_SHORE_H
#define UI_VIEWS_HARBOUR_SHORE_H

#include "harbour/harbour.h"
#include "ui/widget/scene.h"

enum {
    SHORE_LABEL_ROWS = 2
};

/* Starts as {0}. */
struct shore {
    int first; /* the leftmost player on show */
    int shown;
    bool drawn;
    struct scene_moment moment;
};

/* The rows that the picture and its labels take, given at most `room`. Rows beyond the scene's
 * go to water and sky. It is 0 if the pack has no
 * such art, or the room is too small. */
int shore_rows(const struct pack *pack, int width, int room);

/* Draws the labels, and scrolls to the selected player. A click on a mill gives its index. */
void shore_draw(struct shore *shore, const struct view_context *context,
                const struct canvas *canvas, int selected);
/* Draws the picture, if it has moved. */
void shore_animate(struct shore *shore, const struct view_context *context,
                   const struct canvas *canvas);

#endif
