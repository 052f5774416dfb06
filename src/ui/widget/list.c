#include "ui/widget/list.h"

#include <stdlib.h>

#include "base/mem.h"
#include "ui/screen/click_area.h"
#include "ui/widget/widget.h"

void list_free(struct list *list)
{
    free(list->rows);
    *list = (struct list){0};
}

void list_begin(struct list *list)
{
    list->count = 0;
}

void list_add(struct list *list, int key)
{
    list->rows = mem_grow(list->rows, &list->capacity, (size_t)list->count + 1, sizeof *list->rows);
    list->rows[list->count++] = (struct list_row){.key = key};
}

void list_add_heading(struct list *list, int key)
{
    list_add(list, key);
    list->rows[list->count - 1].heading = true;
}

static bool list_settle_towards(struct list *list, int at, int step)
{
    while (at >= 0 && at < list->count && list->rows[at].heading)
        at += step;
    list->keyed = at >= 0 && at < list->count;
    list->at = list->keyed ? at : 0;
    list->key = list->keyed ? list->rows[at].key : LIST_NONE;
    return list->keyed;
}

/* Selects the row nearest `at` that is no heading, looking first in the direction of `step`. */
static void list_settle(struct list *list, int at, int step)
{
    at = widget_clamp(at, 0, list->count - 1);
    if (!list_settle_towards(list, at, step))
        list_settle_towards(list, at, -step);
}

static int list_find(const struct list *list, int key)
{
    for (int i = 0; i < list->count; i++)
        if (list->rows[i].key == key && !list->rows[i].heading)
            return i;
    return LIST_NONE;
}

void list_end(struct list *list)
{
    const int found = list->keyed ? list_find(list, list->key) : LIST_NONE;
    /* When the last row of a section goes, the one before it is nearer in meaning. */
    list_settle(list, found == LIST_NONE ? list->at : found, -1);
}

int list_selected(const struct list *list)
{
    return list->keyed ? list->key : LIST_NONE;
}

void list_select(struct list *list, int key)
{
    const int found = list_find(list, key);
    if (found != LIST_NONE)
        list_settle(list, found, 1);
}

bool list_act(struct list *list, enum action action)
{
    const int stride = widget_stride(action, list->height, list->count);
    if (stride != 0)
        list_settle(list, list->at + stride, stride > 0 ? 1 : -1);
    return stride != 0;
}

/* Keeps a row in sight on each side of the selection, so that its heading shows. */
static void list_scroll(struct list *list)
{
    const int margin = list->height >= 3 ? 1 : 0;
    list->top = widget_clamp(list->top, list->at + margin + 1 - list->height, list->at - margin);
    list->top = widget_clamp(list->top, 0, list->count - list->height);
}

void list_draw(struct list *list, const struct view_context *context, const struct canvas *canvas,
               list_row_fn *draw_row, void *state)
{
    list->height = canvas->height;
    list_scroll(list);
    if (list->top > 0)
        canvas_put(canvas, 0, 0, INK_DIM, '^');
    if (list->top + list->height < list->count)
        canvas_put(canvas, 0, list->height - 1, INK_DIM, 'v');
    for (int y = 0; y < list->height && list->top + y < list->count; y++) {
        const struct list_row item = list->rows[list->top + y];
        const bool selected = list->keyed && !list->idle && list->top + y == list->at;
        const struct canvas line = canvas_part(canvas, 0, y, canvas->width, 1);
        const struct canvas row =
            canvas_part(&line, LIST_GUTTER, 0, widget_max(line.width - LIST_GUTTER, 0), 1);
        if (!item.heading)
            click_areas_add(context->screen, &line,
                            (struct click_area){.list = list, .item = item.key});
        draw_row(state, context, &row, item, selected);
        if (selected) {
            screen_focus(context->screen, &line, item.key);
            canvas_put(&line, 0, 0, INK_KEY, '>');
            canvas_flag(&line, 0, 0, line.width, INK_BOLD);
        }
    }
}
