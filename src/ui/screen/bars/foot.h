/* The lines under the view. */
#ifndef UI_SCREEN_BARS_FOOT_H
#define UI_SCREEN_BARS_FOOT_H

#include "ui/screen/view.h"

/* Names a new feature, generator or achievement, in the line above the foot. */
void foot_news(const struct view_context *context, const struct canvas *rule);
void foot_story(const struct view_context *context, const struct canvas *canvas);
void foot_goal(const struct view_context *context, const struct canvas *row);
/* The hint on how to reach the goal. */
void foot_hint(const struct view_context *context, const struct canvas *canvas);
void foot_queue(const struct view_context *context, const struct canvas *row);
/* Draws one message over the canvas's last rows: the last reply, or else that the game is paused,
 * or else the text of a new feature. Returns the first row used, or the canvas's height if there is
 * no message. */
int foot_message(const struct view_context *context, const struct canvas *canvas);
bool foot_has_message(const struct view_context *context);

#endif
