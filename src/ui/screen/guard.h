/* Keeps a key from acting on something that the player has not seen. It works for every view that
 * draws a `struct list` or opens a dialog, and the view need do nothing for it.
 *
 * - A repeating key does not go on into a dialog, a prompt or a page that it opened or closed.
 * - Nor does it go on to another row. Its first repeat looks like a second press, so that waits a
 *   moment, and is dropped if more repeats follow.
 * - Just after the game has moved the selection, no key acts on it.
 * - A command that names a row by its number is not sent while the rows may be changing. */
#ifndef UI_SCREEN_GUARD_H
#define UI_SCREEN_GUARD_H

#include "ui/widget/list.h"

enum {
    GUARD_REACTION_MS = 700, /* for a player to notice that the selection has moved */
    GUARD_DOUBT_MS = 110,    /* within which a held key repeats again */
};

/* What a key would act on. */
struct guard_target {
    int layer; /* differs for each view, dialog and prompt */
    int place; /* the mill that the player is at */
    int key;   /* of the selected row, or LIST_NONE */
    bool in_dialog;
};

/* Starts as {0}. */
struct guard {
    struct guard_target drawn;
    bool has_drawn;
    bool change_expected; /* the player has done something since the last draw */
    int64_t blocked_until_ms;

    struct guard_target pressed; /* when the repeating key first went down */
    bool left_layer;             /* since then */
    bool renumbered;             /* since then, it has moved or removed a row */

    struct input doubted;     /* a key that may be a second press or a first repeat */
    int64_t doubted_until_ms; /* 0 if there is none */

    int unanswered; /* commands, other than the crank */
    int64_t sent_ms;
};

/* The screen reports these events: a full draw, the start of any input, a command and its reply. */
void guard_note_draw(const struct view_context *context);
void guard_note_input(const struct view_context *context, const struct input *input);
void guard_note_command(const struct view_context *context, const char *line);
void guard_note_reply(struct screen *screen, const char *line);

/* Whether `input` may choose, buy or change something. If not, the player is told why, or it is
 * kept as `doubted`. */
bool guard_allows_input(const struct view_context *context, const struct input *input);
/* Whether `line` will still mean the same rows when it reaches the game. `error` says why not. */
bool guard_allows_command(const struct view_context *context, const char *line,
                          struct error *error);

#endif
