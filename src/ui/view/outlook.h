/* A forecast kept fresh for the screen, with the plan that the player is trying. */
#ifndef UI_VIEW_OUTLOOK_H
#define UI_VIEW_OUTLOOK_H

#include "query/forecast.h"
#include "ui/view/view.h"

/* Starts as {0}. Set its length before use, and call outlook_ask_anew after changing that. */
struct outlook {
    int64_t length_ms;
    struct text plan; /* a line for each step */

    struct query_forecast *forecast;  /* with the plan; NULL, and `failure`, if that fails */
    struct query_forecast *unplanned; /* only while there is a plan */
    struct error failure;

    /* Private. */
    bool current; /* it answers the present question */
    bool patient; /* the player has asked for more work to be put into it */
    uint64_t changes;
    int64_t made_ms;
};

void outlook_free(struct outlook *outlook);

/* Call it before reading. It does nothing while the forecast is recent enough. */
void outlook_refresh(struct outlook *outlook, const struct view_context *context);
void outlook_ask_anew(struct outlook *outlook);

/* A step that the game would refuse is not added. */
bool outlook_add_step(struct outlook *outlook, const struct view_context *context, const char *line,
                      struct error *error);
void outlook_drop_step(struct outlook *outlook);

/* Whether it ran out of work before its end, and outlook_work_harder would take it further. */
bool outlook_stops_short(const struct outlook *outlook);
void outlook_work_harder(struct outlook *outlook);

#endif
