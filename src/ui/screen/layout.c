#include "ui/screen/layout.h"

#include "query/foreman.h"
#include "ui/screen/bars/foot.h"
#include "ui/screen/bars/key_line.h"
#include "ui/screen/bars/status.h"
#include "ui/screen/bars/tabs.h"
#include "ui/screen/minimal_screen.h"
#include "ui/screen/screen_state.h"

enum {
    LAYOUT_LEAST_WIDTH = 28, /* below either of these, only the ticker is drawn */
    LAYOUT_LEAST_HEIGHT = 7,
    LAYOUT_RULED_HEIGHT = 16,
    LAYOUT_STORY_HEIGHT = 20,
    LAYOUT_BANNER_ROWS = 2,
    LAYOUT_FOOT_WIDTH = 132, /* the longest line of the goal and the story */
};

static struct canvas layout_row(const struct canvas *canvas, int y)
{
    return canvas_part(canvas, 0, y, canvas->width, 1);
}

static struct canvas layout_rest_of_row(const struct canvas *canvas, int x, int y)
{
    return canvas_part(canvas, x, y, widget_max(canvas->width - x, 0), 1);
}

static struct canvas layout_body(const struct screen *screen, const struct canvas *canvas)
{
    const struct screen_rect *body = &screen->body;
    return canvas_part(canvas, body->x, body->y, body->width, body->height);
}

static int layout_banner(const struct view_context *context, const struct canvas *canvas, int y)
{
    const char *banner = context->frame->banner;
    if (banner == NULL)
        return y;
    const int rows = widget_min(widget_wrap_rows(banner, canvas->width - 4),
                                canvas->height >= LAYOUT_RULED_HEIGHT ? LAYOUT_BANNER_ROWS : 1);
    const struct canvas words = canvas_part(canvas, 3, y, canvas->width - 4, rows);
    canvas_fill(canvas, 0, y, canvas->width, rows, INK_BAD | INK_REVERSE, ' ');
    canvas_put(canvas, 1, y, INK_BAD | INK_REVERSE, '!');
    widget_wrap_cut(&words, 0, INK_BAD | INK_REVERSE, banner);
    return y + rows;
}

/* Draws the line under the groups, with the tabs of this one or the title of a page set into it.
 * Returns the column after them. */
static int layout_title(const struct view_context *context, const struct canvas *canvas, int y,
                        bool has_status)
{
    const struct view *view = screen_view(context->screen);
    const int kept = has_status ? status_least_width(context) + 1 : 0;
    const struct canvas tabs =
        canvas_part(canvas, 2, y, widget_max(canvas->width - kept - 3, 0), 1);
    widget_rule(canvas, y, NULL);
    const int end_x = tabs_draw_group(context, &tabs);
    if (end_x > 0)
        return 2 + widget_min(end_x, tabs.width);
    widget_rule(canvas, y, view->page ? view->title : NULL);
    return view->page ? canvas_columns(view->title) + 5 : 1;
}

/* Draws the resources, the tabs and the line under them. The status goes beside the resources if it
 * fits there, or else in that line, or else wherever there is most room. Returns the next row. */
static int layout_top(const struct view_context *context, const struct canvas *canvas)
{
    struct screen *screen = context->screen;
    struct header *header = &screen->header;
    const bool ruled = canvas->height >= LAYOUT_RULED_HEIGHT;
    header_plan(header, context, canvas->width,
                canvas->height < 10 ? 1 : widget_max(canvas->height / 10, 2));
    header_draw(header, context, canvas);
    struct canvas status = layout_rest_of_row(canvas, header->end_x, header->rows - 1);
    const bool cramped = status.width < status_width(context);
    int y = header->rows;
    if (tabs_count(screen) > 1 || (cramped && !ruled)) {
        const int kept =
            ruled || status.width >= status_least_width(context) ? 0 : status_least_width(context);
        const struct canvas tabs = canvas_part(canvas, 0, y, canvas->width - kept, 1);
        const int end_x = tabs_count(screen) > 1 ? tabs_draw_groups(context, &tabs, !ruled) : 0;
        if (cramped && !ruled && canvas->width - widget_min(end_x, tabs.width) > status.width)
            status = layout_rest_of_row(canvas, widget_min(end_x, tabs.width), y);
        y++;
    }
    if (ruled) {
        const int title_width = layout_title(context, canvas, y, cramped);
        if (cramped)
            status = canvas_part(canvas, title_width, y, canvas->width - title_width - 1, 1);
        y++;
    }
    status_draw(context, &status);
    return y;
}

/* Draws everything between the view and the key line, and returns its first row. */
static int layout_bottom(const struct view_context *context, const struct canvas *canvas)
{
    const struct view *view = screen_view(context->screen);
    const int height = canvas->height;
    const bool ruled = height >= LAYOUT_RULED_HEIGHT;
    const bool storied = height >= LAYOUT_STORY_HEIGHT && (!view->tall || height >= 36);
    /* Messages have a row of their own if there is room, and otherwise lie over the goal. */
    int y = height - (ruled ? 3 : 2);
    const bool queues = query_has(context->sim, PACK_FEATURE_QUEUE);
    const bool queued = query_queue_length(context->sim) > 0;
    const bool queue_row = storied ? queues : height >= 13 && !view->tall && queued;
    if (queue_row) {
        const struct canvas queue = layout_row(canvas, y--);
        foot_queue(context, &queue);
    }
    const int width = widget_min(canvas->width, LAYOUT_FOOT_WIDTH);
    const struct canvas goal = canvas_part(canvas, 0, y, width, 1);
    const struct canvas under_goal =
        canvas_part(canvas, 0, y + 1, width, height - y - (foot_has_message(context) ? 3 : 2));
    foot_goal(context, &goal);
    if (ruled && !view->page && !(queue_row && queued))
        foot_hint(context, &under_goal);
    if (storied) {
        const int gap = height >= 28 || !queues ? 1 : 0;
        const int rows = height >= 36 ? 4 : height >= 30 ? 3 : 2;
        y -= rows + gap;
        const struct canvas story = canvas_part(canvas, 0, y, width, rows);
        foot_story(context, &story);
    }
    if (ruled) {
        const struct canvas rule = layout_row(canvas, --y);
        widget_rule(&rule, 0, NULL);
        foot_news(context, &rule);
    }
    return y;
}

static bool layout_shows(const struct canvas *canvas, int x, int y, char ascii)
{
    const struct canvas_cell *cell = canvas_at(canvas, x, y);
    return cell != NULL && cell->code == (uint32_t)ascii && cell->ink == INK_BORDER;
}

/* Joins dividers to a line that they meet. */
static void layout_join(const struct canvas *canvas, int rule_y, int body_y)
{
    for (int x = 0; x < canvas->width; x++)
        if (layout_shows(canvas, x, rule_y, '-') && layout_shows(canvas, x, body_y, '|'))
            canvas_put(canvas, x, rule_y, INK_BORDER, '+');
}

static void layout_view(const struct view_context *context, const struct canvas *canvas)
{
    struct screen *screen = context->screen;
    const struct view *view = screen_view(screen);
    const bool framed = screen->shape == SCREEN_FRAMED;
    struct screen_slot *slot = &screen->slots[screen->stack[screen->depth]];
    slot->news_read = slot->news;
    const int top = layout_banner(context, canvas, framed ? layout_top(context, canvas) : 0);
    const int bottom = framed ? layout_bottom(context, canvas) : canvas->height - 1;
    screen->body = (struct screen_rect){0, top, canvas->width, widget_max(bottom - top, 1)};
    const struct canvas body = layout_body(screen, canvas);
    screen_focus(screen, &body, LIST_NONE);
    screen->scenery.width = 0;
    view->draw(slot->state, context, &body);
    scenery_animate(&screen->scenery, context, canvas);
    if (view->animate != NULL)
        view->animate(slot->state, context, &body);
    for (int y = top - 1; y <= bottom; y++) {
        layout_join(canvas, y, y + 1);
        layout_join(canvas, y, y - 1);
    }
}

/* Draws the message, the dialog and the key line. Animation stops while they cover the view. */
static void layout_over_view(const struct view_context *context, const struct canvas *canvas)
{
    struct screen *screen = context->screen;
    const struct canvas above = canvas_part(canvas, 0, 0, canvas->width, canvas->height - 1);
    const struct canvas under_goods = widget_below(&above, screen->header.rows);
    const struct canvas keys = layout_row(canvas, canvas->height - 1);
    const int message_y = foot_message(context, &under_goods) + screen->header.rows;
    screen->covered = screen->dialog.open || message_y < screen->body.y + screen->body.height;
    if (screen->dialog.open) {
        screen->click_areas.count = 0;
        dialog_draw(&screen->dialog, context, &under_goods);
    }
    key_line_draw(context, &keys);
}

static enum screen_shape layout_shape(const struct view_context *context,
                                      const struct canvas *canvas)
{
    const struct screen *screen = context->screen;
    if (context->sim == NULL || context->frame->catching_up)
        return SCREEN_WAITING;
    if (screen->watch.on)
        return SCREEN_WATCHING;
    if (canvas->width < LAYOUT_LEAST_WIDTH || canvas->height < LAYOUT_LEAST_HEIGHT)
        return SCREEN_TICKER;
    if (screen->opening && screen->depth == 0)
        return SCREEN_OPENING;
    return screen_view(screen)->whole ? SCREEN_WHOLE : SCREEN_FRAMED;
}

static void layout_ticker(const struct view_context *context, const struct canvas *canvas)
{
    struct header *header = &context->screen->header;
    context->screen->dialog.open = false;
    minimal_screen_ticker(context, canvas);
    if (foot_message(context, canvas) < header->rows)
        header->count = 0;
}

void layout_draw(const struct view_context *context, const struct canvas *canvas)
{
    struct screen *screen = context->screen;
    canvas_clear(canvas);
    screen->header = (struct header){0};
    screen->shape = layout_shape(context, canvas);
    screen->covered = true;
    screen_focus(screen, canvas, LIST_NONE);
    if (screen->shape == SCREEN_WAITING) {
        minimal_screen_waiting(context, canvas);
        return;
    }
    if (screen->shape == SCREEN_WATCHING) {
        watch_draw(context, canvas);
    } else if (screen->shape == SCREEN_TICKER) {
        layout_ticker(context, canvas);
    } else if (screen->shape == SCREEN_OPENING) {
        minimal_screen_opening(context, canvas);
    } else {
        layout_view(context, canvas);
        layout_over_view(context, canvas);
    }
    if (screen->prompt.open) {
        const int y = screen->header.rows < canvas->height ? screen->header.rows : 0;
        const struct canvas under_goods = widget_below(canvas, y);
        const int x = prompt_draw(&screen->prompt, context, &under_goods);
        screen->cursor = (struct canvas_cursor){.x = x, .y = canvas->height - 1, .shown = true};
        screen->selected_key = LIST_NONE;
        screen->covered = screen->covered || canvas->height < LAYOUT_RULED_HEIGHT ||
                          screen->shape == SCREEN_WHOLE ||
                          screen->prompt.problem.kind != ERROR_NONE;
        if (y == 0)
            screen->header.count = 0;
    }
}

void layout_animate(const struct view_context *context, const struct canvas *canvas)
{
    struct screen *screen = context->screen;
    header_animate(&screen->header, context, canvas);
    if (!screen->covered)
        scenery_animate(&screen->scenery, context, canvas);
    if (!screen->covered && screen_view(screen)->animate != NULL) {
        const struct canvas body = layout_body(screen, canvas);
        screen_view(screen)->animate(screen_view_state(screen), context, &body);
    }
}
