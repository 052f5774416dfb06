#include "ui/screen/minimal_screen.h"

#include "describe/words.h"
#include "query/goal.h"
#include "query/resources.h"
#include "ui/screen/bars/foot.h"
#include "ui/screen/bars/key_line.h"
#include "ui/screen/bars/status.h"
#include "ui/screen/screen_state.h"

enum {
    MINIMAL_SCREEN_WIDTH = 64, /* of a paragraph */
    MINIMAL_SCREEN_BAR_WIDTH = 47,
    MINIMAL_SCREEN_GOAL_WIDTH = 30, /* the least that is worth showing */
};

static struct canvas minimal_screen_column(const struct canvas *canvas, int width)
{
    return widget_inset(canvas, widget_max((canvas->width - width) / 2, 1));
}

void minimal_screen_waiting(const struct view_context *context, const struct canvas *canvas)
{
    const struct screen_frame *frame = context->frame;
    const struct canvas column = minimal_screen_column(canvas, MINIMAL_SCREEN_BAR_WIDTH);
    const int y = (canvas->height - 1) / 2;
    struct text words = {0};
    if (!frame->catching_up || frame->catch_up_ms <= 0)
        return;
    text_printf(&words, "Catching up on %s", duration_rough(frame->catch_up_ms).text);
    widget_wrap_centred(&column, y - 2, INK_TITLE, text_string(&words));
    widget_bar(&column, 0, y, column.width, INK_WATER,
               (double)frame->caught_up_ms / (double)frame->catch_up_ms);
    text_clear(&words);
    text_printf(&words, "%s quits, and loses nothing.",
                action_key(context->keys, ACTION_QUIT).text);
    widget_wrap_centred(&column, y + 2, INK_DIM, text_string(&words));
    text_free(&words);
}

static const char *minimal_screen_opening_line(const struct view_context *context)
{
    const struct query_things *story = &context->screen->story;
    if (story->count > 0 && (query_first_tick(context->sim, story->items[story->count - 1]) > 0 ||
                             context->pack->text[0] == '\0'))
        return query_text(context->sim, story->items[story->count - 1]);
    return context->pack->text[0] != '\0' ? context->pack->text : context->pack->title;
}

/* The handle goes round as it is turned. */
static void minimal_screen_crank(const struct view_context *context, const struct canvas *canvas,
                                 int y)
{
    const int64_t cranks = query_count(context->sim, context->pack->first[PACK_CRANK]);
    const struct input_name key = action_key(context->keys, ACTION_CRANK);
    const int width = canvas_columns(key.text) + 11;
    const struct canvas button = canvas_part(canvas, (canvas->width - width) / 2, y, width, 1);
    int x = canvas_printf(&button, 0, 0, INK_STONE, "(%c)  ", "|/-\\"[cranks % 4]);
    x = canvas_text(&button, x, 0, INK_KEY, key.text);
    canvas_text(&button, x, 0, INK_PLAIN, " crank");
    view_button(context, &button, ACTION_CRANK);
}

void minimal_screen_opening(const struct view_context *context, const struct canvas *canvas)
{
    struct header *header = &context->screen->header;
    const struct canvas column = minimal_screen_column(canvas, MINIMAL_SCREEN_WIDTH);
    const struct canvas above = canvas_part(canvas, 0, 0, canvas->width, canvas->height - 1);
    const struct canvas last = widget_below(canvas, canvas->height - 1);
    const char *line = minimal_screen_opening_line(context);
    const int rows = widget_wrap_rows(line, column.width);
    const int y = widget_max((canvas->height - rows - 3) / 2, 1);
    minimal_screen_crank(context, canvas, widget_wrap_centred(&column, y, INK_STORY, line) + 1);
    if (query_count(context->sim, context->pack->first[PACK_CRANK]) > 0) {
        header_plan(header, context, canvas->width, 1);
        header_draw(header, context, canvas);
    }
    if (context->frame->banner != NULL)
        canvas_fit(canvas, 1, 1, canvas->width - 2, INK_BAD, context->frame->banner);
    foot_message(context, &above);
    key_line_draw(context, &last);
}

/* After the goods: whatever most needs saying. */
static void minimal_screen_ticker_rest(const struct view_context *context,
                                       const struct canvas *rest, bool with_goal)
{
    const char *attention = describe_attention_words(
        context->sim,
        query_attention(context->sim) & ~(unsigned)(QUERY_ATTEND_PAUSED | QUERY_ATTEND_UPGRADE));
    const int kept = status_least_width(context);
    const struct canvas words = canvas_part(rest, 0, 0, widget_max(rest->width - kept, 0), 1);
    const struct canvas status = canvas_part(rest, words.width, 0, rest->width - words.width, 1);
    if (*attention != '\0' && words.width > canvas_columns(attention)) {
        canvas_text(&words, 1, 0, INK_NEW, attention);
    } else if (with_goal && words.width >= MINIMAL_SCREEN_GOAL_WIDTH) {
        foot_goal(context, &words);
    } else {
        status_draw(context, rest);
        return;
    }
    if (kept > 0)
        status_draw(context, &status);
}

void minimal_screen_ticker(const struct view_context *context, const struct canvas *canvas)
{
    struct header *header = &context->screen->header;
    const char *banner = context->frame->banner;
    int y = canvas->height > 1 || banner == NULL ? 1 : 0;
    if (y == 1) {
        header_plan(header, context, canvas->width - status_least_width(context),
                    widget_max(canvas->height / 2, 1));
        header_draw(header, context, canvas);
        y = header->rows;
        const int x = widget_max(header->end_x, 0);
        const struct canvas rest =
            canvas_part(canvas, x, y - 1, widget_max(canvas->width - x, 0), 1);
        minimal_screen_ticker_rest(context, &rest, canvas->height == 1);
    }
    if (banner != NULL)
        canvas_fit(canvas, 0, y++, canvas->width, INK_BAD | INK_REVERSE, banner);
    const struct canvas goal = widget_below(canvas, y);
    const struct canvas queue = widget_below(canvas, y + 1);
    const struct canvas story = widget_below(canvas, y + 2);
    foot_goal(context, &goal);
    foot_queue(context, &queue);
    foot_story(context, &story);
}
