/* The view for idlers: the picture of the mill, and one line of figures.
 *
 * It is not a page. It lies over the tab and all its pages, so a card that opens meanwhile waits
 * beneath it. It needs no `animate`, since a picture at rest moves less often than it is drawn. */
#ifndef UI_SCREEN_WATCH_H
#define UI_SCREEN_WATCH_H

#include "ui/screen/view.h"

#define WATCH_NAME "watch" /* for ":view" */

/* Starts as {0}. */
struct watch {
    bool on;
    bool hinted;           /* `keys_until_ms` has been set, at the first draw after a key */
    int64_t keys_until_ms; /* when the key line goes */
};

void watch_draw(const struct view_context *context, const struct canvas *canvas);
/* An input that does not leave the view only brings its key line back. */
void watch_input(const struct view_context *context, enum action action, enum input_repeat repeat);

#endif
