/* All that there is to say of a node of a tree, a branch, a reset, a notch, an ending or a port,
 * and what the keys do with one. The views of the later acts show it in a pane, and about_view on a
 * page of its own, so that none of it is out of reach on a small screen. */
#ifndef UI_VIEWS_ABOUT_ABOUT_H
#define UI_VIEWS_ABOUT_ABOUT_H

#include "predict/wait.h"
#include "ui/screen/view.h"

enum {
    ABOUT_DAY_HOURS = 24 /* before any notch */
};

/* Each draws from row `y`, and returns the row after. The caller keeps `wait` between draws. */
int about_draw(const struct view_context *context, const struct canvas *canvas, int y, int thing,
               struct query_wait *wait);
/* For a port, or PACK_NONE for home. `brief` leaves out the prose. */
int about_place(const struct view_context *context, const struct canvas *canvas, int y, int place,
                bool brief);
/* What the ports that a notch brings into resonance would add to their exports. */
int about_tuning(const struct view_context *context, const struct canvas *canvas, int y, int notch);
/* Only what a thing costs, and what its reset would gain. */
int about_terms(const struct view_context *context, const struct canvas *canvas, int y, int thing);
/* Words beside a label, in a column of their own if there is room. Nothing if they are empty. */
int about_field(const struct canvas *canvas, int y, const char *label, unsigned ink,
                const char *words);

/* Gives the last row of a pane that has overflowed to saying where the rest is. */
void about_more(const struct view_context *context, const struct canvas *pane);

/* Takes "select", "queue", "order" and "explain". Whatever begins a new run asks first. */
bool about_act(const struct view_context *context, enum action action, int thing);
void about_hints(const struct view_context *context, struct view_hints *hints, int thing);

void about_open(const struct view_context *context, int thing);

/* The length of the day, to which each notch adds an hour. */
int64_t about_day_hours(const struct view_context *context);

#endif
