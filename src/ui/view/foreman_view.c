/* The queue and the standing orders, in one list. */
#include <stdio.h>

#include "base/checksum.h"
#include "query/foreman.h"
#include "query/goal.h"
#include "ui/view/list.h"
#include "ui/view/views.h"
#include "ui/view/ware.h"
#include "ui/view/widget.h"

/* An order's key is its position, which only the player changes. The queue moves up by itself, so
 * an entry's key is made from what it is. */
enum foreman_key {
    FOREMAN_ADD_ORDER = SIM_ORDERS_MAX,
    FOREMAN_ADD_ENTRY,
    FOREMAN_QUEUE_HEADING,
    FOREMAN_ORDERS_HEADING,
    FOREMAN_GAP,
    FOREMAN_FIRST_ENTRY,
};

enum {
    FOREMAN_WORDS_X = 3,
    FOREMAN_TIME_WIDTH = 10,
    FOREMAN_WIDTH_MOST = 130,
};

struct foreman_state {
    struct list list;
    int entry_keys[SIM_QUEUE_MAX];
    int entry_count;
    int editing; /* the key of the entry at the prompt */
};

/* The selected row. */
struct foreman_place {
    bool in_queue;
    int position; /* from 0, or PACK_NONE on the row that adds one */
};

static int foreman_entry_position(const struct foreman_state *foreman, int key)
{
    for (int i = 0; i < foreman->entry_count; i++)
        if (foreman->entry_keys[i] == key)
            return i;
    return PACK_NONE;
}

static struct foreman_place foreman_place(const struct foreman_state *foreman,
                                          const struct sim *sim)
{
    const int key = list_selected(&foreman->list);
    const bool in_queue = key > FOREMAN_ADD_ORDER;
    const int position = in_queue ? foreman_entry_position(foreman, key) : key;
    const int count = in_queue ? query_queue_length(sim) : query_order_count(sim);
    return (struct foreman_place){in_queue, position < count ? position : PACK_NONE};
}

/* Like entries are told apart by counting from the back, which serving the head does not change. */
static void foreman_key_entries(struct foreman_state *foreman, const struct view_context *context)
{
    foreman->entry_count = query_queue_length(context->sim);
    for (int i = 0; i < foreman->entry_count; i++)
        foreman->entry_keys[i] = LIST_NONE;
    for (int i = foreman->entry_count - 1; i >= 0; i--) {
        struct query_entry entry;
        query_entry(context->sim, i, context->notation, &entry);
        const uint64_t sum = entry.thing == PACK_NONE
                                 ? checksum_string(CHECKSUM_START, entry.command.text)
                                 : checksum_int(CHECKSUM_START, entry.thing);
        int key = FOREMAN_FIRST_ENTRY + (int)(sum % 1000000000);
        while (foreman_entry_position(foreman, key) != PACK_NONE)
            key++;
        foreman->entry_keys[i] = key;
    }
}

static void foreman_list(struct foreman_state *foreman, const struct view_context *context,
                         bool roomy)
{
    struct list *list = &foreman->list;
    const bool queue = query_has(context->sim, PACK_FEATURE_QUEUE);
    foreman_key_entries(foreman, context);
    list_begin(list);
    if (query_has(context->sim, PACK_FEATURE_FOREMAN)) {
        list_add_heading(list, FOREMAN_ORDERS_HEADING);
        for (int i = 0; i < query_order_count(context->sim); i++)
            list_add(list, i);
        list_add(list, FOREMAN_ADD_ORDER);
        if (queue && roomy)
            list_add_heading(list, FOREMAN_GAP);
    }
    if (queue) {
        list_add_heading(list, FOREMAN_QUEUE_HEADING);
        for (int i = 0; i < foreman->entry_count; i++)
            list_add(list, foreman->entry_keys[i]);
        list_add(list, FOREMAN_ADD_ENTRY);
    }
    list_end(list);
}

static void foreman_entry_row(const struct view_context *context, const struct canvas *row,
                              int position)
{
    struct query_entry entry;
    query_entry(context->sim, position, context->notation, &entry);
    const struct query_time next = query_time_entry(view_times(context), position);
    const struct query_time done = query_time_entry_done(view_times(context), position);
    const bool skipped = entry.label[0] != '\0';
    const int next_end = row->width - (row->width >= 50 ? FOREMAN_TIME_WIDTH : 0);
    canvas_printf(row, 0, 0, INK_DIM, "%2d", position + 1);
    canvas_fit(row, FOREMAN_WORDS_X, 0, next_end - FOREMAN_TIME_WIDTH - FOREMAN_WORDS_X,
               skipped ? INK_DIM : INK_PLAIN, entry.words.text);
    canvas_right(row, next_end, 0, skipped ? INK_WARN : INK_PLAIN,
                 skipped ? entry.label : query_time_words(context->sim, next).text);
    if (next_end < row->width && done.tick != next.tick)
        canvas_right(row, row->width, 0, INK_PLAIN, query_time_words(context->sim, done).text);
}

static void foreman_order_row(const struct view_context *context, const struct canvas *row,
                              int position)
{
    struct query_order order;
    query_order(context->sim, position, context->notation, &order);
    const int why_x = row->width >= 60 ? row->width * 11 / 20 : row->width + 1;
    const struct canvas words = canvas_part(row, 7, 0, why_x - 8, 1);
    const struct canvas why = canvas_part(row, why_x, 0, widget_max(row->width - why_x, 0), 1);
    canvas_printf(row, 0, 0, INK_DIM, "%2d", position + 1);
    canvas_text(row, FOREMAN_WORDS_X, 0, order.on ? INK_GOOD : INK_WARN, order.on ? "on" : "off");
    const bool as_typed = canvas_columns(order.words.text) > words.width &&
                          canvas_columns(order.command) <= words.width;
    widget_wrap_cut(&words, 0, order.on ? INK_PLAIN : INK_DIM,
                    as_typed ? order.command : order.words.text);
    if (order.on)
        widget_wrap_cut(&why, 0, order.wait == SIM_WAIT_ROUND ? INK_GOOD : INK_DIM, order.why.text);
}

static void foreman_heading(const struct foreman_state *foreman, const struct view_context *context,
                            const struct canvas *row, int key)
{
    if (key == FOREMAN_ORDERS_HEADING) {
        char round[64];
        (void)snprintf(round, sizeof round, "next round %s",
                       view_countdown(context, query_next_round_tick(context->sim)).text);
        canvas_right(row, row->width, 0, INK_DIM, round);
        canvas_text(row, 0, 0, INK_TITLE, row->width >= 36 ? "Standing orders" : "Orders");
    } else if (key == FOREMAN_QUEUE_HEADING) {
        canvas_text(row, 0, 0, INK_TITLE, "Queue");
        if (foreman->entry_count > 0)
            canvas_right(row, row->width, 0, INK_DIM, row->width >= 50 ? "next  all done" : "next");
    }
}

static void foreman_row(void *state, const struct view_context *context, const struct canvas *row,
                        struct list_row item, bool selected)
{
    const struct foreman_state *foreman = state;
    const unsigned ink = selected ? INK_PLAIN : INK_DIM;
    if (item.heading)
        foreman_heading(foreman, context, row, item.key);
    else if (item.key == FOREMAN_ADD_ORDER)
        canvas_text(row, 1, 0, ink, "+ Give an order");
    else if (item.key == FOREMAN_ADD_ENTRY)
        canvas_text(row, 1, 0, ink, "+ Add to the queue");
    else if (item.key < FOREMAN_ADD_ORDER)
        foreman_order_row(context, row, item.key);
    else
        foreman_entry_row(context, row, foreman_entry_position(foreman, item.key));
}

static void foreman_notes(const struct view_context *context, struct foreman_place place,
                          struct notes *notes)
{
    struct query_entry entry;
    struct query_order order;
    if (place.position == PACK_NONE && place.in_queue) {
        notes_add(notes, 0, INK_DIM,
                  "The queue buys each thing in turn, the moment it can be paid for, even while "
                  "you are away. The quick way in is %s, on anything for sale.",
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
        query_order(context->sim, place.position, context->notation, &order);
        widget_capitalise(order.why.text);
        notes_add(notes, 1, INK_PLAIN, "%s.", order.words.text);
        notes_add(notes, 0, order.on ? INK_GOAL : INK_WARN, "%s.", order.why.text);
        notes_add(notes, 2, INK_DIM, "order %s", order.command);
    }
}

static void foreman_draw(void *state, const struct view_context *context,
                         const struct canvas *canvas)
{
    struct foreman_state *foreman = state;
    const int detail_rows = canvas->height >= 12 ? 4 : canvas->height >= 5 ? 1 : 0;
    const int gap = detail_rows > 1 ? 1 : 0;
    struct notes notes;
    foreman_list(foreman, context, canvas->height >= 12);
    const struct canvas rows =
        canvas_part(canvas, 0, 0, widget_min(canvas->width - 1, FOREMAN_WIDTH_MOST),
                    widget_min(canvas->height - detail_rows, widget_max(foreman->list.count, 13)));
    const struct canvas detail = canvas_part(canvas, LIST_GUTTER, rows.height + gap,
                                             rows.width - LIST_GUTTER, detail_rows - gap);
    list_draw(&foreman->list, context, &rows, foreman_row, foreman);
    notes.count = 0;
    foreman_notes(context, foreman_place(foreman, context->sim), &notes);
    notes_draw(&notes, &detail);
}

static void foreman_offer_saved(const struct view_context *context)
{
    char names[SIM_SAVED_MAX][SIM_NAME_MAX];
    const int count = query_saved_names(context->sim, "orders", names);
    if (count == 0) {
        view_say(context, INK_PLAIN, "No orders are saved yet: %s saves these under a name.",
                 action_key(context->keys, ACTION_SAVE).text);
        return;
    }
    view_menu(context, "Replace the orders with");
    for (int i = 0; i < count; i++)
        view_menu_add(context, names[i], "orders load %s", names[i]);
    view_menu_add(context, "Forget one...", "orders forget ");
}

static void foreman_shift(struct foreman_state *foreman, const struct view_context *context,
                          struct foreman_place place, int step)
{
    const int count = place.in_queue ? foreman->entry_count : query_order_count(context->sim);
    const int to = place.position + step;
    if (to < 0 || to >= count)
        return;
    view_command(context, "%s move %d %d", place.in_queue ? "queue" : "order", place.position + 1,
                 to + 1);
    if (!place.in_queue)
        list_select(&foreman->list, to);
}

static bool foreman_act_on_order(const struct view_context *context, int position,
                                 enum action action)
{
    struct query_order order;
    char prefix[32];
    query_order(context->sim, position, context->notation, &order);
    (void)snprintf(prefix, sizeof prefix, "order edit %d ", position + 1);
    if (action == ACTION_TOGGLE || action == ACTION_SELECT)
        view_command(context, "order %s %d", order.on ? "off" : "on", position + 1);
    else if (action == ACTION_EDIT)
        view_ask(context, "order", prefix, order.command);
    else
        return false;
    return true;
}

/* The queue has no command to change one entry, so the whole of it is set anew. */
static bool foreman_take_entry(void *state, const struct view_context *context, const char *line,
                               struct error *error)
{
    struct foreman_state *foreman = state;
    struct text command = {0};
    foreman_key_entries(foreman, context);
    const int position = foreman_entry_position(foreman, foreman->editing);
    if (position == PACK_NONE)
        return error_set(error, ERROR_REFUSED, "that entry has been served; esc leaves it");
    text_add(&command, "queue set");
    for (int i = 0; i < query_queue_length(context->sim); i++) {
        struct query_entry entry;
        query_entry(context->sim, i, context->notation, &entry);
        text_printf(&command, "%s %s", i > 0 ? ";" : "", i == position ? line : entry.command.text);
    }
    const bool allowed = query_allows(context->sim, text_string(&command), error);
    if (allowed)
        view_request(context, SCREEN_COMMAND, NULL, text_string(&command));
    text_free(&command);
    return allowed;
}

static bool foreman_act_on_row(struct foreman_state *foreman, const struct view_context *context,
                               struct foreman_place place, enum action action)
{
    struct query_entry entry;
    if (action == ACTION_RAISE || action == ACTION_LOWER) {
        foreman_shift(foreman, context, place, action == ACTION_RAISE ? -1 : 1);
    } else if (action == ACTION_REMOVE) {
        view_command(context, "%s drop %d", place.in_queue ? "queue" : "order", place.position + 1);
    } else if (place.in_queue && (action == ACTION_EDIT || action == ACTION_SELECT)) {
        query_entry(context->sim, place.position, context->notation, &entry);
        foreman->editing = list_selected(&foreman->list);
        view_ask_line(context, "queue", entry.command.text, foreman_take_entry);
    } else {
        return !place.in_queue && foreman_act_on_order(context, place.position, action);
    }
    return true;
}

static bool foreman_act(void *state, const struct view_context *context, enum action action)
{
    struct foreman_state *foreman = state;
    const struct foreman_place place = foreman_place(foreman, context->sim);
    const bool orders = query_has(context->sim, PACK_FEATURE_FOREMAN);
    const bool adds =
        action == ACTION_NEW || (action == ACTION_SELECT && place.position == PACK_NONE);
    if (action == ACTION_QUEUE || (adds && place.in_queue))
        view_ask(context, "queue", "queue ", "");
    else if (orders && (adds || action == ACTION_ORDER))
        ware_offer_orders(context, PACK_NONE);
    else if (action == ACTION_EDITOR)
        view_request(context, place.in_queue ? SCREEN_EDIT_QUEUE : SCREEN_EDIT_ORDERS, NULL, NULL);
    else if (orders && action == ACTION_SAVE)
        view_ask(context, "Save the orders as", "orders save ", "");
    else if (orders && action == ACTION_LOAD)
        foreman_offer_saved(context);
    else
        return list_act(&foreman->list, action) ||
               (place.position != PACK_NONE && foreman_act_on_row(foreman, context, place, action));
    return true;
}

static void foreman_hints(const void *state, const struct view_context *context,
                          struct view_hints *hints)
{
    const struct foreman_place place = foreman_place(state, context->sim);
    view_hint(hints, place.position == PACK_NONE ? ACTION_SELECT : ACTION_NEW, "new");
    if (place.position != PACK_NONE) {
        if (!place.in_queue)
            view_hint(hints, ACTION_TOGGLE, "on/off");
        view_hint(hints, ACTION_EDIT, "edit");
        view_hint(hints, ACTION_REMOVE, "remove");
        view_hint(hints, ACTION_RAISE, "up");
        view_hint(hints, ACTION_LOWER, "down");
    }
    if (!place.in_queue) {
        view_hint(hints, ACTION_SAVE, "save");
        view_hint(hints, ACTION_LOAD, "load");
    }
    if (!context->frame->restricted)
        view_hint(hints, ACTION_EDITOR, "editor");
}

/* Rises when the foreman comes. */
static int64_t foreman_news(const struct view_context *context)
{
    return query_has(context->sim, PACK_FEATURE_FOREMAN);
}

static bool foreman_shown(const struct view_context *context)
{
    return query_has(context->sim, PACK_FEATURE_QUEUE) || foreman_news(context) > 0;
}

static const char *foreman_title(const struct view_context *context)
{
    return foreman_news(context) > 0 ? "Foreman" : "Queue";
}

static void foreman_enter(void *state, const struct view_context *context)
{
    struct foreman_state *foreman = state;
    if (query_order_count(context->sim) == 0)
        list_free(&foreman->list);
}

static void foreman_release(void *state)
{
    struct foreman_state *foreman = state;
    list_free(&foreman->list);
}

const struct view foreman_view = {
    .name = "foreman",
    .title = "Foreman",
    .help = "The queue does each thing once, in turn, as soon as it can. A standing order is kept "
            "for good, and may have a condition: \"buy THING if count < 50 and price <= 30s\" "
            "buys up to fifty, while one costs no more than thirty seconds of income. Both work "
            "exactly the same while the game is closed.",
    .state_bytes = sizeof(struct foreman_state),
    .tall = true,
    .attention = QUERY_ATTEND_QUEUE,
    .shown = foreman_shown,
    .retitle = foreman_title,
    .news = foreman_news,
    .enter = foreman_enter,
    .draw = foreman_draw,
    .act = foreman_act,
    .hints = foreman_hints,
    .release = foreman_release,
};
