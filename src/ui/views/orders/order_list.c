#include "ui/views/orders/order_list.h"

#include <stdio.h>

#include "base/checksum.h"
#include "describe/orders.h"
#include "describe/words.h"
#include "ui/widget/panes.h"
#include "ui/widget/rows.h"
#include "ui/widget/widget.h"

/* An order's key is its position, which only the player changes. The queue moves up by itself, so
 * an entry's key is made from what it is. */
enum order_list_key {
    ORDER_LIST_ADD_ORDER = SIM_ORDERS_MAX,
    ORDER_LIST_ADD_ENTRY,
    ORDER_LIST_QUEUE_HEADING,
    ORDER_LIST_ORDERS_HEADING,
    ORDER_LIST_GAP,
    ORDER_LIST_FIRST_ENTRY,
};

enum {
    ORDER_LIST_WORDS_X = 3,
    ORDER_LIST_TIME_WIDTH = 10,
    ORDER_LIST_WHY_X = 66,
    ORDER_LIST_WHY_LEAST = 28,
    ORDER_LIST_WIDTH = 112,
    ORDER_LIST_ROWS_LEAST = 9, /* so that the details seldom move */
};

int order_list_entry_position(const struct order_list *order_list, int key)
{
    for (int i = 0; i < order_list->entry_count; i++)
        if (order_list->entry_keys[i] == key)
            return i;
    return PACK_NONE;
}

struct order_list_place order_list_place(const struct order_list *order_list, const struct sim *sim)
{
    const int key = list_selected(&order_list->list);
    const bool in_queue = key > ORDER_LIST_ADD_ORDER;
    const int position = in_queue ? order_list_entry_position(order_list, key) : key;
    const int count = in_queue ? query_queue_length(sim) : query_order_count(sim);
    return (struct order_list_place){in_queue, position < count ? position : PACK_NONE};
}

/* Like entries are told apart by counting from the back, which serving the head does not change. */
void order_list_key_entries(struct order_list *order_list, const struct view_context *context)
{
    order_list->entry_count = query_queue_length(context->sim);
    for (int i = 0; i < order_list->entry_count; i++)
        order_list->entry_keys[i] = LIST_NONE;
    for (int i = order_list->entry_count - 1; i >= 0; i--) {
        const struct query_entry entry = query_entry(context->sim, i);
        const uint64_t sum = entry.thing == PACK_NONE
                                 ? checksum_string(CHECKSUM_START, entry.command.text)
                                 : checksum_int(CHECKSUM_START, entry.thing);
        int key = ORDER_LIST_FIRST_ENTRY + (int)(sum % 1000000000);
        while (order_list_entry_position(order_list, key) != PACK_NONE)
            key++;
        order_list->entry_keys[i] = key;
    }
}

static void order_list_list(struct order_list *order_list, const struct view_context *context,
                            bool roomy)
{
    struct list *list = &order_list->list;
    const bool queue = query_has(context->sim, PACK_FEATURE_QUEUE);
    order_list_key_entries(order_list, context);
    list_begin(list);
    if (query_has(context->sim, PACK_FEATURE_FOREMAN)) {
        list_add_heading(list, ORDER_LIST_ORDERS_HEADING);
        for (int i = 0; i < query_order_count(context->sim); i++)
            list_add(list, i);
        list_add(list, ORDER_LIST_ADD_ORDER);
        if (queue && roomy)
            list_add_heading(list, ORDER_LIST_GAP);
    }
    if (queue) {
        list_add_heading(list, ORDER_LIST_QUEUE_HEADING);
        for (int i = 0; i < order_list->entry_count; i++)
            list_add(list, order_list->entry_keys[i]);
        list_add(list, ORDER_LIST_ADD_ENTRY);
    }
    list_end(list);
}

static void order_list_entry_row(const struct view_context *context, const struct canvas *row,
                                 int position)
{
    const struct describe_context describing = view_describe(context);
    const struct query_entry entry = query_entry(context->sim, position);
    enum tone tone;
    const struct query_line when = describe_entry_time(&describing, position, &tone);
    const struct predict_time next = predict_time_entry(view_times(context), position);
    const struct predict_time done = predict_time_entry_done(view_times(context), position);
    const bool skipped = describe_entry_skipped(&entry)[0] != '\0';
    const int next_end = row->width - (row->width >= 50 ? ORDER_LIST_TIME_WIDTH : 0);
    canvas_printf(row, 0, 0, INK_DIM, "%2d", position + 1);
    canvas_fit(row, ORDER_LIST_WORDS_X, 0, next_end - ORDER_LIST_TIME_WIDTH - ORDER_LIST_WORDS_X,
               skipped ? INK_DIM : INK_PLAIN,
               describe_entry_words(context->sim, &entry, context->notation).text);
    canvas_right(row, next_end, 0, rows_ink(tone), when.text);
    if (next_end < row->width && done.tick != next.tick)
        canvas_right(row, row->width, 0, INK_PLAIN, describe_time_words(context->sim, done).text);
}

static void order_list_order_row(const struct view_context *context, const struct canvas *row,
                                 int position)
{
    const struct query_order order = query_order(context->sim, position);
    const int why_x =
        row->width >= 60
            ? widget_max(row->width * 3 / 5,
                         widget_min(row->width - ORDER_LIST_WHY_LEAST, ORDER_LIST_WHY_X))
            : row->width + 1;
    const struct canvas words = canvas_part(row, 7, 0, why_x - 8, 1);
    const struct canvas why = canvas_part(row, why_x, 0, widget_max(row->width - why_x, 0), 1);
    canvas_printf(row, 0, 0, INK_DIM, "%2d", position + 1);
    canvas_text(row, ORDER_LIST_WORDS_X, 0, order.on ? INK_GOOD : INK_WARN,
                order.on ? "on" : "off");
    widget_wrap_cut(&words, 0, order.on ? INK_PLAIN : INK_DIM,
                    describe_order_words(context->sim, &order, context->notation).text);
    if (order.on)
        widget_wrap_cut(&why, 0, order.wait == SIM_WAIT_ROUND ? INK_GOOD : INK_DIM,
                        describe_order_why(context->sim, &order, context->notation).text);
}

static void order_list_heading(const struct order_list *order_list,
                               const struct view_context *context, const struct canvas *row,
                               int key)
{
    if (key == ORDER_LIST_ORDERS_HEADING) {
        char round[64];
        (void)snprintf(round, sizeof round, "next round %s",
                       view_countdown(context, query_next_round_tick(context->sim)).text);
        canvas_right(row, row->width, 0, INK_DIM, round);
        canvas_text(row, 0, 0, INK_TITLE, row->width >= 36 ? "Standing orders" : "Orders");
    } else if (key == ORDER_LIST_QUEUE_HEADING) {
        canvas_text(row, 0, 0, INK_TITLE, "Queue");
        if (order_list->entry_count > 0)
            canvas_right(row, row->width, 0, INK_DIM, row->width >= 50 ? "next  all done" : "next");
    }
}

static void order_list_row(void *state, const struct view_context *context,
                           const struct canvas *row, struct list_row item, bool selected)
{
    const struct order_list *order_list = state;
    const unsigned ink = selected ? INK_PLAIN : INK_DIM;
    if (item.heading)
        order_list_heading(order_list, context, row, item.key);
    else if (item.key == ORDER_LIST_ADD_ORDER)
        canvas_text(row, 1, 0, ink, "+ Give an order");
    else if (item.key == ORDER_LIST_ADD_ENTRY)
        canvas_text(row, 1, 0, ink, "+ Add to the queue");
    else if (item.key < ORDER_LIST_ADD_ORDER)
        order_list_order_row(context, row, item.key);
    else
        order_list_entry_row(context, row, order_list_entry_position(order_list, item.key));
}

void order_list_draw(struct order_list *order_list, const struct view_context *context,
                     const struct canvas *canvas)
{
    const int detail_rows = canvas->height >= 12 ? 4 : canvas->height >= 5 ? 1 : 0;
    order_list_list(order_list, context, canvas->height >= 12);
    const int wanted = widget_max(order_list->list.count, ORDER_LIST_ROWS_LEAST);
    const struct panes panes =
        panes_split(context, canvas, (struct panes_wish){ORDER_LIST_WIDTH, wanted, detail_rows});
    const struct canvas detail = widget_below(&panes.detail, !panes.beside && detail_rows > 1);
    list_draw(&order_list->list, context, &panes.list, order_list_row, order_list);
    const struct describe_context describing = view_describe(context);
    const struct order_list_place place = order_list_place(order_list, context->sim);
    struct rows about = {0};
    (place.in_queue ? describe_entry : describe_order)(&describing, place.position, &about);
    if (place.in_queue && place.position == PACK_NONE)
        rows_add(&about, "key", TONE_DIM, "", "Press %s on anything for sale to add it",
                 action_key(context->keys, ACTION_QUEUE).text);
    rows_fit(&about, ROWS_SENTENCES, &detail);
    rows_free(&about);
}
