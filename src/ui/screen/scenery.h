/* The picture of the mill, wherever a view has put it. The screen keeps it moving. */
#ifndef UI_SCREEN_SCENERY_H
#define UI_SCREEN_SCENERY_H

#include "ui/widget/scene.h"

/* Starts as {0}. */
struct scenery {
    int x, y, width, height; /* on the screen; of no size if the view has none */
    int scene;
    struct scene_moment moment;
    bool painted;
};

/* False for a pack with no art, and before the first purchase, for which it is the reward. */
bool scenery_exists(const struct view_context *context);
/* From a view's `draw`: the picture is to fill `area`. A click on it turns the crank. */
void scenery_place(const struct view_context *context, const struct canvas *area);
/* `canvas` is the whole screen. */
void scenery_animate(struct scenery *scenery, const struct view_context *context,
                     const struct canvas *canvas);

#endif
