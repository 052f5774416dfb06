#include "ui/view/roster.h"

#include <stdio.h>
#include <string.h>

#include "base/checksum.h"
#include "query/foreman.h"
#include "ui/view/notes.h"
#include "ui/view/widget.h"

/* An order's key is its position, which only the player changes. The queue moves up by itself, so
 * an entry's key is made from what it is. */
enum roster_key {
    ROSTER_ADD_ORDER = SIM_ORDERS_MAX,
    ROSTER_ADD_ENTRY,
    ROSTER_QUEUE_HEADING,
    ROSTER_ORDERS_HEADING,
    ROSTER_GAP,
    ROSTER_FIRST_ENTRY,
};

enum {
    ROSTER_WORDS_X = 3,
    ROSTER_TIME_WIDTH = 10,
    ROSTER_WIDTH_MOST = 130,
};

int roster_entry_position(const struct roster *roster, int key)
{
    for (int i = 0; i < roster->entry_count; i++)
        if (roster->entry_keys[i] == key)
            return i;
    return PACK_NONE;
}

struct roster_place roster_place(const struct roster *roster, const struct sim *sim)
{
    const int key = list_selected(&roster->list);
    const bool in_queue = key > ROSTER_ADD_ORDER;
    const int position = in_queue ? roster_entry_position(roster, key) : key;
    const int count = in_queue ? query_queue_length(sim) : query_order_count(sim);
    return (struct roster_place){in_queue, position < count ? position : PACK_NONE};
}

/* Like entries are told apart by counting from the back, which serving the head does not change. */
void roster_key_entries(struct roster *roster, const struct view_context *context)
{
    roster->entry_count = query_queue_length(context->sim);
    for (int i = 0; i < roster->entry_count; i++)
        roster->entry_keys[i] = LIST_NONE;
    for (int i = roster->entry_count - 1; i >= 0; i--) {
        struct query_entry entry;
        query_entry(context->sim, i, context->notation, &entry);
        const uint64_t sum = entry.thing == PACK_NONE
                                 ? checksum_string(CHECKSUM_START, entry.command.text)
                                 : checksum_int(CHECKSUM_START, entry.thing);
        int key = ROSTER_FIRST_ENTRY + (int)(sum % 1000000000);
        while (roster_entry_position(roster, key) != PACK_NONE)
            key++;
        roster->entry_keys[i] = key;
    }
}

static void roster_list(struct roster *roster, const struct view_context *context, bool roomy)
{
    struct list *list = &roster->list;
    const bool queue = query_has(context->sim, PACK_FEATURE_QUEUE);
    roster_key_entries(roster, context);
    list_begin(list);
    if (query_has(context->sim, PACK_FEATURE_FOREMAN)) {
        list_add_heading(list, ROSTER_ORDERS_HEADING);
        for (int i = 0; i < query_order_count(context->sim); i++)
            list_add(list, i);
        list_add(list, ROSTER_ADD_ORDER);
        if (queue && roomy)
            list_add_heading(list, ROSTER_GAP);
    }
    if (queue) {
        list_add_heading(list, ROSTER_QUEUE_HEADING);
        for (int i = 0; i < roster->entry_count; i++)
            list_add(list, roster->entry_keys[i]);
        list_add(list, ROSTER_ADD_ENTRY);
    }
    list_end(list);
}

static void roster_entry_row(const struct view_context *context, const struct canvas *row,
                             int position)
{
    struct query_entry entry;
    query_entry(context->sim, position, context->notation, &entry);
    const struct query_time next = query_time_entry(view_times(context), position);
    const struct query_time done = query_time_entry_done(view_times(context), position);
    const bool skipped = entry.label[0] != '\0';
    const int next_end = row->width - (row->width >= 50 ? ROSTER_TIME_WIDTH : 0);
    canvas_printf(row, 0, 0, INK_DIM, "%2d", position + 1);
    canvas_fit(row, ROSTER_WORDS_X, 0, next_end - ROSTER_TIME_WIDTH - ROSTER_WORDS_X,
               skipped ? INK_DIM : INK_PLAIN, entry.words.text);
    canvas_right(row, next_end, 0, skipped ? INK_WARN : INK_PLAIN,
                 skipped ? entry.label : query_time_words(context->sim, next).text);
    if (next_end < row->width && done.tick != next.tick)
        canvas_right(row, row->width, 0, INK_PLAIN, query_time_words(context->sim, done).text);
}

/* A common order is worded as its menu worded it. */
static struct query_order roster_order(const struct view_context *context, int position)
{
    struct query_order order;
    query_order(context->sim, position, context->notation, &order);
    const int subjects[] = {PACK_NONE, order.thing};
    for (int subject = 0; subject < 2 && strstr(order.command, " if ") != NULL; subject++) {
        struct query_offer offers[QUERY_OFFERS_MAX];
        const int count = query_offers(context->sim, subjects[subject], offers);
        for (int i = 0; i < count; i++)
            if (offers[i].position == position)
                order.words = query_line("%s", offers[i].words);
    }
    return order;
}

static void roster_order_row(const struct view_context *context, const struct canvas *row,
                             int position)
{
    const struct query_order order = roster_order(context, position);
    const int why_x = row->width >= 60 ? row->width * 3 / 5 : row->width + 1;
    const struct canvas words = canvas_part(row, 7, 0, why_x - 8, 1);
    const struct canvas why = canvas_part(row, why_x, 0, widget_max(row->width - why_x, 0), 1);
    canvas_printf(row, 0, 0, INK_DIM, "%2d", position + 1);
    canvas_text(row, ROSTER_WORDS_X, 0, order.on ? INK_GOOD : INK_WARN, order.on ? "on" : "off");
    widget_wrap_cut(&words, 0, order.on ? INK_PLAIN : INK_DIM, order.words.text);
    if (order.on)
        widget_wrap_cut(&why, 0, order.wait == SIM_WAIT_ROUND ? INK_GOOD : INK_DIM, order.why.text);
}

static void roster_heading(const struct roster *roster, const struct view_context *context,
                           const struct canvas *row, int key)
{
    if (key == ROSTER_ORDERS_HEADING) {
        char round[64];
        (void)snprintf(round, sizeof round, "next round %s",
                       view_countdown(context, query_next_round_tick(context->sim)).text);
        canvas_right(row, row->width, 0, INK_DIM, round);
        canvas_text(row, 0, 0, INK_TITLE, row->width >= 36 ? "Standing orders" : "Orders");
    } else if (key == ROSTER_QUEUE_HEADING) {
        canvas_text(row, 0, 0, INK_TITLE, "Queue");
        if (roster->entry_count > 0)
            canvas_right(row, row->width, 0, INK_DIM, row->width >= 50 ? "next  all done" : "next");
    }
}

static void roster_row(void *state, const struct view_context *context, const struct canvas *row,
                       struct list_row item, bool selected)
{
    const struct roster *roster = state;
    const unsigned ink = selected ? INK_PLAIN : INK_DIM;
    if (item.heading)
        roster_heading(roster, context, row, item.key);
    else if (item.key == ROSTER_ADD_ORDER)
        canvas_text(row, 1, 0, ink, "+ Give an order");
    else if (item.key == ROSTER_ADD_ENTRY)
        canvas_text(row, 1, 0, ink, "+ Add to the queue");
    else if (item.key < ROSTER_ADD_ORDER)
        roster_order_row(context, row, item.key);
    else
        roster_entry_row(context, row, roster_entry_position(roster, item.key));
}

static void roster_notes(const struct view_context *context, struct roster_place place,
                         struct notes *notes)
{
    struct query_entry entry;
    struct query_order order;
    if (place.position == PACK_NONE && place.in_queue) {
        notes_add(notes, 0, INK_DIM,
                  "The queue buys each thing in turn, the moment it can be paid for, even while "
                  "you are away. Press %s on anything for sale to add it.",
                  action_key(context->keys, ACTION_QUEUE).text);
    } else if (place.position == PACK_NONE) {
        notes_add(notes, 0, INK_DIM,
                  "At each round the foreman goes down his orders and buys what they allow, even "
                  "while you are away. He never spends what the queue is saving.");
    } else if (place.in_queue) {
        query_entry(context->sim, place.position, context->notation, &entry);
        if (entry.label[0] != '\0')
            notes_add(notes, 0, INK_WARN, "Passed over for now: %s.", entry.label);
        else
            notes_add(notes, 0, INK_PLAIN,
                      entry.is_head ? "Saving for this." : "Waiting for its turn.");
        notes_add(notes, 1, INK_DIM, "queue %s", entry.command.text);
    } else {
        order = roster_order(context, place.position);
        order.why = query_line_capital(order.why.text);
        notes_add(notes, 1, INK_PLAIN, "%s.", order.words.text);
        notes_add(notes, 0, order.on ? INK_GOAL : INK_WARN, "%s.", order.why.text);
        notes_add(notes, 2, INK_DIM, "order %s", order.command);
    }
}

void roster_draw(struct roster *roster, const struct view_context *context,
                 const struct canvas *canvas)
{
    const int detail_rows = canvas->height >= 12 ? 4 : canvas->height >= 5 ? 1 : 0;
    const int gap = detail_rows > 1 ? 1 : 0;
    struct notes notes;
    roster_list(roster, context, canvas->height >= 12);
    const struct canvas rows =
        canvas_part(canvas, 0, 0, widget_min(canvas->width - 1, ROSTER_WIDTH_MOST),
                    widget_min(canvas->height - detail_rows, widget_max(roster->list.count, 13)));
    const struct canvas detail = canvas_part(canvas, LIST_GUTTER, rows.height + gap,
                                             rows.width - LIST_GUTTER, detail_rows - gap);
    list_draw(&roster->list, context, &rows, roster_row, roster);
    notes.count = 0;
    roster_notes(context, roster_place(roster, context->sim), &notes);
    notes_draw(&notes, &detail);
}
