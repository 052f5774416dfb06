/* A ware's cells and details. */
#include "ui/view/ware.h"

#include <inttypes.h>
#include <stdio.h>

#include "query/foreman.h"
#include "query/purse.h"
#include "query/words.h"
#include "ui/view/verdict.h"
#include "ui/view/widget.h"

enum {
    WARE_NUMBER_WIDTH = 9, /* with the space before it */
    WARE_GOOD_WIDTH = 6,   /* of a good's name in a column */
    WARE_PART_WIDTH = WARE_NUMBER_WIDTH + 1 + WARE_GOOD_WIDTH + 1,
    WARE_TIGHT_PART_WIDTH = WARE_PART_WIDTH - 3,
    WARE_TIGHT_WIDTH = 42, /* of a table */
    WARE_OTHER_COLUMNS_WIDTH = 60,
    WARE_BAR_WIDTH = 27,
};

/* The order in which details are given room. */
enum ware_rank {
    WARE_BARRED,
    WARE_WORTH,
    WARE_MIXED_PRICE,
    WARE_NEW_TEXT, /* of something not yet had, when it has not been read many times */
    WARE_DOES,
    WARE_MILESTONE,
    WARE_TEXT,
    WARE_ORDER,
    WARE_EXTRA,
};

unsigned ware_ink(const struct query_row *row)
{
    return row->affordable ? INK_GOOD : row->bar == SIM_BAR_NONE ? INK_PLAIN : INK_DIM;
}

int ware_price_width(const struct view_context *context, const struct query_things *things,
                     int table_width)
{
    int number_width = WARE_NUMBER_WIDTH - 1;
    int parts = 0; /* unless some price is not in the first good alone */
    for (int i = 0; i < things->count; i++) {
        struct sim_price price;
        query_price(context->sim, things->items[i], 1, &price);
        if (price.count > 1 || (price.count == 1 && price.items[0].thing != 0))
            parts = widget_max(parts, price.count);
        else if (price.count == 1 && num_digits(price.items[0].amount) > 99)
            number_width = WARE_NUMBER_WIDTH + 1;
    }
    if (parts == 0)
        return number_width;
    if (table_width < WARE_TIGHT_WIDTH)
        return WARE_TIGHT_PART_WIDTH;
    return parts * WARE_PART_WIDTH + WARE_OTHER_COLUMNS_WIDTH <= table_width
               ? parts * WARE_PART_WIDTH
               : WARE_PART_WIDTH;
}

void ware_price_heading(const struct canvas *cell)
{
    canvas_right(cell, cell->width < WARE_TIGHT_PART_WIDTH ? cell->width : WARE_NUMBER_WIDTH, 0,
                 INK_DIM, "price");
}

static bool ware_lacks(const struct view_context *context, const struct query_row *row, int part)
{
    const struct pack_amount *item = &row->price.items[part];
    return !row->affordable &&
           num_less(query_holding(context->sim, item->thing).amount, item->amount);
}

/* Returns the column after it. */
static int ware_price_part(const struct view_context *context, const struct canvas *cell, int x,
                           const struct query_row *row, int part)
{
    const struct pack_amount *item = &row->price.items[part];
    const char *good = query_title(context->sim, item->thing);
    const int end_x = cell->width < WARE_TIGHT_PART_WIDTH ? cell->width : x + WARE_NUMBER_WIDTH;
    const int good_width = widget_clamp(cell->width - end_x - 2, 0, WARE_GOOD_WIDTH);
    const unsigned ink =
        row->bar == SIM_BAR_NONE && !ware_lacks(context, row, part) ? INK_GOOD : ware_ink(row);
    canvas_right(cell, end_x, 0, ink, view_price(context, item->amount).text);
    return canvas_text_part(cell, end_x + 1, 0, INK_DIM, good, canvas_prefix(good, good_width));
}

void ware_price(const struct view_context *context, const struct canvas *cell,
                const struct query_row *row)
{
    if (row->price.count == 0 || row->bar == SIM_BAR_FULL)
        return;
    if (row->price.count == 1 || row->price.count * WARE_PART_WIDTH <= cell->width) {
        for (int part = 0; part < row->price.count; part++)
            ware_price_part(context, cell, part * WARE_PART_WIDTH, row, part);
        return;
    }
    int part = row->price.count - 1;
    while (part > 0 && !ware_lacks(context, row, part))
        part--;
    canvas_put(cell, ware_price_part(context, cell, 0, row, part), 0, INK_DIM, '+');
}

void ware_ready(const struct view_context *context, const struct canvas *cell,
                const struct query_row *row)
{
    static const char *const barred[] = {
        [SIM_BAR_LOCKED] = "locked",   [SIM_BAR_FULL] = "full",    [SIM_BAR_BANNED] = "barred",
        [SIM_BAR_EXCLUDED] = "closed", [SIM_BAR_AWAY] = "at home", [SIM_BAR_NOT_SOLD] = "",
    };
    if (row->affordable || row->bar != SIM_BAR_NONE) {
        canvas_right(cell, cell->width, 0, ware_ink(row),
                     row->affordable ? "now" : barred[row->bar]);
        return;
    }
    const struct query_time time = query_time_afford(view_times(context), row->thing);
    view_redraw_at_tick(context, time.tick);
    canvas_right(cell, cell->width, 0, time.tick == SIM_NEVER ? INK_DIM : INK_PLAIN,
                 query_time_words(context->sim, time).text);
}

struct ware_orders ware_orders(const struct view_context *context)
{
    struct ware_orders orders = {.count = query_order_count(context->sim)};
    for (int i = 0; i < orders.count; i++) {
        struct query_order order;
        query_order(context->sim, i, context->notation, &order);
        orders.things[i] = order.on ? order.thing : PACK_NONE;
    }
    return orders;
}

int ware_order(const struct ware_orders *orders, const struct pack *pack, int thing)
{
    for (int i = 0; i < orders->count; i++)
        if (orders->things[i] != PACK_NONE && pack_in(pack, thing, orders->things[i]))
            return i;
    return PACK_NONE;
}

static struct query_line ware_price_words(const struct view_context *context, int thing,
                                          int64_t count)
{
    struct sim_price price;
    query_price(context->sim, thing, count, &price);
    return query_amounts_words(context->sim, &price, context->notation, NUM_UP);
}

static void ware_note_worth(const struct view_context *context, const struct query_row *row,
                            struct notes *notes)
{
    struct query_change change;
    unsigned ink = INK_PLAIN;
    const struct query_line verdict = verdict_of_choice(context, row->thing, &ink);
    if (verdict.text[0] != '\0')
        notes_add(notes, WARE_WORTH, ink, "Voyage: %s.", verdict.text);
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
        notes_add(notes, repeats ? WARE_WORTH : WARE_MILESTONE, INK_PLAIN, "%s: %s.",
                  !repeats        ? "With it"
                  : row->own == 0 ? "The first"
                                  : "One more",
                  words.text);
}

static void ware_note_counts(const struct view_context *context, const struct query_row *row,
                             struct notes *notes)
{
    const bool built = num_less(num_from_int(row->own), row->amount);
    const int64_t short_by = row->milestone - row->own;
    const int64_t most = row->affordable ? query_most(context->sim, row->thing) : 0;
    if (short_by > 0 && row->own > 0 && row->milestone <= row->limit)
        notes_add(notes, WARE_MILESTONE, INK_GOAL, "%s at %" PRId64 "%s: %" PRId64 " more, for %s.",
                  query_factor_words(row->milestone_factor, context->notation).text, row->milestone,
                  built ? " bought" : "", short_by,
                  ware_price_words(context, row->thing, short_by).text);
    if (built)
        notes_add(notes, WARE_ORDER, INK_PLAIN, "%" PRId64 " bought; %s with those built.",
                  row->own, view_held(context, row->amount).text);
    if (row->limit < PACK_COUNT_MAX && row->bar != SIM_BAR_FULL)
        notes_add(notes, WARE_ORDER, INK_PLAIN, "There is room for %" PRId64 ".", row->limit);
    if (most > 1)
        notes_add(notes, WARE_EXTRA, INK_GOOD, "You can afford %" PRId64 ", for %s.", most,
                  ware_price_words(context, row->thing, most).text);
}

static void ware_note_order(const struct view_context *context, int thing, struct notes *notes)
{
    const struct ware_orders orders = ware_orders(context);
    const int position = ware_order(&orders, context->pack, thing);
    struct query_order order;
    if (position == PACK_NONE)
        return;
    query_order(context->sim, position, context->notation, &order);
    notes_add(notes, WARE_ORDER, INK_DIM, "@ %s: %s.", order.words.text, order.why.text);
}

/* Its rate is an average, and the one at the top of the screen is not. */
static struct query_line ware_does_words(const struct view_context *context,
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

void ware_notes(const struct view_context *context, const struct query_row *row,
                struct notes *notes)
{
    const struct sim *sim = context->sim;
    const struct pack_thing *thing = &context->pack->things[row->thing];
    const bool had = row->kind != PACK_GENERATOR && row->own > 0;
    const struct query_line bar = query_bar_words(sim, row->thing, context->notation);
    notes_add(notes, row->own == 0 ? WARE_NEW_TEXT : WARE_TEXT, INK_GRAIN, "%s", thing->text);
    notes_add(notes, row->kind == PACK_GENERATOR && !row->unplaced ? WARE_DOES : WARE_WORTH,
              row->unplaced ? INK_WARN : INK_PLAIN, "%s", ware_does_words(context, row).text);
    notes_add(notes, WARE_EXTRA, INK_DIM, "%s", thing->hint);
    if (had)
        return;
    if (bar.text[0] != '\0')
        notes_add(notes, WARE_BARRED, INK_WARN, "%s.", query_line_capital(bar.text).text);
    if (row->price.count > 1 && row->bar != SIM_BAR_FULL)
        notes_add(notes, WARE_MIXED_PRICE, INK_PLAIN, "Costs %s.",
                  ware_price_words(context, row->thing, 1).text);
    ware_note_worth(context, row, notes);
    if (row->kind == PACK_GENERATOR)
        ware_note_counts(context, row, notes);
    ware_note_order(context, row->thing, notes);
}

/* Set into a rule, which parts the details from the table above. */
static void ware_title(const struct view_context *context, const struct canvas *canvas,
                       const struct query_row *row)
{
    const int x =
        canvas_fit(canvas, 0, 0, canvas->width, INK_TITLE, query_title(context->sim, row->thing));
    const bool saving = row->price.count > 0 && row->bar == SIM_BAR_NONE && !row->affordable;
    const int bar_width = saving ? widget_min(canvas->width - x - 4, WARE_BAR_WIDTH) : -1;
    canvas_fill(canvas, x + 1, 0, canvas->width - x - 2 - bar_width, 1, INK_BORDER, '-');
    widget_bar(canvas, canvas->width - bar_width, 0, bar_width, INK_GRAIN, row->saved);
}

void ware_detail(const struct view_context *context, const struct canvas *canvas, int thing)
{
    struct query_row row;
    struct notes notes;
    const bool titled = canvas->height >= 3;
    const struct canvas rest = widget_below(canvas, titled ? 1 : 0);
    notes.count = 0;
    query_row(context->sim, thing, &row);
    ware_notes(context, &row, &notes);
    notes_draw(&notes, &rest);
    if (titled)
        ware_title(context, canvas, &row);
}
