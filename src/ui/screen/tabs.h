/* The row of tabs. A "*" marks news, and a "!" something waiting on the player. */
#ifndef UI_SCREEN_TABS_H
#define UI_SCREEN_TABS_H

#include "ui/screen/view.h"

int tabs_count(const struct screen *screen);
/* Names as many as there is room for, and returns the column after the last. */
int tabs_draw(const struct view_context *context, const struct canvas *row);
/* Takes the actions that change tab. */
bool tabs_act(const struct view_context *context, enum action action);

#endif
