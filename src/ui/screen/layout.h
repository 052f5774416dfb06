/* Shares the canvas out among the header, the tabs, the view and the foot. */
#ifndef UI_SCREEN_LAYOUT_H
#define UI_SCREEN_LAYOUT_H

#include "ui/screen/view.h"

/* The whole picture; and what moves in it between one whole picture and the next. */
void layout_draw(const struct view_context *context, const struct canvas *canvas);
void layout_animate(const struct view_context *context, const struct canvas *canvas);

#endif
