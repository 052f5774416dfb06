/* A chart of growth on a log scale: "#" for the past and ":" for the forecast. */
#ifndef UI_VIEWS_ALMANAC_GRAPH_H
#define UI_VIEWS_ALMANAC_GRAPH_H

#include "predict/forecast.h"
#include "ui/screen/view.h"

struct graph {
    int resource;
    int64_t from_tick;
    int64_t to_tick;
    const struct predict_forecast *forecast; /* or NULL */
    const struct predict_forecast *other;    /* drawn as a line of "-" to compare with; or NULL */
};

/* With its axes. Draws nothing in fewer than three rows. */
void graph_draw(const struct graph *graph, const struct view_context *context,
                const struct canvas *canvas);

#endif
