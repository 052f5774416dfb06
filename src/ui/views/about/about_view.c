/* The page of about.h, and what the keys do with a thing there or in a list. */
#include "describe/words.h"
#include "query/gate.h"
#include "query/ports.h"
#include "query/shop.h"
#include "ui/views/about/about.h"
#include "ui/views/ports/route.h"
#include "ui/views/views.h"
#include "ui/widget/picture.h"
#include "ui/widget/shop_item.h"
#include "ui/widget/widget.h"

enum {
    TEXT_WIDTH_MIN = 42,
};

/* Whether a term of an ending's `unless` holds in the copy, and not yet in the game. */
static bool is_ruled_out(const struct sim *sim, const struct sim *copy, int ending)
{
    const struct pack_cond needs = query_pack(sim)->things[ending].needs;
    for (int i = 0; i < needs.count; i++) {
        const struct pack_cond term = {&needs.terms[i], 1};
        if (needs.terms[i].below && query_holds(sim, term) && !query_holds(copy, term))
            return true;
    }
    return false;
}

static struct query_line notch_warning(const struct view_context *context, int notch)
{
    const struct sim *sim = context->sim;
    struct query_line ports = {0};
    struct query_line line = {0};
    PACK_EACH (context->pack, PACK_PORT, port) {
        struct query_port facts;
        query_port(sim, port, &facts);
        if (query_seen(sim, port) && !facts.silent &&
            query_notch_pitch(sim, notch, port) == QUERY_SILENT)
            query_line_join(&ports, ", ", query_title(sim, port));
    }
    if (ports.text[0] != '\0')
        line = query_line("It silences %s.\n", ports.text);
    query_trial_begin(context->trial, sim);
    (void)query_trial_do(context->trial, query_line("turn %s", query_id(sim, notch)).text, NULL);
    PACK_EACH (context->pack, PACK_ENDING, ending)
        if (query_seen(sim, ending) && query_count(sim, ending) == 0 &&
            is_ruled_out(sim, query_trial_sim(context->trial), ending))
            query_line_add(&line, "It rules out the ending \"%s\".\n", query_title(sim, ending));
    return line;
}

static struct query_line trade_question(const struct view_context *context, int thing, int layer)
{
    struct query_reset reset;
    query_reset(context->sim, layer, &reset);
    struct query_line line = query_line("%s: begin a new run?\n", query_title(context->sim, thing));
    if (context->pack->things[thing].kind == PACK_ENDING)
        line = query_line("%s: end the story so?\nPlay goes on afterwards, in a new run.\n",
                          query_title(context->sim, thing));
    if (context->pack->things[thing].kind == PACK_NOTCH)
        query_line_add(&line, "%s", notch_warning(context, thing).text);
    if (reset.gives != PACK_NONE) {
        query_line_add(&line, "You gain %s %s", view_held(context, reset.gain).text,
                       query_title(context->sim, reset.gives));
        query_line_join(&line, ": ",
                        query_reset_worth_words(context->sim, layer, context->notation).text);
        query_line_add(&line, ".\n");
    }
    query_line_add(&line, "You lose %s.",
                   query_lost_words(context->sim, layer, context->notation).text);
    return line;
}

static struct query_line command_for(const struct view_context *context, int thing)
{
    const struct pack_thing *it = &context->pack->things[thing];
    switch (it->kind) {
    case PACK_LAYER:
        return query_line("reset %s", it->id);
    case PACK_CHOICE:
        return query_line("choose %s", it->id);
    case PACK_NOTCH:
        return query_line("turn %s", it->id);
    case PACK_PORT:
        return query_line("%s %s", query_voyage(context->sim).port == thing ? "go" : "sail",
                          it->id);
    default:
        return query_line("buy %s", it->id);
    }
}

static bool is_replay(const struct view_context *context, int thing)
{
    return context->pack->things[thing].kind == PACK_ENDING && query_count(context->sim, thing) > 0;
}

/* The layer that only a notch sets off is there to be read. */
static bool is_inert(const struct view_context *context, int thing)
{
    const struct pack_thing *it = &context->pack->things[thing];
    if (it->kind == PACK_LAYER)
        return !it->layer.by_hand;
    return (it->kind == PACK_UPGRADE || it->kind == PACK_NOTCH) &&
           query_count(context->sim, thing) > 0;
}

static void take(const struct view_context *context, int thing)
{
    const struct pack_thing *it = &context->pack->things[thing];
    const struct query_line command = command_for(context, thing);
    const int layer = it->kind == PACK_LAYER ? thing : it->resets;
    if (is_replay(context, thing))
        event_card_open(context, thing);
    else if (it->kind == PACK_ENDING &&
             query_blocker_words(context->sim, thing, context->notation).text[0] != '\0')
        view_say(context, INK_WARN, "%s: %s.", it->title,
                 query_blocker_words(context->sim, thing, context->notation).text);
    else if (layer != PACK_NONE && query_allows(context->sim, command.text, NULL))
        view_confirm(context, trade_question(context, thing, layer).text, "%s", command.text);
    else if (!shop_item_say_locked(context, thing))
        view_command(context, "%s", command.text);
}

static void enqueue(const struct view_context *context, int thing)
{
    const struct pack_thing *it = &context->pack->things[thing];
    if (it->kind != PACK_LAYER || it->layer.gives == PACK_NONE) {
        view_command(context, "queue %s", command_for(context, thing).text);
        return;
    }
    struct query_reset reset;
    query_reset(context->sim, thing, &reset);
    const struct num more = num_add(reset.gain, NUM_ONE);
    view_ask(context, "Reset at a gain of", query_line("queue reset %s ", it->id).text,
             num_format_plain(num_floor(num_less(more, reset.earned) ? reset.earned : more)).text);
}

static bool takes_orders(const struct view_context *context, int thing)
{
    return context->pack->things[thing].kind == PACK_LAYER &&
           query_has(context->sim, PACK_FEATURE_AUTO_RESET) &&
           context->pack->things[thing].layer.gives != PACK_NONE;
}

static bool takes_queue(const struct view_context *context, int thing)
{
    const enum pack_kind kind = context->pack->things[thing].kind;
    return query_has(context->sim, PACK_FEATURE_QUEUE) && kind != PACK_CHOICE &&
           kind != PACK_PORT && !is_replay(context, thing);
}

bool about_act(const struct view_context *context, enum action action, int thing)
{
    if (action == ACTION_EXPLAIN) {
        about_open(context, thing);
        return true;
    }
    if (thing == PACK_NONE || is_inert(context, thing))
        return false;
    if (action == ACTION_SELECT)
        take(context, thing);
    else if (action == ACTION_QUEUE && takes_queue(context, thing))
        enqueue(context, thing);
    else if (action == ACTION_ORDER && takes_orders(context, thing))
        shop_item_offer_orders(context, thing);
    else
        return false;
    return true;
}

static const char *verb_for(const struct view_context *context, int thing)
{
    switch (context->pack->things[thing].kind) {
    case PACK_LAYER:
        return "reset";
    case PACK_CHOICE:
        return "choose";
    case PACK_NOTCH:
        return "turn";
    case PACK_PORT:
        if (query_voyage(context->sim).port == thing)
            return "go there";
        return query_count(context->sim, thing) > 0 ? "sail again, for a better time" : "sail";
    case PACK_ENDING:
        return is_replay(context, thing) ? "see it again" : "end it so";
    default:
        return "buy";
    }
}

void about_hints(const struct view_context *context, struct view_hints *hints, int thing)
{
    if (thing == PACK_NONE || is_inert(context, thing))
        return;
    view_hint(hints, ACTION_SELECT, verb_for(context, thing));
    if (takes_queue(context, thing))
        view_hint(hints, ACTION_QUEUE, "queue");
    if (takes_orders(context, thing))
        view_hint(hints, ACTION_ORDER, "order");
}

struct about {
    int thing;
    struct widget_scroll scroll;
    struct picture picture;
    struct query_wait wait;
};

struct page {
    const struct view_context *context;
    int thing;
    struct query_wait *wait;
};

void about_open(const struct view_context *context, int thing)
{
    struct about *about = view_open(context, &about_view);
    *about = (struct about){.thing = thing};
}

static int draw_page(const void *data, const struct canvas *canvas, int y)
{
    const struct page *page = data;
    return about_draw(page->context, canvas, y, page->thing, page->wait);
}

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct about *about = state;
    const int scene = picture_scene_of(context->pack, about->thing);
    int width = scene == PACK_NONE ? 0 : context->pack->things[scene].picture.width;
    width = widget_min(width, widget_min(canvas->width / 2, canvas->width - TEXT_WIDTH_MIN));
    width = canvas->width < VIEW_NARROW ? 0 : width;
    const int text_x = width > 0 ? width + 3 : 1;
    const struct canvas text =
        canvas_part(canvas, text_x, 0, canvas->width - text_x, canvas->height);
    picture_place(&about->picture, context, about->thing, 1, 0, width, canvas->height);
    widget_page(&about->scroll, &text, draw_page,
                &(struct page){context, about->thing, &about->wait});
}

static void animate(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct about *about = state;
    picture_animate(&about->picture, context, canvas);
}

static bool is_place(const struct about *about, const struct view_context *context)
{
    return about->thing == PACK_NONE || context->pack->things[about->thing].kind == PACK_PORT;
}

static bool has_factors(const struct about *about, const struct view_context *context)
{
    return !is_place(about, context) && context->pack->things[about->thing].kind == PACK_LAYER &&
           context->pack->things[about->thing].layer.gives != PACK_NONE;
}

static bool act(void *state, const struct view_context *context, enum action action)
{
    struct about *about = state;
    if (action == ACTION_ROUTE && is_place(about, context))
        route_open(context, about->thing);
    else if (action == ACTION_EXPLAIN && has_factors(about, context))
        view_explain(context, about->thing);
    else if (action == ACTION_EXPLAIN)
        view_close(context);
    else
        return widget_scroll_act(&about->scroll, action) ||
               about_act(context, action, about->thing);
    return true;
}

static void hints(const void *state, const struct view_context *context, struct view_hints *out)
{
    const struct about *about = state;
    about_hints(context, out, about->thing);
    if (is_place(about, context) && query_ships(context->sim) > 0)
        view_hint(out, ACTION_ROUTE, "ships");
    if (has_factors(about, context))
        view_hint(out, ACTION_EXPLAIN, "factors");
}

static void done(void *state, const struct view_context *context, const struct sim_outcome *outcome)
{
    (void)state;
    if (outcome->verb == SIM_SAIL || outcome->verb == SIM_GO)
        (void)view_open(context, &mill_view);
}

const struct view about_view = {
    .name = "about",
    .title = "About",
    .help = "All that is known of one thing, and what taking it would gain and lose.",
    .state_bytes = sizeof(struct about),
    .page = true,
    .tall = true,
    .draw = draw,
    .animate = animate,
    .act = act,
    .hints = hints,
    .done = done,
};
