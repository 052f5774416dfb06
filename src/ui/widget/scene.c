#include "ui/widget/scene.h"

#include "query/world/sluices.h"
#include "ui/widget/widget.h"

enum {
    SCENE_STEP_MS = 250,
    SCENE_REST_STEP_MS = 4000,
    SCENE_LEVELS = 32,       /* in which the water's height is told apart */
    SCENE_RIPPLE_DRIFT = 48, /* columns that a ripple is carried between low and high water */
};

static bool scene_may_show(const struct view_context *context, int thing)
{
    return context->visitor == NULL || query_seen(context->visitor, thing);
}

static bool scene_is_earned(const struct view_context *context, const struct pack_thing *piece)
{
    return query_holds(context->sim, piece->needs) &&
           (context->visitor == NULL || query_cond_seen(context->visitor, piece->needs));
}

int scene_of_mill(const struct view_context *context)
{
    const struct pack *pack = context->pack;
    const int port = query_here(context->sim);
    if (port != PACK_NONE && pack->things[port].scene != PACK_NONE && scene_may_show(context, port))
        return pack->things[port].scene;
    for (int thing = pack->first[PACK_GOAL + 1] - 1; thing >= pack->first[PACK_STORY]; thing--)
        if (pack->things[thing].scene != PACK_NONE &&
            query_first_tick(context->sim, thing) != SIM_NEVER && scene_may_show(context, thing))
            return pack->things[thing].scene;
    PACK_EACH (pack, PACK_SCENE, scene)
        if (scene != pack->chart && scene_is_earned(context, &pack->things[scene]))
            return scene;
    return PACK_NONE;
}

struct scene_moment scene_now(const struct view_context *context, int tide)
{
    const int64_t step_ms = context->frame->resting ? SCENE_REST_STEP_MS : SCENE_STEP_MS;
    struct scene_moment moment = {.water = query_water(context->sim, tide, 1)};
    if (context->frame->settings->motion)
        moment.time_ms = query_tick(context->sim) * PACK_TICK_MS / step_ms * step_ms;
    else
        moment.water.run = 0;
    return moment;
}

bool scene_moved(const struct scene_moment *a, const struct scene_moment *b)
{
    return a->time_ms != b->time_ms ||
           (a->time_ms == 0 && (int)(a->water.level * (double)SCENE_LEVELS) !=
                                   (int)(b->water.level * (double)SCENE_LEVELS));
}

/* Where a scene's edge goes on a canvas too small for it, so that the focus is central. */
static int scene_crop(int room, int size, int focus)
{
    return -widget_clamp(focus - room / 2, 0, size - room);
}

/* A window on `canvas` with the scene's own coordinates. */
static struct canvas scene_canvas(const struct pack *pack, const struct canvas *canvas, int scene)
{
    const struct pack_scene *picture = &pack->things[scene].picture;
    const int x = canvas->width >= picture->width
                      ? (canvas->width - picture->width) / 2
                      : scene_crop(canvas->width, picture->width, picture->focus_x);
    const int y = canvas->height >= picture->height
                      ? canvas->height - picture->height
                      : scene_crop(canvas->height, picture->height, picture->focus_y);
    return canvas_part(canvas, x, y, picture->width, picture->height);
}

/* The row of the water's surface, which in a dry scene is below the last. */
static int scene_surface(const struct pack_scene *picture, double level)
{
    if (picture->low_water_y == PACK_NONE)
        return picture->height;
    return picture->low_water_y -
           (int)(level * (picture->low_water_y - picture->high_water_y) + 0.5);
}

static bool scene_has_ripple(int x, int y)
{
    const uint32_t place = (uint32_t)(x / 2) * 2654435761U + (uint32_t)y * 40503U;
    const uint32_t chance = (place ^ place >> 15) * 2246822519U >> 24;
    return chance < 28 || (chance < 56 && x % 2 == 0);
}

/* Ripples are carried in with the flood and out with the ebb, and lie still at slack water. Each
 * row moves at a moment of its own, so that few cells change at once. */
static void scene_water(const struct canvas *stage, int surface, const struct scene_moment *moment)
{
    const double carried =
        moment->time_ms == 0 ? 0 : moment->water.level * (double)SCENE_RIPPLE_DRIFT;
    canvas_fill(stage, 0, surface, stage->width, 1, INK_WATER, '~');
    for (int y = surface + 1; y < stage->height; y++) {
        const int shift = (int)(carried / (1 + y % 2) + (y % 5) * 0.2);
        for (int x = 0; x < stage->width; x++)
            if (scene_has_ripple(x + SCENE_RIPPLE_DRIFT + 1 - shift, y))
                canvas_put(stage, x, y, INK_WATER, '~');
    }
}

static int scene_frame(const struct view_context *context, const struct pack_art *art,
                       const struct scene_moment *moment)
{
    const int64_t pace_ms = art->pace_ms > 0 ? art->pace_ms : 1;
    switch (art->motion) {
    case PACK_TIMED:
        return (int)(moment->time_ms / pace_ms % art->frames);
    case PACK_FLOW: {
        const int64_t turned = (int64_t)(moment->water.run * 1000) / pace_ms;
        return (int)((turned % art->frames + art->frames) % art->frames);
    }
    case PACK_GROWS: {
        const int64_t grown = query_count(context->sim, art->grows) / (art->per > 0 ? art->per : 1);
        return grown < art->frames ? (int)grown : art->frames - 1;
    }
    case PACK_FILLS:
        return (int)(query_pond_level(context->sim) * (art->frames - 1) + 0.5);
    case PACK_STILL:
        break;
    }
    return 0;
}

static int scene_drift(const struct pack_art *art, int64_t time_ms)
{
    if (art->drift_x == 0 || art->pace_ms <= 0)
        return 0;
    const int crossed = (int)(time_ms / art->pace_ms % art->drift_x);
    return art->drift_x < 0 ? -crossed : crossed;
}

static void scene_art(const struct view_context *context, const struct canvas *stage,
                      const struct pack_thing *piece, int surface,
                      const struct scene_moment *moment)
{
    const struct pack_art *art = &piece->art;
    const int first_row = scene_frame(context, art, moment) * art->height;
    const int left = piece->x + scene_drift(art, moment->time_ms);
    const int top = piece->y + (art->floats ? surface : 0);
    const int height = art->submerges ? widget_min(art->height, surface - top) : art->height;
    const enum ink ink = ink_named(art->ink);
    for (int y = 0; y < height; y++) {
        const char *row = art->rows[first_row + y];
        for (int x = 0; row[x] != '\0'; x++) {
            if (row[x] == '`')
                canvas_put(stage, left + x, top + y, INK_PLAIN, ' ');
            else if (row[x] != ' ')
                canvas_put(stage, left + x, top + y, ink, row[x]);
        }
    }
}

void scene_draw_over(const struct view_context *context, const struct canvas *canvas, int scene,
                     const struct scene_moment *moment)
{
    const struct pack *pack = context->pack;
    const struct canvas stage = scene_canvas(pack, canvas, scene);
    const int surface = scene_surface(&pack->things[scene].picture, moment->water.level);
    PACK_EACH (pack, PACK_ART, thing) {
        const struct pack_thing *piece = &pack->things[thing];
        if (piece->scene == scene && scene_is_earned(context, piece) &&
            (piece->art.motion != PACK_GROWS || scene_may_show(context, piece->art.grows)))
            scene_art(context, &stage, piece, surface, moment);
    }
}

void scene_draw(const struct view_context *context, const struct canvas *canvas, int scene,
                const struct scene_moment *moment)
{
    const struct pack *pack = context->pack;
    const struct canvas stage = scene_canvas(pack, canvas, scene);
    canvas_clear(canvas);
    scene_water(&stage, scene_surface(&pack->things[scene].picture, moment->water.level), moment);
    scene_draw_over(context, canvas, scene, moment);
}
