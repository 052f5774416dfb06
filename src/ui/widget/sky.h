/* A sky: a scene with a `day`, whose art is placed by the hour and the weather to fill any room. It
 * is a function of the moment alone, so it is the same for anybody who looks. */
#ifndef UI_WIDGET_SKY_H
#define UI_WIDGET_SKY_H

#include "ui/widget/scene.h"

/* Draws over what is there. The canvas ends at the horizon. */
void sky_draw(const struct view_context *context, const struct canvas *canvas, int scene,
              const struct scene_moment *moment);

#endif
