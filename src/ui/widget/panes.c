#include "ui/widget/panes.h"

#include "ui/screen/scenery.h"
#include "ui/widget/list.h"

enum {
    DETAIL_WIDTH_LEAST = 42,
    DETAIL_ROWS_BESIDE = 12,
    COLUMN_WIDTH_LEAST = 74, /* with its margins */
    COLUMN_WIDTH_MOST = 98,
    PICTURE_ROWS_LEAST = 9,
    PICTURE_WIDTH_LEAST = 30,
    PICTURE_ROWS_STEP = 3, /* so that it is not redrawn at another size for each new row */
};

struct canvas panes_above_picture(const struct view_context *context, const struct canvas *canvas,
                                  int rows)
{
    const int spare = (canvas->height - rows - 1) / PICTURE_ROWS_STEP * PICTURE_ROWS_STEP;
    if (spare < PICTURE_ROWS_LEAST || !scenery_exists(context))
        return *canvas;
    const struct canvas picture = widget_below(canvas, canvas->height - spare);
    widget_rule(canvas, canvas->height - spare - 1, NULL);
    scenery_place(context, &picture);
    return canvas_part(canvas, 0, 0, canvas->width, canvas->height - spare - 1);
}

/* Likewise, for the first `width` columns. */
static struct canvas panes_beside_picture(const struct view_context *context,
                                          const struct canvas *canvas, int width)
{
    const struct canvas picture =
        canvas_part(canvas, width + 1, 0, widget_max(canvas->width - width - 1, 0), canvas->height);
    if (picture.width >= PICTURE_WIDTH_LEAST && picture.height >= PICTURE_ROWS_LEAST &&
        scenery_exists(context)) {
        widget_divider(canvas, width);
        scenery_place(context, &picture);
    }
    return canvas_part(canvas, 0, 0, widget_min(width, canvas->width), canvas->height);
}

static struct panes panes_beside(const struct view_context *context, const struct canvas *canvas,
                                 struct panes_wish wish)
{
    const struct canvas room =
        panes_above_picture(context, canvas, widget_max(wish.list_rows, DETAIL_ROWS_BESIDE));
    const int spare = room.width - wish.list_width - 1;
    const int at =
        wish.list_width + widget_clamp(spare - PANES_PROSE_WIDTH - 2, 0, wish.list_width / 3);
    struct canvas right = canvas_part(&room, at + 1, 0, room.width - at - 1, room.height);
    widget_divider(&room, at);
    if (room.height == canvas->height)
        right = panes_above_picture(context, &right, DETAIL_ROWS_BESIDE);
    return (struct panes){
        canvas_part(&room, 0, 0, at - 1, room.height),
        canvas_part(&right, 1, 0, widget_min(right.width - 2, PANES_PROSE_WIDTH), right.height),
        true};
}

struct panes panes_split(const struct view_context *context, const struct canvas *canvas,
                         struct panes_wish wish)
{
    if (canvas->width > wish.list_width + DETAIL_WIDTH_LEAST)
        return panes_beside(context, canvas, wish);
    const struct canvas room =
        panes_above_picture(context, canvas, wish.list_rows + wish.detail_rows + 1);
    const int rows = widget_min(wish.list_rows, room.height - wish.detail_rows);
    const int width = widget_min(room.width - 1 - LIST_GUTTER, COLUMN_WIDTH_MOST);
    return (struct panes){canvas_part(&room, 0, 0, room.width - 1, rows),
                          canvas_part(&room, LIST_GUTTER, rows, width, room.height - rows), false};
}

static int panes_measure(const struct canvas *canvas, int width, widget_page_fn *draw,
                         const void *data)
{
    const struct canvas nowhere = canvas_part(canvas, 0, 0, 0, 0);
    const struct canvas page = canvas_part(&nowhere, 0, 0, width - 2, canvas->height);
    return draw(data, &page, 0);
}

void panes_text(struct widget_scroll *scroll, const struct view_context *context,
                const struct canvas *canvas, widget_page_fn *draw, const void *data)
{
    const int most = widget_max(canvas->width / COLUMN_WIDTH_LEAST, 1);
    const int narrow = canvas->width >= COLUMN_WIDTH_MOST + 2 && most == 1 ? PANES_PROSE_WIDTH + 2
                                                                           : COLUMN_WIDTH_MOST;
    const int width = widget_min((canvas->width + 1) / most - 1, narrow);
    const int rows = panes_measure(canvas, width, draw, data);
    const int count = widget_clamp((rows + canvas->height - 1) / canvas->height, 1, most);
    const bool brief = 2 * rows < canvas->height;
    const struct canvas room = brief
                                   ? panes_above_picture(context, canvas, rows + 1)
                                   : panes_beside_picture(context, canvas, count * (width + 1) - 1);
    scroll->rows = rows;
    scroll->height = count * room.height;
    scroll->top = widget_clamp(scroll->top, 0, rows - scroll->height);
    for (int i = 0; i < count; i++) {
        const struct canvas page =
            canvas_part(&room, i * (width + 1) + 1, 0, width - 2, room.height);
        draw(data, &page, -scroll->top - i * room.height);
        if (i > 0)
            widget_divider(&room, i * (width + 1) - 1);
    }
    if (scroll->top > 0)
        canvas_put(&room, width - 1, 0, INK_KEY, '^');
    if (scroll->top + scroll->height < rows)
        canvas_put(&room, count * (width + 1) - 2, room.height - 1, INK_KEY, 'v');
}
