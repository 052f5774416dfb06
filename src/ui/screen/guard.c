#include "ui/screen/guard.h"

#include <string.h>

#include "base/mem.h"
#include "query/foreman.h"
#include "ui/screen/screen_state.h"

enum {
    GUARD_TRANSIT_TICKS = 2, /* that a command may take to reach the game */
    GUARD_REPLY_MS = 5000,   /* after which a reply is no longer waited for */
};

/* The starts of the commands that name rows by number, or that replace them all. */
static const struct guard_numbered {
    const char *start;
    /* When the game itself changes a queue entry in a way that matters; NULL for orders. */
    struct predict_time (*changes_at)(const struct predict_times *times, int position);
} guard_numbered[] = {
    {"queue drop ", predict_time_entry_done},
    {"queue move ", predict_time_entry_done},
    {"queue set ", predict_time_entry},
    {"order drop ", NULL},
    {"order move ", NULL},
};

static const struct guard_numbered *guard_find_numbered(const char *line)
{
    for (size_t i = 0; i < MEM_COUNT(guard_numbered); i++)
        if (strncmp(line, guard_numbered[i].start, strlen(guard_numbered[i].start)) == 0)
            return &guard_numbered[i];
    return NULL;
}

static struct guard_target guard_target(const struct screen *screen)
{
    const int over = screen->prompt.open ? 3 : screen->dialog.open ? 1 + screen->dialog.is_menu : 0;
    return (struct guard_target){.layer = 4 * screen->stack[screen->depth] + over,
                                 .place = screen->place,
                                 .key = screen->selected_key,
                                 .in_dialog = screen->dialog.open};
}

static bool guard_awaits_reply(const struct view_context *context)
{
    const struct guard *guard = &context->screen->guard;
    return guard->unanswered > 0 && context->frame->now_ms < guard->sent_ms + GUARD_REPLY_MS;
}

void guard_note_draw(const struct view_context *context)
{
    struct guard *guard = &context->screen->guard;
    const struct guard_target was = guard->drawn;
    const struct guard_target now = guard_target(context->screen);
    const bool aimed = guard->has_drawn && (was.key != LIST_NONE || was.in_dialog);
    const bool moved = now.layer != was.layer || now.place != was.place || now.key != was.key;
    const bool expected = guard->change_expected || guard_awaits_reply(context);
    if (aimed && moved && !expected && now.key != LIST_NONE)
        guard->blocked_until_ms = context->frame->now_ms + GUARD_REACTION_MS;
    else if (now.layer != was.layer)
        guard->blocked_until_ms = 0;
    guard->drawn = now;
    guard->has_drawn = true;
    guard->change_expected = false;
}

void guard_note_input(const struct view_context *context, const struct input *input)
{
    struct guard *guard = &context->screen->guard;
    const struct guard_target now = guard_target(context->screen);
    if (input->repeat == INPUT_PRESSED_ONCE) {
        guard->pressed = now;
        guard->left_layer = false;
        guard->renumbered = false;
    }
    guard->left_layer = guard->left_layer || now.layer != guard->pressed.layer;
    /* The crank is often held down while the game moves the selection, and never moves it. */
    if (input->kind != INPUT_KEY || action_of_key(context->keys, input->key) != ACTION_CRANK)
        guard->change_expected = true;
}

void guard_note_command(const struct view_context *context, const char *line)
{
    struct guard *guard = &context->screen->guard;
    if (strcmp(line, "crank") == 0)
        return;
    guard->unanswered = guard_awaits_reply(context) ? guard->unanswered + 1 : 1;
    guard->sent_ms = context->frame->now_ms;
    guard->renumbered = guard_find_numbered(line) != NULL;
}

void guard_note_reply(struct screen *screen, const char *line)
{
    if (strcmp(line, "crank") == 0)
        return;
    screen->guard.unanswered = widget_max(screen->guard.unanswered - 1, 0);
    screen->guard.change_expected = true;
}

bool guard_allows_input(const struct view_context *context, const struct input *input)
{
    const struct screen *screen = context->screen;
    struct guard *guard = &context->screen->guard;
    const bool asks = screen->dialog.open && !screen->dialog.is_menu;
    const bool on_another_row = guard->renumbered || screen->selected_key != guard->pressed.key;
    if (input->kind == INPUT_KEY && input->repeat == INPUT_PRESSED_AGAIN && on_another_row &&
        !guard->left_layer && !screen->prompt.open && !screen->dialog.open) {
        guard->doubted = *input;
        guard->doubted.repeat = INPUT_PRESSED_ONCE;
        guard->doubted_until_ms = context->frame->now_ms + GUARD_DOUBT_MS;
    } else if (guard->left_layer || (input->repeat == INPUT_HELD && on_another_row))
        view_say(context, INK_WARN, "A repeated key is ignored here. Wait a moment%s.",
                 asks ? ", or press y" : "");
    else if (context->frame->now_ms < guard->blocked_until_ms && !screen->prompt.open)
        view_say(context, INK_WARN, "The selection moved just then, so nothing was done.");
    else
        return true;
    return false;
}

static bool guard_queue_moves(const struct view_context *context, const struct guard_numbered *verb)
{
    const struct sim *sim = context->sim;
    for (int i = 0; i < query_queue_length(sim) && !query_paused(sim); i++) {
        const struct predict_time time = verb->changes_at(view_times(context), i);
        if (time.exact && time.tick <= query_tick(sim) + GUARD_TRANSIT_TICKS)
            return true;
    }
    return false;
}

bool guard_allows_command(const struct view_context *context, const char *line, struct error *error)
{
    const struct guard_numbered *verb = guard_find_numbered(line);
    if (verb != NULL && guard_awaits_reply(context))
        return error_set(error, ERROR_REFUSED, "the last command is not done yet; try again");
    if (verb != NULL && verb->changes_at != NULL && guard_queue_moves(context, verb))
        return error_set(error, ERROR_REFUSED, "the queue was moving just then; try again");
    return true;
}
