/* The card that tells what happened in an absence. */
#include <string.h>

#include "query/away.h"
#include "ui/views/views.h"
#include "ui/widget/widget.h"

enum {
    AWAY_WIDTH = 72
};

struct away_state {
    /* The game as the player last saw it. If they come and go again without closing the card, it
     * covers the whole of that time. */
    struct query_trial *before;
    bool unread;
    struct text report;
    struct widget_scroll scroll;
};

static int away_page(const void *report, const struct canvas *canvas, int y)
{
    struct text line = {0};
    unsigned ink = INK_TITLE;
    for (const char *rest = report; *rest != '\0'; ink = INK_PLAIN) {
        const size_t length_bytes = strcspn(rest, "\n");
        const size_t indent = strspn(rest, " ");
        const struct canvas part =
            canvas_part(canvas, (int)indent, 0, canvas->width - (int)indent, canvas->height);
        text_clear(&line);
        text_add_bytes(&line, rest + indent, length_bytes - indent);
        if (length_bytes > 0 && rest[length_bytes - 1] == ':')
            ink = INK_TITLE;
        y = length_bytes == 0 ? y + 1 : widget_wrap(&part, y, ink, text_string(&line));
        rest += length_bytes + (rest[length_bytes] == '\n');
    }
    text_free(&line);
    return y;
}

/* The box is given up before any of the report is. */
static void away_draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct away_state *away = state;
    const char *report = text_string(&away->report);
    const int width = widget_min(AWAY_WIDTH, canvas->width - 4);
    const struct canvas nowhere = canvas_part(canvas, 0, 0, width - 2, 0);
    const int rows = away_page(report, &nowhere, 0);
    const bool boxed = canvas->width >= VIEW_NARROW && rows + 2 <= canvas->height;
    const struct canvas inside = boxed ? widget_box(canvas, width, rows, NULL) : *canvas;
    (void)context;
    widget_page(&away->scroll, &inside, away_page, report);
}

static bool away_act(void *state, const struct view_context *context, enum action action)
{
    struct away_state *away = state;
    away->unread = false;
    if (action == ACTION_SELECT || action == ACTION_CRANK)
        view_close(context);
    return action == ACTION_SELECT || widget_scroll_act(&away->scroll, action);
}

static void away_hints(const void *state, const struct view_context *context,
                       struct view_hints *hints)
{
    const struct away_state *away = state;
    (void)context;
    view_hint(hints, ACTION_SELECT, "carry on");
    if (away->scroll.rows > away->scroll.height)
        view_hint(hints, ACTION_DOWN, "read on");
}

static void away_release(void *state)
{
    struct away_state *away = state;
    query_trial_free(away->before);
    text_free(&away->report);
}

void away_view_open(const struct view_context *context, const struct sim *before)
{
    struct away_state *away = view_open(context, &away_view);
    struct query_away report = {0};
    if (away->before == NULL)
        away->before = query_trial_new();
    if (!away->unread)
        query_trial_begin(away->before, before);
    away->unread = true;
    away->scroll.top = 0;
    query_away(query_trial_sim(away->before), context->sim, &report);
    text_clear(&away->report);
    query_away_text(context->sim, &report, context->notation, &away->report);
    query_away_free(&report);
}

const struct view away_view = {
    .name = "away",
    .title = "While you were away",
    .help = "The game makes exactly as much closed as open, for as long as you like.",
    .state_bytes = sizeof(struct away_state),
    .page = true,
    .tall = true,
    .draw = away_draw,
    .act = away_act,
    .hints = away_hints,
    .release = away_release,
};
