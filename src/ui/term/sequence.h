/* The escape sequences that VT100s, xterms, rxvt, the Linux console, screen and tmux send. */
#ifndef UI_TERM_SEQUENCE_H
#define UI_TERM_SEQUENCE_H

#include <stddef.h>

#include "ui/term/input.h"

enum sequence_kind {
    SEQUENCE_PARTIAL, /* more bytes are needed */
    SEQUENCE_IGNORED,
    SEQUENCE_INPUT,
    SEQUENCE_ANSWER,
    SEQUENCE_PASTE_START,
    SEQUENCE_PASTE_END,
};

struct sequence {
    enum sequence_kind kind;
    size_t length_bytes;
    struct input input;
};

/* Reads one character or one escape sequence from the start of at least one byte. */
struct sequence sequence_read(const char *bytes, size_t length_bytes);

#endif
