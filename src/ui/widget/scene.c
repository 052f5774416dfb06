#include "ui/widget/scene.h"

#include "ui/widget/art.h"
#include "ui/widget/sky.h"
#include "ui/widget/widget.h"

enum {
    SCENE_STEP_MS = 250,
    SCENE_REST_STRIDE = 5,   /* columns that a row of ripples then moves at once */
    SCENE_LEVELS = 32,       /* in which the water's height is told apart */
    SCENE_RIPPLE_DRIFT = 48, /* columns that a ripple is carried between low and high water */
};

int scene_of_mill(const struct view_context *context)
{
    const struct pack *pack = context->pack;
    const int port = query_here(context->sim);
    if (port != PACK_NONE && pack->things[port].scene != PACK_NONE && art_may_show(context, port))
        return pack->things[port].scene;
    for (int thing = pack->first[PACK_GOAL + 1] - 1; thing >= pack->first[PACK_STORY]; thing--)
        if (pack->things[thing].scene != PACK_NONE &&
            query_first_tick(context->sim, thing) != SIM_NEVER && art_may_show(context, thing))
            return pack->things[thing].scene;
    PACK_EACH (pack, PACK_SCENE, scene)
        if (scene != pack->chart && art_is_earned(context, &pack->things[scene]))
            return scene;
    return PACK_NONE;
}

struct scene_moment scene_now(const struct view_context *context, int tide)
{
    /* A slow link is kept for what the keys change. */
    const bool resting = context->frame->resting || context->frame->slow_link;
    const int64_t step_ms = resting ? SCENE_REST_STEP_MS : SCENE_STEP_MS;
    struct scene_moment moment = {.water = query_water(context->sim, tide, 1), .resting = resting};
    if (context->frame->settings->motion)
        moment.time_ms = query_tick(context->sim) * PACK_TICK_MS / step_ms * step_ms;
    else
        moment.water.run = 0;
    moment.sky_ms = moment.time_ms;
    return moment;
}

bool scene_moved(const struct scene_moment *a, const struct scene_moment *b)
{
    return a->time_ms != b->time_ms || a->sky_ms != b->sky_ms ||
           (a->time_ms == 0 && (int)(a->water.level * (double)SCENE_LEVELS) !=
                                   (int)(b->water.level * (double)SCENE_LEVELS));
}

/* Where a scene's edge goes on a canvas too small for it, so that the focus is central. */
static int scene_crop(int room, int size, int focus)
{
    return -widget_clamp(focus - room / 2, 0, size - room);
}

/* Where a scene stands: its top left corner, on the canvas that it may draw on. */
struct stage {
    struct canvas canvas;
    int x;
    int y;
    int surface; /* the row of the water, counted from that corner */
};

/* In a dry scene it is below the last row. */
static int scene_surface(const struct pack_scene *picture, double level)
{
    if (picture->low_water_y == PACK_NONE)
        return picture->height;
    return picture->low_water_y -
           (int)(level * (picture->low_water_y - picture->high_water_y) + 0.5);
}

static struct stage scene_stage(const struct pack_scene *picture, const struct canvas *canvas,
                                double level)
{
    const bool open = picture->behind != PACK_NONE;
    const int spare = canvas->height - picture->height;
    const int foreground = open && picture->low_water_y != PACK_NONE ? spare / 6 : 0;
    const int x = canvas->width >= picture->width
                      ? (canvas->width - picture->width) / 2
                      : scene_crop(canvas->width, picture->width, picture->focus_x);
    const int y = spare >= 0 ? spare - foreground
                             : scene_crop(canvas->height, picture->height, picture->focus_y);
    const int surface = scene_surface(picture, level);
    if (open)
        return (struct stage){*canvas, x, y, surface};
    return (struct stage){canvas_part(canvas, x, y, picture->width, picture->height), 0, 0,
                          surface};
}

static bool scene_has_ripple(int x, int y)
{
    const uint32_t place = (uint32_t)(x / 2) * 2654435761U + (uint32_t)y * 40503U;
    const uint32_t chance = (place ^ place >> 15) * 2246822519U >> 24;
    return chance < 28 || (chance < 56 && x % 2 == 0);
}

static bool scene_is_blank(const struct canvas *canvas, int x, int y)
{
    const struct canvas_cell *cell = canvas_at(canvas, x, y);
    return cell != NULL && cell->code == ' ';
}

/* Ripples are carried in with the flood and out with the ebb, and lie still at slack water. Each
 * row moves at a moment of its own, so that few cells change at once; at rest it moves seldom, and
 * further. */
static void scene_water(const struct stage *stage, const struct scene_moment *moment)
{
    const struct canvas *canvas = &stage->canvas;
    const double carried =
        moment->time_ms == 0 ? 0 : moment->water.level * (double)SCENE_RIPPLE_DRIFT;
    const int stride = moment->resting ? SCENE_REST_STRIDE : 1;
    canvas_fill(canvas, 0, stage->y + stage->surface, canvas->width, 1, INK_WATER, '~');
    for (int y = stage->surface + 1; stage->y + y < canvas->height; y++) {
        const int shift = (int)(carried / (1 + y % 2) / stride + (y % 5) * 0.2) * stride;
        for (int x = 0; x < canvas->width; x++)
            if (scene_has_ripple(x - stage->x + SCENE_RIPPLE_DRIFT + 1 - shift, y))
                canvas_put(canvas, x, stage->y + y, INK_WATER, '~');
            else if (scene_is_blank(canvas, x, stage->y + y))
                canvas_put(canvas, x, stage->y + y, INK_WATER | INK_TINTED, ' ');
    }
}

static int scene_drift(const struct pack_art *art, int64_t time_ms)
{
    if (art->drift_x == 0 || art->pace_ms <= 0)
        return 0;
    const int crossed = (int)(time_ms / art->pace_ms % art->drift_x);
    return art->drift_x < 0 ? -crossed : crossed;
}

static void scene_art(const struct view_context *context, const struct stage *stage, int scene,
                      const struct scene_moment *moment)
{
    PACK_EACH (context->pack, PACK_ART, thing) {
        const struct pack_thing *piece = &context->pack->things[thing];
        if (piece->scene != scene || !art_is_earned(context, piece))
            continue;
        const struct pack_art *art = &piece->art;
        const int top = piece->y + (art->floats ? stage->surface : 0);
        art_draw(&stage->canvas, art, art_frame(context, art, moment),
                 stage->x + piece->x + scene_drift(art, moment->time_ms), stage->y + top,
                 art->submerges ? widget_min(art->height, stage->surface - top) : art->height);
    }
}

/* Draws the layers behind a scene, the farthest first. They share its middle, horizon and water. */
static void scene_behind(const struct view_context *context, const struct stage *front,
                         const struct pack_scene *picture, const struct scene_moment *moment)
{
    if (picture->behind == PACK_NONE)
        return;
    const struct pack_scene *layer = &context->pack->things[picture->behind].picture;
    const int down = picture->horizon_y - layer->horizon_y;
    const struct stage stage = {front->canvas, front->x + (picture->width - layer->width) / 2,
                                front->y + down, front->surface - down};
    const struct canvas sky =
        canvas_part(&front->canvas, 0, 0, front->canvas.width, front->y + picture->horizon_y);
    scene_behind(context, &stage, layer, moment);
    if (layer->day_ms == 0)
        scene_art(context, &stage, picture->behind, moment);
    else if (sky.height > 0)
        sky_draw(context, &sky, picture->behind, moment);
}

int scene_for_room(const struct pack *pack, int scene, int width, int height)
{
    const struct pack_scene *small = &pack->things[scene].picture;
    if (small->large == PACK_NONE)
        return scene;
    const struct pack_scene *large = &pack->things[small->large].picture;
    const bool fits =
        height >= large->height && width >= widget_min(2 * large->width / 3, 2 * small->width);
    return fits ? small->large : scene;
}

void scene_draw_over(const struct view_context *context, const struct canvas *canvas, int scene,
                     const struct scene_moment *moment)
{
    const struct stage stage =
        scene_stage(&context->pack->things[scene].picture, canvas, moment->water.level);
    scene_art(context, &stage, scene, moment);
}

void scene_draw(const struct view_context *context, const struct canvas *canvas, int scene,
                const struct scene_moment *moment)
{
    const int shown = scene_for_room(context->pack, scene, canvas->width, canvas->height);
    const struct pack_scene *picture = &context->pack->things[shown].picture;
    const struct stage stage = scene_stage(picture, canvas, moment->water.level);
    canvas_clear(canvas);
    scene_behind(context, &stage, picture, moment);
    if (picture->low_water_y != PACK_NONE)
        scene_water(&stage, moment);
    scene_art(context, &stage, shown, moment);
}
