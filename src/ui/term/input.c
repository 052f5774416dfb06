#include "ui/term/input.h"

#include <stdio.h>
#include <string.h>

#include "base/mem.h"
#include "base/text.h"
#include "base/utf8.h"

static const struct {
    uint32_t key;
    const char *name;
} input_names[] = {
    {' ', "space"},
    {INPUT_TAB, "tab"},
    {INPUT_ENTER, "enter"},
    {INPUT_ESCAPE, "esc"},
    {INPUT_BACKSPACE, "backspace"},
    {INPUT_UP, "up"},
    {INPUT_DOWN, "down"},
    {INPUT_LEFT, "left"},
    {INPUT_RIGHT, "right"},
    {INPUT_HOME, "home"},
    {INPUT_END, "end"},
    {INPUT_PAGE_UP, "page-up"},
    {INPUT_PAGE_DOWN, "page-down"},
    {INPUT_INSERT, "insert"},
    {INPUT_DELETE, "delete"},
    {INPUT_BACK_TAB, "shift-tab"},
    /* Other spellings. */
    {INPUT_ENTER, "return"},
    {INPUT_ESCAPE, "escape"},
    {INPUT_PAGE_UP, "pgup"},
    {INPUT_PAGE_DOWN, "pgdn"},
};

bool input_key_is_text(uint32_t key)
{
    return key < INPUT_UP && !utf8_is_control(key);
}

struct input_name input_key_text(uint32_t key)
{
    struct input_name name = {{0}};
    utf8_encode(input_key_is_text(key) ? key : '?', name.text);
    return name;
}

static struct input_name input_plain_name(uint32_t key)
{
    struct input_name name = {{0}};
    for (size_t i = 0; i < MEM_COUNT(input_names); i++) {
        if (input_names[i].key == key) {
            text_copy(name.text, sizeof name.text, input_names[i].name);
            return name;
        }
    }
    if (key >= INPUT_F1 && key <= INPUT_F12) {
        (void)snprintf(name.text, sizeof name.text, "f%u", (unsigned)(key - INPUT_F1 + 1));
    } else if (key >= INPUT_CTRL('a') && key <= INPUT_CTRL('z')) {
        (void)snprintf(name.text, sizeof name.text, "ctrl-%c", (char)('a' + key - 1));
    } else {
        name = input_key_text(key);
    }
    return name;
}

struct input_name input_key_name(uint32_t key)
{
    struct input_name name = input_plain_name(key & ~(uint32_t)INPUT_ALT);
    const struct input_name plain = name;
    if ((key & INPUT_ALT) != 0)
        (void)snprintf(name.text, sizeof name.text, "alt-%.11s", plain.text);
    return name;
}

static bool input_key_among(const char *name, uint32_t first, uint32_t last, uint32_t *key)
{
    for (uint32_t each = first; each <= last; each++) {
        if (text_same(name, input_key_name(each).text)) {
            *key = each;
            return true;
        }
    }
    return false;
}

bool input_key_parse(const char *name, uint32_t *key)
{
    const size_t length_bytes = strlen(name);
    uint32_t code = 0;
    if (length_bytes > 0 && utf8_decode(name, length_bytes, &code) == length_bytes &&
        input_key_is_text(code)) {
        *key = code;
        return true;
    }
    for (size_t i = 0; i < MEM_COUNT(input_names); i++) {
        if (text_same(name, input_names[i].name)) {
            *key = input_names[i].key;
            return true;
        }
    }
    return input_key_among(name, INPUT_F1, INPUT_F12, key) ||
           input_key_among(name, INPUT_CTRL('a'), INPUT_CTRL('z'), key);
}
