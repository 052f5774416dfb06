/* Shares the canvas out among the header, the tabs, the view and the foot. */
#ifndef UI_SCREEN_LAYOUT_H
#define UI_SCREEN_LAYOUT_H

#include "ui/screen/view.h"

/* The first draws the whole screen. The second repaints only what moves between full draws. */
void layout_draw(const struct view_context *context, const struct canvas *canvas);
void layout_animate(const struct view_context *context, const struct canvas *canvas);

#endif
