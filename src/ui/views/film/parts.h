/* The parts of the film's page. */
#ifndef UI_VIEWS_FILM_PARTS_H
#define UI_VIEWS_FILM_PARTS_H

#include "film/film.h"
#include "ui/screen/view.h"

/* One moment of a film. */
struct film_moment {
    const struct film *film;
    int64_t at_ms; /* of film time */
    int still;
    bool playing;
    int speed_pct;
    /* The screen's, but with the still as its game. If that is not ready, `sim` is NULL. */
    struct view_context context;
};

/* The whole page. A click on the curve or the bar has a still as its item. */
void film_page_draw(const struct film_moment *moment, const struct canvas *canvas);
void film_help_draw(const struct view_context *context, const struct canvas *canvas);

/* The curve so far, across the film's whole length; and the bar that goes under it. */
void film_curve_draw(const struct film_moment *moment, const struct canvas *canvas);
void film_bar_draw(const struct film_moment *moment, const struct canvas *row);
/* The still at a column of either. */
int film_still_at(const struct film *film, int x, int width);

#endif
