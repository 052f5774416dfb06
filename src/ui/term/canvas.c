#include "ui/term/canvas.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "base/utf8.h"

/* The part of a row that is not clipped, in the coordinates of the cells. */
struct canvas_run {
    struct canvas_cell *row;
    int first;
    int end;
};

static int canvas_clamp(int64_t value, int least, int most)
{
    if (value < least) {
        return least;
    }
    return value > most ? most : (int)value;
}

static struct canvas_run canvas_run(const struct canvas *canvas, int x, int y, int width)
{
    const int64_t row = (int64_t)canvas->top + y;
    if (row < canvas->clip_top || row >= canvas->clip_bottom) {
        return (struct canvas_run){.row = canvas->cells};
    }
    const int64_t column = (int64_t)canvas->left + x;
    const int first = canvas_clamp(column, canvas->clip_left, canvas->clip_right);
    return (struct canvas_run){.row = canvas->cells + row * canvas->stride,
                               .first = first,
                               .end = canvas_clamp(column + width, first, canvas->clip_right)};
}

static void canvas_blank(struct canvas_cell *cell)
{
    *cell = (struct canvas_cell){.code = ' ', .ink = cell->ink};
}

/* A run about to be overwritten may start or end in the middle of a wide character, whose other
 * half must go too. */
static struct canvas_run canvas_claim(const struct canvas *canvas, int x, int y, int width)
{
    const struct canvas_run run = canvas_run(canvas, x, y, width);
    if (run.first == run.end) {
        return run;
    }
    if (run.first > 0 && run.row[run.first].code == CANVAS_TAIL) {
        canvas_blank(&run.row[run.first - 1]);
    }
    if (run.end < canvas->stride && run.row[run.end].code == CANVAS_TAIL) {
        canvas_blank(&run.row[run.end]);
    }
    return run;
}

struct canvas canvas_new(int width, int height)
{
    width = width > 0 ? width : 0;
    height = height > 0 ? height : 0;
    const struct canvas canvas = {
        .width = width,
        .height = height,
        .cells = mem_new((size_t)width * (size_t)height, sizeof(struct canvas_cell)),
        .stride = width,
        .clip_right = width,
        .clip_bottom = height};
    canvas_clear(&canvas);
    return canvas;
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
    *canvas = (struct canvas){0};
}

struct canvas canvas_part(const struct canvas *canvas, int x, int y, int width, int height)
{
    struct canvas part = *canvas;
    part.width = width > 0 ? width : 0;
    part.height = height > 0 ? height : 0;
    part.left += x;
    part.top += y;
    part.clip_left = canvas_clamp(part.left, canvas->clip_left, canvas->clip_right);
    part.clip_top = canvas_clamp(part.top, canvas->clip_top, canvas->clip_bottom);
    part.clip_right = canvas_clamp((int64_t)part.left + width, part.clip_left, canvas->clip_right);
    part.clip_bottom = canvas_clamp((int64_t)part.top + height, part.clip_top, canvas->clip_bottom);
    return part;
}

void canvas_clear(const struct canvas *canvas)
{
    canvas_fill(canvas, 0, 0, canvas->width, canvas->height, INK_PLAIN, ' ');
}

static void canvas_copy_row(const struct canvas *canvas, const struct canvas *from, int y)
{
    const struct canvas_run whole = canvas_run(from, 0, y, from->width);
    const struct canvas_run run =
        canvas_claim(canvas, whole.first - from->left, y, whole.end - whole.first);
    if (run.first == run.end) {
        return;
    }
    const int first = run.first - canvas->left + from->left;
    const int count = run.end - run.first;
    const bool cut = first + count < from->stride && whole.row[first + count].code == CANVAS_TAIL;
    memmove(run.row + run.first, whole.row + first, (size_t)count * sizeof *run.row);
    if (run.row[run.first].code == CANVAS_TAIL) {
        canvas_blank(&run.row[run.first]);
    }
    if (cut) {
        canvas_blank(&run.row[run.end - 1]);
    }
}

void canvas_copy(const struct canvas *canvas, const struct canvas *from)
{
    for (int y = 0; y < from->height; y++) {
        canvas_copy_row(canvas, from, y);
    }
}

static struct canvas_cell canvas_ascii(unsigned ink, char ascii)
{
    return (struct canvas_cell){.code = ascii >= ' ' && ascii <= '~' ? (uint32_t)ascii : '?',
                                .ink = (uint16_t)ink};
}

void canvas_put(const struct canvas *canvas, int x, int y, unsigned ink, char ascii)
{
    const struct canvas_run run = canvas_claim(canvas, x, y, 1);
    if (run.first < run.end) {
        run.row[run.first] = canvas_ascii(ink, ascii);
    }
}

void canvas_fill(const struct canvas *canvas, int x, int y, int width, int height, unsigned ink,
                 char ascii)
{
    const struct canvas_cell cell = canvas_ascii(ink, ascii);
    const int end_y = canvas_clamp((int64_t)y + height, 0, canvas->height);
    for (int row = y > 0 ? y : 0; row < end_y; row++) {
        const struct canvas_run run = canvas_claim(canvas, x, row, width);
        for (int at = run.first; at < run.end; at++) {
            run.row[at] = cell;
        }
    }
}

void canvas_paint(const struct canvas *canvas, int x, int y, int width, unsigned ink)
{
    const struct canvas_run run = canvas_run(canvas, x, y, width);
    for (int at = run.first; at < run.end; at++) {
        run.row[at].ink = (uint16_t)ink;
    }
}

void canvas_flag(const struct canvas *canvas, int x, int y, int width, unsigned flags)
{
    const struct canvas_run run = canvas_run(canvas, x, y, width);
    for (int at = run.first; at < run.end; at++) {
        run.row[at].ink |= (uint16_t)flags;
    }
}

/* Returns the cell that took it, or NULL. Half of a wide character is drawn as a space. */
static struct canvas_cell *canvas_glyph(const struct canvas *canvas, int x, int y, unsigned ink,
                                        uint32_t code, int width)
{
    const struct canvas_run run = canvas_claim(canvas, x, y, width);
    if (run.first == run.end) {
        return NULL;
    }
    if (run.end - run.first < width) {
        run.row[run.first] = canvas_ascii(ink, ' ');
        return NULL;
    }
    run.row[run.end - 1] = (struct canvas_cell){.code = CANVAS_TAIL, .ink = (uint16_t)ink};
    run.row[run.first] = (struct canvas_cell){.code = code, .ink = (uint16_t)ink};
    return &run.row[run.first];
}

/* Joiners, direction overrides and variation selectors are left out: terminals disagree about
 * what they do to the columns around them. */
static void canvas_mark(struct canvas_cell *cell, uint32_t code)
{
    if (cell == NULL || code >= 0xfe00 || (code >= 0x2000 && code < 0x2070)) {
        return;
    }
    for (int i = 0; i < CANVAS_MARKS_MAX; i++) {
        if (cell->marks[i] == 0) {
            cell->marks[i] = (uint16_t)code;
            return;
        }
    }
}

static size_t canvas_ascii_span(const char *text, size_t length_bytes)
{
    size_t count = 0;
    while (count < length_bytes && text[count] >= ' ' && text[count] <= '~') {
        count++;
    }
    return count;
}

/* The quick way, for text of one column a byte. Returns the cell of its last byte, or NULL. */
static struct canvas_cell *canvas_ascii_text(const struct canvas *canvas, int x, int y,
                                             unsigned ink, const char *text, int count)
{
    const struct canvas_run run = canvas_claim(canvas, x, y, count);
    const int start = canvas->left + x;
    for (int at = run.first; at < run.end; at++) {
        run.row[at] =
            (struct canvas_cell){.code = (uint32_t)text[at - start], .ink = (uint16_t)ink};
    }
    return run.first < run.end && run.end == start + count ? &run.row[run.end - 1] : NULL;
}

int canvas_text_part(const struct canvas *canvas, int x, int y, unsigned ink, const char *text,
                     size_t length_bytes)
{
    size_t at = canvas_ascii_span(text, length_bytes);
    struct canvas_cell *last = canvas_ascii_text(canvas, x, y, ink, text, (int)at);
    x += (int)at;
    while (at < length_bytes) {
        uint32_t code = 0;
        at += utf8_decode(text + at, length_bytes - at, &code);
        const int width = utf8_code_columns(code);
        if (width == 0) {
            canvas_mark(last, code);
        } else {
            last = canvas_glyph(canvas, x, y, ink, utf8_is_control(code) ? '?' : code, width);
            x += width;
        }
    }
    return x;
}

int canvas_text(const struct canvas *canvas, int x, int y, unsigned ink, const char *text)
{
    return canvas_text_part(canvas, x, y, ink, text, strlen(text));
}

int canvas_printf(const struct canvas *canvas, int x, int y, unsigned ink, const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    const int length_bytes = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return length_bytes > 0 ? canvas_text(canvas, x, y, ink, text) : x;
}

int canvas_fit(const struct canvas *canvas, int x, int y, int width, unsigned ink, const char *text)
{
    if (width <= 0) {
        return x;
    }
    if (canvas_columns(text) <= width) {
        return canvas_text(canvas, x, y, ink, text);
    }
    x = canvas_text_part(canvas, x, y, ink, text, canvas_prefix(text, width - 1));
    canvas_put(canvas, x, y, ink, '~');
    return x + 1;
}

int canvas_right(const struct canvas *canvas, int end_x, int y, unsigned ink, const char *text)
{
    const int x = end_x - canvas_columns(text);
    canvas_text(canvas, x, y, ink, text);
    return x;
}

int canvas_columns(const char *text)
{
    const size_t ascii_bytes = canvas_ascii_span(text, SIZE_MAX);
    return (int)ascii_bytes + (text[ascii_bytes] != '\0' ? utf8_columns(text + ascii_bytes) : 0);
}

size_t canvas_prefix(const char *text, int width)
{
    return utf8_fit(text, width);
}

const struct canvas_cell *canvas_at(const struct canvas *canvas, int x, int y)
{
    const struct canvas_run run = canvas_run(canvas, x, y, 1);
    return run.first < run.end ? &run.row[run.first] : NULL;
}

static void canvas_dump_cell(const struct canvas_cell *cell, struct text *out)
{
    char bytes[UTF8_BYTES_MAX];
    if (cell->code != CANVAS_TAIL) {
        text_add_bytes(out, bytes, utf8_encode(cell->code, bytes));
    }
    for (int i = 0; i < CANVAS_MARKS_MAX && cell->marks[i] != 0; i++) {
        text_add_bytes(out, bytes, utf8_encode(cell->marks[i], bytes));
    }
}

void canvas_dump(const struct canvas *canvas, struct text *out)
{
    for (int y = 0; y < canvas->height; y++) {
        struct canvas_run run = canvas_run(canvas, 0, y, canvas->width);
        while (run.end > run.first && run.row[run.end - 1].code == ' ' &&
               run.row[run.end - 1].marks[0] == 0) {
            run.end--;
        }
        for (int at = run.first; at < run.end; at++) {
            canvas_dump_cell(&run.row[at], out);
        }
        text_add(out, "\n");
    }
}
