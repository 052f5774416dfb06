/* Drawing one piece of a scene's art. Only scene.c and sky.c use it. */
#ifndef UI_WIDGET_ART_H
#define UI_WIDGET_ART_H

#include "ui/widget/scene.h"

/* Whether its `needs` holds, and gives nothing away to a visitor. A scene may be asked about too.
 */
bool art_is_earned(const struct view_context *context, const struct pack_thing *piece);
/* Whether a visitor, if there is one, has seen the thing. */
bool art_may_show(const struct view_context *context, int thing);

/* The columns of its longest row. */
int art_width(const struct pack_art *art);
int art_frame(const struct view_context *context, const struct pack_art *art,
              const struct scene_moment *moment);
/* Draws the first `rows` rows of a frame with its corner at x, y, and repeats it if it tiles. */
void art_draw(const struct canvas *canvas, const struct pack_art *art, int frame, int x, int y,
              int rows);

#endif
