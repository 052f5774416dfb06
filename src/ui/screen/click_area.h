/* The places on the last picture that the mouse can click. */
#ifndef UI_SCREEN_CLICK_AREA_H
#define UI_SCREEN_CLICK_AREA_H

#include "ui/widget/list.h"

/* An action if that is set; else the row of `list` whose key is `item`; else the view's `item`. */
struct click_area {
    enum action action;
    struct list *list;
    int item;
    bool explains;                /* `item` is a thing to open into its factors */
    bool is_tab;                  /* `item` is for tabs_click */
    int left, top, right, bottom; /* the last two are exclusive */
};

/* Starts as {0}. */
struct click_areas {
    struct click_area *items;
    int count;
    size_t capacity;
};

/* Fills in its place from `area`. */
void click_areas_add(struct screen *screen, const struct canvas *area,
                     struct click_area click_area);
/* The last added at that cell, or NULL. */
const struct click_area *click_areas_find(const struct click_areas *click_areas, int x, int y);

#endif
