/* The sluice editor: a draft of a table, its picture and its score. It works on a plain site, table
 * and names, and reads no game. A view keeps one in its state, calls sluice_editor_follow before
 * anything else, passes its operations on, and decides what committing a draft means. */
#ifndef UI_VIEWS_SLUICES_EDITOR_H
#define UI_VIEWS_SLUICES_EDITOR_H

#include "describe/sluices/sluices.h"
#include "ui/views/sluices/par_cache.h"

enum {
    SLUICE_UNDO_MAX = 32,
    SLUICE_SCRUB_MS = 20000, /* after the last key, for which the picture stays at the cursor */
};

/* Starts as {0}. */
struct sluice_editor {
    /* The owner may set these before a draw. */
    const struct par *par; /* NULL while it is not known */
    bool teaches;          /* it shows the first lesson until the draft is better */
    bool hintless;         /* it gives no hints */
    bool says_best;        /* it calls `par` "best", since the owner has a par of its own */
    const char *title;     /* to stand above the table, or NULL */

    /* The owner may read these. */
    struct query_waters waters;
    struct sluice_trial running;
    struct sluice_trial draft;
    struct sluice_cell cursor;
    int hints_taken; /* the most that has been shown, up to DESCRIBE_HINTS */

    /* Private. */
    int hint;                  /* on show, or 0 */
    struct sluice_trial asked; /* the draft when it was asked for */
    struct water_table undo[SLUICE_UNDO_MAX];
    int undo_count;
    struct water_table aside; /* the draft last discarded */
    bool has_aside;
    int64_t scrub_until_ms;
    int picture_rows;
    uint64_t pictured; /* a number for the moment last drawn, or 0 */
};

/* Takes the site and the table as they now are. Cells that the player has changed are kept, by the
 * gate's id, and the rest follow `running`. The names must last until the next call. */
void sluice_editor_follow(struct sluice_editor *editor, const struct query_waters *waters,
                          const struct water_table *running);
/* Whether the draft differs from what is running. */
bool sluice_editor_changed(const struct sluice_editor *editor);
/* Replaces the draft, in a way that the player can undo. */
void sluice_editor_put(struct sluice_editor *editor, const struct water_table *table);
/* Call it once a draft is committed, so that "undo" is the owner's again. */
void sluice_editor_settle(struct sluice_editor *editor);

/* The operations of struct view. `phase` is how far the tide has come, in steps; if it is negative
 * there is no tide but the cursor's. Clicks have items from 0 to SLUICE_CLICKS - 1. */
void sluice_editor_draw(struct sluice_editor *editor, const struct view_context *context,
                        const struct canvas *canvas, double phase);
void sluice_editor_animate(struct sluice_editor *editor, const struct view_context *context,
                           const struct canvas *canvas, double phase);
bool sluice_editor_type(struct sluice_editor *editor, const struct view_context *context,
                        uint32_t key);
bool sluice_editor_act(struct sluice_editor *editor, const struct view_context *context,
                       enum action action);
void sluice_editor_click(struct sluice_editor *editor, const struct view_context *context,
                         int item);
void sluice_editor_hints(const struct sluice_editor *editor, struct view_hints *hints);

/* A click's item is one of these plus a cell's number, a step, a gate or a setting's letter. */
enum {
    SLUICE_CLICK_CELL = 0,
    SLUICE_CLICK_STEP = PACK_PLACE_GATES_MAX * PACK_SLUICE_STEPS_MAX,
    SLUICE_CLICK_GATE = SLUICE_CLICK_STEP + PACK_SLUICE_STEPS_MAX,
    SLUICE_CLICK_SETTING = SLUICE_CLICK_GATE + PACK_PLACE_GATES_MAX,
    SLUICE_CLICKS = SLUICE_CLICK_SETTING + 128,
};

#endif
