/* The page of settings and keys. A change takes effect at once, and is kept in the config file. */
#include <stdio.h>

#include "ui/views/views.h"
#include "ui/widget/list.h"
#include "ui/widget/panes.h"
#include "ui/widget/widget.h"

enum {
    /* A row's key is a setting's id, this, or this plus an action. */
    KEYS_HEADING = SETTINGS_COUNT,
    NAME_COLUMNS = 18,
    VALUE_COLUMNS = 19,
    HELP_ROWS = 2,
    LIST_WIDTH = 96,
};

struct settings_page {
    struct list list;
};

struct row_name {
    char text[48];
};

static struct row_name name_of(int key)
{
    struct row_name name;
    if (key < KEYS_HEADING)
        text_copy(name.text, sizeof name.text, settings_info((enum settings_id)key)->name);
    else
        (void)snprintf(name.text, sizeof name.text, "key-%s",
                       action_info((enum action)(key - KEYS_HEADING))->name);
    return name;
}

static struct action_keys value_of(const struct view_context *context, int key)
{
    struct action_keys value = {{0}};
    if (key < KEYS_HEADING)
        text_copy(value.text, sizeof value.text,
                  settings_get(context->frame->settings, (enum settings_id)key).text);
    else
        value = action_keys(context->keys, (enum action)(key - KEYS_HEADING));
    if (value.text[0] == '\0')
        text_copy(value.text, sizeof value.text, "none");
    return value;
}

static const char *help_of(int key)
{
    return key < KEYS_HEADING ? settings_info((enum settings_id)key)->help
                              : action_info((enum action)(key - KEYS_HEADING))->help;
}

static void draw_row(void *state, const struct view_context *context, const struct canvas *row,
                     struct list_row item, bool selected)
{
    (void)state;
    if (item.heading) {
        canvas_text(row, 0, 0, INK_TITLE, "Keys");
        return;
    }
    const bool steps = selected && item.key < KEYS_HEADING;
    const unsigned ink = selected ? INK_BOLD : INK_PLAIN;
    canvas_fit(row, 0, 0, NAME_COLUMNS - 1, ink, name_of(item.key).text);
    const int end_x = canvas_printf(row, NAME_COLUMNS, 0, INK_KEY | ink, steps ? "< %s >" : "  %s",
                                    value_of(context, item.key).text);
    const int help_x = NAME_COLUMNS + VALUE_COLUMNS;
    if (row->width >= VIEW_NARROW && end_x < help_x)
        canvas_fit(row, help_x, 0, row->width - help_x, INK_DIM,
                   item.key < KEYS_HEADING ? settings_info((enum settings_id)item.key)->values
                                           : help_of(item.key));
}

static void draw(void *state, const struct view_context *context, const struct canvas *canvas)
{
    struct list *list = &((struct settings_page *)state)->list;
    list_begin(list);
    for (int id = 0; id < SETTINGS_COUNT; id++)
        list_add(list, id);
    list_add_heading(list, KEYS_HEADING);
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++)
        list_add(list, KEYS_HEADING + action);
    list_end(list);

    const int help_rows = canvas->height > 3 * HELP_ROWS ? HELP_ROWS : 0;
    const struct panes panes =
        panes_split(context, canvas, (struct panes_wish){LIST_WIDTH, list->count, help_rows});
    const char *text = help_of(list_selected(list));
    const struct canvas *help = &panes.detail;
    list_draw(list, context, &panes.list, draw_row, state);
    if (panes.beside)
        canvas_text(help, 0, 0, INK_TITLE, name_of(list_selected(list)).text);
    widget_wrap(help, panes.beside || widget_wrap_rows(text, help->width) < HELP_ROWS, INK_PLAIN,
                text);
}

static bool take_value(void *state, const struct view_context *context, const char *line,
                       struct error *error)
{
    const struct row_name name = name_of(list_selected(&((struct settings_page *)state)->list));
    struct settings changed = *context->frame->settings;
    if (!action_set(&changed, name.text, line, error))
        return false;
    view_request(context, SCREEN_SETTING, name.text, line);
    return true;
}

static bool step(const struct view_context *context, int key, int steps)
{
    if (key < KEYS_HEADING)
        view_request(context, SCREEN_SETTING, name_of(key).text,
                     settings_step(context->frame->settings, (enum settings_id)key, steps).text);
    return true;
}

static bool act(void *state, const struct view_context *context, enum action action)
{
    struct list *list = &((struct settings_page *)state)->list;
    const int key = list_selected(list);
    if (action == ACTION_EDIT || (action == ACTION_SELECT && key > KEYS_HEADING)) {
        view_ask_line(context, name_of(key).text, value_of(context, key).text, take_value);
        return true;
    }
    if (action == ACTION_SELECT || action == ACTION_RIGHT || action == ACTION_MORE)
        return step(context, key, 1);
    if (action == ACTION_LEFT || action == ACTION_LESS)
        return step(context, key, -1);
    return list_act(list, action);
}

static void hints(const void *state, const struct view_context *context, struct view_hints *hints)
{
    (void)context;
    if (list_selected(&((const struct settings_page *)state)->list) > KEYS_HEADING) {
        view_hint(hints, ACTION_SELECT, "change");
        return;
    }
    view_hint(hints, ACTION_RIGHT, "next");
    view_hint(hints, ACTION_LEFT, "previous");
    view_hint(hints, ACTION_EDIT, "type a value");
}

static void release(void *state)
{
    list_free(&((struct settings_page *)state)->list);
}

const struct view settings_view = {
    .name = "settings",
    .title = "Settings",
    .help = "A change takes effect at once and is kept in the config file. None of them changes "
            "the game. An action can have up to four keys, with spaces between, or none.",
    .state_bytes = sizeof(struct settings_page),
    .page = true,
    .tall = true,
    .opens = ACTION_SETTINGS,
    .draw = draw,
    .act = act,
    .hints = hints,
    .release = release,
};
