/* A board on which the race of any game is laid out as a draft. It changes no game: its owner reads
 * the draft, and decides what committing it means.
 *
 * Left and right pick a site, up and down pick a work, and what putting the one on the other would
 * do is always on show. Every function takes a context whose `sim` and `pack` are of the game being
 * laid out, which need not be the player's. */
#ifndef UI_VIEWS_MILLRACE_BOARD_H
#define UI_VIEWS_MILLRACE_BOARD_H

#include "predict/millrace_move.h"
#include "ui/widget/list.h"
#include "ui/widget/scene.h"

enum {
    BOARD_UNDO_MAX = 32
};

/* Starts as {0}, and follows the game's layout until it is edited. It may be copied. */
struct board_draft {
    bool differs; /* from the game's layout */
    struct query_layout layout;
    int past_count; /* earlier drafts, oldest first */
    struct query_layout past[BOARD_UNDO_MAX];
    bool keeps_undo; /* the player's last change was to the draft, so "undo" is the board's */
};

/* Starts as {0}. */
struct board {
    struct board_draft draft;
    bool sells;           /* set by the owner if "more" buys the selected work */
    bool replaces_freely; /* set by the owner if pushing a work off the race needs no question */

    /* As of board_refresh, which drawing and acting both call. */
    struct predict_relayout compared; /* the draft, against the game's layout */
    struct predict_move move;         /* under the cursor, against the draft */

    /* Private. The list's keys are one more than the works, with 0 for clearing a site. */
    struct predict_trial *drafted;
    struct list list;
    struct query_things works;
    bool visited;
    int picture_rows;
    struct scene_moment moment;
    bool drawn;
};

void board_free(struct board *board);
void board_refresh(struct board *board, const struct view_context *context);
/* Replaces the draft, in a way that "undo" can take back. */
void board_set(struct board *board, const struct view_context *context,
               const struct query_layout *layout);

/* `voyage` is the game from which a voyage's outlook is forecast, or NULL for no forecast. Give
 * board_animate the same canvas. */
void board_draw(struct board *board, const struct view_context *context,
                const struct view_context *voyage, const struct canvas *canvas);
void board_animate(struct board *board, const struct view_context *context,
                   const struct canvas *canvas);

/* Takes the movements, "select", "insert", "remove", "discard" and "undo". The board must outlast
 * any menu that it opens. */
bool board_act(struct board *board, const struct view_context *context, enum action action);
/* For the view's `click`. True if it is a second click on a site, which should act as "select". */
bool board_click(struct board *board, int site);
void board_hints(const struct board *board, struct view_hints *hints);

#endif
