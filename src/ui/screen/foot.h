/* The lines under the view. */
#ifndef UI_SCREEN_FOOT_H
#define UI_SCREEN_FOOT_H

#include "ui/screen/view.h"

/* A feature, generator or achievement that has just come, set into a rule. */
void foot_news(const struct view_context *context, const struct canvas *rule);
void foot_story(const struct view_context *context, const struct canvas *canvas);
void foot_goal(const struct view_context *context, const struct canvas *row);
/* How to go about the goal. */
void foot_hint(const struct view_context *context, const struct canvas *canvas);
void foot_queue(const struct view_context *context, const struct canvas *row);
/* The last reply, or else that the game is paused, or a word on the news, over the canvas's last
 * rows. Returns the first that it took, which is the canvas's height if there was nothing to say.
 */
int foot_message(const struct view_context *context, const struct canvas *canvas);
bool foot_has_message(const struct view_context *context);

#endif
