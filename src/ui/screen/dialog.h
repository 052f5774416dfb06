/* A box over the screen that leads to a command: a question to say yes to, or a menu. */
#ifndef UI_SCREEN_DIALOG_H
#define UI_SCREEN_DIALOG_H

#include "ui/widget/list.h"
#include "ui/widget/widget.h"

struct dialog_entry {
    char *words;
    char *command;
};

/* Starts as {0}. A question has one entry, whose words are the question. */
struct dialog {
    bool open;
    bool is_menu;
    view_pick_fn *pick; /* if not NULL, it takes the entry in place of the game */
    void *pick_state;
    char title[96];
    struct dialog_entry *entries;
    int count;
    size_t capacity;
    struct list list;
    struct widget_scroll scroll;
};

void dialog_free(struct dialog *dialog);
void dialog_open(struct dialog *dialog, bool is_menu, const char *title);
void dialog_add(struct dialog *dialog, const char *words, const char *command);

/* `action` is what `input` is bound to. False if the dialog has no use for either. */
bool dialog_act(struct dialog *dialog, const struct view_context *context, enum action action,
                const struct input *input);
void dialog_draw(struct dialog *dialog, const struct view_context *context,
                 const struct canvas *canvas);
void dialog_hints(const struct dialog *dialog, struct view_hints *hints);

#endif
