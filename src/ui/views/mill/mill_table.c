#include "ui/views/mill/mill_table.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "describe/mill.h"
#include "query/foreman.h"
#include "query/resources.h"
#include "ui/widget/shop_item.h"
#include "ui/widget/widget.h"

enum {
    MILL_NAME_LEAST = 12,
    MILL_NAME_MOST = 30,
    MILL_MARKS_WIDTH = 5, /* " *+2@" */
    MILL_OWN_WIDTH = 5,
    MILL_OWN_BUILT_WIDTH = 8, /* for counts that builders have swollen */
    MILL_RATE_WIDTH = 8,
    MILL_UNIT_WIDTH = 8,
    MILL_UNIT_MOST = 15,
    MILL_PACE_WIDTH = 7,
    MILL_ROOMY = 58,
    MILL_ROOMY_WITH_UNITS = 72,
};

/* Widths, in order from the left; 0 for a column that is left out. */
struct mill_columns {
    int name, own, each, total, unit, pace, price, ready;
};

struct mill_table {
    struct mill_columns columns;
    const struct mill_list *mill;
    int best;
};

static bool mill_table_has_units(const struct pack *pack, const struct query_things *generators)
{
    for (int i = 0; i < generators->count; i++) {
        const struct pack_amounts *makes = &pack->things[generators->items[i]].generator.makes;
        if (makes->count > 1 || (makes->count == 1 && makes->items[0].thing != 0))
            return true;
    }
    return false;
}

static bool mill_table_has_builders(const struct pack *pack, const struct query_things *generators)
{
    for (int i = 0; i < generators->count; i++) {
        const struct pack_amounts *makes = &pack->things[generators->items[i]].generator.makes;
        for (int made = 0; made < makes->count; made++)
            if (pack->things[makes->items[made].thing].kind == PACK_GENERATOR)
                return true;
    }
    return false;
}

/* Gives a column its width if `spare` has that much. */
static int mill_table_grant(int *spare, int width)
{
    if (width > *spare)
        return 0;
    *spare -= width;
    return width;
}

/* With which no name is cut, whatever marks follow it. */
static int mill_table_name_width(const struct view_context *context,
                                 const struct query_things *generators)
{
    int width = 0;
    for (int i = 0; i < generators->count; i++)
        width = widget_max(width, canvas_columns(query_title(context->sim, generators->items[i])));
    return widget_min(width + MILL_MARKS_WIDTH, MILL_NAME_MOST);
}

static struct mill_columns mill_table_plan(const struct view_context *context,
                                           const struct query_things *generators, int width)
{
    const bool units = mill_table_has_units(context->pack, generators);
    struct mill_columns columns = {
        .name = MILL_NAME_LEAST,
        .price = shop_item_price_width(context, generators, width),
        .ready = SHOP_ITEM_READY_WIDTH,
    };
    /* A price that names its good ends in a space of its own. */
    columns.ready -= columns.price > MILL_RATE_WIDTH + 2 ? 1 : 0;
    int spare = width - columns.name - columns.price - columns.ready;
    const bool built = mill_table_has_builders(context->pack, generators);
    columns.own = mill_table_grant(&spare, built ? MILL_OWN_BUILT_WIDTH : MILL_OWN_WIDTH);
    if (columns.own == 0 && spare > 0)
        columns.own = mill_table_grant(&spare, spare);
    /* Where prices may be long, so may rates. */
    const int rate_width = MILL_RATE_WIDTH + (columns.price > MILL_RATE_WIDTH ? 1 : 0);
    columns.name += mill_table_grant(&spare, units ? widget_clamp(spare, 0, 3) : 0);
    if (!units || spare >= rate_width + MILL_UNIT_WIDTH) {
        columns.each = mill_table_grant(&spare, rate_width);
        columns.unit = units ? mill_table_grant(&spare, MILL_UNIT_WIDTH) : 0;
    }
    columns.name += mill_table_grant(
        &spare, widget_clamp(mill_table_name_width(context, generators) - columns.name, 0, spare));
    if (columns.each > 0 && !units)
        columns.total = mill_table_grant(&spare, rate_width + 1);
    if (columns.unit > 0)
        columns.unit +=
            mill_table_grant(&spare, widget_min(spare, MILL_UNIT_MOST - MILL_UNIT_WIDTH));
    if (query_tide(context->sim, 1).shown)
        columns.pace = mill_table_grant(&spare, MILL_PACE_WIDTH);
    columns.name = widget_clamp(columns.name + spare, 1, MILL_NAME_MOST);
    return columns;
}

int mill_table_roomy_width(const struct pack *pack, const struct query_things *generators)
{
    return mill_table_has_units(pack, generators) ? MILL_ROOMY_WITH_UNITS : MILL_ROOMY;
}

/* The next cell of a row, which then starts after it. */
static struct canvas mill_table_cell(struct canvas *row, int width)
{
    const struct canvas cell = canvas_part(row, 0, 0, width, 1);
    *row = canvas_part(row, width, 0, widget_max(row->width - width, 0), 1);
    return cell;
}

static void mill_table_right(struct canvas *row, int width, unsigned ink, const char *text)
{
    const struct canvas cell = mill_table_cell(row, width);
    canvas_right(&cell, width, 0, ink, text);
}

static void mill_table_heading(const struct mill_columns *columns, struct canvas row)
{
    mill_table_cell(&row, LIST_GUTTER + columns->name);
    mill_table_right(&row, columns->own, INK_DIM, columns->own >= 4 ? "own" : "");
    mill_table_right(&row, columns->each, INK_DIM, "each/s");
    mill_table_right(&row, columns->total, INK_DIM, "all/s");
    mill_table_cell(&row, columns->unit);
    mill_table_right(&row, columns->pace, INK_DIM, "tide");
    const struct canvas price = mill_table_cell(&row, columns->price);
    shop_item_price_heading(&price);
    mill_table_right(&row, columns->ready, INK_DIM, "ready");
}

static void mill_table_name(const struct view_context *context, const struct canvas *cell,
                            const struct query_row *row, const struct mill_table *table)
{
    struct query_line marks = query_line("%s", row->thing == table->best ? "*" : "");
    if (row->queued > 0)
        query_line_add(&marks, "+%" PRId64, row->queued);
    struct query_order order;
    if (query_order_of(context->sim, row->thing, &order))
        query_line_add(&marks, "@");
    const char *title = query_title(context->sim, row->thing);
    const int room = cell->width - canvas_columns(marks.text);
    const int x = canvas_fit(cell, 0, 0, room, shop_item_ink(row), title);
    canvas_text(cell, widget_min(x + 1, room), 0, INK_BRASS, marks.text);
}

static void mill_table_own(const struct view_context *context, struct canvas *rest, int width,
                           const struct query_row *row)
{
    struct num_text own = view_held(context, num_floor(row->amount));
    /* With no room for all that have been built, those bought are better than nothing. */
    if (canvas_columns(own.text) >= width)
        (void)snprintf(own.text, sizeof own.text, "%" PRId64 "%s", row->own,
                       num_less(num_from_int(row->own), row->amount) ? "+" : "");
    mill_table_right(rest, width, num_is_zero(row->amount) ? INK_DIM : INK_PLAIN,
                     canvas_columns(own.text) < width ? own.text : "");
}

static void mill_table_unit(const struct view_context *context, const struct canvas *cell,
                            const struct query_row *row)
{
    const bool several = row->each.count > 1;
    bool works = several;
    for (int i = 0; i < row->each.count; i++) {
        const struct pack_thing *made = &context->pack->things[row->each.items[i].thing];
        works = works && made->kind == PACK_GENERATOR && made->generator.fall_ft != PACK_NONE;
    }
    const char *more = several && !works ? "+" : "";
    const int x = canvas_fit(cell, 1, 0, cell->width - 1 - canvas_columns(more), INK_DIM,
                             works ? "works" : query_title(context->sim, row->each.items[0].thing));
    canvas_text(cell, x, 0, INK_DIM, more);
}

static void mill_table_output(const struct view_context *context, struct canvas *rest,
                              const struct mill_columns *columns, const struct query_row *row)
{
    if (row->each.count == 0 || row->unplaced) {
        mill_table_right(rest, columns->each, INK_WARN, row->unplaced ? "idle" : "");
        mill_table_cell(rest, columns->total + columns->unit + columns->pace);
        return;
    }
    const struct pack_amount *each = &row->each.items[0];
    const bool steady = query_pace(context->sim, row->thing) == 1;
    char pace[16] = "";
    if (!steady && columns->pace > 0)
        (void)snprintf(pace, sizeof pace, "%d%%",
                       (int)(query_pace(context->sim, row->thing) * 100 + 0.5));
    mill_table_right(rest, columns->each, INK_PLAIN, view_rate(context, each->amount).text);
    mill_table_right(rest, columns->total, INK_PLAIN,
                     num_is_zero(row->amount)
                         ? ""
                         : view_rate(context, num_mul(each->amount, row->amount)).text);
    const struct canvas unit = mill_table_cell(rest, columns->unit);
    mill_table_unit(context, &unit, row);
    mill_table_right(rest, columns->pace, INK_WATER, pace);
}

static void mill_table_fold(const struct mill_table *table, enum query_family family,
                            const struct canvas *row)
{
    const struct query_things *folded = &table->mill->folded[family];
    const int x =
        canvas_printf(row, 0, 0, INK_DIM, "[%c] %s ", table->mill->open[family] ? '-' : '+',
                      describe_family(family, folded->count).text);
    for (int i = 0; i < folded->count && !table->mill->open[family]; i++)
        if (folded->items[i] == table->best)
            canvas_text(row, x, 0, INK_BRASS, "*");
}

static void mill_table_row(void *state, const struct view_context *context,
                           const struct canvas *canvas, struct list_row item, bool selected)
{
    const struct mill_table *table = state;
    const struct mill_columns *columns = &table->columns;
    struct canvas rest = *canvas;
    struct query_row row;
    (void)selected;
    if (mill_list_fold_of(context->pack, item.key) != QUERY_FAMILIES) {
        mill_table_fold(table, mill_list_fold_of(context->pack, item.key), canvas);
        return;
    }
    query_row(context->sim, item.key, &row);
    const struct canvas name = mill_table_cell(&rest, columns->name);
    mill_table_name(context, &name, &row, table);
    mill_table_own(context, &rest, columns->own, &row);
    mill_table_output(context, &rest, columns, &row);
    const struct canvas price = mill_table_cell(&rest, columns->price);
    const struct canvas ready = mill_table_cell(&rest, columns->ready);
    shop_item_price(context, &price, &row);
    shop_item_ready(context, &ready, &row);
}

static bool mill_table_lacks_suffix(struct num value)
{
    return strchr(num_format(value, NUM_SUFFIX, NUM_UP).text, 'e') != NULL;
}

/* Once one figure has run out of suffixes, none has one, so that they can be compared. */
static enum num_notation mill_table_notation(const struct view_context *context,
                                             const struct query_things *generators)
{
    bool lacks = false;
    for (int i = 0; context->notation == NUM_SUFFIX && i < generators->count; i++) {
        struct query_row row;
        query_row(context->sim, generators->items[i], &row);
        lacks = lacks || mill_table_lacks_suffix(row.amount) ||
                (row.each.count > 0 && mill_table_lacks_suffix(row.each.items[0].amount));
        for (int part = 0; part < row.price.count; part++)
            lacks = lacks || mill_table_lacks_suffix(row.price.items[part].amount);
    }
    return lacks ? NUM_SCIENTIFIC : context->notation;
}

void mill_table_draw(struct mill_list *mill, int best, const struct view_context *context,
                     const struct canvas *canvas)
{
    struct list *list = &mill->list;
    const struct query_things *generators = &mill->shown;
    struct view_context alike = *context;
    alike.notation = mill_table_notation(context, generators);
    struct mill_table table = {mill_table_plan(context, generators, canvas->width - LIST_GUTTER),
                               mill, best};
    const bool headed = canvas->height >= 5 && generators->count > 0;
    const struct canvas rows = widget_below(canvas, headed ? 1 : 0);
    list_draw(list, &alike, &rows, mill_table_row, &table);
    if (headed)
        mill_table_heading(&table.columns, *canvas);
    if (headed && list->count > rows.height)
        canvas_printf(canvas, LIST_GUTTER, 0, INK_DIM, "%d of %d", list->at + 1, list->count);
}
