/* The card for a turning point in the story. Those that come together are shown one after another.
 */
#include <stdlib.h>

#include "describe/world/event.h"
#include "query/world/story.h"
#include "ui/screen/screen_state.h"
#include "ui/views/views.h"
#include "ui/widget/picture.h"
#include "ui/widget/rows.h"
#include "ui/widget/widget.h"

enum {
    WORDS_WIDTH = 64,
};

struct story_card {
    struct query_things due; /* every card that has fallen due in this sitting, in order */
    int at;                  /* the first of them that is unread */
    bool acted;              /* a key has been pressed at it, so it has been seen */
    bool watching;
    int64_t since_tick; /* cards up to here belong to earlier sittings */
    struct picture picture;
    struct widget_scroll scroll;
};

static bool is_due(const struct story_card *card, int beat)
{
    for (int i = 0; i < card->due.count; i++)
        if (card->due.items[i] == beat)
            return true;
    return false;
}

/* Returns whether it added any. */
static bool gather(struct story_card *card, const struct sim *sim, int64_t after_tick)
{
    const int before = card->due.count;
    struct query_things beats = {0};
    query_cards(sim, after_tick, &beats);
    for (int i = 0; i < beats.count; i++)
        if (!is_due(card, beats.items[i]))
            query_things_add(&card->due, beats.items[i]);
    free(beats.items);
    return card->due.count > before;
}

static void turn(struct story_card *card)
{
    card->at++;
    card->acted = false;
    card->scroll.top = 0;
}

static void show_unread(struct story_card *card, const struct view_context *context)
{
    if (card->acted && screen_view(context->screen) != &story_card_view)
        turn(card);
    if (card->at < card->due.count)
        view_open(context, &story_card_view);
}

static void watch(void *state, const struct view_context *context)
{
    struct story_card *card = state;
    if (!card->watching)
        card->since_tick = query_tick(context->sim);
    card->watching = true;
    if (gather(card, context->sim, card->since_tick))
        show_unread(card, context);
}

void story_card_step_aside(const struct view_context *context)
{
    if (screen_view(context->screen) == &story_card_view)
        view_close(context);
}

void story_card_open_since(const struct view_context *context, int64_t after_tick)
{
    struct story_card *card = context->screen->slots[screen_slot_of(&story_card_view)].state;
    (void)gather(card, context->sim, after_tick);
    show_unread(card, context);
}

static int draw_page(const void *data, const struct canvas *canvas, int y)
{
    const struct rows *rows = data;
    for (int i = 0; i < rows->count; i++)
        y = widget_wrap_centred(canvas, y + (i > 0), rows_ink(rows->items[i].tone),
                                rows->items[i].text);
    return y;
}

/* The beat whose scene was the picture of home when `beat` came, or `beat` itself. */
static int pictured_by(const struct view_context *context, int beat)
{
    int pictured = beat;
    PACK_EACH (context->pack, PACK_STORY, each) {
        const int64_t tick = query_first_tick(context->sim, each);
        if (context->pack->things[each].scene != PACK_NONE && tick != SIM_NEVER &&
            tick <= query_first_tick(context->sim, beat))
            pictured = each;
    }
    return pictured;
}

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct story_card *card = state;
    struct rows rows = {0};
    card->picture = (struct picture){0};
    view_button(context, canvas, ACTION_SELECT);
    /* An undo may have taken the beat back. */
    if (card->at == card->due.count || !query_seen(context->sim, card->due.items[card->at]))
        return;
    const int beat = card->due.items[card->at];
    describe_card(context->sim, beat, &rows);
    const int width = widget_min(canvas->width, WORDS_WIDTH);
    const struct canvas nowhere = canvas_part(canvas, 0, 0, width - 1, 0);
    const int words_rows = draw_page(&rows, &nowhere, 0);
    const int top = widget_max((canvas->height - words_rows - 24) / 3, 0);
    const int picture_rows =
        picture_place(&card->picture, context, pictured_by(context, beat), 0, top, canvas->width,
                      canvas->height - top - words_rows - 2);
    const int y = picture_rows > 0 ? top + picture_rows + 1
                                   : widget_max((canvas->height - words_rows) / 2, 0);
    const struct canvas words =
        canvas_part(canvas, (canvas->width - width) / 2, y, width, canvas->height - y);
    widget_page(&card->scroll, &words, draw_page, &rows);
    rows_free(&rows);
}

static void animate(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct story_card *card = state;
    picture_animate(&card->picture, context, canvas);
}

static bool act(void *state, const struct view_context *context, enum action action)
{
    struct story_card *card = state;
    card->acted = card->at < card->due.count;
    if (action != ACTION_SELECT && action != ACTION_BACK)
        return widget_scroll_act(&card->scroll, action);
    if (card->acted)
        turn(card);
    if (card->at == card->due.count)
        view_close(context);
    return true;
}

static void hints(const void *state, const struct view_context *context, struct view_hints *out)
{
    (void)state;
    (void)context;
    view_hint(out, ACTION_SELECT, "go on");
}

static void release(void *state)
{
    struct story_card *card = state;
    free(card->due.items);
}

const struct view story_card_view = {
    .name = "card",
    .title = "",
    .help = "The game goes on behind this card, and its words are kept with the rest of the story.",
    .state_bytes = sizeof(struct story_card),
    .page = true,
    .whole = true,
    .watch = watch,
    .draw = draw,
    .animate = animate,
    .act = act,
    .hints = hints,
    .release = release,
};
