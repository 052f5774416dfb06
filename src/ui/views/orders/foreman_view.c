/* The Foreman: the keys that change the standing orders and the queue. */
#include <stdio.h>

#include "query/foreman.h"
#include "query/goal.h"
#include "ui/screen/guard.h"
#include "ui/views/orders/order_list.h"
#include "ui/views/views.h"
#include "ui/widget/shop_item.h"

struct foreman_state {
    struct order_list order_list;
    int editing;       /* the key of the entry at the prompt */
    int editing_place; /* of the mill whose queue that is */
};

static void foreman_draw(void *state, const struct view_context *context,
                         const struct canvas *canvas)
{
    struct foreman_state *foreman = state;
    order_list_draw(&foreman->order_list, context, canvas);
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
                          struct order_list_place place, int step)
{
    const int count =
        place.in_queue ? query_queue_length(context->sim) : query_order_count(context->sim);
    const int to = place.position + step;
    if (to < 0 || to >= count)
        return;
    const struct query_line line =
        query_line("%s move %d %d", place.in_queue ? "queue" : "order", place.position + 1, to + 1);
    const bool moves = guard_allows_command(context, line.text, NULL);
    view_command(context, "%s", line.text);
    if (moves && !place.in_queue)
        list_select(&foreman->order_list.list, to);
}

static bool foreman_act_on_order(const struct view_context *context, int position,
                                 enum action action)
{
    const struct query_order order = query_order(context->sim, position);
    char prefix[32];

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
    order_list_key_entries(&foreman->order_list, context);
    const int position = order_list_entry_position(&foreman->order_list, foreman->editing);
    if (query_here(context->sim) != foreman->editing_place)
        return error_set(error, ERROR_REFUSED, "that queue has gone from view; esc leaves it");
    if (position == PACK_NONE)
        return error_set(error, ERROR_REFUSED, "that entry has been served; esc leaves it");
    text_add(&command, "queue set");
    for (int i = 0; i < query_queue_length(context->sim); i++) {
        const struct query_entry entry = query_entry(context->sim, i);
        text_printf(&command, "%s %s", i > 0 ? ";" : "", i == position ? line : entry.command.text);
    }
    const bool allowed = guard_allows_command(context, text_string(&command), error) &&
                         query_allows(context->sim, text_string(&command), error);
    if (allowed)
        view_command_line(context, text_string(&command));
    text_free(&command);
    return allowed;
}

static bool foreman_act_on_row(struct foreman_state *foreman, const struct view_context *context,
                               struct order_list_place place, enum action action)
{
    if (action == ACTION_RAISE || action == ACTION_LOWER) {
        foreman_shift(foreman, context, place, action == ACTION_RAISE ? -1 : 1);
    } else if (action == ACTION_REMOVE) {
        view_command(context, "%s drop %d", place.in_queue ? "queue" : "order", place.position + 1);
    } else if (place.in_queue && (action == ACTION_EDIT || action == ACTION_SELECT)) {
        const struct query_entry entry = query_entry(context->sim, place.position);
        foreman->editing = list_selected(&foreman->order_list.list);
        foreman->editing_place = query_here(context->sim);
        view_ask_line(context, "queue", entry.command.text, foreman_take_entry);
    } else {
        return !place.in_queue && foreman_act_on_order(context, place.position, action);
    }
    return true;
}

static bool foreman_act(void *state, const struct view_context *context, enum action action)
{
    struct foreman_state *foreman = state;
    const struct order_list_place place = order_list_place(&foreman->order_list, context->sim);
    const bool orders = query_has(context->sim, PACK_FEATURE_FOREMAN);
    const bool adds =
        action == ACTION_NEW || (action == ACTION_SELECT && place.position == PACK_NONE);
    if (action == ACTION_QUEUE || (adds && place.in_queue))
        view_ask(context, "queue", "queue ", "");
    else if (orders && (adds || action == ACTION_ORDER))
        shop_item_offer_orders(context, PACK_NONE);
    else if (action == ACTION_EDITOR)
        view_request(context, place.in_queue ? SCREEN_EDIT_QUEUE : SCREEN_EDIT_ORDERS, NULL, NULL);
    else if (orders && action == ACTION_SAVE)
        view_ask(context, "Save the orders as", "orders save ", "");
    else if (orders && action == ACTION_LOAD)
        foreman_offer_saved(context);
    else
        return list_act(&foreman->order_list.list, action) ||
               (place.position != PACK_NONE && foreman_act_on_row(foreman, context, place, action));
    return true;
}

static void foreman_hints(const void *state, const struct view_context *context,
                          struct view_hints *hints)
{
    const struct foreman_state *foreman = state;
    const struct order_list_place place = order_list_place(&foreman->order_list, context->sim);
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
        list_free(&foreman->order_list.list);
}

static void foreman_release(void *state)
{
    struct foreman_state *foreman = state;
    list_free(&foreman->order_list.list);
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
