#include "ui/widget/editor.h"

#include <string.h>

#include "ui/term/input.h"
#include "ui/widget/widget.h"

void editor_set(struct editor *editor, const char *text)
{
    text_copy(editor->text, sizeof editor->text, text);
    editor->cursor_bytes = strlen(editor->text);
}

bool editor_replace(struct editor *editor, size_t from_bytes, const char *text)
{
    const size_t length_bytes = strlen(text);
    const size_t rest_bytes = strlen(editor->text + editor->cursor_bytes) + 1;
    if (from_bytes + length_bytes + rest_bytes > sizeof editor->text)
        return false;
    memmove(editor->text + from_bytes + length_bytes, editor->text + editor->cursor_bytes,
            rest_bytes);
    memcpy(editor->text + from_bytes, text, length_bytes);
    editor->cursor_bytes = from_bytes + length_bytes;
    return true;
}

static bool editor_continues(char byte)
{
    return ((unsigned char)byte & 0xc0U) == 0x80U;
}

static size_t editor_before(const struct editor *editor)
{
    size_t at = editor->cursor_bytes;
    while (at > 0 && editor_continues(editor->text[--at]))
        continue;
    return at;
}

static size_t editor_after(const struct editor *editor)
{
    size_t at = editor->cursor_bytes;
    while (editor->text[at] != '\0' && editor_continues(editor->text[++at]))
        continue;
    return at;
}

static size_t editor_word_start(const struct editor *editor)
{
    size_t at = editor->cursor_bytes;
    while (at > 0 && editor->text[at - 1] == ' ')
        at--;
    while (at > 0 && editor->text[at - 1] != ' ')
        at--;
    return at;
}

static size_t editor_word_end(const struct editor *editor)
{
    const size_t at = editor->cursor_bytes + strspn(editor->text + editor->cursor_bytes, " ");
    return at + strcspn(editor->text + at, " ");
}

static void editor_delete_to(struct editor *editor, size_t end_bytes)
{
    const size_t from_bytes = editor->cursor_bytes;
    editor->cursor_bytes = end_bytes;
    editor_replace(editor, from_bytes, "");
}

void editor_key(struct editor *editor, uint32_t key)
{
    if (key == INPUT_LEFT || key == INPUT_CTRL('b'))
        editor->cursor_bytes = editor_before(editor);
    else if (key == INPUT_RIGHT || key == INPUT_CTRL('f'))
        editor->cursor_bytes = editor_after(editor);
    else if (key == INPUT_HOME || key == INPUT_CTRL('a'))
        editor->cursor_bytes = 0;
    else if (key == INPUT_END || key == INPUT_CTRL('e'))
        editor->cursor_bytes = strlen(editor->text);
    else if (key == INPUT_BACKSPACE || key == INPUT_CTRL('h'))
        editor_replace(editor, editor_before(editor), "");
    else if (key == INPUT_DELETE || key == INPUT_CTRL('d'))
        editor_delete_to(editor, editor_after(editor));
    else if (key == (INPUT_ALT | 'b') || key == (INPUT_ALT | INPUT_LEFT))
        editor->cursor_bytes = editor_word_start(editor);
    else if (key == (INPUT_ALT | 'f') || key == (INPUT_ALT | INPUT_RIGHT))
        editor->cursor_bytes = editor_word_end(editor);
    else if (key == (INPUT_ALT | 'd'))
        editor_delete_to(editor, editor_word_end(editor));
    else if (key == INPUT_CTRL('w') || key == (INPUT_ALT | INPUT_BACKSPACE))
        editor_replace(editor, editor_word_start(editor), "");
    else if (key == INPUT_CTRL('u'))
        editor_replace(editor, 0, "");
    else if (key == INPUT_CTRL('k'))
        editor->text[editor->cursor_bytes] = '\0';
    else if (input_key_is_text(key))
        editor_replace(editor, editor->cursor_bytes, input_key_text(key).text);
}

int editor_draw(const struct editor *editor, const struct canvas *canvas)
{
    const int cursor_x =
        canvas_columns(editor->text) - canvas_columns(editor->text + editor->cursor_bytes);
    const int hidden = widget_max(cursor_x - (canvas->width - 1), 0);
    canvas_text(canvas, -hidden, 0, INK_PLAIN, editor->text);
    if (hidden > 0)
        canvas_put(canvas, 0, 0, INK_DIM, '<');
    return cursor_x - hidden;
}
