/* The screens that have no view on them. */
#ifndef UI_SCREEN_MINIMAL_SCREEN_H
#define UI_SCREEN_MINIMAL_SCREEN_H

#include "ui/screen/view.h"

/* While the game loads or catches up, when the context may have no game. */
void minimal_screen_waiting(const struct view_context *context, const struct canvas *canvas);
/* The start of a game, when there is only the crank to turn. */
void minimal_screen_opening(const struct view_context *context, const struct canvas *canvas);
/* For a pane of a few lines, or one. */
void minimal_screen_ticker(const struct view_context *context, const struct canvas *canvas);

#endif
