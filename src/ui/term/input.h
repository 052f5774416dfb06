/* What the player did: a key, the mouse or a paste. The prefix is not KEY_, which curses takes. */
#ifndef UI_TERM_INPUT_H
#define UI_TERM_INPUT_H

#include <stdbool.h>
#include <stdint.h>

/* A key is a Unicode character, a control character (see INPUT_CTRL) or one of these. */
enum {
    INPUT_TAB = '\t',
    INPUT_ENTER = '\r',
    INPUT_ESCAPE = 0x1b,
    INPUT_BACKSPACE = 0x7f,
    INPUT_UP = 0x110000,
    INPUT_DOWN,
    INPUT_LEFT,
    INPUT_RIGHT,
    INPUT_HOME,
    INPUT_END,
    INPUT_PAGE_UP,
    INPUT_PAGE_DOWN,
    INPUT_INSERT,
    INPUT_DELETE,
    INPUT_BACK_TAB,
    INPUT_F1, /* to INPUT_F1 + 11 */
    INPUT_F12 = INPUT_F1 + 11,
    /* Added to a key that came straight after Escape, which is how terminals send Alt. */
    INPUT_ALT = 0x1000000,
};

#define INPUT_CTRL(letter) ((uint32_t)(letter) % 32U)

enum input_kind {
    INPUT_KEY,
    INPUT_CLICK, /* the left button went down */
    INPUT_SCROLL_UP,
    INPUT_SCROLL_DOWN,
    INPUT_PASTE, /* only a line being edited may take it; it is never keys */
};

/* Terminals do not report the release of a key, so repetition is judged by time. */
enum input_repeat {
    INPUT_PRESSED_ONCE,
    INPUT_PRESSED_AGAIN, /* soon enough to be the first repeat of a held key, or a double click */
    INPUT_HELD,          /* sooner than a finger could press it again */
};

struct input {
    enum input_kind kind;
    uint32_t key;
    enum input_repeat repeat;
    int x; /* of the mouse, in cells from the top left corner */
    int y;
    const char *text; /* of a paste: UTF-8, with spaces for control characters. Borrowed */
};

struct input_name {
    char text[16];
};

/* As help and the config file spell it: "q", "Q", "space", "enter", "page-up", "ctrl-l", "f1".
 * A key with INPUT_ALT is named as "alt-x", but cannot be bound. */
struct input_name input_key_name(uint32_t key);
/* The reverse. Names of more than one character may be in any letter case. */
bool input_key_parse(const char *name, uint32_t *key);

/* Whether the key is a character to be typed into a line, which input_key_text then gives. */
bool input_key_is_text(uint32_t key);
struct input_name input_key_text(uint32_t key);

#endif
