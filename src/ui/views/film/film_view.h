/* The page that plays a film of the game. The owner of the screen supplies the film, as the frame's
 * `film`, for as long as the page wants one. */
#ifndef UI_VIEWS_FILM_FILM_VIEW_H
#define UI_VIEWS_FILM_FILM_VIEW_H

#include "ui/screen/view.h"

struct film_wish {
    bool open;
    bool playing; /* the picture is moving, so the screen should not rest */
    int64_t end_tick;
};

struct film_wish film_view_wish(const struct screen *screen);

/* Opens it over an ending's card, on the game up to `end_tick`. It then closes by itself at its
 * end. */
void film_view_open_ending(const struct view_context *context, int64_t end_tick);

#endif
