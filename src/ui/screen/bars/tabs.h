/* The row of groups, and under it the tabs of the present group. A "*" marks news, and a "!"
 * something waiting on the player. */
#ifndef UI_SCREEN_BARS_TABS_H
#define UI_SCREEN_BARS_TABS_H

#include "ui/screen/view.h"

/* Of the views that have a tab, pages aside. */
int tabs_count(const struct screen *screen);
/* Both name as many as there is room for, and return the column after the last. If the second will
 * not be called, `alone` has the first name the present tab in place of its group. The second draws
 * nothing and returns 0 for a group of one, or under a page that is no tab. */
int tabs_draw_groups(const struct view_context *context, const struct canvas *row, bool alone);
int tabs_draw_group(const struct view_context *context, const struct canvas *row);
/* Takes the actions that change tab. */
bool tabs_act(const struct view_context *context, enum action action);
/* For a click on a tab, whose area has this item. */
void tabs_click(const struct view_context *context, int item);

#endif
