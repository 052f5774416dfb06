/* What the screen does for a view. */
#include "ui/screen/view.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/mem.h"
#include "describe/world/question.h"
#include "query/line.h"
#include "ui/screen/screen_state.h"
#include "ui/views/views.h"
#include "ui/widget/rows.h"

/* Prints the caller's own variable arguments into an array. */
#define VIEW_FORMAT(array, format)                                                                 \
    do {                                                                                           \
        va_list args;                                                                              \
        va_start(args, format);                                                                    \
        (void)vsnprintf(array, sizeof(array), format, args);                                       \
        va_end(args);                                                                              \
    } while (0)

enum {
    VIEW_LINE_BYTES = 2 * EDITOR_BYTES_MAX
};

void view_hint(struct view_hints *hints, enum action action, const char *label)
{
    for (int i = 0; i < hints->count; i++)
        if (hints->items[i].action == action)
            return;
    if (hints->count < VIEW_HINTS_MAX)
        hints->items[hints->count++] = (struct view_hint){action, label};
}

void view_request(const struct view_context *context, enum screen_request_kind kind,
                  const char *name, const char *text)
{
    struct screen *screen = context->screen;
    if ((kind == SCREEN_EDIT_ORDERS || kind == SCREEN_EDIT_QUEUE) && context->frame->restricted) {
        view_say(context, INK_BAD, "This host allows no editor. Change them here, one by one.");
        return;
    }
    struct error error;
    if (kind == SCREEN_COMMAND && !guard_allows_command(context, text, &error)) {
        view_say(context, INK_WARN, "%s.", query_line_capital(error.text).text);
        return;
    }
    if (kind == SCREEN_COMMAND)
        guard_note_command(context, text);
    screen->requests = mem_grow(screen->requests, &screen->request_capacity,
                                screen->request_count + 1, sizeof *screen->requests);
    screen->requests[screen->request_count++] = (struct screen_queued){
        kind, mem_string(name == NULL ? "" : name), mem_string(text == NULL ? "" : text)};
}

void view_command(const struct view_context *context, const char *format, ...)
{
    char line[VIEW_LINE_BYTES];
    VIEW_FORMAT(line, format);
    view_command_line(context, line);
}

void view_command_line(const struct view_context *context, const char *line)
{
    const struct describe_context words = view_describe(context);
    struct rows rows = {0};
    struct text question = {0};
    if (describe_question(&words, line, &rows)) {
        for (int i = 0; i < rows.count; i++)
            text_printf(&question, "%s%s",
                        i == 0              ? ""
                        : rows.items[i].gap ? "\n\n"
                                            : "\n",
                        rows.items[i].text);
        dialog_open(&context->screen->dialog, false, "Are you sure?");
        dialog_add(&context->screen->dialog, text_string(&question), line);
    } else {
        view_request(context, SCREEN_COMMAND, NULL, line);
    }
    text_free(&question);
    rows_free(&rows);
}

void view_menu(const struct view_context *context, const char *title)
{
    dialog_open(&context->screen->dialog, true, title);
}

void view_menu_for(const struct view_context *context, const char *title, view_pick_fn *pick)
{
    view_menu(context, title);
    context->screen->dialog.pick = pick;
    context->screen->dialog.pick_state = screen_view_state(context->screen);
}

void view_menu_add(const struct view_context *context, const char *words, const char *format, ...)
{
    char line[VIEW_LINE_BYTES];
    VIEW_FORMAT(line, format);
    dialog_add(&context->screen->dialog, words, line);
}

void view_say(const struct view_context *context, enum ink ink, const char *format, ...)
{
    char text[VIEW_LINE_BYTES];
    VIEW_FORMAT(text, format);
    screen_say(context->screen, context->frame, ink, text);
}

void view_ask(const struct view_context *context, const char *label, const char *prefix,
              const char *text)
{
    prompt_open(&context->screen->prompt, label, prefix, text);
}

void view_ask_line(const struct view_context *context, const char *label, const char *text,
                   view_take_fn *take)
{
    struct prompt *prompt = &context->screen->prompt;
    prompt_open(prompt, label, "", text);
    prompt->take = take;
    prompt->take_state = screen_view_state(context->screen);
}

void *view_open(const struct view_context *context, const struct view *view)
{
    struct screen *screen = context->screen;
    const int slot = screen_slot_of(view);
    /* A page that is already open is gone back to, so none is in the stack twice. */
    int depth = view->page ? 1 : 0;
    while (view->page && depth <= screen->depth && screen->stack[depth] != slot)
        depth++;
    screen->depth = depth;
    screen->stack[depth] = slot;
    screen->stale = true;
    if (view->enter != NULL)
        view->enter(screen->slots[slot].state, context);
    return screen->slots[slot].state;
}

const char *view_title(const struct view_context *context, const struct view *view)
{
    return pack_tab_title(context->pack, view->name,
                          view->retitle == NULL ? view->title : view->retitle(context));
}

void view_close(const struct view_context *context)
{
    if (context->screen->depth > 0)
        context->screen->depth--;
    context->screen->stale = true;
}

void view_explain(const struct view_context *context, int thing)
{
    factors_view_open(context, thing);
}

struct num_text view_held(const struct view_context *context, struct num amount)
{
    return num_format(amount, context->notation, NUM_DOWN);
}

struct num_text view_price(const struct view_context *context, struct num amount)
{
    return num_format(amount, context->notation, NUM_UP);
}

struct num_text view_rate(const struct view_context *context, struct num rate)
{
    return num_format(rate, context->notation, NUM_NEAREST);
}

struct duration_text view_countdown(const struct view_context *context, int64_t tick)
{
    const int64_t left_ticks = tick - query_tick(context->sim);
    if (tick == SIM_NEVER)
        return (struct duration_text){"never"};
    return duration_countdown(left_ticks > 0 ? left_ticks * PACK_TICK_MS : 0);
}

const struct predict_times *view_times(const struct view_context *context)
{
    const struct describe_context words = view_describe(context);
    return describe_times(&words);
}

void view_redraw_at_tick(const struct view_context *context, int64_t tick)
{
    if (tick > query_tick(context->sim) && tick < context->screen->redraw_tick)
        context->screen->redraw_tick = tick;
}

void view_redraw_at_ms(const struct view_context *context, int64_t now_ms)
{
    if (now_ms < context->screen->redraw_ms)
        context->screen->redraw_ms = now_ms;
}

void view_click_area(const struct view_context *context, const struct canvas *area, int item)
{
    click_areas_add(context->screen, area, (struct click_area){.item = item});
}

void view_button(const struct view_context *context, const struct canvas *area, enum action action)
{
    click_areas_add(context->screen, area, (struct click_area){.action = action});
}
