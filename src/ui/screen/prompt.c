#include "ui/screen/prompt.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "query/complete.h"
#include "query/foreman.h"
#include "ui/screen/verbs.h"
#include "ui/widget/widget.h"

void prompt_free(struct prompt *prompt)
{
    for (int i = 0; i < prompt->history_count; i++)
        free(prompt->history[i]);
    text_free(&prompt->sent);
    text_free(&prompt->choices);
}

void prompt_open(struct prompt *prompt, const char *label, const char *prefix, const char *text)
{
    prompt->open = true;
    text_copy(prompt->label, sizeof prompt->label, label);
    text_copy(prompt->prefix, sizeof prompt->prefix, prefix);
    editor_set(&prompt->editor, text);
    prompt->take = NULL;
    prompt->problem.kind = ERROR_NONE;
    prompt->recalled = 0;
    text_clear(&prompt->sent);
    text_clear(&prompt->choices);
}

static bool prompt_is_question(const struct prompt *prompt)
{
    return prompt->prefix[0] != '\0';
}

void prompt_remember(struct prompt *prompt, const char *line)
{
    if (prompt->history_count > 0 && strcmp(prompt->history[0], line) == 0)
        return;
    if (prompt->history_count == PROMPT_HISTORY_MAX)
        free(prompt->history[--prompt->history_count]);
    for (int i = prompt->history_count++; i > 0; i--)
        prompt->history[i] = prompt->history[i - 1];
    prompt->history[0] = mem_string(line);
    prompt->history_changed = true;
}

static void prompt_recall(struct prompt *prompt, int step)
{
    const int recalled = widget_clamp(prompt->recalled + step, 0, prompt->history_count);
    if (prompt_is_question(prompt) || recalled == prompt->recalled)
        return;
    if (prompt->recalled == 0)
        prompt->draft = prompt->editor;
    prompt->recalled = recalled;
    editor_set(&prompt->editor, recalled == 0 ? prompt->draft.text : prompt->history[recalled - 1]);
}

/* A position in the queue that was read before an entry was served now means another entry. The
 * player is told once, and may then send the line as it is. */
static bool prompt_queue_moved(struct prompt *prompt, const struct view_context *context,
                               const char *line)
{
    const int length_before = prompt->queue_length;
    prompt->queue_length = query_queue_length(context->sim);
    if (prompt->queue_length == length_before ||
        (strncmp(line, "queue drop ", 11) != 0 && strncmp(line, "queue move ", 11) != 0))
        return false;
    error_set(&prompt->problem, ERROR_REFUSED, "the queue moved while you typed; check the number");
    return true;
}

static void prompt_submit(struct prompt *prompt, const struct view_context *context)
{
    const struct editor typed = prompt->editor;
    const char *line = typed.text + strspn(typed.text, " ");
    if (prompt_queue_moved(prompt, context, line))
        return;
    prompt->open = false;
    if (*line == '\0')
        return;
    if (prompt_is_question(prompt)) {
        text_printf(&prompt->sent, "%s%s", prompt->prefix, line);
        view_command(context, "%s", text_string(&prompt->sent));
        return;
    }
    prompt_remember(prompt, line);
    if (prompt->take != NULL)
        prompt->open = !prompt->take(prompt->take_state, context, line, &prompt->problem);
    else if (!verbs_run(context, line))
        view_command(context, "%s", line);
}

bool prompt_refused(struct prompt *prompt, const char *line, const struct error *error)
{
    if (prompt->open || strcmp(text_string(&prompt->sent), line) != 0)
        return false;
    text_clear(&prompt->sent);
    prompt->open = true;
    prompt->problem = *error;
    return true;
}

/* Fills `words` with what the word before the cursor could be, and returns where it starts. */
static size_t prompt_words(const struct prompt *prompt, const struct view_context *context,
                           struct text *words)
{
    struct text line = {0};
    const size_t prefix_bytes = strlen(prompt->prefix);
    text_add(&line, prompt->prefix);
    text_add_bytes(&line, prompt->editor.text, prompt->editor.cursor_bytes);
    const size_t from_bytes = query_complete(context->sim, text_string(&line), words);
    if (prompt->take == NULL)
        verbs_complete(context, text_string(&line), words);
    text_free(&line);
    return from_bytes > prefix_bytes ? from_bytes - prefix_bytes : 0;
}

static int prompt_word_count(const char *words)
{
    int count = 0;
    for (; *words != '\0'; words++)
        count += *words == '\n';
    return count;
}

/* The bytes that all the words start with. */
static size_t prompt_shared_bytes(const char *words)
{
    size_t shared_bytes = strcspn(words, "\n");
    for (const char *word = words; *word != '\0'; word += strcspn(word, "\n") + 1)
        while (strncmp(word, words, shared_bytes) != 0)
            shared_bytes--;
    return shared_bytes;
}

static void prompt_take_word(struct prompt *prompt, const char *word, size_t length_bytes)
{
    char *copy = mem_string_part(word, length_bytes);
    editor_replace(&prompt->editor, prompt->choices_from_bytes, copy);
    free(copy);
}

static void prompt_next_choice(struct prompt *prompt, int step)
{
    const char *word = text_string(&prompt->choices);
    const int count = prompt_word_count(word);
    if (count == 0)
        return;
    prompt->choice += step;
    if (prompt->choice < 1 || prompt->choice > count)
        prompt->choice = step > 0 ? 1 : count;
    for (int i = 1; i < prompt->choice; i++)
        word += strcspn(word, "\n") + 1;
    prompt_take_word(prompt, word, strcspn(word, "\n"));
}

/* Adds as much as is certain. If nothing is, goes through the choices. */
static void prompt_complete(struct prompt *prompt, const struct view_context *context, int step)
{
    struct editor *editor = &prompt->editor;
    if (prompt->choices.length_bytes == 0) {
        prompt->choices_from_bytes = prompt_words(prompt, context, &prompt->choices);
        prompt->choice = 0;
        const char *words = text_string(&prompt->choices);
        const size_t shared_bytes = prompt_shared_bytes(words);
        const bool only = prompt_word_count(words) == 1;
        if (only || prompt->choices_from_bytes + shared_bytes > editor->cursor_bytes) {
            prompt_take_word(prompt, words, shared_bytes);
            if (only && editor->text[editor->cursor_bytes] != ' ')
                editor_key(editor, ' ');
            text_clear(&prompt->choices);
            return;
        }
    }
    prompt_next_choice(prompt, step);
}

static void prompt_key(struct prompt *prompt, const struct view_context *context, uint32_t key)
{
    const bool empty = prompt->editor.text[0] == '\0';
    if (key == INPUT_ENTER)
        prompt_submit(prompt, context);
    else if (key == INPUT_ESCAPE || key == INPUT_CTRL('g') || (key == INPUT_BACKSPACE && empty))
        prompt->open = false;
    else if (key == INPUT_UP || key == INPUT_CTRL('p'))
        prompt_recall(prompt, 1);
    else if (key == INPUT_DOWN || key == INPUT_CTRL('n'))
        prompt_recall(prompt, -1);
    else
        editor_key(&prompt->editor, key);
}

void prompt_input(struct prompt *prompt, const struct view_context *context,
                  const struct input *input)
{
    prompt->problem.kind = ERROR_NONE;
    if (prompt->editor.text[0] == '\0')
        prompt->queue_length = query_queue_length(context->sim);
    if (input->kind == INPUT_KEY && (input->key == INPUT_TAB || input->key == INPUT_BACK_TAB)) {
        prompt_complete(prompt, context, input->key == INPUT_TAB ? 1 : -1);
        return;
    }
    text_clear(&prompt->choices);
    if (input->kind == INPUT_KEY)
        prompt_key(prompt, context, input->key);
    else if (input->kind == INPUT_PASTE &&
             !editor_replace(&prompt->editor, prompt->editor.cursor_bytes, input->text))
        error_set(&prompt->problem, ERROR_USAGE, "that is too long: a line holds %d bytes",
                  EDITOR_BYTES_MAX - 1);
}

/* Starts late enough for the word numbered `marked`, from 1, to show. */
static void prompt_draw_words(const struct canvas *row, const char *words, int marked)
{
    const char *word = words;
    for (int i = 1; i < marked; i++)
        word += strcspn(word, "\n") + 1;
    const int end_x = (int)(word - words) + marked + (int)strcspn(word, "\n");
    int x = marked > 0 ? widget_min(row->width - 4 - end_x, 0) : 0;
    for (int i = 1; *words != '\0' && x < row->width; words += strcspn(words, "\n") + 1, i++) {
        const unsigned ink = i == marked ? INK_KEY | INK_REVERSE : INK_KEY;
        x = canvas_text_part(row, x, 0, ink, words, strcspn(words, "\n")) + 2;
    }
    if (*words != '\0' || x - 2 > row->width)
        canvas_right(row, row->width, 0, INK_DIM, " ...");
}

static void prompt_draw_usage(const struct prompt *prompt, const struct canvas *row)
{
    struct text line = {0};
    text_printf(&line, "%s%s", prompt->prefix, prompt->editor.text);
    const struct sim_verb_info *verb = query_verb_of(text_string(&line));
    const struct verbs_info *own = verbs_of(text_string(&line));
    text_clear(&line);
    if (verb != NULL)
        text_printf(&line, "%s: %s", verb->usage, verb->help);
    else if (own != NULL)
        text_printf(&line, "%s: %s", own->usage, own->help);
    else
        text_add(&line, "Tab completes, up recalls, enter does it, esc cancels.");
    widget_wrap_cut(row, 0, INK_DIM, text_string(&line));
    text_free(&line);
}

/* Clears up to `count` rows above the line being typed, and returns them less their margins. */
static struct canvas prompt_rows(const struct canvas *canvas, int count)
{
    count = widget_min(count, canvas->height - 1);
    const struct canvas rows =
        canvas_part(canvas, 0, canvas->height - 1 - count, canvas->width, count);
    canvas_clear(&rows);
    return widget_inset(&rows, 1);
}

static void prompt_draw_advice(const struct prompt *prompt, const struct view_context *context,
                               const struct canvas *canvas)
{
    if (prompt->problem.kind != ERROR_NONE) {
        const char *problem = prompt->problem.text;
        const struct canvas rows =
            prompt_rows(canvas, widget_wrap_rows(problem, canvas->width - 2));
        widget_wrap(&rows, 0, INK_BAD, problem);
        return;
    }
    const struct canvas rows = prompt_rows(canvas, canvas->height >= 8 ? 2 : 1);
    const struct canvas usage = canvas_part(&rows, 0, 0, rows.width, rows.height - 1);
    const struct canvas last = widget_below(&rows, rows.height - 1);
    struct text words = {0};
    prompt_draw_usage(prompt, &usage);
    if (prompt->choices.length_bytes > 0) {
        prompt_draw_words(&last, text_string(&prompt->choices), prompt->choice);
        return;
    }
    prompt_words(prompt, context, &words);
    prompt_draw_words(&last, text_string(&words), 0);
    text_free(&words);
}

int prompt_draw(const struct prompt *prompt, const struct view_context *context,
                const struct canvas *canvas)
{
    const struct canvas row = widget_below(canvas, canvas->height - 1);
    const bool labelled = prompt->label[0] != '\0';
    prompt_draw_advice(prompt, context, canvas);
    canvas_clear(&row);
    int x = canvas_fit(&row, 1, 0, row.width / 2, INK_TITLE, prompt->label);
    x = canvas_text(&row, x, 0, INK_TITLE, labelled ? ": " : ":");
    const struct canvas field = canvas_part(&row, x, 0, widget_max(row.width - x - 1, 1), 1);
    return widget_min(x + editor_draw(&prompt->editor, &field), row.width - 1);
}
