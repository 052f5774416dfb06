/* Help, made from the live keys, the view that it was opened over, and the tables of commands. */
#include "describe/words.h"
#include "query/complete.h"
#include "query/goal.h"
#include "query/world/ports.h"
#include "ui/screen/bars/tabs.h"
#include "ui/screen/screen_state.h"
#include "ui/screen/verbs.h"
#include "ui/views/views.h"
#include "ui/widget/panes.h"

enum {
    HELP_KEYS_WIDTH = 17,
    HELP_USAGE_WIDTH = 30,
};

/* A term and its meaning: side by side, or one under the other if the term is too long. */
static int help_pair(const struct canvas *canvas, int y, int term_width, const char *term,
                     const char *meaning)
{
    term_width = widget_min(term_width, canvas->width / 3);
    const struct canvas terms = canvas_part(canvas, 1, 0, canvas->width - 1, canvas->height);
    const struct canvas meanings =
        canvas_part(canvas, term_width + 2, 0, canvas->width - term_width - 2, canvas->height);
    const int below = widget_wrap(&terms, y, INK_KEY, term);
    return widget_wrap(&meanings, canvas_columns(term) > term_width ? below : y, INK_PLAIN,
                       meaning);
}

static int help_key(const struct view_context *context, const struct canvas *canvas, int y,
                    enum action action, const char *meaning)
{
    const struct action_keys keys = action_keys(context->keys, action);
    if (keys.text[0] == '\0')
        return y;
    return help_pair(canvas, y, HELP_KEYS_WIDTH, keys.text,
                     meaning == NULL ? action_info(action)->help : meaning);
}

static int help_view_under(const struct view_context *context, const struct canvas *canvas, int y)
{
    const struct screen *screen = context->screen;
    const int slot = screen->stack[screen->depth - 1];
    const struct view *view = views_at(slot);
    struct view_hints hints = {0};
    if (screen->opening)
        return y;
    y = widget_wrap(canvas, y, INK_TITLE, view_title(context, view));
    y = widget_wrap(canvas, y, INK_PLAIN, view->help == NULL ? "" : view->help);
    if (view->hints != NULL)
        view->hints(screen->slots[slot].state, context, &hints);
    for (int i = 0; i < hints.count; i++) {
        const struct view_hint hint = hints.items[i];
        y = help_key(context, canvas, y, hint.action,
                     action_info(hint.action)->flags & ACTION_FIXED ? NULL : hint.label);
    }
    return y + 1;
}

static int help_goal(const struct view_context *context, const struct canvas *canvas, int y)
{
    struct query_goal goal;
    query_goal(context->sim, &goal);
    const struct pack_cond cond = {goal.terms, goal.term_count};
    y = widget_wrap(canvas, y, INK_TITLE, "Next");
    y = widget_wrap(canvas, y, INK_GOAL,
                    describe_goal_words(context->sim, &goal, context->notation).text);
    y = widget_wrap(canvas, y, INK_PLAIN, goal.hint);
    y = widget_wrap(canvas, y, INK_DIM,
                    describe_progress_words(context->sim, cond, context->notation).text);
    return y + 1;
}

static bool help_has_use_for(const struct view_context *context, enum action action)
{
    switch (action) {
    case ACTION_CRANK:
        return context->pack->crank.count > 0;
    case ACTION_UNDO:
        return query_has(context->sim, PACK_FEATURE_UNDO);
    case ACTION_GO:
        return query_voyage(context->sim).port != PACK_NONE;
    case ACTION_NEXT_TAB:
    case ACTION_PREVIOUS_TAB:
        return tabs_count(context->screen) > 1;
    default:
        return (action_info(action)->flags & ACTION_LISTED) != 0;
    }
}

static int help_everywhere(const struct view_context *context, const struct canvas *canvas, int y)
{
    y = widget_wrap(canvas, y, INK_TITLE, "Everywhere");
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++)
        if (help_has_use_for(context, (enum action)action))
            y = help_key(context, canvas, y, (enum action)action, NULL);
    y = widget_wrap(canvas, y + 1, INK_PLAIN,
                    "A tab's key is beside its name, and a group's tabs are on the line below. A "
                    "\"*\" there means news, and a \"!\" "
                    "something that you could do. With the mouse, click a row to select it and "
                    "again to act on it; tabs, goods and the keys at the foot take clicks too.");
    if (query_has(context->sim, PACK_FEATURE_QUEUE))
        y = widget_wrap(canvas, y, INK_PLAIN, "After a name, \"+2\" means that two are queued.");
    if (query_has(context->sim, PACK_FEATURE_FOREMAN))
        y = widget_wrap(canvas, y, INK_PLAIN, "An \"@\" means that a standing order buys it.");
    return y + 1;
}

static int help_commands(const struct view_context *context, const struct canvas *canvas, int y)
{
    y = widget_wrapf(canvas, y, INK_TITLE, "Commands, after %s",
                     action_key(context->keys, ACTION_COMMAND).text);
    for (int verb = 0; verb < SIM_VERBS; verb++) {
        const struct sim_verb_info *info = query_verb((enum sim_verb)verb);
        if (query_verb_known(context->sim, (enum sim_verb)verb))
            y = help_pair(canvas, y, HELP_USAGE_WIDTH, info->usage, info->help);
    }
    for (int i = 0; verbs_at(i) != NULL; i++)
        y = help_pair(canvas, y, HELP_USAGE_WIDTH, verbs_at(i)->usage, verbs_at(i)->help);
    return y;
}

static int help_page(const void *context, const struct canvas *canvas, int y)
{
    y = help_goal(context, canvas, y);
    y = help_view_under(context, canvas, y);
    y = help_everywhere(context, canvas, y);
    return help_commands(context, canvas, y);
}

static void help_draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    panes_text(state, context, canvas, help_page, context);
}

static void help_enter(void *state, const struct view_context *context)
{
    (void)context;
    *(struct widget_scroll *)state = (struct widget_scroll){0};
}

static bool help_act(void *state, const struct view_context *context, enum action action)
{
    if (action != ACTION_SELECT)
        return widget_scroll_act(state, action);
    view_close(context);
    return true;
}

static void help_hints(const void *state, const struct view_context *context,
                       struct view_hints *hints)
{
    (void)state;
    (void)context;
    view_hint(hints, ACTION_DOWN, "scroll");
    view_hint(hints, ACTION_PAGE_DOWN, "more");
}

const struct view help_view = {
    .name = "help",
    .title = "Help",
    .state_bytes = sizeof(struct widget_scroll),
    .page = true,
    .tall = true,
    .opens = ACTION_HELP,
    .enter = help_enter,
    .draw = help_draw,
    .act = help_act,
    .hints = help_hints,
};
