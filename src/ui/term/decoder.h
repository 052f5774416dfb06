/* Turns the bytes that a terminal sends into keys, clicks and pastes. It reads no clock and no
 * descriptor. Curses' own reader is not used: it knows no pastes, takes a hang-up for a time-out,
 * and costs a system call a byte.
 *
 * Not every terminal brackets a paste, so a paste is also recognised by its speed. Bytes that
 * arrive together and look like words are a paste. A few that might be either are given as keys,
 * marked DECODER_MAYBE_PASTED. Mosh sends typed keys in small groups, so in the middle of a line a
 * group counts as typing if there was time to type it. */
#ifndef UI_TERM_DECODER_H
#define UI_TERM_DECODER_H

#include <stddef.h>

#include "ui/term/input.h"

enum {
    DECODER_BYTES_MAX = 4096,
    DECODER_PASTE_MAX = 1024, /* bytes of one paste that are kept, with a NUL */
    DECODER_HELD_KEYS_MAX = 12,
};

enum decoder_found {
    DECODER_NOTHING,
    DECODER_INPUT,
    DECODER_MAYBE_PASTED, /* an input that may have been pasted, and so must spend nothing */
    DECODER_ANSWER,       /* to a request for the terminal's status */
};

/* Starts as {0}, and the owner sets the first three fields at any time. */
struct decoder {
    bool guard;    /* whether to recognise a paste by its speed */
    bool mid_line; /* the player has begun to type a line */
    /* Keys that people hold down, so that many of them at once are no sign of a paste. */
    uint32_t held_keys[DECODER_HELD_KEYS_MAX];

    /* Private. */
    char bytes[DECODER_BYTES_MAX];
    size_t start;
    size_t end;
    int64_t fed_ms;
    int64_t keyed_ms; /* the last feed that held keys, and not only answers or clicks */
    size_t fed_bytes;
    int quick_feeds;   /* in a row, each just after the last */
    bool quick_worded; /* whether they held words */
    int64_t typing_ms; /* time that has passed, less what typing the recent keys would take */
    struct input last; /* the last key or click, and when it came */
    int64_t last_ms;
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
