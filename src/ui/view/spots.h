/* The places on the last picture that the mouse can click. */
#ifndef UI_VIEW_SPOTS_H
#define UI_VIEW_SPOTS_H

#include "ui/view/list.h"

/* An action if that is set; else the row of `list` whose key is `item`; else the view's `item`. */
struct spot {
    enum action action;
    struct list *list;
    int item;
    bool explains;                /* `item` is a thing to open into its factors */
    int left, top, right, bottom; /* the last two are exclusive */
};

/* Starts as {0}. */
struct spots {
    struct spot *items;
    int count;
    size_t capacity;
};

/* Fills in the spot's place from `area`. */
void spots_add(struct screen *screen, const struct canvas *area, struct spot spot);
/* The last added at that cell, or NULL. */
const struct spot *spots_find(const struct spots *spots, int x, int y);

#endif
