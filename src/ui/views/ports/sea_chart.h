/* The sea chart: coasts from the pack, and over them the lanes, the ports and the ships. A place is
 * a port, or PACK_NONE for home. */
#ifndef UI_VIEWS_PORTS_SEA_CHART_H
#define UI_VIEWS_PORTS_SEA_CHART_H

#include "ui/screen/view.h"

struct chart {
    int place; /* that is selected, and whose lanes are shown */
    int from;  /* a port from which a route to `to` is proposed, or PACK_NONE */
    int to;
    int64_t beat; /* as last drawn; -1 to draw afresh */
};

/* The size that shows all of it. */
int chart_width(const struct pack *pack);
int chart_height(const struct pack *pack);

/* Draws it if a ship has moved. On a smaller canvas, the selected place is kept in sight. */
void chart_animate(struct chart *chart, const struct view_context *context,
                   const struct canvas *canvas);
/* From `draw`: a click on a place goes to the view as that place. */
void chart_click_areas(const struct chart *chart, const struct view_context *context,
                       const struct canvas *canvas);

/* The nearest place seen in the direction of an arrow, or `place` itself. */
int chart_step(const struct view_context *context, int place, enum action action);

/* The sign for a place, and its ink. */
char chart_mark(const struct view_context *context, int place, unsigned *ink);

#endif
