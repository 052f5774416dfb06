#include "ui/screen/bars/foot.h"

#include <string.h>

#include "describe/mill.h"
#include "describe/orders.h"
#include "describe/words.h"
#include "ui/screen/screen_state.h"
#include "ui/widget/rows.h"

#define FOOT_DOOM "will fall short"

enum {
    FOOT_NEWS_TICKS = 15 * SIM_TICKS_PER_S,
    FOOT_FRESH_TICKS = 30 * SIM_TICKS_PER_S,
    FOOT_GOAL_X = 7,      /* after " Next: " */
    FOOT_ROOMY_ROWS = 14, /* under the goods, from which messages have a row of their own */
};

/* What has just come, or NULL. */
static const struct pack_thing *foot_fresh_news(const struct view_context *context)
{
    const struct screen *screen = context->screen;
    if (screen->news == PACK_NONE || query_tick(context->sim) - screen->news_tick > FOOT_NEWS_TICKS)
        return NULL;
    return &context->pack->things[screen->news];
}

void foot_news(const struct view_context *context, const struct canvas *rule)
{
    const struct pack_thing *news = foot_fresh_news(context);
    if (news == NULL)
        return;
    const struct canvas row = widget_inset(rule, 2);
    const struct query_line title =
        query_line(" %s: %s ", news->kind == PACK_ACHIEVEMENT ? "Achievement" : "New",
                   query_title(context->sim, context->screen->news));
    canvas_fit(&row, 0, 0, row.width, INK_NEW, title.text);
}

static const char *foot_beat(const struct view_context *context, int index)
{
    return query_text(context->sim, context->screen->story.items[index]);
}

void foot_story(const struct view_context *context, const struct canvas *canvas)
{
    const struct query_things *story = &context->screen->story;
    const struct canvas page = widget_inset(canvas, 1);
    if (story->count == 0)
        return;
    int first = story->count - 1;
    int rows = widget_wrap_rows(foot_beat(context, first), page.width);
    while (first > 0) {
        rows += widget_wrap_rows(foot_beat(context, first - 1), page.width);
        if (rows > page.height)
            break;
        first--;
    }
    for (int i = first, y = 0; i < story->count; i++) {
        const int64_t age_ticks =
            query_tick(context->sim) - query_first_tick(context->sim, story->items[i]);
        const bool fresh = i == story->count - 1 || age_ticks < FOOT_FRESH_TICKS;
        y = widget_wrap_cut(&page, y, fresh ? INK_STORY : INK_DIM, foot_beat(context, i));
    }
}

/* The goal's words come first, and then as much of its progress and time as there is room for. */
void foot_goal(const struct view_context *context, const struct canvas *row)
{
    struct query_goal goal;
    query_goal(context->sim, &goal);
    const struct query_line words = describe_goal_words(context->sim, &goal, context->notation);
    const struct describe_context wording = view_describe(context);
    const struct predict_voyage_forecast voyage = describe_outlook_here(&wording).forecast;
    const struct describe_goal_way way = describe_goal_way(&wording, &goal);
    const struct predict_time time = way.time;
    const int x = canvas_text(row, 1, 0, INK_GOAL | INK_BOLD, "Next: ");
    const struct canvas line = canvas_part(row, x, 0, widget_max(row->width - x - 1, 0), 1);
    const int spare = line.width - canvas_columns(words.text);
    const bool timed = time.tick != SIM_NEVER && time.tick > query_tick(context->sim);
    const int time_width = timed ? 8 : 0;
    widget_wrap_cut(&line, 0, INK_GOAL, words.text);
    if (voyage.fate == QUERY_FATE_LOST) {
        if (spare > canvas_columns(FOOT_DOOM))
            canvas_right(&line, line.width, 0, INK_WARN | INK_BOLD, FOOT_DOOM);
        return;
    }
    if (timed && spare > time_width)
        canvas_right(&line, line.width, 0, INK_PLAIN, describe_time_words(context->sim, time).text);
    const int bar_width = widget_min(spare - time_width - 2, 17);
    if (way.share > 0 && way.share < 1 && bar_width >= 4) {
        const int width = bar_width >= 12 ? bar_width : 4;
        widget_bar(&line, line.width - time_width - width, 0, width, INK_GOAL, way.share);
    }
}

void foot_hint(const struct view_context *context, const struct canvas *canvas)
{
    struct query_goal goal;
    const struct canvas line = canvas_part(
        canvas, FOOT_GOAL_X, 0, widget_max(canvas->width - FOOT_GOAL_X - 1, 0), canvas->height);
    query_goal(context->sim, &goal);
    const struct describe_context wording = view_describe(context);
    const struct query_line causes = describe_outlook_here(&wording).causes;
    const int y = causes.text[0] == '\0' ? 0 : widget_wrap_cut(&line, 0, INK_WARN, causes.text);
    if (y < line.height)
        widget_wrap_cut(&line, y, INK_DIM, goal.hint);
}

/* Pressing the queue key again and again leaves single purchases of one thing. This gives the entry
 * at `position` with those after it counted in, and sets `next` to the position after them. */
static struct query_entry foot_entry(const struct sim *sim, int position, int *next)
{
    struct query_entry entry = query_entry(sim, position);
    const bool single = entry.thing != PACK_NONE && entry.count == 1 && num_is_zero(entry.gain);
    for (*next = position + 1;
         single && *next < query_queue_length(sim) &&
         strcmp(query_entry(sim, *next).command.text, entry.command.text) == 0;
         ++*next)
        entry.count++;
    return entry;
}

void foot_queue(const struct view_context *context, const struct canvas *row)
{
    const struct describe_context describing = view_describe(context);
    const int length = query_queue_length(context->sim);
    int x = length == 0 ? 0 : canvas_text(row, 1, 0, INK_TITLE, "Queue: ");
    for (int i = 0, next = 0; i < length; i = next) {
        const struct query_entry entry = foot_entry(context->sim, i, &next);
        const struct query_line words =
            describe_entry_words(context->sim, &entry, context->notation);
        enum tone tone;
        const struct query_line when = describe_entry_time(&describing, i, &tone);
        const int room = row->width - x - canvas_columns(when.text) - (next < length ? 12 : 2);
        if (i > 0 && canvas_columns(words.text) > room) {
            canvas_printf(row, x, 0, INK_DIM, "%d more", length - i);
            return;
        }
        x = canvas_fit(row, x, 0, room, INK_PLAIN, words.text);
        x = canvas_text(row, x + 1, 0, rows_ink(tone), when.text);
        x = canvas_text(row, x, 0, INK_DIM, next < length ? ", " : "");
    }
}

/* What there is to say, or "". The last reply may lie over other lines; the rest need `own_row`. */
static const char *foot_words(const struct view_context *context, bool own_row, unsigned *ink)
{
    const struct screen *screen = context->screen;
    const struct pack_thing *news = foot_fresh_news(context);
    *ink = screen->message_ink;
    if (screen->message.length_bytes > 0 && context->frame->now_ms < screen->message_until_ms) {
        view_redraw_at_ms(context, screen->message_until_ms);
        return text_string(&screen->message);
    }
    *ink = query_paused(context->sim) ? INK_WARN : INK_GRAIN;
    if (own_row && query_paused(context->sim))
        return "Paused. Type :resume to go on.";
    if (own_row && news != NULL && news->kind != PACK_GENERATOR &&
        widget_wrap_rows(query_text(context->sim, screen->news), screen->width - 2) == 1)
        return query_text(context->sim, screen->news);
    return "";
}

bool foot_has_message(const struct view_context *context)
{
    unsigned ink = INK_PLAIN;
    return foot_words(context, true, &ink)[0] != '\0';
}

int foot_message(const struct view_context *context, const struct canvas *canvas)
{
    const enum screen_shape shape = context->screen->shape;
    const bool own_row =
        canvas->height >= FOOT_ROOMY_ROWS && (shape == SCREEN_FRAMED || shape == SCREEN_OPENING);
    unsigned ink = INK_PLAIN;
    const char *text = foot_words(context, own_row, &ink);
    const int rows = widget_min(widget_wrap_rows(text, canvas->width - 2), canvas->height);
    const struct canvas lines = widget_below(canvas, canvas->height - rows);
    const struct canvas page = widget_inset(&lines, 1);
    canvas_clear(&lines);
    widget_wrap_cut(&page, 0, ink, text);
    return canvas->height - rows;
}
