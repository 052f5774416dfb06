/* Private to the sea chart: where its places are, and what is drawn between them. `map` is the
 * whole chart, at any size. */
#ifndef UI_VIEWS_PORTS_CHART_LANES_H
#define UI_VIEWS_PORTS_CHART_LANES_H

#include "ui/views/ports/sea_chart.h"

struct chart_point {
    int x;
    int y;
};

/* sea_chart.c. Home is first, so that a loop over the places seen can start from it. */
struct chart_point chart_point_on(const struct canvas *map, const struct pack *pack, int place);
int chart_next_place(const struct view_context *context, int place);

#define EACH_PLACE(context, place)                                                                 \
    for (int place = PACK_NONE; (place) < (context)->pack->first[PACK_PORT + 1];                   \
         (place) = chart_next_place(context, place))

/* The lanes and the ships; and the numbers of the itinerary's legs. */
void chart_draw_lanes(const struct chart *chart, const struct view_context *context,
                      const struct canvas *map);
void chart_draw_legs(const struct view_context *context, const struct canvas *map);

#endif
