#include "ui/screen/scenery.h"

#include "ui/screen/screen_state.h"

bool scenery_exists(const struct view_context *context)
{
    PACK_EACH (context->pack, PACK_GENERATOR, generator)
        if (query_first_tick(context->sim, generator) != SIM_NEVER)
            return scene_of_mill(context) != PACK_NONE;
    return false;
}

void scenery_place(const struct view_context *context, const struct canvas *area)
{
    struct scenery *scenery = &context->screen->scenery;
    *scenery = (struct scenery){.x = area->left,
                                .y = area->top,
                                .width = area->width,
                                .height = area->height,
                                .scene = scene_of_mill(context),
                                .moment = scenery->moment};
    view_button(context, area, ACTION_CRANK);
}

void scenery_animate(struct scenery *scenery, const struct view_context *context,
                     const struct canvas *canvas)
{
    if (scenery->width == 0)
        return;
    const struct scene_moment moment = scene_now(context, query_tide(context->sim, 1).tide);
    if (scenery->painted && !scene_moved(&scenery->moment, &moment))
        return;
    /* A fresh picture in the midst of a step shows that step's moment, and so costs no bytes. */
    if (scene_moved(&scenery->moment, &moment) || scenery->moment.time_ms == 0)
        scenery->moment = moment;
    scenery->painted = true;
    const struct canvas area =
        canvas_part(canvas, scenery->x - canvas->left, scenery->y - canvas->top, scenery->width,
                    scenery->height);
    scene_draw(context, &area, scenery->scene, &scenery->moment);
}
