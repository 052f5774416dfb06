/* The inside of a screen, shared by the files that make it up. Most views have no need of it:
 * only those that look at another view or fill the dialog include it. */
#ifndef UI_SCREEN_SCREEN_STATE_H
#define UI_SCREEN_SCREEN_STATE_H

#include "describe/ports/outlook.h"
#include "ui/screen/bars/header.h"
#include "ui/screen/click_area.h"
#include "ui/screen/dialog.h"
#include "ui/screen/drafting.h"
#include "ui/screen/guard.h"
#include "ui/screen/prompt.h"
#include "ui/screen/scenery.h"
#include "ui/screen/watch.h"

enum {
    SCREEN_VIEWS_MAX = 40
};

/* What fills the canvas. */
enum screen_shape {
    SCREEN_WAITING, /* the game is loading or catching up */
    SCREEN_TICKER,  /* there is no room for a view */
    SCREEN_OPENING, /* there is nothing to do yet but crank */
    SCREEN_FRAMED,
    SCREEN_WHOLE, /* a page with no header */
    SCREEN_WATCHING,
};

/* One for each row of the table of views. */
struct screen_slot {
    void *state;
    bool shown;
    int64_t news;
    int64_t news_read;
};

struct screen_queued {
    enum screen_request_kind kind;
    char *name;
    char *text;
};

struct screen_rect {
    int x, y, width, height;
};

struct screen {
    const struct pack *pack; /* held; NULL before the first game */
    uint64_t changes;        /* of the game, when last followed */
    bool following;          /* false if `changes` is not to be trusted */
    struct settings settings;
    struct action_map keys;
    struct predict_times *times;
    struct predict_trial *trial;
    struct describe_cache cache;
    struct drafting drafting;

    struct screen_slot slots[SCREEN_VIEWS_MAX];
    /* Rows of the table: the tab, and then the pages open over it. */
    int stack[SCREEN_VIEWS_MAX];
    int depth; /* 0 with no page */

    struct screen_queued *requests;
    size_t request_count;
    size_t request_capacity;
    struct screen_queued taken;

    struct prompt prompt;
    struct dialog dialog;
    struct guard guard;
    struct watch watch;
    struct text message;
    unsigned message_ink;
    int64_t message_until_ms;
    int64_t quit_until_ms; /* the player has been told of a draft, and may quit until then */

    /* Worked out at each change in the game. */
    struct query_things story;
    int news; /* the last feature, generator or achievement to come, or PACK_NONE */
    int64_t news_tick;
    bool opening;
    int place; /* where the player is */

    /* The last picture. */
    bool stale;
    int width;
    int height;
    enum screen_shape shape;
    struct screen_rect body;
    bool covered; /* the view is not on show, or something lies over it */
    struct header header;
    struct scenery scenery;
    struct click_areas click_areas;
    struct canvas_cursor cursor;
    int selected_key; /* of the row that the cursor is on, or LIST_NONE */
    int64_t redraw_tick;
    int64_t redraw_ms;
    uint64_t outside; /* a checksum of what the frame had to show beside the game */
};

/* Follows the frame's game and settings, and returns what views are given. */
struct view_context screen_follow(struct screen *screen, const struct screen_frame *frame);

/* Asks each view whether it has a tab and news. If `afresh`, what there is counts as read. */
void screen_follow_tabs(struct screen *screen, const struct view_context *context, bool afresh);
/* Puts every view back as it started. */
void screen_release_views(struct screen *screen);

/* The view on show, and its state. */
const struct view *screen_view(const struct screen *screen);
void *screen_view_state(const struct screen *screen);
/* Its row in the table of views. */
int screen_slot_of(const struct view *view);

#endif
