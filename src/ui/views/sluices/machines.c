/* A gate in the cross-section. Its door is lifted to let water under, and its wheel is let down
 * into that water or hoisted clear of it. */

#include "ui/views/sluices/section.h"

static const char *const roof[] = {"  ____||_", " /_\\_\\_\\_\\", "/_\\_\\_\\_\\_\\", NULL};

/* One gate at one moment. */
struct machine {
    const struct water_gate *gate;
    char setting;
    int x;         /* of the pier */
    int wheel_way; /* 1 if the wheel is at the pier's right, and -1 at its left */
    int wheel_basin;
    int flow_way; /* likewise for where the water goes, or 0 */
    int opening;  /* rows under the door */
    bool chosen;
    bool housed; /* the mill stands on the side away from the wheel */
};

/* It stands on the wall, above high water. Its windows are lit in a step that has power. */
static void draw_house(const struct section *section, const struct machine *it)
{
    const struct canvas *canvas = section->canvas;
    const int x = it->wheel_way > 0 ? it->x - SECTION_HOUSE_WIDTH : it->x + section->pier_width;
    const int top = section->top_y - 4;
    const bool lit = section->editor->draft.cycle.power_chp[section->moment->step] > 0;
    canvas_fill(canvas, x, top, SECTION_HOUSE_WIDTH, 3, INK_STONE, ' ');
    sprite_draw(canvas, x, top, INK_WOOD, roof);
    canvas_text(canvas, x, top + 3, INK_STONE, "|         |");
    canvas_text(canvas, x + 2, top + 3, lit ? INK_SUN | INK_BOLD : INK_STONE,
                lit ? "[*] [*]" : "[ ] [ ]");
    for (int y = section->top_y; y < section->bed_y; y++)
        canvas_text(canvas, x, y, INK_STONE, (y - top) % 2 == 0 ? "|___|___|_|" : "|_|___|___|");
    if (lit && top > 0)
        canvas_text(canvas, x + 6, top - 1, INK_DIM, section->moment->beat % 4 < 2 ? "o ." : ". o");
}

static void draw_pier(const struct section *section, const struct machine *it)
{
    const struct canvas *canvas = section->canvas;
    const int width = section->pier_width;
    const int top = section->top_y;
    const int sill = section->bed_y - it->opening;
    const int middle = it->x + width / 2;
    const unsigned ink = it->chosen ? INK_SAIL | INK_BOLD : INK_STONE;
    const int door_top = widget_max(top - it->opening, 0);
    canvas_fill(canvas, it->x, top, width, sill - top, ink, '|');
    canvas_fill(canvas, it->x + (width > 1), door_top, widget_max(width - 2, 1), sill - door_top,
                INK_WOOD | (it->chosen ? INK_BOLD : 0), '#');
    if (width > 1) {
        canvas_put(canvas, it->x, top - 1, ink, '_');
        canvas_put(canvas, it->x + width - 1, top - 1, ink, '_');
    }
    if (it->opening == 0)
        canvas_fill(canvas, it->x + (width > 1), top - 1, widget_max(width - 2, 1), 1, ink, '_');
    const struct sluice_editor *editor = section->editor;
    if (editor->par != NULL && editor->draft.pace > editor->par->pace)
        canvas_text(canvas, middle, widget_max(door_top - 1, 0), INK_NEW,
                    section->moment->beat % 2 == 0 ? "|>" : "|=");
}

/* The cursor's gate is pointed at from below. With enough sky, every gate has its name above. */
static void draw_name(const struct section *section, const struct machine *it, const char *name)
{
    const int width = widget_min(canvas_columns(name), section->wheel_width + section->pier_width);
    if (it->chosen)
        canvas_fill(section->canvas, it->x + (section->pier_width > 1), section->bed_y,
                    widget_max(section->pier_width - 2, 1), 1, INK_TITLE, '^');
    if (section->top_y >= 3)
        canvas_fit(section->canvas, it->wheel_way > 0 ? it->x + section->pier_width : it->x - width,
                   section->top_y - 3, width, it->chosen ? INK_TITLE : INK_DIM, name);
}

/* The stream runs under the door, the wheel and any mill. It is quicker through a free gate. */
static void draw_stream(const struct section *section, const struct machine *it, int basin)
{
    const int ahead = it->flow_way == 0 ? 0 : section->wheel_width + 2;
    const int behind = (it->housed ? section->house_width : 0) + (it->flow_way == 0 ? 0 : 3);
    const int from = widget_max(it->x - (it->wheel_way > 0 ? behind : ahead), section->left[basin]);
    const int to = widget_min(it->x + section->pier_width + (it->wheel_way > 0 ? ahead : behind),
                              section->right[basin + 1]);
    const int gap = it->setting == WATER_FREE ? 4 : 6;
    const int shift = it->flow_way * (section->moment->beat % gap);
    const int depth =
        section->bed_y - widget_min(section->solid_y[basin], section->solid_y[basin + 1]);
    for (int row = 1; row <= widget_min(it->opening, widget_max(depth, it->flow_way != 0)); row++) {
        for (int x = from; x < to; x++) {
            const bool crest = it->flow_way != 0 && (x + row + gap - shift) % gap == 0;
            canvas_put(section->canvas, x, section->bed_y - row,
                       (it->setting == WATER_PUMP ? INK_FIRE
                        : it->flow_way != 0       ? INK_GOAL
                                                  : INK_WATER) |
                           INK_REVERSE,
                       (char)(!crest             ? ' '
                              : it->flow_way > 0 ? '>'
                                                 : '<'));
        }
    }
}

static void draw_wheel(const struct section *section, const struct machine *it)
{
    const bool large = section->wheel_width > SPRITE_SMALL_WHEEL;
    const bool driven = it->setting == WATER_WHEEL || it->setting == WATER_PUMP;
    const bool turns = driven && it->flow_way != 0;
    const int rows = sprite_wheel_rows(section->wheel_width);
    const int frame = turns ? section->moment->beat % 2 : 0;
    const int x = it->wheel_way > 0 ? it->x + section->pier_width : it->x - section->wheel_width;
    const int low_y = section->bed_y - 1 - rows;
    const int high_y = large ? section->top_y : section->top_y - 1;
    const int y = driven ? low_y : widget_min(low_y - 1 - large, high_y);
    const unsigned ink = turns ? sluice_setting_ink(it->setting) : INK_WOOD;
    const int axle_x = x + section->wheel_width / 2;
    if (y >= section->top_y) {
        canvas_fill(section->canvas, it->wheel_way > 0 ? x : axle_x, section->top_y - 1,
                    section->wheel_width / 2 + 1, 1, INK_STONE, '_');
        canvas_fill(section->canvas, axle_x, section->top_y, 1, y - section->top_y, INK_IRON, '|');
    }
    sprite_draw(section->canvas, x, widget_max(y, 0), ink,
                sprite_wheel(section->wheel_width, frame));
    if (!turns || section->surface_y[it->wheel_basin] < y + rows - 1)
        return;
    /* Spray. */
    const int spray_x = it->wheel_way > 0 ? x + section->wheel_width : x - 1;
    canvas_put(section->canvas, spray_x, y + rows - 1, INK_SALT, frame == 0 ? '*' : '\'');
    canvas_put(section->canvas, spray_x + it->wheel_way, y + rows - 1 - frame, INK_SALT, '.');
}

void section_draw_gate(const struct section *section, int basin)
{
    const struct sluice_editor *editor = section->editor;
    const int gate = section->shore.gates[basin];
    const int step = section->moment->step;
    const int32_t moved = editor->draft.cycle.moved[step][gate];
    struct machine it = {.gate = &editor->waters.site.gates[gate],
                         .setting = editor->draft.table.rows[gate][step],
                         .x = section->right[basin],
                         .chosen = gate == editor->cursor.gate};
    const int depth = section->bed_y - section->top_y;
    it.wheel_way = it.gate->from == section->shore.bodies[basin] ? 1 : -1;
    it.wheel_basin = basin + (it.wheel_way > 0);
    it.flow_way = moved == 0 ? 0 : moved > 0 ? it.wheel_way : -it.wheel_way;
    it.opening = it.setting == WATER_SHUT ? 0 : it.setting == WATER_FREE && depth > 4 ? 2 : 1;
    it.housed = gate == 0 && section->house_width > 0;
    if (it.housed)
        draw_house(section, &it);
    draw_pier(section, &it);
    draw_name(section, &it, editor->waters.gates[gate]);
    draw_stream(section, &it, basin);
    if (section->wheel_width > 0 && (it.gate->wheel_capacity > 0 || it.gate->pump_capacity > 0))
        draw_wheel(section, &it);
}
