/* Who gets the player's input: the prompt, a dialog, the view on show, and last the screen. */
#include "query/ports.h"
#include "ui/screen/screen_state.h"
#include "ui/screen/tabs.h"
#include "ui/views/views.h"

static void screen_go(const struct view_context *context)
{
    const struct query_voyage voyage = query_voyage(context->sim);
    if (voyage.port != PACK_NONE)
        view_command(context, "go %s",
                     query_id(context->sim, voyage.aboard ? PACK_NONE : voyage.port));
}

/* What works at any size. */
static bool screen_act_anywhere(const struct view_context *context, enum action action)
{
    if (action == ACTION_CRANK && context->pack->crank.count > 0)
        view_command(context, "crank");
    else if (action == ACTION_UNDO && query_has(context->sim, PACK_FEATURE_UNDO))
        view_command(context, "undo");
    else if (action == ACTION_GO)
        screen_go(context);
    else if (action == ACTION_COMMAND)
        view_ask(context, "", "", "");
    else if (action == ACTION_REDRAW)
        view_request(context, SCREEN_REDRAW, NULL, NULL);
    else if (action == ACTION_QUIT)
        view_request(context, SCREEN_QUIT, NULL, NULL);
    else
        return false;
    return true;
}

/* The key that opens a page also closes it. */
static void screen_act_on_pages(const struct view_context *context, enum action action)
{
    if (action == ACTION_BACK || action == screen_view(context->screen)->opens) {
        view_close(context);
        return;
    }
    for (int i = 0; i < views_count(); i++)
        if (views_at(i)->opens == action)
            view_open(context, views_at(i));
}

static void screen_act(const struct view_context *context, enum action action, uint32_t key)
{
    struct screen *screen = context->screen;
    const struct view *view = screen_view(screen);
    if (screen->shape == SCREEN_TICKER) {
        /* What cannot be seen must not be bought. */
        screen_act_anywhere(context, action);
    } else if (screen->dialog.open) {
        dialog_act(&screen->dialog, context, action, key);
    } else if (action != ACTION_NONE) {
        const bool taken = screen->shape != SCREEN_OPENING && view->act != NULL &&
                           view->act(screen_view_state(screen), context, action);
        if (!taken && !screen_act_anywhere(context, action) && !tabs_act(context, action))
            screen_act_on_pages(context, action);
    }
}

static void screen_click(const struct view_context *context, int x, int y)
{
    struct screen *screen = context->screen;
    const struct click_area *click_area = click_areas_find(&screen->click_areas, x, y);
    if (click_area == NULL)
        return;
    if (click_area->action != ACTION_NONE)
        screen_act(context, click_area->action, 0);
    else if (click_area->list == NULL && click_area->explains)
        view_explain(context, click_area->item);
    else if (click_area->list == NULL && screen_view(screen)->click != NULL)
        screen_view(screen)->click(screen_view_state(screen), context, click_area->item);
    else if (click_area->list != NULL && list_selected(click_area->list) == click_area->item &&
             !click_area->list->idle)
        screen_act(context, ACTION_SELECT, 0);
    else if (click_area->list != NULL)
        list_select(click_area->list, click_area->item);
}

/* Keys typed ahead of the picture must meet the view as it would have been drawn by then. */
static void screen_rehearse(struct screen *screen, const struct screen_frame *frame)
{
    const bool sized = screen->width > 0 && screen->height > 0;
    struct canvas unseen = canvas_new(sized ? screen->width : 80, sized ? screen->height : 24);
    screen_draw(screen, frame, &unseen);
    canvas_free(&unseen);
}

static void screen_take_input(const struct view_context *context, const struct input *input)
{
    switch (input->kind) {
    case INPUT_KEY:
        screen_act(context, action_of_key(context->keys, input->key), input->key);
        break;
    case INPUT_CLICK:
        screen_click(context, input->x, input->y);
        break;
    case INPUT_SCROLL_UP:
        screen_act(context, ACTION_UP, 0);
        break;
    case INPUT_SCROLL_DOWN:
        screen_act(context, ACTION_DOWN, 0);
        break;
    case INPUT_PASTE:
        view_say(context, INK_WARN, "Pasted text is not keys. To paste a command, press %s first.",
                 action_key(context->keys, ACTION_COMMAND).text);
        break;
    }
}

void screen_input(struct screen *screen, const struct screen_frame *frame,
                  const struct input *input)
{
    const struct view_context context = screen_follow(screen, frame);
    if (frame->sim == NULL || frame->catching_up) {
        if (input->kind == INPUT_KEY && action_of_key(context.keys, input->key) == ACTION_QUIT)
            view_request(&context, SCREEN_QUIT, NULL, NULL);
        return;
    }
    if (screen->prompt.open) {
        prompt_input(&screen->prompt, &context, input);
    } else {
        if (screen->stale || screen->shape == SCREEN_WAITING)
            screen_rehearse(screen, frame);
        text_clear(&screen->prompt.sent);
        if (input->kind != INPUT_KEY || action_of_key(context.keys, input->key) != ACTION_CRANK)
            text_clear(&screen->message);
        screen_take_input(&context, input);
    }
    screen->stale = true;
}
