/* The picture of the open sea: the chart's edge, the trail so far, the ship, and the fog. */
#ifndef UI_VIEWS_PORTS_FOG_H
#define UI_VIEWS_PORTS_FOG_H

#include "ui/screen/view.h"

enum {
    FOG_ROWS = 7, /* at the least */
};

/* `names` are the offers'. `offer` is the index of the one that is selected, or any other number
 * for none. A click on an offer goes to the view as its index. */
void fog_draw(const struct view_context *context, const struct canvas *canvas,
              const char *const *names, int offer);

#endif
