/* Drawing a pack's scenes: its art as far as the game has earned it, and the water.
 *
 * A scene larger than the canvas is cropped around its focus. A smaller one stands at the bottom,
 * in the middle, and if it has layers `behind` it they fill the rest. A visitor is shown no scene
 * or art of what they have not seen. */
#ifndef UI_WIDGET_SCENE_H
#define UI_WIDGET_SCENE_H

#include "query/resources.h"
#include "ui/screen/view.h"

enum {
    SCENE_REST_STEP_MS = 4000
};

/* One moment of a picture. */
struct scene_moment {
    struct sim_water water;
    int64_t time_ms; /* for timed art and ripples */
    int64_t sky_ms;  /* for the hour and the weather */
    bool resting;    /* moments come SCENE_REST_STEP_MS apart */
};

/* The picture of the mill where the player is: the port's; or else that of the last goal or story
 * beat reached that has one; or else the first whose `needs` holds. PACK_NONE if there is none. */
int scene_of_mill(const struct view_context *context);

/* The present moment under a tide, which may be PACK_NONE. It moves in steps, so that few cells
 * change. At rest the steps are long, and with motion off only the water's level moves. */
struct scene_moment scene_now(const struct view_context *context, int tide);
/* Whether two moments may look different: for an `animate` to skip the rest. */
bool scene_moved(const struct scene_moment *a, const struct scene_moment *b);

/* The scene's `large` one if that fits, or else itself. */
int scene_for_room(const struct pack *pack, int scene, int width, int height);
/* Clears the canvas and draws the scene for its room. */
void scene_draw(const struct view_context *context, const struct canvas *canvas, int scene,
                const struct scene_moment *moment);
/* Draws only the art, over what is there. */
void scene_draw_over(const struct view_context *context, const struct canvas *canvas, int scene,
                     const struct scene_moment *moment);

#endif
