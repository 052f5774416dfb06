/* The screens that have no view on them. */
#ifndef UI_VIEW_BARE_H
#define UI_VIEW_BARE_H

#include "ui/view/view.h"

/* While the game loads or catches up, when the context may have no game. */
void bare_waiting(const struct view_context *context, const struct canvas *canvas);
/* One line and one key. */
void bare_opening(const struct view_context *context, const struct canvas *canvas);
/* For a pane of a few lines, or one. */
void bare_ticker(const struct view_context *context, const struct canvas *canvas);

#endif
