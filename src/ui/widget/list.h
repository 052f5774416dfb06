/* A scrolling list. Each row has a key, such as a thing's index, and the selection stays on its key
 * as rows come and go. Fill it afresh on each draw:
 *
 *     list_begin(&list);
 *     list_add(&list, thing) ...
 *     list_end(&list);
 *     list_draw(&list, context, canvas, draw_row, state);
 */
#ifndef UI_WIDGET_LIST_H
#define UI_WIDGET_LIST_H

#include "ui/screen/view.h"

enum {
    LIST_NONE = -1,
    LIST_GUTTER = 2, /* columns on the left, for the pointer and the signs of more rows */
};

struct list_row {
    int key;      /* 0 or more */
    bool heading; /* it cannot be selected */
};

/* Starts as {0}. */
struct list {
    struct list_row *rows;
    int count;
    int at;     /* the selected row */
    int top;    /* the first on show */
    int height; /* as last drawn */
    bool idle;  /* set by the owner to draw it without its pointer */
    /* Private. */
    size_t capacity;
    int key;
    bool keyed;
};

/* `row` is one line high, and starts after the gutter. */
typedef void list_row_fn(void *state, const struct view_context *context, const struct canvas *row,
                         struct list_row item, bool selected);

void list_free(struct list *list);

void list_begin(struct list *list);
void list_add(struct list *list, int key);
void list_add_heading(struct list *list, int key);
/* If the selected key has gone, the selection stays where it was on the screen. */
void list_end(struct list *list);

/* The selected key, or LIST_NONE. */
int list_selected(const struct list *list);
/* Does nothing if no row has that key. */
void list_select(struct list *list, int key);
/* Moves the selection for up, down, the page keys, first and last. False for any other action. */
bool list_act(struct list *list, enum action action);

/* A click on a row selects it, and one on the selected row acts as "select". The list must last
 * until the next draw. */
void list_draw(struct list *list, const struct view_context *context, const struct canvas *canvas,
               list_row_fn *draw_row, void *state);

#endif
