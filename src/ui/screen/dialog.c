#include "ui/screen/dialog.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "ui/screen/screen_state.h"

enum {
    DIALOG_WIDTH = 60,
    DIALOG_NUMBERED = 9, /* entries of a menu that a digit picks */
};

void dialog_free(struct dialog *dialog)
{
    for (int i = 0; i < dialog->count; i++) {
        free(dialog->entries[i].words);
        free(dialog->entries[i].command);
    }
    free(dialog->entries);
    list_free(&dialog->list);
    *dialog = (struct dialog){0};
}

void dialog_open(struct dialog *dialog, bool is_menu, const char *title)
{
    dialog_free(dialog);
    dialog->open = true;
    dialog->is_menu = is_menu;
    text_copy(dialog->title, sizeof dialog->title, title);
}

void dialog_add(struct dialog *dialog, const char *words, const char *command)
{
    dialog->entries = mem_grow(dialog->entries, &dialog->capacity, (size_t)dialog->count + 1,
                               sizeof *dialog->entries);
    dialog->entries[dialog->count] = (struct dialog_entry){mem_string(words), mem_string(command)};
    list_add(&dialog->list, dialog->count++);
    list_end(&dialog->list);
}

static void dialog_pick(struct dialog *dialog, const struct view_context *context,
                        const struct input *input, int index)
{
    if (index < 0 || index >= dialog->count || !guard_allows_input(context, input))
        return;
    const char *command = dialog->entries[index].command;
    const size_t length_bytes = strlen(command);
    dialog->open = false;
    if (dialog->pick != NULL) {
        /* It may open another dialog, which frees this one's entries. */
        char *entry = mem_string(command);
        dialog->pick(dialog->pick_state, context, entry);
        free(entry);
    } else if (length_bytes > 0 && command[length_bytes - 1] == ' ') {
        char *label = mem_string_part(command, length_bytes - 1);
        view_ask(context, label, command, "");
        free(label);
    } else if (dialog->is_menu) {
        view_command(context, "%s", command);
    } else {
        view_request(context, SCREEN_COMMAND, NULL, command);
    }
}

bool dialog_act(struct dialog *dialog, const struct view_context *context, enum action action,
                const struct input *input)
{
    const uint32_t key = input->key;
    if (dialog->is_menu && key >= '1' && key <= '9')
        dialog_pick(dialog, context, input, (int)(key - '1'));
    else if (action == ACTION_SELECT || (!dialog->is_menu && (key == 'y' || key == 'Y')))
        dialog_pick(dialog, context, input, list_selected(&dialog->list));
    else if (action == ACTION_BACK || action == ACTION_QUIT || key == INPUT_ESCAPE ||
             (!dialog->is_menu && (key == 'n' || key == 'N')))
        dialog->open = false;
    else if (dialog->is_menu)
        return list_act(&dialog->list, action);
    else
        return widget_scroll_act(&dialog->scroll, action);
    return true;
}

static void dialog_row(void *state, const struct view_context *context, const struct canvas *row,
                       struct list_row item, bool selected)
{
    const struct dialog *dialog = state;
    (void)context;
    (void)selected;
    if (item.key < DIALOG_NUMBERED)
        canvas_put(row, 0, 0, INK_KEY, (char)('1' + item.key));
    canvas_fit(row, 2, 0, row->width - 2, INK_PLAIN, dialog->entries[item.key].words);
}

static void dialog_draw_menu(struct dialog *dialog, const struct view_context *context,
                             const struct canvas *canvas)
{
    int width = canvas_columns(dialog->title) + 4;
    for (int i = 0; i < dialog->count; i++)
        width = widget_max(width, canvas_columns(dialog->entries[i].words) + LIST_GUTTER + 2);
    const struct canvas inside = widget_box(canvas, width, dialog->count, dialog->title);
    list_draw(&dialog->list, context, &inside, dialog_row, dialog);
}

static int dialog_page(const void *question, const struct canvas *canvas, int y)
{
    return widget_wrap(canvas, y, INK_PLAIN, question);
}

static void dialog_draw_question(struct dialog *dialog, const struct view_context *context,
                                 const struct canvas *canvas)
{
    const char *question = dialog->entries[0].words;
    const int width = widget_min(DIALOG_WIDTH, canvas->width - 4);
    const int rows = widget_wrap_rows(question, width - 2);
    const struct canvas inside = widget_box(canvas, width, rows + 2, dialog->title);
    const struct canvas page = canvas_part(&inside, 0, 0, inside.width, inside.height - 1);
    const struct canvas yes = canvas_part(&inside, width / 2 - 8, inside.height - 1, 7, 1);
    const struct canvas no = canvas_part(&inside, width / 2 + 2, inside.height - 1, 6, 1);
    screen_focus(context->screen, &page, LIST_NONE);
    widget_page(&dialog->scroll, &page, dialog_page, question);
    canvas_text(&yes, 0, 0, INK_PLAIN, "[y yes]");
    canvas_text(&no, 0, 0, INK_PLAIN, "[n no]");
    canvas_paint(&yes, 1, 0, 1, INK_KEY);
    canvas_paint(&no, 1, 0, 1, INK_KEY);
    view_button(context, &yes, ACTION_SELECT);
    view_button(context, &no, ACTION_BACK);
}

void dialog_draw(struct dialog *dialog, const struct view_context *context,
                 const struct canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++)
        canvas_paint(canvas, 0, y, canvas->width, INK_DIM);
    if (dialog->is_menu)
        dialog_draw_menu(dialog, context, canvas);
    else
        dialog_draw_question(dialog, context, canvas);
}

void dialog_hints(const struct dialog *dialog, struct view_hints *hints)
{
    view_hint(hints, ACTION_SELECT, dialog->is_menu ? "choose" : "yes");
    view_hint(hints, ACTION_BACK, dialog->is_menu ? "cancel" : "no");
}
