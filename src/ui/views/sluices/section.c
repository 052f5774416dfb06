/* The cross-section: a row of basins, with the water in each at its level. */
#include <string.h>

#include "ui/views/sluices/section.h"

enum {
    SEA_AREA = 4,        /* for its share of the width */
    BASIN_WIDTH_MIN = 3, /* beside any wheels */
    LARGE_ROWS = 11,
    GIANT_ROWS = 19,
    CAPTION_WIDTH = 15,
    SHIP_WIDTH = 16,
    TREE_PITCH = 9,
};

static const char *const boat[] = {"  |\\", "  |_\\", "\\_|__/", NULL};
static const char *const dinghy[] = {" |>", "\\__/", NULL};
static const char *const moon[] = {" .-.", "( (", " '-'", NULL};

static int area_of(const struct section *section, int basin)
{
    const int body = section->shore.bodies[basin];
    return 2 + (body == WATER_SEA ? SEA_AREA : section->editor->waters.site.areas[body]);
}

/* A wheel stands on the side to which it sends water. Whether that of the gate at a basin's left
 * (side -1) or right (side 0) is in the basin. */
static int has_wheel(const struct section *section, int basin, int side)
{
    const int gate = basin + side < 0 ? SLUICE_NO_GATE : section->shore.gates[basin + side];
    if (gate == SLUICE_NO_GATE)
        return 0;
    const struct water_gate *it = &section->editor->waters.site.gates[gate];
    return it->to == section->shore.bodies[basin] &&
           (it->wheel_capacity > 0 || it->pump_capacity > 0);
}

static int has_house(const struct section *section, int basin)
{
    const bool at_first_gate =
        section->shore.gates[basin] == 0 || (basin > 0 && section->shore.gates[basin - 1] == 0);
    return at_first_gate &&
           section->shore.bodies[basin] == section->editor->waters.site.gates[0].from;
}

static void plan(struct section *section)
{
    const struct canvas *canvas = section->canvas;
    const int count = section->shore.count;
    int wheels = 0;
    int areas = 0;
    for (int i = 0; i < count; i++) {
        wheels += has_wheel(section, i, -1) + has_wheel(section, i, 0);
        areas += area_of(section, i);
    }
    const int spare = canvas->width - count * BASIN_WIDTH_MIN;
    const bool large =
        canvas->height >= LARGE_ROWS && spare >= count * 9 + wheels * SPRITE_LARGE_WHEEL;
    section->pier_width = large ? 4 : spare >= (count - 1) * 3 ? 3 : 1;
    const bool giant =
        canvas->height >= GIANT_ROWS && spare >= count * 14 + wheels * SPRITE_GIANT_WHEEL;
    section->wheel_width = giant   ? SPRITE_GIANT_WHEEL
                           : large ? SPRITE_LARGE_WHEEL
                           : spare >= (count - 1) * 3 + wheels * SPRITE_SMALL_WHEEL
                               ? SPRITE_SMALL_WHEEL
                               : 0;
    section->bed_y = canvas->height - 1;
    section->top_y = canvas->height >= 14   ? 5
                     : canvas->height >= 12 ? 4
                     : canvas->height >= 9  ? 3
                     : canvas->height >= 7  ? 2
                                            : 1;
    int room = canvas->width - (count - 1) * section->pier_width - wheels * section->wheel_width;
    section->house_width =
        section->top_y >= 2 && room - SECTION_HOUSE_WIDTH >= count * 9 ? SECTION_HOUSE_WIDTH : 0;
    room -= section->house_width;
    for (int i = 0, x = 0; i < count; i++) {
        const int own = widget_max(room, 0) * area_of(section, i) / areas;
        room -= own;
        areas -= area_of(section, i);
        section->left[i] = x;
        section->right[i] =
            x + own + (has_wheel(section, i, -1) + has_wheel(section, i, 0)) * section->wheel_width;
        section->right[i] += has_house(section, i) * section->house_width;
        x = section->right[i] + section->pier_width;
    }
}

/* In a step the sea moves first, so a scrubbed picture has it already there. */
static double level_ft(const struct section *section, int body)
{
    const struct sluice_moment *moment = section->moment;
    const double phase = moment->step + moment->part_pct / 100.0;
    return sluice_level_ft(section->editor, body,
                           body == WATER_SEA && !moment->scrubbed ? phase - 1 : phase);
}

/* Water is solid, so that its level is plain at a glance. Its surface is told in half rows. */
static void draw_water(struct section *section, int basin)
{
    const int body = section->shore.bodies[basin];
    const double share = level_ft(section, body) / sluice_range(section->editor).high_ft;
    const int halves = (int)(share * ((section->bed_y - section->top_y) * 2 - 1) + 0.5);
    const int surface_y = section->bed_y - 1 - halves / 2;
    const unsigned ink = body == WATER_SEA ? INK_WATER : INK_SKY;
    section->surface_y[basin] = surface_y;
    section->solid_y[basin] = surface_y + 1 - halves % 2;
    for (int x = section->left[basin]; x < section->right[basin]; x++) {
        const bool crest = body == WATER_SEA && (x + section->moment->beat / 8) % 9 == 0;
        if (halves % 2 == 0)
            canvas_put(section->canvas, x, surface_y, ink, crest ? '.' : '_');
        else
            canvas_put(section->canvas, x, surface_y, ink | INK_REVERSE, crest ? '^' : '~');
        for (int y = surface_y + 1; y < section->bed_y; y++)
            canvas_put(section->canvas, x, y, ink | INK_REVERSE,
                       (x + y * y * 5) % 11 < 2 ? '~' : ' ');
    }
}

/* A wheel under water shows as a shadow in it. */
static void submerge(const struct section *section, int basin)
{
    const unsigned ink = section->shore.bodies[basin] == WATER_SEA ? INK_WATER : INK_SKY;
    for (int x = section->left[basin]; x < section->right[basin]; x++) {
        if (!(has_wheel(section, basin, -1) && x < section->left[basin] + section->wheel_width) &&
            !(has_wheel(section, basin, 0) && x >= section->right[basin] - section->wheel_width))
            continue;
        for (int y = section->solid_y[basin]; y < section->bed_y; y++) {
            const struct canvas_cell *cell = canvas_at(section->canvas, x, y);
            if (cell != NULL && (cell->ink & INK_REVERSE) == 0)
                canvas_paint(section->canvas, x, y, 1, ink | INK_REVERSE);
        }
    }
}

static void draw_label(const struct section *section, int basin)
{
    const int body = section->shore.bodies[basin];
    const int width = section->right[basin] - section->left[basin];
    const char *name = body == WATER_SEA ? "Sea" : section->editor->waters.ponds[body];
    struct query_line label = query_line(" %s %.1f ft ", name, level_ft(section, body));
    if (canvas_columns(label.text) > width + 2)
        label = query_line(" %s %.1f ", name, level_ft(section, body));
    if (canvas_columns(label.text) > width + 2)
        label = query_line(" %s ", name);
    if (canvas_columns(label.text) > width + 2)
        label = query_line(" %.*s ", (int)strcspn(name, " "), name);
    const int columns = widget_min(canvas_columns(label.text), width + 2);
    canvas_fit(section->canvas, section->left[basin] + (width - columns) / 2, section->bed_y,
               columns, sluice_body_ink(body), label.text);
}

/* The columns of a basin that are open sea, clear of the wheels and the mill. */
static struct canvas open_sea(const struct section *section, int basin)
{
    const int left = section->left[basin] + has_wheel(section, basin, -1) * section->wheel_width;
    const int right = section->right[basin] - has_wheel(section, basin, 0) * section->wheel_width;
    const bool open = section->shore.bodies[basin] == WATER_SEA &&
                      has_house(section, basin) * section->house_width == 0;
    return canvas_part(section->canvas, left, 0, open ? widget_max(right - left, 0) : 0,
                       section->canvas->height);
}

/* The boat rides in the middle of the first stretch of sea that has room for it. */
static void draw_boat(const struct section *section)
{
    for (int i = 0; i < section->shore.count; i++) {
        const struct canvas sea = open_sea(section, i);
        const bool large = section->top_y >= 2;
        if (sea.width < 10)
            continue;
        if (section->top_y >= 5 && sea.width >= SHIP_WIDTH + 8)
            sprite_draw_ship(&sea, (sea.width - SHIP_WIDTH) / 2, section->solid_y[i] - 1);
        else
            sprite_draw(&sea, sea.width / 2 - 3, section->solid_y[i] - 2 - large, INK_SAIL,
                        large ? boat : dinghy);
        return;
    }
}

/* A pond's far bank shows how full it could be. It is drawn first, and the water hides it. */
static void draw_bank(const struct section *section, int basin)
{
    if (section->shore.bodies[basin] == WATER_SEA || section->canvas->height < LARGE_ROWS)
        return;
    for (int x = section->left[basin]; x < section->right[basin]; x++) {
        canvas_put(section->canvas, x, section->top_y - 1, INK_LEAF, "__,___,,_.__"[x % 12]);
        for (int y = section->top_y + 1; y < section->bed_y; y++)
            if ((x + y * y * 3) % 7 == 0)
                canvas_put(section->canvas, x, y, INK_BORDER, '.');
    }
}

/* The sky over the gates and the boat, and the corner for the caption. */
static void fill_kept_sky(const struct section *section, const struct canvas *sky, char ascii)
{
    canvas_fill(sky, 0, 0, CAPTION_WIDTH, 1, INK_PLAIN, ascii);
    for (int i = 0; i < section->shore.count; i++) {
        const struct canvas sea = open_sea(section, i);
        canvas_fill(&sea, (sea.width - SHIP_WIDTH) / 2, 1, SHIP_WIDTH, sky->height - 1, INK_PLAIN,
                    ascii);
    }
    for (int i = 0; i + 1 < section->shore.count; i++) {
        const int left = widget_max(has_wheel(section, i, 0) * section->wheel_width,
                                    has_house(section, i) * section->house_width);
        const int right = widget_max(has_wheel(section, i + 1, -1) * section->wheel_width,
                                     has_house(section, i + 1) * section->house_width);
        canvas_fill(sky, section->right[i] - left, 0, left + section->pier_width + right,
                    sky->height, INK_PLAIN, ascii);
    }
}

/* It comes before anything that moves, so that no tree or cloud comes and goes. */
static void draw_skyline(const struct section *section)
{
    const struct canvas sky =
        canvas_part(section->canvas, 0, 0, section->canvas->width, section->top_y - 1);
    if (section->canvas->height < LARGE_ROWS)
        return;
    fill_kept_sky(section, &sky, '#');
    for (int i = 0; i < section->shore.count; i++)
        for (int x = section->left[i] + 2;
             section->shore.bodies[i] != WATER_SEA && x + 6 < section->right[i];
             x += TREE_PITCH + x % 11)
            sprite_draw_tree(&sky, x, sky.height - 1, x);
    int moon_x = CAPTION_WIDTH + 1;
    while (moon_x < sky.width && !sprite_is_clear(&sky, moon_x - 1, 2, 6))
        moon_x++;
    sprite_draw_if_clear(&sky, moon_x, 0, INK_MOON, moon);
    sprite_draw_weather(&sky);
    fill_kept_sky(section, &sky, ' ');
}

/* In a corner of the sky, if one is clear. */
static void draw_caption(const struct section *section)
{
    const struct sluice_moment *moment = section->moment;
    const struct query_line caption =
        query_line(moment->scrubbed ? " At step %d " : " Now: step %d ", moment->step + 1);
    const int width = canvas_columns(caption.text);
    const int x =
        sprite_is_clear(section->canvas, 0, 0, width) ? 0 : section->canvas->width - width;
    if (sprite_is_clear(section->canvas, x, 0, width))
        canvas_text(section->canvas, x, 0, INK_DIM, caption.text);
}

void sluice_draw_section(const struct sluice_editor *editor, const struct canvas *canvas,
                         const struct sluice_moment *moment)
{
    struct section section = {.editor = editor, .canvas = canvas, .moment = moment};
    sluice_shore_plan(&editor->waters.site, &section.shore);
    plan(&section);
    canvas_clear(canvas);
    draw_skyline(&section);
    for (int x = 0; x < canvas->width; x++)
        canvas_put(canvas, x, section.bed_y, INK_SILT, '#');
    for (int i = 0; i < section.shore.count; i++) {
        draw_bank(&section, i);
        draw_water(&section, i);
        draw_label(&section, i);
    }
    draw_boat(&section);
    for (int i = 0; i + 1 < section.shore.count; i++) {
        if (section.shore.gates[i] != SLUICE_NO_GATE) {
            section_draw_gate(&section, i);
            continue;
        }
        canvas_fill(canvas, section.right[i], section.top_y, section.pier_width,
                    section.bed_y - section.top_y, INK_SILT, '%');
        canvas_fill(canvas, section.right[i], section.top_y - 1, section.pier_width, 1, INK_LEAF,
                    ',');
    }
    for (int i = 0; i < section.shore.count; i++)
        submerge(&section, i);
    draw_caption(&section);
}
