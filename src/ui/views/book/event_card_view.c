/* The card for a great moment: a reset made by hand, a notch turned, a port won, an ending. It
 * plays the thing's scene, and rolls the words beneath it. */
#include "describe/world/event.h"
#include "ui/views/film/film_view.h"
#include "ui/views/views.h"
#include "ui/widget/picture.h"
#include "ui/widget/rows.h"
#include "ui/widget/widget.h"

enum {
    PLAY_MS = 3000, /* of a reset's scene */
    LINE_MS = 2000, /* between the lines of an ending */
    WORDS_WIDTH = 70,
    WORDS_ROWS_MIN = 5,
    ENDING_WIDTH = 130,
    ENDING_ROWS_MIN = 9,
    ENDING_PICTURE_ROWS = 12,
};

struct event_card {
    int thing;
    bool drawn;
    int64_t opened_ms; /* when it was first drawn, which for an ending is after the film */
    struct picture picture;
    struct widget_scroll scroll;
    bool by_hand; /* the player has taken over the scrolling */
    struct describe_tallies tallies;
};

void event_card_open(const struct view_context *context, int thing)
{
    struct event_card *event_card = view_open(context, &event_card_view);
    event_card->thing = thing;
    event_card->drawn = false;
    event_card->scroll = (struct widget_scroll){0};
    event_card->by_hand = !context->frame->settings->motion;
    if (context->pack->things[thing].kind == PACK_ENDING && context->frame->can_film)
        film_view_open_ending(context, query_first_tick(context->sim, thing));
}

static void watch(void *state, const struct view_context *context)
{
    struct event_card *event_card = state;
    const int thing = describe_event_since(context->sim, &event_card->tallies);
    if (thing != PACK_NONE)
        event_card_open(context, thing);
}

/* The first row is the title, which is not part of the page, so that it never scrolls away. */
static int draw_page(const void *data, const struct canvas *canvas, int y)
{
    const struct rows *rows = data;
    for (int i = 1; i < rows->count; i++) {
        /* A line of figures stays with the row above it. Any other row is a paragraph. */
        const struct row *row = &rows->items[i];
        const bool gain = text_same(row->key, "gain");
        y += !gain && !text_same(row->key, "notches") && !(i > 1 && text_same(row->key, "exports"));
        y = widget_wrap_centred(canvas, y, rows_ink(row->tone) | (gain ? INK_BOLD : 0), row->text);
    }
    return y;
}

static int64_t elapsed_ms(const struct event_card *event_card, const struct view_context *context)
{
    return context->frame->now_ms - event_card->opened_ms;
}

static void roll(struct event_card *event_card, const struct view_context *context)
{
    const int64_t line = (elapsed_ms(event_card, context) - PLAY_MS) / LINE_MS;
    const int last = event_card->scroll.rows - event_card->scroll.height;
    if (event_card->by_hand)
        return;
    if (line > 0 && last > 0)
        event_card->scroll.top = line < last ? (int)line : last;
    view_redraw_at_ms(context,
                      event_card->opened_ms + PLAY_MS + (line > 0 ? line + 1 : 1) * LINE_MS);
}

/* Both place the picture, and return the room for the words. */
static struct canvas compose_card(struct event_card *event_card, const struct view_context *context,
                                  const struct canvas *canvas)
{
    const bool is_port = context->pack->things[event_card->thing].kind == PACK_PORT;
    const bool has_machine = picture_scene_of(context->pack, PACK_NONE) != PACK_NONE;
    const int shown = is_port && has_machine ? PACK_NONE : event_card->thing;
    const int top = canvas->height > 22 ? (canvas->height - 20) / 3 : 0;
    const int width = widget_min(canvas->width, WORDS_WIDTH);
    const int x = (canvas->width - width) / 2;
    const int rows = picture_place(&event_card->picture, context, shown, x, top, width,
                                   canvas->height - top - WORDS_ROWS_MIN - 1);
    const int y = top + rows + (rows > 0);
    return canvas_part(canvas, x, y, width, canvas->height - y);
}

/* The picture has the whole width, and whatever rows the words can spare. */
static struct canvas compose_ending(struct event_card *event_card,
                                    const struct view_context *context, const struct canvas *canvas,
                                    const struct rows *told)
{
    const int width =
        widget_min(canvas->width, widget_clamp(canvas->width - 8, WORDS_WIDTH, ENDING_WIDTH));
    const struct canvas unseen = canvas_part(canvas, 0, 0, width - 1, 0);
    const int spare_rows = canvas->height - draw_page(told, &unseen, 0) - 3;
    const int room =
        widget_min(widget_max(spare_rows, widget_max(canvas->height / 4, ENDING_PICTURE_ROWS)),
                   canvas->height - ENDING_ROWS_MIN - 1);
    if (picture_place(&event_card->picture, context, event_card->thing, 0, 0, canvas->width, room) >
        0)
        event_card->picture.height = room;
    const int y = event_card->picture.height + (event_card->picture.height > 0);
    return canvas_part(canvas, (canvas->width - width) / 2, y, width, canvas->height - y);
}

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct event_card *event_card = state;
    const struct describe_context describing = view_describe(context);
    struct rows told = {0};
    if (!event_card->drawn)
        event_card->opened_ms = context->frame->now_ms;
    event_card->drawn = true;
    describe_event(&describing, event_card->thing, &told);
    const struct canvas room = context->pack->things[event_card->thing].kind == PACK_ENDING
                                   ? compose_ending(event_card, context, canvas, &told)
                                   : compose_card(event_card, context, canvas);
    const struct canvas title = canvas_part(&room, 0, 0, room.width, 1);
    const struct canvas words = widget_below(&room, 1);
    if (told.count > 0)
        widget_wrap_centred(&title, 0, rows_ink(told.items[0].tone), told.items[0].text);
    roll(event_card, context);
    widget_page(&event_card->scroll, &words, draw_page, &told);
    rows_free(&told);
    view_button(context, canvas, ACTION_SELECT);
}

static void animate(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct event_card *event_card = state;
    const struct pack_thing *it = &context->pack->things[event_card->thing];
    const int64_t played_ms =
        context->frame->settings->motion ? elapsed_ms(event_card, context) : PLAY_MS;
    if (it->kind == PACK_LAYER)
        event_card->picture.played_ms = played_ms < PLAY_MS ? played_ms / 100 * 100 : PLAY_MS - 1;
    picture_animate(&event_card->picture, context, canvas);
}

static bool act(void *state, const struct view_context *context, enum action action)
{
    struct event_card *event_card = state;
    if (action == ACTION_SELECT)
        view_close(context);
    else if (widget_scroll_act(&event_card->scroll, action))
        event_card->by_hand = true;
    else
        return false;
    return true;
}

static void hints(const void *state, const struct view_context *context, struct view_hints *out)
{
    (void)state;
    (void)context;
    view_hint(out, ACTION_SELECT, "go on");
}

static void done(void *state, const struct view_context *context, const struct sim_outcome *outcome)
{
    (void)state;
    if (outcome->verb == SIM_UNDO)
        view_close(context);
}

const struct view event_card_view = {
    .name = "ceremony",
    .title = "",
    .help = "The game goes on behind this card. A reset can be undone for a minute.",
    .state_bytes = sizeof(struct event_card),
    .page = true,
    .whole = true,
    .watch = watch,
    .draw = draw,
    .animate = animate,
    .act = act,
    .hints = hints,
    .done = done,
};
