/* The sea chart: coasts from the pack, and over them the lanes, the ports and the ships. A place is
 * a port, or PACK_NONE for home. */
#ifndef UI_VIEWS_PORTS_SEA_CHART_H
#define UI_VIEWS_PORTS_SEA_CHART_H

#include "ui/screen/view.h"

/* Starts as {0}. Call chart_place from each `draw`, and then set what else is to be shown. */
struct chart {
    int place; /* that is selected, and whose lanes are shown */
    int from;  /* a port from which a route to `to` is proposed, or PACK_NONE */
    int to;
    bool all_lanes;
    bool legs; /* the itinerary's ports are numbered */

    int x, y, width, height; /* as placed */

    /* Private. */
    int64_t beat;       /* as last drawn; -1 to draw afresh */
    struct canvas land; /* of the large chart, as last drawn */
    int64_t ports_seen; /* by then */
};

void chart_free(struct chart *chart);

/* The size that shows all of the small chart. */
int chart_width(const struct pack *pack);
int chart_height(const struct pack *pack);
/* Whether it would be the large chart, which fills any such room. */
bool chart_fills(const struct pack *pack, int width, int height);

/* The columns for it beside a pane of words, in a view of that size; 0 if it would be the small
 * one.
 */
int chart_share(const struct pack *pack, int width, int height);

/* Gives it that part of the view's canvas. A width of 0 hides it. */
void chart_place(struct chart *chart, int place, int x, int y, int width, int height);
/* Both take the view's whole canvas. The first draws it if a ship has moved, and in too little room
 * keeps the selected place in sight. With the second, from `draw`, a click on a place goes to the
 * view as that place. */
void chart_animate(struct chart *chart, const struct view_context *context,
                   const struct canvas *canvas);
void chart_click_areas(const struct chart *chart, const struct view_context *context,
                       const struct canvas *canvas);

/* The nearest place seen in the direction of an arrow, or `place` itself. */
int chart_step(const struct view_context *context, int place, enum action action);

/* The sign for a place, and its ink. */
char chart_mark(const struct view_context *context, int place, unsigned *ink);

#endif
