/* The legs of the itinerary, each with its forecast. */
#include "describe/ports/itinerary.h"
#include "predict/forecast.h"
#include "query/world/ports.h"
#include "ui/screen/drafting.h"
#include "ui/screen/screen_state.h"
#include "ui/views/about/about.h"
#include "ui/views/ports/itinerary.h"
#include "ui/views/ports/sea_chart.h"
#include "ui/views/views.h"
#include "ui/widget/picture.h"
#include "ui/widget/rows.h"

enum {
    /* Only a command can change the forecast, so this is for those from another terminal. */
    KEEP_TICKS = 120 * SIM_TICKS_PER_S,
    WORDS_WIDTH_MIN = 56, /* beside the chart */
    WORDS_WIDTH_MAX = 84,
};

/* The list is keyed by position. */
struct itinerary_page {
    struct list list;
    struct chart chart;
    struct picture picture;
    struct predict_itinerary forecast;
    bool current;
    struct sim_itinerary basis; /* that the forecast is of */
    uint64_t changes;
    int64_t made_tick;
    int moved_to; /* the position to select when a move is done */
};

static bool shown(const struct view_context *context)
{
    return query_itinerary_open(context->sim);
}

static bool has_same_legs(const struct sim_itinerary *a, const struct sim_itinerary *b)
{
    return a->count == b->count &&
           memcmp(a->legs, b->legs, (size_t)a->count * sizeof *a->legs) == 0;
}

/* A menu names a leg by its number, which changes when one sails. */
static void watch(void *state, const struct view_context *context)
{
    struct itinerary_page *page = state;
    if (has_same_legs(&page->basis, query_itinerary(context->sim)))
        return;
    page->basis = *query_itinerary(context->sim);
    page->current = false;
    if (screen_view(context->screen) == &itinerary_view)
        context->screen->dialog.open = false;
}

static void enter(void *state, const struct view_context *context)
{
    (void)context;
    ((struct itinerary_page *)state)->current = false;
}

static void fill(struct itinerary_page *page, const struct sim *sim)
{
    list_begin(&page->list);
    for (int i = 0; i < query_itinerary(sim)->count; i++)
        list_add(&page->list, i);
    list_end(&page->list);
}

/* One that has not been started is forecast from now, so its times move with the clock. */
static void refresh(struct itinerary_page *page, const struct view_context *context)
{
    const struct sim *sim = context->sim;
    const bool old = page->forecast.whole && !context->frame->resting &&
                     query_tick(sim) - page->made_tick >= KEEP_TICKS &&
                     (page->changes != query_changes(sim) || !query_itinerary(sim)->running);
    if (!page->current || old) {
        predict_itinerary_begin(&page->forecast, sim);
        page->current = true;
        page->changes = query_changes(sim);
        page->made_tick = query_tick(sim);
    }
    predict_itinerary_continue(&page->forecast, QUERY_SCREEN_WORK);
    if (!page->forecast.whole)
        view_redraw_at_ms(context, context->frame->now_ms);
    fill(page, sim);
}

static void draw_row(void *state, const struct view_context *context, const struct canvas *row,
                     struct list_row item, bool selected)
{
    const struct itinerary_page *page = state;
    const struct sim_leg *leg = &query_itinerary(context->sim)->legs[item.key];
    enum tone tone = TONE_PLAIN;
    const struct query_line fate = describe_leg_fate(&page->forecast, item.key, &tone);
    const int end_x = canvas_right(row, row->width - 1, 0, rows_ink(tone), fate.text);
    canvas_fit(row, 0, 0, end_x - 1, INK_PLAIN | (selected ? INK_REVERSE : 0),
               query_line("%d %s", item.key + 1, describe_leg_words(context->sim, leg).text).text);
}

/* Returns the row after it. */
static int draw_head(const struct itinerary_page *page, const struct view_context *context,
                     const struct canvas *canvas)
{
    const struct sim_itinerary *itinerary = query_itinerary(context->sim);
    const int end_x =
        !itinerary->running && itinerary->count == 0
            ? canvas->width
            : canvas_right(canvas, canvas->width, 0, INK_KEY,
                           query_line("[%s %s]", action_key(context->keys, ACTION_COMMIT).text,
                                      itinerary->running ? "stop" : "start")
                               .text);
    const struct canvas button = canvas_part(canvas, end_x, 0, canvas->width - end_x, 1);
    view_button(context, &button, ACTION_COMMIT);
    canvas_fit(canvas, 0, 0, end_x - 1, itinerary->running ? INK_GOOD : INK_TITLE,
               describe_itinerary_state(context->sim, &page->forecast).text);
    if (itinerary->now.port == PACK_NONE)
        return 1;
    canvas_fit(canvas, 1, 1, canvas->width - 1, INK_NEW,
               query_line("@ %s", describe_leg_words(context->sim, &itinerary->now).text).text);
    return 2;
}

/* What room is left from row `y` goes to the port: its description, and then its picture. */
static void draw_port(struct itinerary_page *page, const struct view_context *context,
                      const struct canvas *canvas, int y, int port)
{
    const struct canvas pane = widget_inset(canvas, 1);
    const struct canvas nowhere = canvas_part(&pane, 0, 0, pane.width, 0);
    const bool brief = about_draw(context, &nowhere, y, port, false) > pane.height;
    if (about_draw(context, &nowhere, y, port, brief) <= pane.height)
        y = about_draw(context, &pane, y, port, brief) + 1;
    picture_place(&page->picture, context, port, 0, y, canvas->width, canvas->height - y);
    page->picture.y = canvas->height - page->picture.height;
}

static void draw_legs(struct itinerary_page *page, const struct view_context *context,
                      const struct canvas *canvas)
{
    const struct canvas inside = widget_inset(canvas, 1);
    const int top = draw_head(page, context, &inside);
    if (page->list.count == 0) {
        widget_wrapf(&inside, top + 1, INK_DIM, "Key %s adds a leg. %s",
                     action_key(context->keys, ACTION_NEW).text, itinerary_view.help);
        return;
    }
    const int height = widget_clamp(page->list.count, 1, (canvas->height - top) * 3 / 5);
    const struct canvas list = canvas_part(canvas, 0, top, canvas->width, height);
    const struct canvas pane = widget_below(&inside, top + height + 1);
    const struct describe_context words = view_describe(context);
    const int position = list_selected(&page->list);
    struct rows rows = {0};
    list_draw(&page->list, context, &list, draw_row, page);
    widget_rule(canvas, top + height,
                query_title(context->sim, query_itinerary(context->sim)->legs[position].port));
    describe_leg(&words, &page->forecast, position, &rows);
    rows_fit(&rows, ROWS_COLUMNS, &pane);
    const struct canvas nowhere = canvas_part(&pane, 0, 0, pane.width, 0);
    draw_port(page, context, canvas, rows_draw(&rows, ROWS_COLUMNS, &nowhere, top + height + 2),
              page->chart.place);
    rows_free(&rows);
}

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct itinerary_page *page = state;
    refresh(page, context);
    const int room =
        canvas->width - 1 - widget_clamp(canvas->width * 2 / 5, WORDS_WIDTH_MIN, WORDS_WIDTH_MAX);
    const int width = chart_fills(context->pack, room, canvas->height) ? room : 0;
    const int x = width + (width > 0);
    const struct canvas words = canvas_part(canvas, x, 0, canvas->width - x, canvas->height);
    const struct sim_leg *legs = query_itinerary(context->sim)->legs;
    chart_place(&page->chart,
                page->list.count > 0 ? legs[list_selected(&page->list)].port : PACK_NONE, 0, 0,
                width, canvas->height);
    page->chart.legs = true;
    if (width > 0)
        widget_divider(canvas, width);
    page->picture = (struct picture){0};
    draw_legs(page, context, &words);
    page->picture.x = x;
}

static void animate(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct itinerary_page *page = state;
    chart_animate(&page->chart, context, canvas);
    picture_animate(&page->picture, context, canvas);
}

static bool act_on_leg(struct itinerary_page *page, const struct view_context *context,
                       enum action action, int position)
{
    const int other = position + (action == ACTION_RAISE ? -1 : 1);
    if (action == ACTION_ROUTE) {
        itinerary_menu_of_ships(context, position);
    } else if (action == ACTION_TOGGLE) {
        itinerary_menu_of_choices(context, position);
    } else if (action == ACTION_DRAFT_FOR) {
        drafting_offer(context, query_itinerary(context->sim)->legs[position].port);
    } else if (action == ACTION_REMOVE) {
        view_command(context, "itinerary drop %d", position + 1);
    } else if ((action == ACTION_RAISE || action == ACTION_LOWER) && other >= 0 &&
               other < page->list.count) {
        page->moved_to = other;
        view_command(context, "itinerary move %d %d", position + 1, other + 1);
    } else {
        return list_act(&page->list, action);
    }
    return true;
}

static bool act(void *state, const struct view_context *context, enum action action)
{
    struct itinerary_page *page = state;
    fill(page, context->sim);
    if (action == ACTION_NEW || action == ACTION_QUEUE)
        itinerary_menu_of_ports(context);
    else if (action == ACTION_COMMIT)
        view_command(context, "itinerary %s",
                     query_itinerary(context->sim)->running ? "stop" : "start");
    else if (action == ACTION_PLAN)
        view_close(context);
    else
        return page->list.count > 0 &&
               act_on_leg(page, context, action, list_selected(&page->list));
    return true;
}

static void done(void *state, const struct view_context *context, const struct sim_outcome *outcome)
{
    struct itinerary_page *page = state;
    page->current = page->current && outcome->verb == SIM_CRANK;
    fill(page, context->sim);
    if (outcome->verb == SIM_ITINERARY_ADD)
        list_select(&page->list, page->list.count - 1);
    if (outcome->verb == SIM_ITINERARY_MOVE)
        list_select(&page->list, page->moved_to);
}

static void hints(const void *state, const struct view_context *context, struct view_hints *out)
{
    (void)state;
    const struct sim_itinerary *itinerary = query_itinerary(context->sim);
    view_hint(out, ACTION_NEW, "add");
    if (itinerary->running || itinerary->count > 0)
        view_hint(out, ACTION_COMMIT, itinerary->running ? "stop" : "start");
    if (itinerary->count == 0)
        return;
    view_hint(out, ACTION_ROUTE, "ships");
    view_hint(out, ACTION_TOGGLE, "choices");
    view_hint(out, ACTION_DRAFT_FOR, "draft");
    view_hint(out, ACTION_REMOVE, "drop");
    view_hint(out, ACTION_RAISE, "earlier");
    view_hint(out, ACTION_LOWER, "later");
}

static void release(void *state)
{
    struct itinerary_page *page = state;
    list_free(&page->list);
    chart_free(&page->chart);
    predict_itinerary_free(&page->forecast);
}

const struct view itinerary_view = {
    .name = "itinerary",
    .title = "Itinerary",
    .help = "Once started, an itinerary sails to port after port, also while the game is closed. "
            "Each leg has the layout and the table drafted for its port, and its own ships and "
            "choices. A leg that is lost or locked holds up no other, and the ships go back to "
            "their routes after each.",
    .state_bytes = sizeof(struct itinerary_page),
    .page = true,
    .tall = true,
    .shown = shown,
    .watch = watch,
    .enter = enter,
    .draw = draw,
    .animate = animate,
    .act = act,
    .hints = hints,
    .done = done,
    .release = release,
};
