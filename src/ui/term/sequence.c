#include "ui/term/sequence.h"

#include "base/mem.h"
#include "base/utf8.h"

enum {
    SEQUENCE_NUMBERS_MAX = 3,
    SEQUENCE_BYTES_MAX = 64,
    SEQUENCE_MOUSE_MODIFIERS = 4 | 8 | 16,
    SEQUENCE_XTERM_ALT = 3, /* the second number in "ESC [ 1 ; 3 D" */
};

static struct sequence sequence_of(enum sequence_kind kind, size_t length_bytes)
{
    return (struct sequence){.kind = kind, .length_bytes = length_bytes};
}

static struct sequence sequence_key(uint32_t key, size_t length_bytes)
{
    return (struct sequence){.kind = key != 0 ? SEQUENCE_INPUT : SEQUENCE_IGNORED,
                             .length_bytes = length_bytes,
                             .input = {.kind = INPUT_KEY, .key = key}};
}

static struct sequence sequence_mouse(int button, int column, int row, size_t length_bytes)
{
    struct sequence mouse = {.kind = SEQUENCE_INPUT,
                             .length_bytes = length_bytes,
                             .input = {.kind = INPUT_CLICK, .x = column - 1, .y = row - 1}};
    button &= ~SEQUENCE_MOUSE_MODIFIERS;
    if (button == 64 || button == 65)
        mouse.input.kind = button == 64 ? INPUT_SCROLL_UP : INPUT_SCROLL_DOWN;
    else if (button != 0)
        mouse.kind = SEQUENCE_IGNORED;
    return mouse;
}

static uint32_t sequence_lettered(char letter)
{
    static const uint32_t keys[] = {
        ['A'] = INPUT_UP,     ['B'] = INPUT_DOWN,   ['C'] = INPUT_RIGHT,   ['D'] = INPUT_LEFT,
        ['F'] = INPUT_END,    ['H'] = INPUT_HOME,   ['P'] = INPUT_F1,      ['Q'] = INPUT_F1 + 1,
        ['R'] = INPUT_F1 + 2, ['S'] = INPUT_F1 + 3, ['Z'] = INPUT_BACK_TAB};
    return (unsigned char)letter < MEM_COUNT(keys) ? keys[(unsigned char)letter] : 0;
}

static struct sequence sequence_numbered(int number, size_t length_bytes)
{
    static const uint32_t keys[] = {
        [1] = INPUT_HOME,    [2] = INPUT_INSERT,    [3] = INPUT_DELETE,   [4] = INPUT_END,
        [5] = INPUT_PAGE_UP, [6] = INPUT_PAGE_DOWN, [7] = INPUT_HOME,     [8] = INPUT_END,
        [11] = INPUT_F1,     [12] = INPUT_F1 + 1,   [13] = INPUT_F1 + 2,  [14] = INPUT_F1 + 3,
        [15] = INPUT_F1 + 4, [17] = INPUT_F1 + 5,   [18] = INPUT_F1 + 6,  [19] = INPUT_F1 + 7,
        [20] = INPUT_F1 + 8, [21] = INPUT_F1 + 9,   [23] = INPUT_F1 + 10, [24] = INPUT_F12};
    if (number == 200 || number == 201)
        return sequence_of(number == 200 ? SEQUENCE_PASTE_START : SEQUENCE_PASTE_END, length_bytes);
    return sequence_key((size_t)number < MEM_COUNT(keys) ? keys[number] : 0, length_bytes);
}

/* ESC [ M and three bytes, from terminals that lack the newer form. */
static struct sequence sequence_old_mouse(const char *bytes, size_t length_bytes)
{
    if (length_bytes < 6)
        return sequence_of(SEQUENCE_PARTIAL, length_bytes);
    return sequence_mouse((unsigned char)bytes[3] - ' ', (unsigned char)bytes[4] - ' ',
                          (unsigned char)bytes[5] - ' ', 6);
}

/* ESC [ [ A to E are the Linux console's F1 to F5. */
static struct sequence sequence_console(const char *bytes, size_t length_bytes)
{
    if (length_bytes < 4)
        return sequence_of(SEQUENCE_PARTIAL, length_bytes);
    const bool known = bytes[3] >= 'A' && bytes[3] <= 'E';
    return sequence_key(known ? INPUT_F1 + (uint32_t)(bytes[3] - 'A') : 0, 4);
}

static struct sequence sequence_ended(const char *bytes, size_t length_bytes, const int *numbers)
{
    const char last = bytes[length_bytes - 1];
    if (bytes[2] == '<' && last == 'M')
        return sequence_mouse(numbers[0], numbers[1], numbers[2], length_bytes);
    if (last == 'n')
        return sequence_of(SEQUENCE_ANSWER, length_bytes);
    if (last == '~')
        return sequence_numbered(numbers[0], length_bytes);
    const uint32_t key = sequence_lettered(last);
    const bool alt = key != 0 && numbers[1] == SEQUENCE_XTERM_ALT;
    return sequence_key(alt ? key | INPUT_ALT : key, length_bytes);
}

static struct sequence sequence_control(const char *bytes, size_t length_bytes)
{
    int numbers[SEQUENCE_NUMBERS_MAX] = {0};
    int which = 0;
    for (size_t at = 2; at < length_bytes; at++) {
        const char byte = bytes[at];
        if (byte < ' ' || byte > '~' || at == SEQUENCE_BYTES_MAX)
            return sequence_of(SEQUENCE_IGNORED, at);
        if (byte >= '@' || (byte == '$' && at == 3)) /* rxvt ends a shifted key with "$" */
            return sequence_ended(bytes, at + 1, numbers);
        which += byte == ';';
        if (byte >= '0' && byte <= '9' && which < SEQUENCE_NUMBERS_MAX && numbers[which] < 100000)
            numbers[which] = numbers[which] * 10 + (byte - '0');
    }
    return sequence_of(SEQUENCE_PARTIAL, length_bytes);
}

static bool sequence_introduces(char byte)
{
    return byte == '[' || byte == 'O';
}

/* Escape alone, or followed by "[" or "O". */
static struct sequence sequence_escaped(const char *bytes, size_t length_bytes)
{
    if (length_bytes < 3)
        return sequence_of(SEQUENCE_PARTIAL, length_bytes);
    if (bytes[1] == 'O')
        return sequence_key(bytes[2] == 'M' ? INPUT_ENTER : sequence_lettered(bytes[2]), 3);
    if (bytes[2] == 'M')
        return sequence_old_mouse(bytes, length_bytes);
    if (bytes[2] == '[')
        return sequence_console(bytes, length_bytes);
    return sequence_control(bytes, length_bytes);
}

static struct sequence sequence_character(const char *bytes, size_t length_bytes)
{
    uint32_t code = 0;
    const size_t taken = utf8_decode(bytes, length_bytes, &code);
    if (code == UTF8_BAD) {
        const bool cut = (unsigned char)bytes[0] >= 0xc2 && length_bytes < UTF8_BYTES_MAX;
        return sequence_of(cut ? SEQUENCE_PARTIAL : SEQUENCE_IGNORED, 1);
    }
    if (code == '\n' || code == '\b')
        code = code == '\n' ? INPUT_ENTER : INPUT_BACKSPACE;
    return sequence_key(code, taken);
}

/* Escape followed by a key is that key with Alt. The Linux console sends Shift-Tab as Alt-Tab. */
static struct sequence sequence_with_alt(const char *bytes, size_t length_bytes)
{
    struct sequence next = sequence_of(SEQUENCE_IGNORED, 0);
    if (bytes[1] != INPUT_ESCAPE)
        next = sequence_character(bytes + 1, length_bytes - 1);
    else if (length_bytes > 2 && sequence_introduces(bytes[2]))
        next = sequence_escaped(bytes + 1, length_bytes - 1);
    if (next.kind != SEQUENCE_INPUT || next.input.kind != INPUT_KEY)
        return sequence_key(INPUT_ESCAPE, 1);
    return sequence_key(next.input.key == INPUT_TAB ? INPUT_BACK_TAB : next.input.key | INPUT_ALT,
                        next.length_bytes + 1);
}

struct sequence sequence_read(const char *bytes, size_t length_bytes)
{
    if (bytes[0] != INPUT_ESCAPE)
        return sequence_character(bytes, length_bytes);
    if (length_bytes == 1 || sequence_introduces(bytes[1]))
        return sequence_escaped(bytes, length_bytes);
    return sequence_with_alt(bytes, length_bytes);
}
