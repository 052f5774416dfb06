/* Turns the bytes that a terminal sends into keys, clicks and pastes. It reads no clock and no
 * descriptor. Curses' own reader is not used: it knows no pastes, takes a hang-up for a time-out,
 * and costs a system call a byte.
 *
 * Not every terminal brackets a paste, so it is also known by its speed. Bytes that arrive together
 * and look like words are a paste. A few that might be either are keys, but `hasty` ones. */
#ifndef UI_TERM_DECODER_H
#define UI_TERM_DECODER_H

#include <stddef.h>

#include "ui/term/input.h"

enum {
    DECODER_BYTES_MAX = 4096,
    DECODER_PASTE_MAX = 1024, /* bytes of one paste that are kept, with a NUL */
};

enum decoder_found {
    DECODER_NOTHING,
    DECODER_INPUT,
    DECODER_MAYBE_PASTED, /* an input that may have been pasted, and so must spend nothing */
    DECODER_ANSWER,       /* to a request for the terminal's status */
};

/* Starts as {0}, with `guard` set as wished. */
struct decoder {
    bool guard; /* whether to know a paste by its speed */

    /* Private. */
    char bytes[DECODER_BYTES_MAX];
    size_t start;
    size_t end;
    int64_t fed_ms;
    int64_t keyed_ms; /* the last feed that held keys, and not only answers or clicks */
    size_t fed_bytes;
    int quick_feeds;   /* in a row, each hard on the heels of the last */
    bool quick_worded; /* whether they held words */
    bool maybe_pasted;
    bool bracketed; /* within a paste's brackets */
    bool guessed;   /* within what looks like a paste */
    char paste[DECODER_PASTE_MAX];
    size_t paste_bytes;
};

/* How many bytes decoder_feed can take. */
size_t decoder_room(const struct decoder *decoder);
void decoder_feed(struct decoder *decoder, const char *bytes, size_t length_bytes, int64_t now_ms);

/* A paste's text lasts until the next call. */
enum decoder_found decoder_next(struct decoder *decoder, int64_t now_ms, struct input *input);

/* When to call decoder_next again though nothing has come, as for a lone Escape; or INT64_MAX. */
int64_t decoder_due_ms(const struct decoder *decoder);

#endif
