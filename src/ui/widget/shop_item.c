/* A ware's cells and details. */
#include "ui/widget/shop_item.h"

#include <inttypes.h>
#include <stdio.h>

#include "describe/words.h"
#include "query/foreman.h"
#include "query/resources.h"
#include "ui/widget/voyage_cache.h"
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

/* The order in which details are given room. */
enum shop_item_rank {
    SHOP_ITEM_BARRED,
    SHOP_ITEM_WORTH,
    SHOP_ITEM_MIXED_PRICE,
    SHOP_ITEM_NEW_TEXT, /* of something not yet had, when it has not been read many times */
    SHOP_ITEM_DOES,
    SHOP_ITEM_MILESTONE,
    SHOP_ITEM_TEXT,
    SHOP_ITEM_ORDER,
    SHOP_ITEM_EXTRA,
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
    static const char *const barred[] = {
        [SIM_BLOCKER_LOCKED] = "locked", [SIM_BLOCKER_FULL] = "full",
        [SIM_BLOCKER_BANNED] = "barred", [SIM_BLOCKER_EXCLUDED] = "closed",
        [SIM_BLOCKER_AWAY] = "at home",  [SIM_BLOCKER_NOT_SOLD] = "",
    };
    if (row->affordable || row->bar != SIM_BLOCKER_NONE) {
        canvas_right(cell, cell->width, 0, shop_item_ink(row),
                     row->affordable ? "now" : barred[row->bar]);
        return;
    }
    const struct query_time time = query_time_afford(view_times(context), row->thing);
    view_redraw_at_tick(context, time.tick);
    canvas_right(cell, cell->width, 0, time.tick == SIM_NEVER ? INK_DIM : INK_PLAIN,
                 query_time_words(context->sim, time).text);
}

struct shop_item_orders shop_item_orders(const struct view_context *context)
{
    struct shop_item_orders orders = {.count = query_order_count(context->sim)};
    for (int i = 0; i < orders.count; i++) {
        struct query_order order;
        query_order(context->sim, i, context->notation, &order);
        orders.things[i] = order.on ? order.thing : PACK_NONE;
    }
    return orders;
}

int shop_item_order(const struct shop_item_orders *orders, const struct pack *pack, int thing)
{
    for (int i = 0; i < orders->count; i++)
        if (orders->things[i] != PACK_NONE && pack_in(pack, thing, orders->things[i]))
            return i;
    return PACK_NONE;
}

static struct query_line shop_item_price_words(const struct view_context *context, int thing,
                                               int64_t count)
{
    struct sim_price price;
    query_price(context->sim, thing, count, &price);
    return query_amounts_words(context->sim, &price, context->notation, NUM_UP);
}

static void shop_item_note_worth(const struct view_context *context, const struct query_row *row,
                                 struct notes *notes)
{
    struct query_change change;
    unsigned ink = INK_PLAIN;
    const struct query_line voyage_cache = voyage_cache_of_choice(context, row->thing, &ink);
    if (voyage_cache.text[0] != '\0')
        notes_add(notes, SHOP_ITEM_WORTH, ink, "Voyage: %s.", voyage_cache.text);
    if (!query_one_more(context->trial, context->sim, row->thing, 1, &change))
        return;
    struct query_line words = query_change_words(context->sim, &change, context->notation);
    /* The first good needs no naming, and so the commonest case takes one line. */
    if (change.count == 1 && change.shifts[0].thing == 0 && change.payback_ticks != SIM_NEVER &&
        change.payback_ticks >= SIM_TICKS_PER_S)
        words = query_line("%s, pays for itself in %s",
                           query_shift_words(change.shifts[0], context->notation).text,
                           query_rough(change.payback_ticks).text);
    const bool repeats = row->kind == PACK_GENERATOR;
    if (words.text[0] != '\0')
        notes_add(notes, repeats ? SHOP_ITEM_WORTH : SHOP_ITEM_MILESTONE, INK_PLAIN, "%s: %s.",
                  !repeats        ? "With it"
                  : row->own == 0 ? "The first"
                                  : "One more",
                  words.text);
}

static void shop_item_note_counts(const struct view_context *context, const struct query_row *row,
                                  struct notes *notes)
{
    const bool built = num_less(num_from_int(row->own), row->amount);
    const int64_t short_by = row->milestone - row->own;
    const int64_t most = row->affordable ? query_most(context->sim, row->thing) : 0;
    if (short_by > 0 && row->own > 0 && row->milestone <= row->limit)
        notes_add(notes, SHOP_ITEM_MILESTONE, INK_GOAL,
                  "%s at %" PRId64 "%s: %" PRId64 " more, for %s.",
                  query_factor_words(row->milestone_factor, context->notation).text, row->milestone,
                  built ? " bought" : "", short_by,
                  shop_item_price_words(context, row->thing, short_by).text);
    if (built)
        notes_add(notes, SHOP_ITEM_ORDER, INK_PLAIN, "%" PRId64 " bought; %s with those built.",
                  row->own, view_held(context, row->amount).text);
    if (row->limit < PACK_COUNT_MAX && row->bar != SIM_BLOCKER_FULL)
        notes_add(notes, SHOP_ITEM_ORDER, INK_PLAIN, "There is room for %" PRId64 ".", row->limit);
    if (most > 1)
        notes_add(notes, SHOP_ITEM_EXTRA, INK_GOOD, "You can afford %" PRId64 ", for %s.", most,
                  shop_item_price_words(context, row->thing, most).text);
}

static void shop_item_note_order(const struct view_context *context, int thing, struct notes *notes)
{
    const struct shop_item_orders orders = shop_item_orders(context);
    const int position = shop_item_order(&orders, context->pack, thing);
    struct query_order order;
    if (position == PACK_NONE)
        return;
    query_order(context->sim, position, context->notation, &order);
    notes_add(notes, SHOP_ITEM_ORDER, INK_DIM, "@ %s: %s.", order.words.text, order.why.text);
}

/* Its rate is an average, and the one at the top of the screen is not. */
static struct query_line shop_item_does_words(const struct view_context *context,
                                              const struct query_row *row)
{
    struct query_line words = query_does_words(context->sim, row->thing, context->notation);
    if (row->kind != PACK_GENERATOR || row->unplaced || row->each.count == 0)
        return words;
    const int pace_pct = (int)(query_pace(context->sim, row->thing) * 100 + 0.5);
    if (pace_pct != 100)
        query_line_add(&words, " Just now, at %d%%.", pace_pct);
    return words;
}

void shop_item_notes(const struct view_context *context, const struct query_row *row,
                     struct notes *notes)
{
    const struct sim *sim = context->sim;
    const struct pack_thing *thing = &context->pack->things[row->thing];
    const bool had = row->kind != PACK_GENERATOR && row->own > 0;
    const struct query_line bar = query_blocker_words(sim, row->thing, context->notation);
    notes_add(notes, row->own == 0 ? SHOP_ITEM_NEW_TEXT : SHOP_ITEM_TEXT, INK_GRAIN, "%s",
              thing->text);
    notes_add(notes,
              row->kind == PACK_GENERATOR && !row->unplaced ? SHOP_ITEM_DOES : SHOP_ITEM_WORTH,
              row->unplaced ? INK_WARN : INK_PLAIN, "%s", shop_item_does_words(context, row).text);
    notes_add(notes, SHOP_ITEM_EXTRA, INK_DIM, "%s", thing->hint);
    if (had)
        return;
    if (bar.text[0] != '\0')
        notes_add(notes, SHOP_ITEM_BARRED, INK_WARN, "%s.", query_line_capital(bar.text).text);
    if (row->price.count > 1 && row->bar != SIM_BLOCKER_FULL)
        notes_add(notes, SHOP_ITEM_MIXED_PRICE, INK_PLAIN, "Costs %s.",
                  shop_item_price_words(context, row->thing, 1).text);
    shop_item_note_worth(context, row, notes);
    if (row->kind == PACK_GENERATOR)
        shop_item_note_counts(context, row, notes);
    shop_item_note_order(context, row->thing, notes);
}

/* Set into a rule, which parts the details from the table above. */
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
    struct notes notes;
    const bool titled = canvas->height >= 3;
    const struct canvas rest = widget_below(canvas, titled ? 1 : 0);
    notes.count = 0;
    query_row(context->sim, thing, &row);
    shop_item_notes(context, &row, &notes);
    notes_draw(&notes, &rest);
    if (titled)
        shop_item_title(context, canvas, &row);
}
