#include "ui/views/about/about.h"

#include "describe/hints.h"
#include "describe/ports/ports.h"
#include "describe/resets/resets.h"
#include "describe/words.h"
#include "query/shop.h"
#include "query/world/gate.h"
#include "ui/views/views.h"
#include "ui/widget/picture.h"
#include "ui/widget/shop_item.h"
#include "ui/widget/widget.h"

/* A port's standing goes beside its title if it fits, and a branch's nodes take the whole width. */
int about_rows(struct rows *rows, const struct canvas *canvas, int y)
{
    int title_end_x = 0;
    for (int at = 0; at < rows->count; at++) {
        struct row *row = &rows->items[at];
        const unsigned ink = rows_ink(row->tone);
        if (row->tone == TONE_TITLE) {
            title_end_x = canvas_fit(canvas, 0, y++, canvas->width, ink, row->text) + 2;
        } else if (text_same(row->key, "standing") && row->label[0] == '\0') {
            const bool fits = title_end_x + canvas_columns(row->text) <= canvas->width;
            canvas_text(canvas, fits ? title_end_x : 0, fits ? y - 1 : y++, ink, row->text);
        } else if (text_same(row->key, "node")) {
            const int top = y;
            y = widget_wrapf(canvas, y, ink, "%s: %s", row->label, row->text);
            canvas_paint(canvas, 0, top, canvas_columns(row->label) + 1, INK_PLAIN);
        } else {
            y = rows_draw(&(struct rows){.items = row, .count = 1}, ROWS_COLUMNS, canvas, y);
        }
    }
    rows_free(rows);
    return y;
}

int about_draw(const struct view_context *context, const struct canvas *canvas, int y, int thing,
               bool brief)
{
    const struct describe_context words = view_describe(context);
    struct rows rows = {0};
    if (thing == PACK_NONE || context->pack->things[thing].kind == PACK_PORT)
        describe_place(&words, thing, brief, &rows);
    else
        describe_lasting(&words, thing, &rows);
    return about_rows(&rows, canvas, y);
}

void about_more(const struct view_context *context, const struct canvas *pane)
{
    canvas_fill(pane, 0, pane->height - 1, pane->width, 1, INK_PLAIN, ' ');
    canvas_right(pane, pane->width, pane->height - 1, INK_KEY,
                 query_line("%s: more...", action_key(context->keys, ACTION_EXPLAIN).text).text);
}

static void take(const struct view_context *context, int thing, const char *command)
{
    const struct pack_thing *it = &context->pack->things[thing];
    const struct query_line blocker =
        it->kind == PACK_ENDING ? describe_blocker_words(context->sim, thing, context->notation)
                                : (struct query_line){0};
    if (command[0] == '\0')
        event_card_open(context, thing);
    else if (blocker.text[0] != '\0')
        view_say(context, INK_WARN, "%s: %s.", query_title(context->sim, thing), blocker.text);
    else if (!shop_item_say_locked(context, thing))
        view_command(context, "%s", command);
}

static void enqueue(const struct view_context *context, int thing, const char *command)
{
    struct query_reset reset = {.gives = PACK_NONE};
    if (context->pack->things[thing].kind == PACK_LAYER)
        query_reset(context->sim, thing, &reset);
    if (reset.gives == PACK_NONE)
        view_command(context, "queue %s", command);
    else
        view_ask(context, "Reset at a gain of", query_line("queue %s ", command).text,
                 num_format_plain(reset.suggested).text);
}

/* What lasts is a choice, so these keys never spend on anything but the selected row. */
static bool buy_several(const struct view_context *context, enum action action, int thing)
{
    const enum pack_kind kind = thing == PACK_NONE ? PACK_PORT : context->pack->things[thing].kind;
    if (kind == PACK_UPGRADE)
        view_say(context, INK_WARN, "These are bought one at a time, with %s.",
                 action_key(context->keys, ACTION_SELECT).text);
    return kind == PACK_UPGRADE ||
           (kind == PACK_GENERATOR && shop_item_act(context, thing, action));
}

bool about_act(const struct view_context *context, enum action action, int thing)
{
    const struct describe_use use = describe_use(context->sim, thing);
    if (action == ACTION_EXPLAIN)
        about_open(context, thing);
    else if (action == ACTION_HINT && describe_hint_count(context->sim, thing) > 0)
        hint_view_open(context, thing);
    else if (action == ACTION_SELECT && use.verb != NULL)
        take(context, thing, use.command.text);
    else if (action == ACTION_QUEUE && use.queues)
        enqueue(context, thing, use.command.text);
    else if (action == ACTION_ORDER && use.takes_orders)
        shop_item_offer_orders(context, thing);
    else if (action == ACTION_BUY_MAX || action == ACTION_BUY_TEN)
        return buy_several(context, action, thing);
    else
        return false;
    return true;
}

void about_hints(const struct view_context *context, struct view_hints *hints, int thing)
{
    const struct describe_use use = describe_use(context->sim, thing);
    if (use.verb != NULL)
        view_hint(hints, ACTION_SELECT, use.verb);
    if (use.queues)
        view_hint(hints, ACTION_QUEUE, "queue");
    if (use.takes_orders)
        view_hint(hints, ACTION_ORDER, "order");
    if (describe_hint_count(context->sim, thing) > 0)
        view_hint(hints, ACTION_HINT, "hint");
}
