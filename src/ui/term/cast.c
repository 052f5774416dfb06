#include "ui/term/cast.h"

#include <string.h>

#include "base/json.h"
#include "base/safe.h"
#include "base/utf8.h"

enum {
    CAST_COLOURS = 256
};

struct cast cast_begin(int width, int height, enum settings_colours colours, const char *title,
                       struct text *out)
{
    struct cast cast = {.colours = colours, .shown = canvas_new(width, height)};
    struct text safe_title = {0};
    struct json json = {.out = out};
    safe_add(&safe_title, title);
    json_object(&json, NULL);
    json_int(&json, "version", 2);
    json_int(&json, "width", width);
    json_int(&json, "height", height);
    json_string(&json, "title", text_string(&safe_title));
    json_object(&json, "env");
    json_string(&json, "TERM", "xterm-256color");
    json_end(&json);
    json_end(&json);
    text_add(out, "\n");
    text_free(&safe_title);
    text_add(&cast.bytes, "\033[0m\033[?25l\033[H\033[2J");
    return cast;
}

static void cast_send(struct cast *cast, int64_t at_ms, struct text *out)
{
    struct json json = {.out = out};
    if (cast->bytes.length_bytes == 0)
        return;
    json_array(&json, NULL);
    json_decimal(&json, NULL, (double)at_ms / 1000, 3);
    json_string(&json, NULL, "o");
    json_string(&json, NULL, cast->bytes.bytes);
    json_end(&json);
    text_add(out, "\n");
    text_clear(&cast->bytes);
}

static void cast_set_ink(struct cast *cast, unsigned ink)
{
    const enum ink_palette palette = cast->colours == SETTINGS_COLOURS_DARK    ? INK_ON_DARK
                                     : cast->colours == SETTINGS_COLOURS_LIGHT ? INK_ON_LIGHT
                                                                               : INK_ANY_BACKGROUND;
    const struct ink_look look = ink_look((enum ink)((ink & INK_MASK) % INK_COUNT), palette,
                                          cast->colours == SETTINGS_COLOURS_OFF ? 0 : CAST_COLOURS);
    text_printf(&cast->bytes, "\033[0%s%s%s", look.bold || (ink & INK_BOLD) ? ";1" : "",
                ink & INK_UNDERLINE ? ";4" : "", ink & INK_REVERSE ? ";7" : "");
    if (look.colour != INK_DEFAULT_COLOUR)
        text_printf(&cast->bytes, ";38;5;%d", look.colour);
    text_add(&cast->bytes, "m");
    cast->ink = ink;
}

static void cast_add_code(struct cast *cast, uint32_t code)
{
    char bytes[UTF8_BYTES_MAX];
    text_add_bytes(&cast->bytes, bytes, utf8_encode(code, bytes));
}

/* A canvas holds no control character, so a pack's text stays text. */
static void cast_put(struct cast *cast, int x, int y, const struct canvas_cell *cell)
{
    const unsigned showing = INK_REVERSE | INK_UNDERLINE;
    const bool blank = cell->code == ' ' && ((cell->ink | cast->ink) & showing) == 0;
    if (cast->cursor.y != y || cast->cursor.x > x)
        text_printf(&cast->bytes, "\033[%d;%dH", y + 1, x + 1);
    else if (cast->cursor.x < x)
        text_printf(&cast->bytes, "\033[%dC", x - cast->cursor.x);
    if (!blank && cell->ink != cast->ink)
        cast_set_ink(cast, cell->ink);
    cast_add_code(cast, cell->code);
    for (int i = 0; i < CANVAS_MARKS_MAX && cell->marks[i] != 0; i++)
        cast_add_code(cast, cell->marks[i]);
    /* A player may disagree about the width of anything but ASCII. */
    cast->cursor = (struct canvas_cursor){.x = x + 1, .y = cell->code < 0x80 ? y : -1};
}

void cast_frame(struct cast *cast, int64_t at_ms, const struct canvas *canvas, struct text *out)
{
    for (int y = 0; y < cast->shown.height; y++) {
        const struct canvas_cell *drawn = canvas_at(canvas, 0, y);
        const struct canvas_cell *shown = canvas_at(&cast->shown, 0, y);
        for (int x = 0; x < cast->shown.width; x++)
            if (drawn[x].code != CANVAS_TAIL && memcmp(&drawn[x], &shown[x], sizeof *drawn) != 0)
                cast_put(cast, x, y, &drawn[x]);
    }
    canvas_copy(&cast->shown, canvas);
    cast_send(cast, at_ms, out);
}

void cast_end(struct cast *cast, int64_t at_ms, struct text *out)
{
    text_printf(&cast->bytes, "\033[0m\033[%d;1H\r\n\033[?25h", cast->shown.height);
    cast_send(cast, at_ms, out);
    canvas_free(&cast->shown);
    text_free(&cast->bytes);
}
