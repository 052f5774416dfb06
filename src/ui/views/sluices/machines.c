/* A gate in the cross-section. Its door is lifted to let water under, and its wheel is let down
 * into that water or hoisted clear of it. */
#include <stdlib.h>

#include "ui/views/sluices/section.h"

static const char *const small_wheel[2][4] = {
    {".-|-.", "(-O-)", "'-|-'", NULL},
    {".\\-/.", "(`O`)", "'/-\\'", NULL},
};

static const char *const large_wheel[2][6] = {
    {"  .--|--.", " /```|```\\", "|----O----|", " \\```|```/", "  '--|--'", NULL},
    {"  .-----.", " /`\\```/`\\", "|````O````|", " \\`/```\\`/", "  '-----'", NULL},
};

static const char *const house[] = {"   ___n_", "  /\\____\\", " /__\\____\\", NULL};
static const char *const walls[] = {" |[]|`[]`|", NULL};

void section_draw_art(const struct canvas *canvas, int x, int y, unsigned ink,
                      const char *const *rows)
{
    for (; *rows != NULL; rows++, y++)
        for (int i = 0; (*rows)[i] != '\0'; i++)
            if ((*rows)[i] != ' ')
                canvas_put(canvas, x + i, y, (*rows)[i] == '`' ? INK_PLAIN : ink,
                           (char)((*rows)[i] == '`' ? ' ' : (*rows)[i]));
}

/* One gate at one moment. */
struct machine {
    const struct water_gate *gate;
    char setting;
    int x;         /* of the pier */
    int wheel_way; /* 1 if the wheel is at the pier's right, and -1 at its left */
    int flow_way;  /* likewise for where the water goes, or 0 */
    int opening;   /* rows under the door */
    bool chosen;
};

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

/* The stream runs under the door and out on both sides, further where it is going. */
static void draw_stream(const struct section *section, const struct machine *it, int basin)
{
    const bool free_run = it->setting == WATER_FREE;
    const int reach = section->wheel_width + 3;
    const int from = widget_max(it->x - reach, section->left[basin]);
    const int to = widget_min(it->x + section->pier_width + reach, section->right[basin + 1]);
    const int gap = free_run ? 3 : 4;
    const unsigned ink = it->setting == WATER_PUMP ? INK_FIRE : INK_SALT | INK_BOLD;
    for (int row = 1; row <= it->opening; row++) {
        const int y = section->bed_y - row;
        const int inset = (row - 1) * 2;
        canvas_fill(section->canvas, it->x, y, section->pier_width, 1, INK_WATER, '~');
        for (int x = from + inset; it->flow_way != 0 && x < to - inset; x++) {
            const bool crest =
                (abs(x - it->flow_way * section->moment->beat + row + 10080)) % gap == 0;
            canvas_put(section->canvas, x, y, crest ? ink : INK_WATER,
                       (char)(!crest             ? '='
                              : it->flow_way > 0 ? '>'
                                                 : '<'));
        }
    }
}

static void draw_wheel(const struct section *section, const struct machine *it)
{
    const bool large = section->wheel_width > 5;
    const bool driven = it->setting == WATER_WHEEL || it->setting == WATER_PUMP;
    const bool turns = driven && it->flow_way != 0;
    const int rows = large ? 5 : 3;
    const int frame = turns ? section->moment->beat % 2 : 0;
    const int x = it->wheel_way > 0 ? it->x + section->pier_width : it->x - section->wheel_width;
    const int low_y = section->bed_y - 1 - rows;
    const int y = driven ? low_y : widget_min(low_y - 1, section->top_y - rows / 2 + large);
    const unsigned ink = turns ? sluice_setting_ink(it->setting) : INK_WOOD;
    canvas_fill(section->canvas, x + section->wheel_width / 2, section->top_y, 1,
                y - section->top_y, INK_IRON, '|');
    section_draw_art(section->canvas, x, widget_max(y, 0), ink,
                     large ? large_wheel[frame] : small_wheel[frame]);
    if (!turns || y < 1)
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
    it.flow_way = moved == 0 ? 0 : moved > 0 ? it.wheel_way : -it.wheel_way;
    it.opening = it.setting == WATER_SHUT ? 0 : it.setting == WATER_FREE && depth > 4 ? 2 : 1;
    if (gate == 0 && section->top_y >= 4) {
        const int x = it.wheel_way > 0 ? it.x - 10 : it.x + section->pier_width - 1;
        section_draw_art(section->canvas, x, section->top_y - 5, INK_WOOD, house);
        section_draw_art(section->canvas, x, section->top_y - 2, INK_STONE, walls);
        canvas_text(section->canvas, x + 1, section->top_y - 1, INK_STONE, "|__|____|");
    }
    draw_pier(section, &it);
    draw_stream(section, &it, basin);
    if (section->wheel_width > 0 && (it.gate->wheel_capacity > 0 || it.gate->pump_capacity > 0))
        draw_wheel(section, &it);
}
