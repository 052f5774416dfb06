#include "ui/screen/watch.h"

#include "describe/mill.h"
#include "describe/words.h"
#include "describe/world/attention.h"
#include "query/resources.h"
#include "ui/screen/bars/foot.h"
#include "ui/screen/bars/key_line.h"
#include "ui/screen/bars/status.h"
#include "ui/screen/screen_state.h"
#include "ui/views/views.h"
#include "ui/widget/rows.h"

enum {
    WATCH_KEYS_MS = 4000,
    WATCH_LEAST_PICTURE_ROWS = 3,
    WATCH_NUMBER_WIDTH = 6, /* kept for a number, so that its neighbours stand still */
    WATCH_TIME_WIDTH = 8,
    WATCH_GOAL_LEAST_WIDTH = 30,
    WATCH_GOAL_FRAME_WIDTH = 19, /* of "Next:", the time and the spaces */
    WATCH_BAR_WIDTH = 18,
    WATCH_STORY_WIDTH = 64,
    WATCH_STORY_ROWS = 4,
};

void screen_set_watching(struct screen *screen, bool watching)
{
    screen->watch = (struct watch){.on = watching};
    screen->stale = true;
}

bool screen_is_watching(const struct screen *screen)
{
    return screen->watch.on;
}

void watch_input(const struct view_context *context, enum action action, enum input_repeat repeat)
{
    const bool leaves = action == ACTION_BACK || (action == ACTION_WATCH && repeat != INPUT_HELD);
    screen_set_watching(context->screen, !leaves);
}

/* Why the player should come back, or "". */
static const char *watch_call(const struct view_context *context)
{
    const struct screen *screen = context->screen;
    const unsigned calls = describe_attention_calls(context->sim, &QUERY_NO_VISIT,
                                                    context->frame->settings->muted_attention);
    for (int depth = 1; calls == 0 && depth <= screen->depth; depth++) {
        const struct view *page = views_at(screen->stack[depth]);
        if (page == &story_card_view || page == &event_card_view)
            return "a card to read";
    }
    return describe_attention_words(context->sim, calls);
}

/* The figures are drawn from both ends of the row, and each takes its columns out of `rest`. */
static void watch_cut(struct canvas *rest, int left, int right)
{
    *rest = canvas_part(rest, left, 0, widget_max(rest->width - left - right, 0), 1);
}

static int watch_good_width(const struct view_context *context, const struct query_holding *holding,
                            bool with_rate)
{
    const int amount = canvas_columns(view_held(context, holding->amount).text);
    const int rate = canvas_columns(view_rate(context, holding->rate).text);
    return canvas_columns(query_title(context->sim, holding->resource)) + 2 +
           widget_max(amount, WATCH_NUMBER_WIDTH) +
           (with_rate && holding->rises ? widget_max(rate, WATCH_NUMBER_WIDTH) + 4 : 0);
}

static void watch_good(const struct view_context *context, struct canvas *rest,
                       const struct query_holding *holding, bool with_rate)
{
    int x = canvas_text(rest, 1, 0, INK_TITLE, query_title(context->sim, holding->resource));
    canvas_text(rest, x + 1, 0, INK_PLAIN, view_held(context, holding->amount).text);
    x = watch_good_width(context, holding, false) + 1;
    if (with_rate && holding->rises)
        canvas_printf(rest, x, 0, query_paused(context->sim) ? INK_DIM : INK_GOOD, "+%s/s",
                      view_rate(context, holding->rate).text);
    watch_cut(rest, watch_good_width(context, holding, with_rate), 0);
}

/* Its words are left out if they would take more than `room` columns. */
static void watch_mark(struct canvas *rest, const char *call, int room)
{
    if (*call == '\0')
        return;
    const bool worded = canvas_columns(call) + 4 <= room;
    const int x = worded ? canvas_right(rest, rest->width - 1, 0, INK_NEW, call) : rest->width;
    canvas_put(rest, x - 2, 0, INK_GOOD | INK_BOLD, '!');
    watch_cut(rest, 0, rest->width - x + 2 + worded);
}

/* The columns in which the goal's words are whole. */
static int watch_goal_width(const struct view_context *context)
{
    struct query_goal goal;
    query_goal(context->sim, &goal);
    return canvas_columns(describe_goal_words(context->sim, &goal, context->notation).text) +
           WATCH_GOAL_FRAME_WIDTH;
}

/* The time is the figure, so where the words do not fit it is they that are cut. */
static void watch_goal(const struct view_context *context, const struct canvas *rest)
{
    struct query_goal goal;
    query_goal(context->sim, &goal);
    const struct describe_context wording = view_describe(context);
    const struct predict_time time = describe_goal_way(&wording, &goal).time;
    const bool timed = time.tick != SIM_NEVER && time.tick > query_tick(context->sim);
    struct canvas words = *rest;
    /* The first goal is to crank, which cannot be done from here. */
    if (rest->width < WATCH_GOAL_LEAST_WIDTH || context->screen->opening)
        return;
    if (timed && rest->width < watch_goal_width(context)) {
        canvas_right(rest, rest->width - 1, 0, INK_PLAIN,
                     describe_time_words(context->sim, time).text);
        watch_cut(&words, 0, WATCH_TIME_WIDTH);
    }
    foot_goal(context, &words);
}

/* Room goes first to the first resource, then to the mark, the status, the goal and the other
 * resources. */
static void watch_figures(const struct view_context *context, const struct canvas *row)
{
    struct query_holding holdings[HEADER_GOODS_MAX];
    const int count = query_resources(context->sim, 1, holdings, HEADER_GOODS_MAX);
    const char *call = watch_call(context);
    const int least = status_least_width(context) + (*call == '\0' ? 0 : 3);
    struct canvas rest = *row;
    if (count > 0)
        watch_good(context, &rest, &holdings[0],
                   watch_good_width(context, &holdings[0], true) + least <= row->width);
    watch_mark(&rest, call, rest.width - status_brief_width(context) - watch_goal_width(context));
    watch_cut(&rest, 0, status_draw_brief(context, &rest));
    const int goal_width = watch_goal_width(context) + WATCH_BAR_WIDTH;
    for (int i = 1; i < count; i++) {
        if (!holdings[i].rises ||
            watch_good_width(context, &holdings[i], true) + goal_width >= rest.width)
            continue;
        watch_cut(&rest, 1, 0);
        watch_good(context, &rest, &holdings[i], true);
    }
    watch_cut(&rest, 1, widget_max(rest.width - goal_width - 1, 0));
    watch_goal(context, &rest);
}

/* With no picture yet, or in a pack that has none, the story stands in for it. */
static void watch_picture(const struct view_context *context, const struct canvas *canvas,
                          const struct canvas *area)
{
    struct screen *screen = context->screen;
    if (scenery_exists(context) && area->height >= WATCH_LEAST_PICTURE_ROWS) {
        scenery_place(context, area);
        scenery_animate(&screen->scenery, context, canvas);
        return;
    }
    const int width = widget_min(area->width, WATCH_STORY_WIDTH);
    const int rows = widget_min(area->height, WATCH_STORY_ROWS);
    const struct canvas page =
        canvas_part(area, (area->width - width) / 2, (area->height - rows) / 2, width, rows);
    if (screen->story.count == 0)
        widget_wrap_centred(&page, 0, INK_STORY, context->pack->text);
    else if (rows > 0)
        foot_story(context, &page);
}

/* It also has room for the words of a mark. */
static void watch_keys(const struct view_context *context, const struct canvas *area)
{
    struct watch *watch = &context->screen->watch;
    if (!watch->hinted)
        watch->keys_until_ms = context->frame->now_ms + WATCH_KEYS_MS;
    watch->hinted = true;
    if (context->frame->now_ms >= watch->keys_until_ms || area->height == 0)
        return;
    struct view_hints hints = {0};
    struct canvas row = widget_below(area, area->height - 1);
    view_hint(&hints, ACTION_BACK, "back");
    view_hint(&hints, ACTION_QUIT, "quit");
    canvas_clear(&row);
    watch_cut(&row, key_line_draw_hints(context, &row, &hints), 0);
    canvas_fit(&row, 0, 0, row.width, INK_NEW, query_line_capital(watch_call(context)).text);
    view_redraw_at_ms(context, watch->keys_until_ms);
}

void watch_draw(const struct view_context *context, const struct canvas *canvas)
{
    const struct canvas area = canvas_part(canvas, 0, 0, canvas->width, canvas->height - 1);
    const struct canvas figures = widget_below(canvas, area.height);
    watch_picture(context, canvas, &area);
    context->screen->click_areas.count = 0;
    watch_figures(context, &figures);
    watch_keys(context, &area);
    foot_message(context, &area);
    if (context->frame->banner != NULL)
        canvas_fit(canvas, 0, 0, canvas->width, INK_BAD | INK_REVERSE, context->frame->banner);
}
