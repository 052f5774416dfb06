/* Passes input to the first of these that wants it: the prompt, a dialog, the view on show, and the
 * screen itself. */
#include "query/world/ports.h"
#include "ui/screen/bars/tabs.h"
#include "ui/screen/screen_state.h"
#include "ui/views/views.h"

/* Keys typed ahead of the picture must find the view as it would have been drawn by then. */
static void screen_draw_unseen(struct screen *screen, const struct screen_frame *frame)
{
    const bool sized = screen->width > 0 && screen->height > 0;
    struct canvas unseen = canvas_new(sized ? screen->width : 80, sized ? screen->height : 24);
    screen->stale = true;
    screen_draw(screen, frame, &unseen);
    canvas_free(&unseen);
    screen->stale = true;
}

static void screen_go(const struct view_context *context)
{
    const struct query_voyage voyage = query_voyage(context->sim);
    if (voyage.port != PACK_NONE)
        view_command(context, "go %s",
                     query_id(context->sim, voyage.aboard ? PACK_NONE : voyage.port));
}

static void screen_quit(const struct view_context *context)
{
    struct screen *screen = context->screen;
    for (int i = 0; i < views_count() && context->frame->now_ms >= screen->quit_until_ms; i++) {
        const struct view *view = views_at(i);
        if (view->has_draft == NULL || !view->has_draft(screen->slots[i].state))
            continue;
        view_say(context, INK_WARN, "The draft in %s would be lost. Press %s again to quit.",
                 view_title(context, view), action_key(context->keys, ACTION_QUIT).text);
        screen->quit_until_ms = screen->message_until_ms;
        return;
    }
    view_request(context, SCREEN_QUIT, NULL, NULL);
}

/* The actions that work at any size of terminal. */
static bool screen_act_anywhere(const struct view_context *context, enum action action)
{
    if (action == ACTION_CRANK && context->pack->crank.count > 0)
        view_command(context, "crank");
    else if (action == ACTION_UNDO && query_has(context->sim, PACK_FEATURE_UNDO))
        view_command(context, "undo");
    else if (action == ACTION_ROUND && query_has(context->sim, PACK_FEATURE_FOREMAN))
        view_command(context, "round");
    else if (action == ACTION_GO)
        screen_go(context);
    else if (action == ACTION_COMMAND)
        view_ask(context, "", "", "");
    else if (action == ACTION_WATCH)
        screen_set_watching(context->screen, true);
    else if (action == ACTION_REDRAW)
        view_request(context, SCREEN_REDRAW, NULL, NULL);
    else if (action == ACTION_QUIT)
        screen_quit(context);
    else
        return false;
    return true;
}

/* The key that opens a page also closes it. */
static bool screen_act_on_pages(const struct view_context *context, enum action action)
{
    if (action == ACTION_BACK || action == screen_view(context->screen)->opens) {
        view_close(context);
        return true;
    }
    for (int i = 0; i < views_count(); i++) {
        if (views_at(i)->opens == action &&
            (views_at(i)->shown == NULL || views_at(i)->shown(context))) {
            view_open(context, views_at(i));
            return true;
        }
    }
    return false;
}

/* Returns false if nothing had a use for the action. */
static bool screen_act(const struct view_context *context, enum action action,
                       const struct input *input)
{
    struct screen *screen = context->screen;
    const struct view *view = screen_view(screen);
    /* The ticker shows no view, so no view gets its keys. */
    if (screen->shape == SCREEN_TICKER)
        return screen_act_anywhere(context, action);
    if (screen->dialog.open)
        return dialog_act(&screen->dialog, context, action, input);
    if (action == ACTION_NONE)
        return false;
    /* A key that is held down would send the foreman the moment that there was anything to buy, or
     * go in and out of watching. */
    if ((action == ACTION_ROUND || action == ACTION_WATCH) && input->repeat == INPUT_HELD)
        return true;
    if (action_info(action)->kind == ACTION_CHANGES && !guard_allows_input(context, input))
        return true;
    return (screen->shape != SCREEN_OPENING && view->act != NULL &&
            view->act(screen_view_state(screen), context, action)) ||
           screen_act_anywhere(context, action) || tabs_act(context, action) ||
           screen_act_on_pages(context, action);
}

/* Caps Lock turns some letters into other bound keys, so an unused capital is reported too. */
static void screen_report_unused(const struct view_context *context, uint32_t key)
{
    const struct input_name name = input_key_name(key);
    const bool bound = action_of_key(context->keys, key) != ACTION_NONE;
    const bool capital = key >= 'A' && key <= 'Z';
    const bool foreign = key > '~' && input_key_is_text(key);
    const enum action action = action_of_key(context->keys, key);
    if (bound && !capital && action != ACTION_BUY_MAX && action != ACTION_BUY_TEN)
        return;
    view_say(context, INK_WARN, "The key %s %s.%s", name.text,
             bound ? "does nothing here" : "is not bound",
             capital   ? " Is Caps Lock on?"
             : foreign ? " Is another keyboard layout on?"
                       : "");
}

static bool screen_type(const struct view_context *context, uint32_t key)
{
    const struct screen *screen = context->screen;
    const struct view *view = screen_view(screen);
    return view->type != NULL && !screen->dialog.open &&
           (screen->shape == SCREEN_FRAMED || screen->shape == SCREEN_WHOLE) &&
           action_info(action_of_key(context->keys, key))->kind != ACTION_MOVES &&
           view->type(screen_view_state(screen), context, key);
}

/* On a slow link, Escape and the next key can arrive together and look like a key with Alt. They
 * are taken as two keys only if the second does no more than move. */
static void screen_press(const struct view_context *context, const struct input *input)
{
    struct input key = *input;
    const uint32_t plain = input->key & ~(uint32_t)INPUT_ALT;
    if (plain != input->key &&
        action_info(action_of_key(context->keys, plain))->kind == ACTION_MOVES) {
        key.key = INPUT_ESCAPE;
        screen_act(context, action_of_key(context->keys, key.key), &key);
        screen_draw_unseen(context->screen, context->frame);
        context->screen->guard.change_expected = true;
        key.key = plain;
    }
    if (screen_type(context, key.key))
        return;
    /* A key that has just answered a dialog may go on repeating, and is not reported. */
    if (!screen_act(context, action_of_key(context->keys, key.key), &key) &&
        !context->screen->guard.left_layer)
        screen_report_unused(context, key.key);
}

static void screen_click(const struct view_context *context, const struct input *input)
{
    struct screen *screen = context->screen;
    const struct click_area *click_area =
        click_areas_find(&screen->click_areas, input->x, input->y);
    if (click_area == NULL)
        return;
    if (click_area->action != ACTION_NONE)
        screen_act(context, click_area->action, input);
    else if (click_area->list == NULL && click_area->is_tab)
        tabs_click(context, click_area->item);
    else if (click_area->list == NULL && click_area->explains)
        view_explain(context, click_area->item);
    else if (click_area->list == NULL && screen_view(screen)->click != NULL)
        screen_view(screen)->click(screen_view_state(screen), context, click_area->item);
    else if (click_area->list != NULL && list_selected(click_area->list) == click_area->item &&
             !click_area->list->idle)
        screen_act(context, ACTION_SELECT, input);
    else if (click_area->list != NULL)
        list_select(click_area->list, click_area->item);
}

static void screen_take_input(const struct view_context *context, const struct input *input)
{
    switch (input->kind) {
    case INPUT_KEY:
        screen_press(context, input);
        break;
    case INPUT_CLICK:
        screen_click(context, input);
        break;
    case INPUT_SCROLL_UP:
        screen_act(context, ACTION_UP, input);
        break;
    case INPUT_SCROLL_DOWN:
        screen_act(context, ACTION_DOWN, input);
        break;
    case INPUT_PASTE:
        view_say(context, INK_WARN, "Pasted text is not keys. To paste a command, press %s first.",
                 action_key(context->keys, ACTION_COMMAND).text);
        break;
    }
}

static void screen_take_watching(const struct view_context *context, const struct input *input)
{
    const enum action action =
        input->kind == INPUT_KEY ? action_of_key(context->keys, input->key) : ACTION_NONE;
    watch_input(context, action, input->repeat);
    if (action == ACTION_QUIT || action == ACTION_REDRAW)
        screen_act_anywhere(context, action);
}

static void screen_pass_on(struct screen *screen, const struct screen_frame *frame,
                           const struct input *input)
{
    const struct view_context context = screen_follow(screen, frame);
    if (frame->sim == NULL || frame->catching_up) {
        if (input->kind == INPUT_KEY && action_of_key(context.keys, input->key) == ACTION_QUIT)
            view_request(&context, SCREEN_QUIT, NULL, NULL);
        return;
    }
    if (screen->prompt.open) {
        guard_note_input(&context, input);
        if (input->key != INPUT_ENTER || guard_allows_input(&context, input))
            prompt_input(&screen->prompt, &context, input);
    } else {
        if (screen->stale || screen->shape == SCREEN_WAITING)
            screen_draw_unseen(screen, frame);
        guard_note_input(&context, input);
        text_clear(&screen->prompt.sent);
        if (input->repeat != INPUT_HELD && action_of_key(context.keys, input->key) != ACTION_CRANK)
            text_clear(&screen->message);
        (screen->watch.on ? screen_take_watching : screen_take_input)(&context, input);
    }
    screen->stale = true;
}

int64_t screen_input_due_ms(const struct screen *screen)
{
    return screen->guard.doubted_until_ms == 0 ? INT64_MAX : screen->guard.doubted_until_ms;
}

void screen_input(struct screen *screen, const struct screen_frame *frame,
                  const struct input *input)
{
    const struct input doubted = screen->guard.doubted;
    const bool was_press =
        screen->guard.doubted_until_ms != 0 && (input == NULL || input->repeat != INPUT_HELD);
    screen->guard.doubted_until_ms = 0;
    if (was_press)
        screen_pass_on(screen, frame, &doubted);
    if (input != NULL)
        screen_pass_on(screen, frame, input);
}

void screen_open_prompt(struct screen *screen, const struct screen_frame *frame)
{
    const struct view_context context = screen_follow(screen, frame);
    if (frame->sim != NULL && !frame->catching_up && !screen->dialog.open && !screen->watch.on)
        view_ask(&context, "", "", "");
    screen->stale = true;
}
