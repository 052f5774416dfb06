#include "ui/screen/bars/header.h"

#include "query/resources.h"
#include "ui/screen/click_area.h"
#include "ui/widget/widget.h"

enum {
    HEADER_GAP = 2,
    HEADER_MORE_WIDTH = 3, /* of "+2" and a space */
    /* The first resource is updated in every second frame, and the others only this often, because
     * each change costs bytes on a slow link. Rates, and at rest the others too, wait for a full
     * draw.
     */
    HEADER_SLOW_MS = 500,
};

/* Ways to write the resources, from the longest to the shortest. */
struct header_style {
    int rates; /* how many resources are shown with a rate */
    int number_width;
    int title_width;
};

static const struct header_style header_styles[] = {
    {HEADER_GOODS_MAX, 7, 24},
    {HEADER_GOODS_MAX, 6, 12},
    {1, 7, 12},
    {0, 6, 8},
    {0, 5, 8},
    {0, 5, 4},
};

static struct header_cell header_cell_for(const struct view_context *context,
                                          const struct query_holding *holding, bool with_rate,
                                          struct header_style style)
{
    const int least = holding->rises ? style.number_width : 1;
    const int title_width = canvas_columns(query_title(context->sim, holding->resource));
    struct header_cell cell = {
        .title_width = widget_min(title_width, style.title_width),
        .amount_width = widget_max(canvas_columns(view_held(context, holding->amount).text), least),
    };
    if (with_rate && holding->rises)
        cell.rate_width =
            widget_max(canvas_columns(view_rate(context, holding->rate).text), least) + 4;
    return cell;
}

static int header_cell_width(const struct header_cell *cell)
{
    return cell->title_width + 1 + cell->amount_width + cell->rate_width;
}

static void header_flow(struct header *header, const struct view_context *context,
                        const struct query_holding *holdings, int count, int width, int rows_max,
                        struct header_style style)
{
    *header = (struct header){.rows = 1, .end_x = 1 - HEADER_GAP};
    for (; header->count < count; header->count++) {
        struct header_cell cell =
            header_cell_for(context, &holdings[header->count], header->count < style.rates, style);
        const bool last_row = header->rows == rows_max;
        const int room = width - (last_row && header->count + 1 < count ? HEADER_MORE_WIDTH : 0);
        cell.x = header->end_x + HEADER_GAP;
        if (header->count > 0 && cell.x + header_cell_width(&cell) > room) {
            if (last_row)
                break;
            header->rows++;
            cell.x = 1;
        }
        cell.y = header->rows - 1;
        header->cells[header->count] = cell;
        header->end_x = cell.x + header_cell_width(&cell);
    }
    header->left_out = count - header->count;
}

/* Moves later rows' cells under those of the first, where there is room. */
static void header_align(struct header *header, int width)
{
    for (int i = 1, column = 0; i < header->count; i++) {
        struct header_cell *cell = &header->cells[i];
        column = cell->y == cell[-1].y ? column + 1 : 0;
        const int shift = header->cells[column].x - cell->x;
        if (cell->y != header->rows - 1 || header->cells[column].y > 0 || shift <= 0 ||
            header->end_x + shift > width)
            continue;
        for (int later = i; later < header->count; later++)
            header->cells[later].x += shift;
        header->end_x += shift;
    }
}

void header_plan(struct header *header, const struct view_context *context, int width, int rows_max)
{
    struct query_holding holdings[HEADER_GOODS_MAX];
    const int count = query_resources(context->sim, 1, holdings, HEADER_GOODS_MAX);
    for (size_t i = 0; i < sizeof header_styles / sizeof header_styles[0]; i++) {
        header_flow(header, context, holdings, count, width, rows_max, header_styles[i]);
        if (header->left_out == 0 && header->end_x <= width)
            break;
    }
    if (header->end_x + HEADER_MORE_WIDTH > width)
        header->left_out = 0;
    if (header->left_out > 0)
        header->end_x += HEADER_MORE_WIDTH;
    header_align(header, width);
}

static void header_numbers(const struct header_cell *cell, const struct view_context *context,
                           const struct canvas *canvas, const struct query_holding *holding,
                           bool with_rate)
{
    const int x = cell->x + cell->title_width + 1;
    /* A number that has grown may use the gap after it, until the header is laid out again. */
    const struct canvas amount = canvas_part(canvas, x, cell->y, cell->amount_width + 1, 1);
    const struct canvas rate =
        canvas_part(canvas, x + cell->amount_width + 1, cell->y, cell->rate_width, 1);
    canvas_clear(&amount);
    canvas_text(&amount, 0, 0, INK_PLAIN, view_held(context, holding->amount).text);
    if (!with_rate || cell->rate_width == 0)
        return;
    canvas_clear(&rate);
    canvas_printf(&rate, 0, 0, query_paused(context->sim) ? INK_DIM : INK_GOOD, "+%s/s",
                  view_rate(context, holding->rate).text);
}

static void header_update(struct header *header, const struct view_context *context,
                          const struct canvas *canvas, bool full)
{
    const struct screen_frame *frame = context->frame;
    const int64_t beat = frame->resting ? 0 : frame->now_ms / HEADER_SLOW_MS;
    const bool all = full || beat != header->slow_beat;
    struct query_holding holdings[HEADER_GOODS_MAX];
    const int count = query_resources(context->sim, query_paused(context->sim) ? 1 : frame->between,
                                      holdings, all ? header->count : widget_min(header->count, 1));
    header->slow_beat = beat;
    for (int i = 0; i < count; i++)
        header_numbers(&header->cells[i], context, canvas, &holdings[i], full);
}

void header_animate(struct header *header, const struct view_context *context,
                    const struct canvas *canvas)
{
    if (!header->skips)
        header_update(header, context, canvas, false);
    header->skips = !header->skips && !context->frame->resting;
}

void header_draw(struct header *header, const struct view_context *context,
                 const struct canvas *canvas)
{
    struct query_holding holdings[HEADER_GOODS_MAX];
    const int count = query_resources(context->sim, 1, holdings, header->count);
    for (int i = 0; i < count; i++) {
        const struct header_cell *cell = &header->cells[i];
        const char *title = query_title(context->sim, holdings[i].resource);
        const struct canvas area =
            canvas_part(canvas, cell->x, cell->y, header_cell_width(cell), 1);
        canvas_text_part(&area, 0, 0, INK_TITLE, title, canvas_prefix(title, cell->title_width));
        click_areas_add(context->screen, &area,
                        (struct click_area){.item = holdings[i].resource, .explains = true});
    }
    if (header->left_out > 0)
        canvas_printf(canvas, header->end_x - HEADER_MORE_WIDTH + 1, header->rows - 1, INK_DIM,
                      "+%d", header->left_out);
    header_update(header, context, canvas, true);
}
