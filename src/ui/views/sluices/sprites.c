#include "ui/views/sluices/sprites.h"

#include "base/mem.h"

enum {
    WEATHER_PITCH = 23 /* columns to each thing in the sky */
};

static const char *const small_wheel[2][4] = {
    {".-|-.", "(-O-)", "'-|-'", NULL},
    {".\\-/.", "(`O`)", "'/-\\'", NULL},
};

static const char *const large_wheel[2][6] = {
    {"  .--|--.", " /```|```\\", "|----O----|", " \\```|```/", "  '--|--'", NULL},
    {"  .-----.", " /`\\```/`\\", "|````O````|", " \\`/```\\`/", "  '-----'", NULL},
};

static const char *const giant_wheel[2][10] = {
    {"    _.--|--._", "  .'.```|```.'.", " /```'.`|`.'```\\", "|``````\\|/``````|",
     "|-------O-------|", "|``````/|\\``````|", " \\```.'`|`'.```/", "  '.'```|```'.'",
     "    '-._|_.-'", NULL},
    {"    _.-----._", "  .'`\\`````/`'.", " /````\\```/````\\", "|'--._`\\`/`_.--'|",
     "|`````:`O`:`````|", "|.--'``/`\\``'--.|", " \\````/```\\````/", "  '.`/`````\\`.'",
     "    '-.___.-'", NULL},
};

void sprite_draw(const struct canvas *canvas, int x, int y, unsigned ink, const char *const *rows)
{
    for (; *rows != NULL; rows++, y++)
        for (int i = 0; (*rows)[i] != '\0'; i++)
            if ((*rows)[i] != ' ')
                canvas_put(canvas, x + i, y, (*rows)[i] == '`' ? INK_PLAIN : ink,
                           (char)((*rows)[i] == '`' ? ' ' : (*rows)[i]));
}

bool sprite_is_clear(const struct canvas *canvas, int x, int y, int width)
{
    for (int i = x; i < x + width; i++) {
        const struct canvas_cell *cell = canvas_at(canvas, i, y);
        if (cell == NULL || cell->code != ' ' || (cell->ink & INK_REVERSE) != 0)
            return false;
    }
    return true;
}

void sprite_draw_if_clear(const struct canvas *canvas, int x, int y, unsigned ink,
                          const char *const *rows)
{
    for (int row = 0; rows[row] != NULL; row++)
        if (!sprite_is_clear(canvas, x - 1, y + row, canvas_columns(rows[row]) + 2))
            return;
    sprite_draw(canvas, x, y, ink, rows);
}

int sprite_wheel_rows(int width)
{
    return width == SPRITE_GIANT_WHEEL ? 9 : width == SPRITE_LARGE_WHEEL ? 5 : 3;
}

const char *const *sprite_wheel(int width, int frame)
{
    return width == SPRITE_GIANT_WHEEL   ? giant_wheel[frame]
           : width == SPRITE_LARGE_WHEEL ? large_wheel[frame]
                                         : small_wheel[frame];
}

void sprite_draw_ship(const struct canvas *canvas, int x, int y)
{
    static const char *const sails[] = {"     |>   |>", "    )_)  )_)", "   )___))___)\\",
                                        "  )____)____)\\\\", NULL};
    sprite_draw(canvas, x, y - 4, INK_SAIL, sails);
    canvas_text(canvas, x, y, INK_WOOD, "\\____|____|____/");
}

void sprite_draw_weather(const struct canvas *canvas)
{
    static const char *const things[][4] = {
        {"    .--.", " .-(    ).", "(___.__)__)", NULL},
        {"v", "    v", NULL},
        {"  .-.  __", "(___)(___)", NULL},
        {"-.-", NULL},
    };
    for (int i = 0, x = canvas->width - 14; x > 0; i++, x -= WEATHER_PITCH + i % 3 * 4)
        sprite_draw_if_clear(canvas, x, i * 5 % 7 * canvas->height / 16,
                             i % 2 == 0 ? INK_SKY : INK_STONE,
                             things[(size_t)i % MEM_COUNT(things)]);
}

void sprite_draw_tree(const struct canvas *canvas, int x, int y, int kind)
{
    static const char *const trees[][4] = {
        {" @@@", "@@@@@", "  |", NULL}, {"", "", ".o@o.", NULL}, {"  ^", " /^\\", "/_|_\\", NULL}};
    sprite_draw_if_clear(canvas, x, y - 2, INK_LEAF, trees[(size_t)kind % MEM_COUNT(trees)]);
}
