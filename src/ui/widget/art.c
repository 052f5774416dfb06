#include "ui/widget/art.h"

#include <string.h>

#include "query/world/sluices.h"
#include "ui/widget/widget.h"

enum {
    ART_REST_STEPS = 3
};

bool art_may_show(const struct view_context *context, int thing)
{
    return context->visitor == NULL || query_seen(context->visitor, thing);
}

bool art_is_earned(const struct view_context *context, const struct pack_thing *piece)
{
    if (piece->kind == PACK_ART && piece->art.motion == PACK_GROWS &&
        !art_may_show(context, piece->art.grows))
        return false;
    return query_holds(context->sim, piece->needs) &&
           (context->visitor == NULL || query_cond_seen(context->visitor, piece->needs));
}

int art_width(const struct pack_art *art)
{
    int width = 1;
    for (int y = 0; y < art->height; y++)
        width = widget_max(width, (int)strlen(art->rows[y]));
    return width;
}

/* Quick art could be on the same frame at every step of a picture at rest. It then takes a frame in
 * every few steps, and pieces of different heights take turns. */
static int64_t art_frames_passed(const struct pack_art *art, int64_t pace_ms,
                                 const struct scene_moment *moment)
{
    if (moment->resting && pace_ms < (int64_t)ART_REST_STEPS * SCENE_REST_STEP_MS)
        return (moment->time_ms / SCENE_REST_STEP_MS + art->height % ART_REST_STEPS) /
               ART_REST_STEPS;
    return moment->time_ms / pace_ms;
}

int art_frame(const struct view_context *context, const struct pack_art *art,
              const struct scene_moment *moment)
{
    const int64_t pace_ms = art->pace_ms > 0 ? art->pace_ms : 1;
    switch (art->motion) {
    case PACK_TIMED:
        return (int)(art_frames_passed(art, pace_ms, moment) % art->frames);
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
    case PACK_ARC: /* the sky counts its days */
    case PACK_STILL:
        break;
    }
    return 0;
}

static void art_stamp(const struct canvas *canvas, const struct pack_art *art, int frame, int left,
                      int top, int rows)
{
    const enum ink ink = ink_named(art->ink);
    const int end_y = widget_min(rows, canvas->height - top);
    for (int y = widget_max(-top, 0); y < end_y && left < canvas->width; y++) {
        const char *row = art->rows[frame * art->height + y];
        for (int x = 0; row[x] != '\0' && left + x < canvas->width; x++) {
            if (row[x] == ' ' || left + x < 0)
                continue;
            if (row[x] == '`')
                canvas_put(canvas, left + x, top + y, (unsigned)ink | INK_TINTED, ' ');
            else
                canvas_put(canvas, left + x, top + y, ink, row[x]);
        }
    }
}

void art_draw(const struct canvas *canvas, const struct pack_art *art, int frame, int x, int y,
              int rows)
{
    art_stamp(canvas, art, frame, x, y, rows);
    if (art->tile == PACK_TILE_NONE)
        return;
    const int width = art_width(art);
    for (int left = x; art->tile != PACK_TILE_RIGHT && left > 0; left -= width)
        art_stamp(canvas, art, frame, left - width, y, rows);
    for (int left = x + width; art->tile != PACK_TILE_LEFT && left < canvas->width; left += width)
        art_stamp(canvas, art, frame, left, y, rows);
}
