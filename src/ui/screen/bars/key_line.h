/* The last row of the screen: what the keys do now, by the player's own bindings. */
#ifndef UI_SCREEN_BARS_KEY_LINE_H
#define UI_SCREEN_BARS_KEY_LINE_H

#include "ui/screen/view.h"

void key_line_draw(const struct view_context *context, const struct canvas *row);
/* The same, but with these keys and no others. Returns the next column. */
int key_line_draw_hints(const struct view_context *context, const struct canvas *row,
                        const struct view_hints *hints);

#endif
