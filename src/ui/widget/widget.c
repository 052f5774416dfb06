#include "ui/widget/widget.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

/* Returns the length of the first line of `text`, and finds where the next starts. It always takes
 * at least one character. */
static size_t widget_break(const char *text, int width, const char **next)
{
    const size_t line_bytes = strcspn(text, "\n");
    size_t length_bytes = canvas_prefix(text, width);
    if (line_bytes <= length_bytes) {
        *next = text + line_bytes + (text[line_bytes] == '\n');
        return line_bytes;
    }
    size_t space = length_bytes;
    while (space > 0 && text[space] != ' ')
        space--;
    uint32_t code = 0;
    if (space > 0)
        length_bytes = space;
    else if (length_bytes == 0)
        length_bytes = utf8_decode(text, UTF8_BYTES_MAX, &code);
    *next = text + length_bytes + strspn(text + length_bytes, " ");
    return length_bytes;
}

int widget_wrap(const struct canvas *canvas, int y, unsigned ink, const char *text)
{
    for (const char *next = text; *text != '\0'; text = next, y++)
        canvas_text_part(canvas, 0, y, ink, text, widget_break(text, canvas->width, &next));
    return y;
}

int widget_wrapf(const struct canvas *canvas, int y, unsigned ink, const char *format, ...)
{
    char text[2048];
    va_list args;
    va_start(args, format);
    (void)vsnprintf(text, sizeof text, format, args);
    va_end(args);
    return widget_wrap(canvas, y, ink, text);
}

int widget_wrap_centred(const struct canvas *canvas, int y, unsigned ink, const char *text)
{
    const struct canvas nowhere = canvas_part(canvas, 0, 0, 0, 0);
    for (const char *next = text; *text != '\0'; text = next, y++) {
        const size_t length_bytes = widget_break(text, canvas->width, &next);
        const int columns = canvas_text_part(&nowhere, 0, 0, ink, text, length_bytes);
        canvas_text_part(canvas, (canvas->width - columns) / 2, y, ink, text, length_bytes);
    }
    return y;
}

int widget_wrap_cut(const struct canvas *canvas, int y, unsigned ink, const char *text)
{
    for (const char *next = text; *text != '\0' && y < canvas->height; text = next, y++) {
        size_t length_bytes = widget_break(text, canvas->width, &next);
        const bool cut = y == canvas->height - 1 && *next != '\0';
        if (cut)
            length_bytes = widget_break(text, canvas->width - 3, &next);
        const int x = canvas_text_part(canvas, 0, y, ink, text, length_bytes);
        if (cut)
            canvas_text(canvas, x - (length_bytes > 0 && text[length_bytes - 1] == '.'), y, ink,
                        "...");
    }
    return y;
}

int widget_wrap_rows(const char *text, int width)
{
    int rows = 0;
    for (; *text != '\0'; rows++)
        widget_break(text, width, &text);
    return rows;
}

void widget_bar(const struct canvas *canvas, int x, int y, int width, unsigned ink, double share)
{
    share = share > 0 ? share : 0;
    share = share < 1 ? share : 1;
    const int inside = width - 7;
    if (inside > 0) {
        const int full = (int)(share * inside);
        canvas_put(canvas, x, y, INK_DIM, '[');
        canvas_fill(canvas, x + 1, y, full, 1, ink, '#');
        canvas_fill(canvas, x + 1 + full, y, inside - full, 1, INK_DIM, '.');
        canvas_put(canvas, x + 1 + inside, y, INK_DIM, ']');
    }
    if (width >= 4)
        canvas_printf(canvas, x + width - 4, y, INK_PLAIN, "%3d%%", (int)(share * 100));
}

void widget_rule(const struct canvas *canvas, int y, const char *title)
{
    canvas_fill(canvas, 0, y, canvas->width, 1, INK_BORDER, '-');
    if (title == NULL || canvas->width < 6)
        return;
    canvas_put(canvas, 2, y, INK_PLAIN, ' ');
    canvas_put(canvas, canvas_fit(canvas, 3, y, canvas->width - 5, INK_TITLE, title), y, INK_PLAIN,
               ' ');
}

void widget_divider(const struct canvas *canvas, int x)
{
    canvas_fill(canvas, x, 0, 1, canvas->height, INK_BORDER, '|');
}

struct canvas widget_box(const struct canvas *canvas, int width, int height, const char *title)
{
    width = widget_min(width + 4, canvas->width);
    height = widget_min(height + 2, canvas->height);
    const struct canvas box = canvas_part(canvas, (canvas->width - width) / 2,
                                          (canvas->height - height) / 2, width, height);
    canvas_fill(canvas, (canvas->width - width) / 2 - 1, (canvas->height - height) / 2, width + 2,
                height, INK_PLAIN, ' ');
    widget_divider(&box, 0);
    widget_divider(&box, width - 1);
    widget_rule(&box, 0, title);
    widget_rule(&box, height - 1, NULL);
    canvas_put(&box, 0, 0, INK_BORDER, '.');
    canvas_put(&box, width - 1, 0, INK_BORDER, '.');
    canvas_put(&box, 0, height - 1, INK_BORDER, '\'');
    canvas_put(&box, width - 1, height - 1, INK_BORDER, '\'');
    return canvas_part(&box, 2, 1, widget_max(width - 4, 0), widget_max(height - 2, 0));
}

struct canvas widget_below(const struct canvas *canvas, int y)
{
    return canvas_part(canvas, 0, y, canvas->width, widget_max(canvas->height - y, 0));
}

struct canvas widget_inset(const struct canvas *canvas, int margin)
{
    return canvas_part(canvas, margin, 0, widget_max(canvas->width - 2 * margin, 0),
                       canvas->height);
}

void widget_page(struct widget_scroll *scroll, const struct canvas *canvas, widget_page_fn *draw,
                 const void *data)
{
    const struct canvas page = widget_inset(canvas, 1);
    scroll->height = canvas->height;
    scroll->rows = draw(data, &page, -scroll->top) + scroll->top;
    const int last_top = widget_max(scroll->rows - scroll->height, 0);
    if (scroll->top > last_top) {
        scroll->top = last_top;
        canvas_clear(&page);
        draw(data, &page, -last_top);
    }
    if (scroll->top > 0)
        canvas_put(canvas, canvas->width - 1, 0, INK_KEY, '^');
    if (scroll->top < last_top)
        canvas_put(canvas, canvas->width - 1, canvas->height - 1, INK_KEY, 'v');
}

int widget_stride(enum action action, int height, int rows)
{
    switch (action) {
    case ACTION_UP:
        return -1;
    case ACTION_DOWN:
        return 1;
    case ACTION_PAGE_UP:
        return -widget_max(height - 1, 1);
    case ACTION_PAGE_DOWN:
        return widget_max(height - 1, 1);
    case ACTION_FIRST:
        return -widget_max(rows, 1);
    case ACTION_LAST:
        return widget_max(rows, 1);
    default:
        return 0;
    }
}

bool widget_scroll_act(struct widget_scroll *scroll, enum action action)
{
    const int stride = widget_stride(action, scroll->height, scroll->rows);
    scroll->top = widget_clamp(scroll->top + stride, 0, scroll->rows - scroll->height);
    return stride != 0;
}
