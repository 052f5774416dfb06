#include "ui/widget/picture.h"

enum {
    ROWS_MIN = 6
};

int picture_scene_of(const struct pack *pack, int thing)
{
    if (thing == PACK_NONE)
        thing = pack->features[PACK_FEATURE_ROUTES];
    if (thing == PACK_NONE)
        return PACK_NONE;
    const struct pack_thing *it = &pack->things[thing];
    return it->scene == PACK_NONE && it->kind == PACK_NOTCH && it->resets != PACK_NONE
               ? pack->things[it->resets].scene
               : it->scene;
}

int picture_place(struct picture *picture, const struct view_context *context, int thing, int x,
                  int y, int width, int height)
{
    const int scene = picture_scene_of(context->pack, thing);
    *picture = (struct picture){.thing = thing, .x = x, .y = y, .width = width};
    if (scene == PACK_NONE || width <= 0)
        return 0;
    const struct pack_scene *shown =
        &context->pack->things[scene_for_room(context->pack, scene, width, height)].picture;
    const int rows = shown->behind != PACK_NONE && shown->height < height ? height : shown->height;
    picture->height = rows <= height ? rows : height >= ROWS_MIN ? height : 0;
    return picture->height;
}

static struct scene_moment moment_of(const struct picture *picture,
                                     const struct view_context *context)
{
    const int thing = picture->thing;
    const struct pack_thing *it = thing == PACK_NONE ? NULL : &context->pack->things[thing];
    const bool is_port = it != NULL && it->kind == PACK_PORT;
    struct scene_moment moment = scene_now(context, is_port ? it->port.tide : context->pack->tide);
    /* The timed art of a manual reset shows the reset happening, so only the event card plays it.
     */
    if (it != NULL && it->kind == PACK_LAYER && it->layer.by_hand)
        moment.time_ms = picture->played_ms;
    return moment;
}

void picture_animate(struct picture *picture, const struct view_context *context,
                     const struct canvas *canvas)
{
    if (picture->height == 0)
        return;
    const struct scene_moment moment = moment_of(picture, context);
    if (picture->drawn && !scene_moved(&picture->moment, &moment))
        return;
    const struct canvas area =
        canvas_part(canvas, picture->x, picture->y, picture->width, picture->height);
    scene_draw(context, &area, picture_scene_of(context->pack, picture->thing), &moment);
    picture->moment = moment;
    picture->drawn = true;
}
