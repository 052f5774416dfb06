/* The cells and details of a thing that is for sale. */
#include "ui/widget/shop_item.h"

#include "describe/mill.h"
#include "describe/ports/outlook.h"
#include "query/resources.h"
#include "ui/widget/rows.h"
#include "ui/widget/widget.h"

enum {
    SHOP_ITEM_NUMBER_WIDTH = 9, /* with the space before it */
    SHOP_ITEM_GOOD_WIDTH = 6,   /* of a good's name in a column */
    SHOP_ITEM_PART_WIDTH = SHOP_ITEM_NUMBER_WIDTH + 1 + SHOP_ITEM_GOOD_WIDTH + 1,
    SHOP_ITEM_TIGHT_PART_WIDTH = SHOP_ITEM_PART_WIDTH - 3,
    SHOP_ITEM_TIGHT_WIDTH = 42, /* of a table */
    SHOP_ITEM_OTHER_COLUMNS_WIDTH = 60,
    SHOP_ITEM_BAR_WIDTH = 27,
};

unsigned shop_item_ink(const struct query_row *row)
{
    return row->affordable ? INK_GOOD : row->bar == SIM_BLOCKER_NONE ? INK_PLAIN : INK_DIM;
}

int shop_item_price_width(const struct view_context *context, const struct query_things *things,
                          int table_width)
{
    int number_width = SHOP_ITEM_NUMBER_WIDTH - 1;
    int parts = 0; /* unless some price is not in the first good alone */
    for (int i = 0; i < things->count; i++) {
        struct sim_price price;
        query_price(context->sim, things->items[i], 1, &price);
        if (price.count > 1 || (price.count == 1 && price.items[0].thing != 0))
            parts = widget_max(parts, price.count);
        else if (price.count == 1 && num_digits(price.items[0].amount) > 99)
            number_width = SHOP_ITEM_NUMBER_WIDTH + 1;
    }
    if (parts == 0)
        return number_width;
    if (table_width < SHOP_ITEM_TIGHT_WIDTH)
        return SHOP_ITEM_TIGHT_PART_WIDTH;
    return parts * SHOP_ITEM_PART_WIDTH + SHOP_ITEM_OTHER_COLUMNS_WIDTH <= table_width
               ? parts * SHOP_ITEM_PART_WIDTH
               : SHOP_ITEM_PART_WIDTH;
}

void shop_item_price_heading(const struct canvas *cell)
{
    canvas_right(cell,
                 cell->width < SHOP_ITEM_TIGHT_PART_WIDTH ? cell->width : SHOP_ITEM_NUMBER_WIDTH, 0,
                 INK_DIM, "price");
}

static bool shop_item_lacks(const struct view_context *context, const struct query_row *row,
                            int part)
{
    const struct pack_amount *item = &row->price.items[part];
    return !row->affordable &&
           num_less(query_holding(context->sim, item->thing).amount, item->amount);
}

/* Returns the column after it. */
static int shop_item_price_part(const struct view_context *context, const struct canvas *cell,
                                int x, const struct query_row *row, int part)
{
    const struct pack_amount *item = &row->price.items[part];
    const char *good = query_title(context->sim, item->thing);
    const int end_x =
        cell->width < SHOP_ITEM_TIGHT_PART_WIDTH ? cell->width : x + SHOP_ITEM_NUMBER_WIDTH;
    const int good_width = widget_clamp(cell->width - end_x - 2, 0, SHOP_ITEM_GOOD_WIDTH);
    const unsigned ink = row->bar == SIM_BLOCKER_NONE && !shop_item_lacks(context, row, part)
                             ? INK_GOOD
                             : shop_item_ink(row);
    canvas_right(cell, end_x, 0, ink, view_price(context, item->amount).text);
    return canvas_text_part(cell, end_x + 1, 0, INK_DIM, good, canvas_prefix(good, good_width));
}

void shop_item_price(const struct view_context *context, const struct canvas *cell,
                     const struct query_row *row)
{
    if (row->price.count == 0 || row->bar == SIM_BLOCKER_FULL)
        return;
    if (row->price.count == 1 || row->price.count * SHOP_ITEM_PART_WIDTH <= cell->width) {
        for (int part = 0; part < row->price.count; part++)
            shop_item_price_part(context, cell, part * SHOP_ITEM_PART_WIDTH, row, part);
        return;
    }
    int part = row->price.count - 1;
    while (part > 0 && !shop_item_lacks(context, row, part))
        part--;
    canvas_put(cell, shop_item_price_part(context, cell, 0, row, part), 0, INK_DIM, '+');
}

void shop_item_ready(const struct view_context *context, const struct canvas *cell,
                     const struct query_row *row)
{
    const struct describe_context describing = view_describe(context);
    const bool saving = !row->affordable && row->bar == SIM_BLOCKER_NONE;
    const int64_t tick = saving ? predict_time_afford(view_times(context), row->thing).tick : 0;
    view_redraw_at_tick(context, tick);
    canvas_right(cell, cell->width, 0, tick == SIM_NEVER ? INK_DIM : shop_item_ink(row),
                 describe_ready(&describing, row).text);
}

/* The title is set into a line that separates the details from the table above. */
static void shop_item_title(const struct view_context *context, const struct canvas *canvas,
                            const struct query_row *row)
{
    const int x =
        canvas_fit(canvas, 0, 0, canvas->width, INK_TITLE, query_title(context->sim, row->thing));
    const bool saving = row->price.count > 0 && row->bar == SIM_BLOCKER_NONE && !row->affordable;
    const int bar_width = saving ? widget_min(canvas->width - x - 4, SHOP_ITEM_BAR_WIDTH) : -1;
    canvas_fill(canvas, x + 1, 0, canvas->width - x - 2 - bar_width, 1, INK_BORDER, '-');
    widget_bar(canvas, canvas->width - bar_width, 0, bar_width, INK_GRAIN, row->saved);
}

void shop_item_detail(const struct view_context *context, const struct canvas *canvas, int thing)
{
    struct query_row row;
    struct rows rows = {0};
    const struct describe_context describing = view_describe(context);
    const bool titled = canvas->height >= 3;
    const struct canvas rest = widget_below(canvas, titled ? 1 : 0);

    query_row(context->sim, thing, &row);
    describe_thing(&describing, thing, &rows);
    describe_outlook_of_choice(&describing, thing, &rows);
    rows_fit(&rows, ROWS_SENTENCES, &rest);
    rows_free(&rows);
    if (titled)
        shop_item_title(context, canvas, &row);
}
