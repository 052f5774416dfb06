/* The status items beside the resources: paused, where the player is, the tide and the frame rate.
 */
#ifndef UI_SCREEN_BARS_STATUS_H
#define UI_SCREEN_BARS_STATUS_H

#include "ui/screen/view.h"

/* The columns that all the items need in full; and those that the most important needs when
 * shortened. */
int status_width(const struct view_context *context);
int status_least_width(const struct view_context *context);
/* Draws at the right of a row, over what is there. With too little room the items are shortened,
 * and then the least important are left out. */
void status_draw(const struct view_context *context, const struct canvas *row);
/* The same, but shortened and with nothing after the tide. Returns the columns that it took. */
int status_draw_brief(const struct view_context *context, const struct canvas *row);
int status_brief_width(const struct view_context *context);

#endif
