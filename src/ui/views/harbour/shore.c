#include "ui/views/harbour/shore.h"

#include "base/checksum.h"
#include "describe/harbour/harbour.h"
#include "ui/views/sluices/sprites.h"
#include "ui/widget/widget.h"

enum {
    MARGIN = 2, /* columns at each end, for the signs of more players */
    WIDEST_GAP = 14,
    DEEP_ROWS_MIN = 4, /* of water under the scene */
    DEEP_ROWS_MAX = 8,
    SKY_ROWS_MAX = 4,
    NUMBERED_MAX = 99,
    WHEEL_OFFSET_MS = 250,
};

static int find_scene(const struct pack *pack, const char *id)
{
    const int thing = pack_find(pack, id);
    return thing != PACK_NONE && pack->things[thing].kind == PACK_SCENE ? thing : PACK_NONE;
}

static int numbered_scene(const struct pack *pack, const char *kind, int number, const char *end)
{
    return find_scene(pack, query_line("shore-%s-%d%s", kind, number, end).text);
}

static int count_scenes(const struct pack *pack, const char *kind)
{
    int count = 0;
    while (count < NUMBERED_MAX && numbered_scene(pack, kind, count + 1, "") != PACK_NONE)
        count++;
    return count;
}

static const struct pack_scene *first_mill(const struct pack *pack)
{
    return &pack->things[numbered_scene(pack, "act", 1, "")].picture;
}

int shore_rows(const struct pack *pack, int width, int room)
{
    const int scene = find_scene(pack, "shore");
    if (scene == PACK_NONE || count_scenes(pack, "act") == 0 ||
        width < first_mill(pack)->width + 2 * MARGIN)
        return 0;
    const struct pack_scene *picture = &pack->things[scene].picture;
    const int least = first_mill(pack)->height + picture->height - 1 - picture->high_water_y;
    const int rows =
        widget_min(room - SHORE_LABEL_ROWS, picture->height + DEEP_ROWS_MAX + SKY_ROWS_MAX);
    return picture->high_water_y == PACK_NONE || rows < least ? 0 : rows + SHORE_LABEL_ROWS;
}

/* The columns of the `place`th mill on show. The mills are spread out, and centred. */
static struct canvas plot(const struct shore *shore, const struct pack *pack,
                          const struct canvas *canvas, int place)
{
    const int width = widget_min((canvas->width - 2 * MARGIN) / widget_max(shore->shown, 1),
                                 first_mill(pack)->width + WIDEST_GAP);
    return canvas_part(canvas, (canvas->width - width * shore->shown) / 2 + place * width, 0, width,
                       canvas->height);
}

static void draw_centred(const struct canvas *canvas, int y, unsigned ink, const char *text)
{
    canvas_fit(canvas, widget_max((canvas->width - canvas_columns(text)) / 2, 0), y,
               canvas->width - 1, ink, text);
}

static void draw_label(const struct view_context *context, const struct canvas *area,
                       const struct harbour_player *player, bool selected)
{
    const struct harbour *harbour = context->frame->harbour;
    const bool playing = harbour_is_playing(player, harbour->now_ms);
    const int y = area->height - SHORE_LABEL_ROWS;
    const unsigned ink = player == harbour->me ? INK_GOAL : INK_PLAIN;
    draw_centred(area, y, selected ? ink | INK_REVERSE : ink,
                 selected ? query_line(" %s ", player->name).text : player->name);
    draw_centred(area, y + 1, playing ? INK_GOOD : INK_DIM,
                 player == harbour->me
                     ? "you"
                     : describe_presence_words(playing, harbour->now_ms - player->written_ms).text);
    if (selected) {
        const struct canvas name = canvas_part(area, 0, y, area->width, 1);
        screen_focus(context->screen, &name, -1);
    }
}

void shore_draw(struct shore *shore, const struct view_context *context,
                const struct canvas *canvas, int selected)
{
    const struct harbour *harbour = context->frame->harbour;
    const int count = harbour->player_count;
    const int y = canvas->height - SHORE_LABEL_ROWS;
    shore->drawn = false;
    shore->shown =
        widget_min((canvas->width - 2 * MARGIN) / first_mill(context->pack)->width, count);
    shore->first = widget_clamp(shore->first, selected - shore->shown + 1, selected);
    shore->first = widget_clamp(shore->first, 0, count - shore->shown);
    for (int place = 0; place < shore->shown; place++) {
        const int index = shore->first + place;
        const struct canvas area = plot(shore, context->pack, canvas, place);
        draw_label(context, &area, &harbour->players[index], index == selected);
        view_click_area(context, &area, index);
    }
    if (shore->first > 0)
        canvas_put(canvas, 0, y, INK_KEY, '<');
    if (shore->first + shore->shown < count)
        canvas_put(canvas, canvas->width - 1, y, INK_KEY, '>');
}

/* `area` ends at the row of high water. Each wheel turns out of step with its neighbours'. */
static void draw_mill(const struct view_context *context, const struct canvas *area,
                      const struct harbour_player *player, struct scene_moment moment)
{
    const struct pack *pack = context->pack;
    const uint64_t luck = checksum_string(CHECKSUM_START, player->name);
    const int act = widget_clamp(player->card.act, 1, count_scenes(pack, "act"));
    const int yards = count_scenes(pack, "yard");
    const bool playing = harbour_is_playing(player, context->frame->harbour->now_ms);
    const int layers[] = {
        yards > 0 ? numbered_scene(pack, "yard", 1 + (int)(luck % (uint64_t)yards), "") : PACK_NONE,
        numbered_scene(pack, "act", act, ""),
        playing ? numbered_scene(pack, "act", act, "-lit") : PACK_NONE};
    if (player->card.paused)
        moment.time_ms = 0;
    else if (moment.time_ms > 0)
        moment.time_ms += (int64_t)(luck >> 60) * WHEEL_OFFSET_MS;
    for (int i = 0; i < 3; i++)
        if (layers[i] != PACK_NONE && pack->things[layers[i]].picture.width <= area->width)
            scene_draw_over(context, area, layers[i], &moment);
}

static char upside_down(uint32_t code)
{
    static const char pairs[] = "/\\\\/_-.''.^vv^nuAV";
    for (const char *pair = pairs; *pair != '\0'; pair += 2)
        if (code == (uint32_t)pair[0])
            return pair[1];
    return (char)code;
}

/* From row `y` down, the water holds the shore that ends above `land_rows`, broken by ripples. */
static void draw_reflection(const struct canvas *stage, int y, int land_rows)
{
    for (int row = land_rows - 2; y < stage->height; y++, row--)
        for (int x = 0; x < stage->width; x++) {
            const struct canvas_cell *cell = canvas_at(stage, x + (y % 3 == 0), row);
            const bool ripple = (x + y * y * 7) % 31 < 2;
            if (ripple)
                canvas_put(stage, x, y, INK_WATER, '~');
            else if (cell != NULL && cell->ink != INK_SKY)
                canvas_put(stage, x, y, cell->ink == INK_SUN ? INK_SUN : INK_SKY,
                           upside_down(cell->code));
        }
}

void shore_animate(struct shore *shore, const struct view_context *context,
                   const struct canvas *canvas)
{
    const struct scene_moment moment = scene_now(context, context->pack->tide);
    if (shore->drawn && !scene_moved(&shore->moment, &moment))
        return;
    shore->drawn = true;
    shore->moment = moment;
    const int scene = find_scene(context->pack, "shore");
    const struct pack_scene *picture = &context->pack->things[scene].picture;
    const struct canvas stage =
        canvas_part(canvas, 0, 0, canvas->width, canvas->height - SHORE_LABEL_ROWS);
    const int spare = stage.height - picture->height;
    const int deep = spare < DEEP_ROWS_MIN ? 0 : widget_min(spare, DEEP_ROWS_MAX);
    const int top = stage.height - deep - picture->height;
    const struct canvas sky = canvas_part(&stage, 0, 0, stage.width, widget_max(top, 0));
    canvas_clear(&stage);
    sprite_draw_weather(&sky);
    for (int x = 0; x < canvas->width; x += picture->width) {
        const struct canvas tile = canvas_part(&stage, x, top, picture->width, picture->height);
        scene_draw(context, &tile, scene, &moment);
    }
    const struct canvas land =
        canvas_part(&stage, 0, 0, stage.width, top + picture->high_water_y + 1);
    for (int place = 0; place < shore->shown; place++) {
        const struct canvas area = plot(shore, context->pack, &land, place);
        draw_mill(context, &area, &context->frame->harbour->players[shore->first + place], moment);
    }
    draw_reflection(&stage, stage.height - deep, land.height);
}
