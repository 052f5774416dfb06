/* The card for a great moment: a reset made by hand, a notch turned, a port won, an ending. It
 * plays the thing's scene, and rolls the words beneath it. */
#include "describe/words.h"
#include "query/gate.h"
#include "query/ports.h"
#include "ui/views/about/about.h"
#include "ui/views/views.h"
#include "ui/widget/picture.h"
#include "ui/widget/widget.h"

enum {
    PLAY_MS = 3000, /* of a reset's scene */
    LINE_MS = 2000, /* between the lines of an ending */
    FRESH_TICKS = 5 * SIM_TICKS_PER_S,
    WORDS_WIDTH = 70,
    WORDS_ROWS_MIN = 5,
};

struct event_card {
    int thing;
    int64_t opened_ms;
    struct picture picture;
    struct widget_scroll scroll;
    bool by_hand; /* the player has taken over the scrolling */

    bool watching;
    int64_t tallies[PACK_KINDS]; /* of what has been had of each kind, as last seen */
};

void event_card_open(const struct view_context *context, int thing)
{
    struct event_card *event_card = view_open(context, &event_card_view);
    event_card->thing = thing;
    event_card->opened_ms = context->frame->now_ms;
    event_card->scroll = (struct widget_scroll){0};
    event_card->by_hand = !context->frame->settings->motion;
}

/* How many of a kind the player has had by their own doing, and which of them came last. */
static int64_t tally(const struct view_context *context, enum pack_kind kind, int *latest)
{
    int64_t sum = 0;
    *latest = PACK_NONE;
    PACK_EACH (context->pack, kind, thing) {
        const int64_t count = query_count(context->sim, thing);
        sum += count - (kind == PACK_LAYER ? query_automatic(context->sim, thing) : 0);
        if (count > 0 && (*latest == PACK_NONE || query_first_tick(context->sim, thing) >=
                                                      query_first_tick(context->sim, *latest)))
            *latest = thing;
    }
    return sum;
}

static int fresh_reset(const struct view_context *context)
{
    int count = 0;
    const struct sim_run *runs = query_runs(context->sim, &count);
    const bool fresh =
        count > 0 && query_tick(context->sim) - runs[count - 1].end_tick <= FRESH_TICKS;
    return fresh && context->pack->things[runs[count - 1].thing].kind == PACK_LAYER
               ? runs[count - 1].thing
               : PACK_NONE;
}

static void watch(void *state, const struct view_context *context)
{
    /* The grandest last, since an ending is a reset as well. */
    static const enum pack_kind kinds[] = {PACK_LAYER, PACK_PORT, PACK_ENDING};
    struct event_card *event_card = state;
    int thing = PACK_NONE;
    for (size_t i = 0; i < sizeof kinds / sizeof kinds[0]; i++) {
        int latest = PACK_NONE;
        const int64_t sum = tally(context, kinds[i], &latest);
        if (event_card->watching && sum > event_card->tallies[kinds[i]])
            thing = kinds[i] == PACK_LAYER ? fresh_reset(context) : latest;
        event_card->tallies[kinds[i]] = sum;
    }
    event_card->watching = true;
    if (thing != PACK_NONE)
        event_card_open(context, thing);
}

static int centred(const struct canvas *canvas, int y, unsigned ink, struct query_line line)
{
    return widget_wrap_centred(canvas, y, ink, line.text);
}

/* What the day book has to say of that moment, or else `otherwise`. */
static int draw_story(const struct view_context *context, const struct canvas *canvas, int y,
                      int64_t tick, const char *otherwise)
{
    const int top = y;
    PACK_EACH (context->pack, PACK_STORY, beat)
        if (query_first_tick(context->sim, beat) == tick)
            y = widget_wrap_centred(canvas, y + 1, INK_STORY, context->pack->things[beat].text);
    return y > top || otherwise[0] == '\0'
               ? y
               : widget_wrap_centred(canvas, y + 1, INK_STORY, otherwise);
}

static int draw_reset(const struct view_context *context, const struct canvas *canvas, int y,
                      int layer)
{
    const struct pack_thing *it = &context->pack->things[layer];
    int count = 0;
    const struct sim_run *runs = query_runs(context->sim, &count);
    while (count > 0 && runs[count - 1].thing != layer)
        count--;
    y = centred(canvas, y, INK_TITLE, query_line("%s", it->title));
    if (count > 0 && it->layer.gives != PACK_NONE)
        y = centred(canvas, y, INK_GOOD | INK_BOLD,
                    query_line("+%s %s, from a run of %s",
                               view_held(context, runs[count - 1].gain).text,
                               query_title(context->sim, it->layer.gives),
                               query_rough(runs[count - 1].length_ticks).text));
    if (layer == query_moon_layer(context->sim))
        y = centred(
            canvas, y, INK_MOON,
            query_line("The day is now %lld hours long.", (long long)about_day_hours(context)));
    return draw_story(context, canvas, y, count > 0 ? runs[count - 1].end_tick : -1, it->text);
}

static int draw_win(const struct view_context *context, const struct canvas *canvas, int y,
                    int port)
{
    const struct pack_thing *it = &context->pack->things[port];
    y = centred(canvas, y, INK_TITLE, query_line("%s is won", it->title)) + 1;
    if (it->effects.count > 0)
        y = centred(
            canvas, y, INK_BRASS,
            query_line("A new wheel for the machine: %s.",
                       query_effects_words(context->sim, it->effects, context->notation).text));
    if (it->port.exports.count > 0)
        y = centred(canvas, y, INK_PLAIN,
                    query_line("A ship from there carries: %s.",
                               query_export_words(context->sim, port, context->notation).text));
    return draw_story(context, canvas, y, query_first_tick(context->sim, port), "");
}

static int draw_ending(const struct view_context *context, const struct canvas *canvas, int y,
                       int ending)
{
    const struct pack_thing *it = &context->pack->things[ending];
    y = centred(canvas, y, INK_TITLE, query_line("%s", it->title)) + 1;
    y = widget_wrap_centred(canvas, y, INK_PLAIN, it->text);
    y = draw_story(context, canvas, y, query_first_tick(context->sim, ending), "") + 1;
    y = widget_wrap_centred(canvas, y, INK_PLAIN, context->pack->credits) + 1;
    return centred(canvas, y, INK_DIM,
                   query_line("The end, after %s. The mill is still there.",
                              query_rough(query_first_tick(context->sim, ending)).text));
}

struct page {
    const struct view_context *context;
    int thing;
};

static int draw_page(const void *data, const struct canvas *canvas, int y)
{
    const struct page *page = data;
    switch (page->context->pack->things[page->thing].kind) {
    case PACK_LAYER:
        return draw_reset(page->context, canvas, y, page->thing);
    case PACK_PORT:
        return draw_win(page->context, canvas, y, page->thing);
    default:
        return draw_ending(page->context, canvas, y, page->thing);
    }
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

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct event_card *event_card = state;
    const bool is_port = context->pack->things[event_card->thing].kind == PACK_PORT;
    const bool has_machine = picture_scene_of(context->pack, PACK_NONE) != PACK_NONE;
    const int shown = is_port && has_machine ? PACK_NONE : event_card->thing;
    const int top = canvas->height > 22 ? (canvas->height - 20) / 3 : 0;
    const int width = canvas->width < WORDS_WIDTH ? canvas->width : WORDS_WIDTH;
    const int x = (canvas->width - width) / 2;
    const int rows = picture_place(&event_card->picture, context, shown, x, top, width,
                                   canvas->height - top - WORDS_ROWS_MIN - 1);
    const int y = top + rows + (rows > 0);
    const struct canvas words = canvas_part(canvas, x, y, width, canvas->height - y);
    roll(event_card, context);
    widget_page(&event_card->scroll, &words, draw_page, &(struct page){context, event_card->thing});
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
