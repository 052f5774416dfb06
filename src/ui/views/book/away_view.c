/* The card that tells what happened in an absence. */
#include "describe/mill.h"
#include "ui/views/views.h"
#include "ui/widget/panes.h"
#include "ui/widget/rows.h"
#include "ui/widget/widget.h"

struct away_state {
    /* The game as the player last saw it. If they come and go again without closing the card, it
     * covers the whole of that time. */
    struct predict_trial *before;
    bool unread;
    struct rows report;
    struct widget_scroll scroll;
};

static int away_page(const void *report, const struct canvas *canvas, int y)
{
    return rows_draw(report, ROWS_SENTENCES, canvas, y);
}

static void away_draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct away_state *away = state;
    panes_text(&away->scroll, context, canvas, away_page, &away->report);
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
    predict_trial_free(away->before);
    rows_free(&away->report);
}

void away_view_open(const struct view_context *context, const struct sim *before)
{
    struct away_state *away = view_open(context, &away_view);
    const struct describe_context describing = view_describe(context);
    if (away->before == NULL)
        away->before = predict_trial_new();
    if (!away->unread)
        predict_trial_begin(away->before, before);
    away->unread = true;
    away->scroll.top = 0;
    rows_free(&away->report);
    describe_away(&describing, predict_trial_sim(away->before), &away->report);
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
