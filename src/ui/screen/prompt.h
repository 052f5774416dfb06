/* The line at the foot of the screen where commands are typed, with completion and history. */
#ifndef UI_SCREEN_PROMPT_H
#define UI_SCREEN_PROMPT_H

#include "ui/screen/view.h"
#include "ui/widget/editor.h"

enum {
    PROMPT_HISTORY_MAX = 50
};

/* Starts as {0}. */
struct prompt {
    bool open;
    char label[64];
    char prefix[96];    /* the start of the command, which is not shown */
    view_take_fn *take; /* or NULL for a command */
    void *take_state;
    struct editor editor;
    int queue_length;     /* when the player began the line */
    struct error problem; /* what was wrong with the last line; shown until the next key */

    /* The command made from the answer to a view's question. If the game refuses it, the question
     * is asked again. */
    struct text sent;

    /* While tab is being pressed: the words that it goes through, a line each. */
    struct text choices;
    size_t choices_from_bytes;
    int choice; /* from 1, or 0 before the first */

    char *history[PROMPT_HISTORY_MAX]; /* newest first */
    int history_count;
    bool history_changed;
    int recalled;        /* how far back, or 0 */
    struct editor draft; /* what was typed before going back */
};

void prompt_free(struct prompt *prompt);
/* Adds a line to the history. */
void prompt_remember(struct prompt *prompt, const char *line);
void prompt_open(struct prompt *prompt, const char *label, const char *prefix, const char *text);
void prompt_input(struct prompt *prompt, const struct view_context *context,
                  const struct input *input);
/* If `line` answered a view's question, asks again and returns true. */
bool prompt_refused(struct prompt *prompt, const char *line, const struct error *error);

/* Draws on the canvas's last row, with advice above it, and returns the cursor's column. */
int prompt_draw(const struct prompt *prompt, const struct view_context *context,
                const struct canvas *canvas);

#endif
