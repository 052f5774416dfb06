/* The readouts beside the goods: paused, where the player is, the tide and the frame rate. */
#ifndef UI_SCREEN_STATUS_H
#define UI_SCREEN_STATUS_H

#include "ui/screen/view.h"

/* The columns that they need in full, and that the most pressing need in short. */
int status_width(const struct view_context *context);
int status_least_width(const struct view_context *context);
/* Draws at the right of a row, over what is there. With too little room they are shortened, and
 * then the least pressing are left out. */
void status_draw(const struct view_context *context, const struct canvas *row);

#endif
