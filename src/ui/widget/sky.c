#include "ui/widget/sky.h"

#include "ui/widget/art.h"
#include "ui/widget/widget.h"

enum {
    HOUR_MIN = 60,
    DAY_MIN = PACK_SKY_HOURS * HOUR_MIN,
    FIRST_MIN = 8 * HOUR_MIN, /* a game begins on a fair morning */
    FIRST_WEATHER_PCT = 35,
    SPELL_MIN = 5 * HOUR_MIN, /* in which one weather turns into the next */
    ARC_REST_MIN = 30, /* between moves of the sun and the moon at rest, which are dear to send */
    SPAN_LEAST = 60,   /* columns over which art is scattered, however narrow the sky */
};

struct sky {
    const struct view_context *context;
    const struct canvas *canvas;
    const struct scene_moment *moment;
    int64_t now_min; /* of the sky's own day, since the midnight before the game began */
};

/* It gives 0 for 0. */
static uint32_t sky_mix(uint32_t value)
{
    value = (value ^ value >> 16) * 2246822519U;
    value = (value ^ value >> 13) * 3266489917U;
    return value ^ value >> 16;
}

static int sky_spell_pct(int64_t spell)
{
    return (int)((sky_mix((uint32_t)spell) % 100 + FIRST_WEATHER_PCT) % 100);
}

/* From 0, clear, to PACK_SKY_WEATHER_MAX, foul. */
static int sky_weather(int64_t at_min)
{
    const int64_t spell = (at_min - FIRST_MIN) / SPELL_MIN;
    const int into_min = (int)((at_min - FIRST_MIN) % SPELL_MIN);
    const int pct =
        (sky_spell_pct(spell) * (SPELL_MIN - into_min) + sky_spell_pct(spell + 1) * into_min) /
        SPELL_MIN;
    return pct * (PACK_SKY_WEATHER_MAX + 1) / 100;
}

/* Its hours may run past midnight. */
static int sky_length_min(const struct pack_art *art)
{
    const int hours = art->hours.to - art->hours.from;
    return (hours > 0 ? hours : hours + PACK_SKY_HOURS) * HOUR_MIN;
}

static int64_t sky_since_rise_min(const struct pack_art *art, int64_t at_min)
{
    return at_min + DAY_MIN - art->hours.from * HOUR_MIN;
}

static bool sky_within(struct pack_span span, int value)
{
    return value >= span.from && value <= span.to;
}

static bool sky_is_out(const struct pack_art *art, int64_t at_min)
{
    return sky_since_rise_min(art, at_min) % DAY_MIN < sky_length_min(art) &&
           sky_within(art->weather, sky_weather(at_min));
}

/* It climbs quickly from behind the horizon, and spends most of its hours high. */
static void sky_arc(const struct sky *sky, const struct pack_art *art)
{
    const int64_t exact_min = sky_since_rise_min(art, sky->now_min);
    const int64_t since_min = exact_min - (sky->moment->resting ? exact_min % ARC_REST_MIN : 0);
    const double along = (double)(since_min % DAY_MIN) / sky_length_min(art);
    const double off = (2 * along - 1) * (2 * along - 1);
    const int top = sky->canvas->height * art->band.from / 100;
    art_draw(sky->canvas, art, (int)(since_min / DAY_MIN % art->frames),
             (int)(along * (sky->canvas->width - art_width(art))),
             top + (int)(off * off * (sky->canvas->height - top)), art->height);
}

/* Each copy keeps its own time, up to an hour ahead, so that stars come out one by one. */
static void sky_scatter(const struct sky *sky, const struct pack_art *art, uint32_t seed)
{
    const int width = art_width(art);
    const int span = widget_max(sky->canvas->width, SPAN_LEAST) + width;
    const int top = sky->canvas->height * art->band.from / 100;
    const int rows = widget_max(sky->canvas->height * art->band.to / 100 - top, 1);
    const int copies = (span * rows + art->scatter - 1) / art->scatter;
    const int frame = art_frame(sky->context, art, sky->moment);
    const int crossed = art->drift_x == 0 ? 0 : (int)(sky->moment->time_ms / art->pace_ms % span);
    for (int copy = 0; copy < copies; copy++) {
        const uint32_t dice = sky_mix(seed + (uint32_t)copy);
        const uint32_t more = sky_mix(dice);
        const int x = (copy * span + (int)(dice % (uint32_t)span)) / copies;
        const int drifted = (x + (art->drift_x < 0 ? span - crossed : crossed)) % span - width;
        const int y = top + (int)(more % (uint32_t)widget_max(rows - art->height + 1, 1));
        if (drifted < sky->canvas->width && sky_is_out(art, sky->now_min + (more >> 16) % HOUR_MIN))
            art_draw(sky->canvas, art, (frame + (int)(dice >> 16)) % art->frames, drifted, y,
                     art->height);
    }
}

/* From the art itself, so that a change elsewhere in the pack moves no star. */
static uint32_t sky_seed(const struct pack_art *art)
{
    uint32_t seed = (uint32_t)art->scatter;
    for (const char *cell = art->rows[0]; *cell != '\0'; cell++)
        seed = sky_mix(seed + (unsigned char)*cell);
    return seed;
}

static void sky_piece(const struct sky *sky, const struct pack_thing *piece)
{
    const struct pack_art *art = &piece->art;
    if (art->scatter > 0)
        sky_scatter(sky, art, sky_seed(art));
    else if (!sky_is_out(art, sky->now_min))
        return;
    else if (art->motion == PACK_ARC)
        sky_arc(sky, art);
    else
        art_draw(sky->canvas, art, art_frame(sky->context, art, sky->moment), piece->x,
                 sky->canvas->height + piece->y, art->height);
}

void sky_draw(const struct view_context *context, const struct canvas *canvas, int scene,
              const struct scene_moment *moment)
{
    const struct pack *pack = context->pack;
    const int64_t now_min =
        FIRST_MIN + moment->sky_ms * DAY_MIN / pack->things[scene].picture.day_ms;
    const struct sky sky = {context, canvas, moment, now_min};
    PACK_EACH (pack, PACK_ART, thing) {
        const struct pack_thing *piece = &pack->things[thing];
        if (piece->scene == scene && sky_within(piece->art.room, canvas->height) &&
            art_is_earned(context, piece))
            sky_piece(&sky, piece);
    }
}
