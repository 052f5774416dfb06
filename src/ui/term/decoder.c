#include "ui/term/decoder.h"

#include <assert.h>
#include <string.h>

#include "base/utf8.h"
#include "ui/term/sequence.h"

enum {
    DECODER_ESCAPE_MS = 40,    /* for a byte after Escape */
    DECODER_PARTIAL_MS = 500,  /* for the rest of a sequence that has clearly begun */
    DECODER_BRACKET_MS = 3000, /* for the rest of a paste, whose closing bracket may be lost */
    DECODER_QUICK_MS = 6,      /* a serial line at 2,400 baud brings a byte in 4 ms */
    DECODER_QUICK_FEEDS = 3,
    DECODER_PACKET_BYTES = 64, /* a paste of this much may go on in another packet... */
    DECODER_PACKET_MS = 300,   /* ...this much later */
    DECODER_WORD_KINDS = 3,    /* different characters that make a word */
    DECODER_KEY_MS = 50,       /* the least time in which a typist presses a key */
    DECODER_GROUP_MS = 700, /* the longest that mosh holds typed keys back, if a packet is lost */
    DECODER_AGAIN_MS = 800, /* longer than the usual delays before a key repeats: 250 to 660 ms */
    DECODER_HELD_MS = 100,  /* longer than the usual gaps between repeats: 25 to 90 ms */
};

/* What is in the bytes that arrived together. */
struct decoder_burst {
    int keys;
    int enters;
    int kinds; /* of character, leaving out those that people hold down */
    uint32_t seen[DECODER_WORD_KINDS];
    bool bracket;
};

static bool decoder_is_often_held(const struct decoder *decoder, uint32_t key)
{
    for (int i = 0; i < DECODER_HELD_KEYS_MAX; i++)
        if (decoder->held_keys[i] == key)
            return true;
    return false;
}

static void decoder_count(const struct decoder *decoder, struct decoder_burst *burst, uint32_t key)
{
    burst->keys++;
    burst->enters += key == INPUT_ENTER;
    if (!input_key_is_text(key) || decoder_is_often_held(decoder, key))
        return;
    for (int i = 0; i < burst->kinds; i++) {
        if (burst->seen[i] == key)
            return;
    }
    if (burst->kinds < DECODER_WORD_KINDS)
        burst->seen[burst->kinds++] = key;
}

static struct decoder_burst decoder_survey(const struct decoder *decoder)
{
    struct decoder_burst burst = {.bracket = decoder->bracketed};
    for (size_t at = decoder->start; at < decoder->end && !burst.bracket;) {
        const struct sequence next = sequence_read(decoder->bytes + at, decoder->end - at);
        burst.bracket = next.kind == SEQUENCE_PASTE_START;
        if (next.kind == SEQUENCE_INPUT && next.input.kind == INPUT_KEY)
            decoder_count(decoder, &burst, next.input.key);
        at += next.length_bytes;
    }
    return burst;
}

/* Whether there was time to type the burst. Packets come unevenly, so spare time is carried over.
 */
static bool decoder_could_be_typed(struct decoder *decoder, const struct decoder_burst *burst,
                                   int64_t gap_ms)
{
    const int64_t most_ms = DECODER_GROUP_MS / 2;
    int64_t time_ms = gap_ms > DECODER_GROUP_MS ? DECODER_KEY_MS : decoder->typing_ms + gap_ms;
    time_ms = (time_ms < most_ms ? time_ms : most_ms) - (int64_t)burst->keys * DECODER_KEY_MS;
    decoder->typing_ms = time_ms > -most_ms ? time_ms : -most_ms;
    return time_ms >= 0 && burst->enters <= 1 && !burst->bracket;
}

static void decoder_judge(struct decoder *decoder, int64_t now_ms)
{
    const struct decoder_burst burst = decoder_survey(decoder);
    if (burst.keys == 0 && !burst.bracket)
        return;
    const int64_t gap_ms = now_ms - decoder->keyed_ms;
    decoder->keyed_ms = now_ms;
    const bool sequel = decoder->fed_bytes >= DECODER_PACKET_BYTES && gap_ms < DECODER_PACKET_MS;
    const bool quick = gap_ms < DECODER_QUICK_MS;
    decoder->quick_feeds = quick ? decoder->quick_feeds + 1 : 1;
    decoder->quick_worded = (quick && decoder->quick_worded) || burst.kinds > 0;
    const bool typed = decoder_could_be_typed(decoder, &burst, gap_ms) && decoder->mid_line;
    decoder->guessed =
        !decoder->bracketed && (sequel || (burst.kinds == DECODER_WORD_KINDS && !typed));
    decoder->maybe_pasted = burst.bracket || burst.enters > 1 ||
                            (burst.keys > 1 && burst.kinds > 0 && !typed) ||
                            (decoder->quick_feeds >= DECODER_QUICK_FEEDS && decoder->quick_worded);
    decoder->fed_bytes = decoder->guessed ? decoder->end - decoder->start : 0;
}

size_t decoder_room(const struct decoder *decoder)
{
    return sizeof decoder->bytes - (decoder->end - decoder->start);
}

void decoder_feed(struct decoder *decoder, const char *bytes, size_t length_bytes, int64_t now_ms)
{
    assert(length_bytes <= decoder_room(decoder));
    decoder->end -= decoder->start;
    memmove(decoder->bytes, decoder->bytes + decoder->start, decoder->end);
    decoder->start = 0;
    memcpy(decoder->bytes + decoder->end, bytes, length_bytes);
    decoder->end += length_bytes;
    if (decoder->guard)
        decoder_judge(decoder, now_ms);
    else
        decoder->maybe_pasted = false;
    decoder->fed_ms = now_ms;
}

int64_t decoder_due_ms(const struct decoder *decoder)
{
    if (decoder->bracketed)
        return decoder->fed_ms + DECODER_BRACKET_MS;
    if (decoder->start == decoder->end)
        return INT64_MAX;
    const bool lone = decoder->end - decoder->start == 1;
    return decoder->fed_ms + (lone ? DECODER_ESCAPE_MS : DECODER_PARTIAL_MS);
}

static void decoder_keep(struct decoder *decoder, const struct input *input)
{
    const uint32_t key = input->key & ~(uint32_t)INPUT_ALT;
    if (input->kind == INPUT_KEY && key < INPUT_UP &&
        decoder->paste_bytes + UTF8_BYTES_MAX < sizeof decoder->paste)
        decoder->paste_bytes +=
            utf8_encode(input_key_is_text(key) ? key : ' ', decoder->paste + decoder->paste_bytes);
}

static enum decoder_found decoder_end_paste(struct decoder *decoder, struct input *input)
{
    const size_t length_bytes = decoder->paste_bytes;
    decoder->paste[length_bytes] = '\0';
    decoder->paste_bytes = 0;
    decoder->bracketed = false;
    decoder->guessed = false;
    *input = (struct input){.kind = INPUT_PASTE, .text = decoder->paste};
    decoder->last = *input;
    return length_bytes > 0 ? DECODER_INPUT : DECODER_NOTHING;
}

static void decoder_mark_repeat(struct decoder *decoder, struct input *input)
{
    const struct input *last = &decoder->last;
    const int64_t gap_ms = decoder->fed_ms - decoder->last_ms;
    if (input->kind == last->kind && input->key == last->key && input->x == last->x &&
        input->y == last->y && gap_ms < DECODER_AGAIN_MS)
        input->repeat =
            input->kind == INPUT_KEY && gap_ms < DECODER_HELD_MS ? INPUT_HELD : INPUT_PRESSED_AGAIN;
    decoder->last = *input;
    decoder->last_ms = decoder->fed_ms;
}

static enum decoder_found decoder_take(struct decoder *decoder, const struct sequence *next,
                                       struct input *input)
{
    decoder->start += next->length_bytes;
    if (next->kind == SEQUENCE_ANSWER)
        return DECODER_ANSWER;
    if (next->kind == SEQUENCE_PASTE_END)
        return decoder_end_paste(decoder, input);
    decoder->bracketed |= next->kind == SEQUENCE_PASTE_START;
    if (next->kind != SEQUENCE_INPUT)
        return DECODER_NOTHING;
    if (decoder->bracketed || decoder->guessed) {
        decoder_keep(decoder, &next->input);
        return DECODER_NOTHING;
    }
    *input = next->input;
    decoder_mark_repeat(decoder, input);
    return decoder->maybe_pasted && input->kind == INPUT_KEY ? DECODER_MAYBE_PASTED : DECODER_INPUT;
}

/* The rest of a sequence never came. */
static void decoder_give_up(const struct decoder *decoder, struct sequence *next)
{
    const bool escape = next->length_bytes == 1 && decoder->bytes[decoder->start] == INPUT_ESCAPE;
    next->kind = escape ? SEQUENCE_INPUT : SEQUENCE_IGNORED;
    next->input = (struct input){.kind = INPUT_KEY, .key = INPUT_ESCAPE};
}

enum decoder_found decoder_next(struct decoder *decoder, int64_t now_ms, struct input *input)
{
    while (decoder->start < decoder->end) {
        struct sequence next =
            sequence_read(decoder->bytes + decoder->start, decoder->end - decoder->start);
        if (next.kind == SEQUENCE_PARTIAL && now_ms < decoder_due_ms(decoder))
            break;
        if (next.kind == SEQUENCE_PARTIAL)
            decoder_give_up(decoder, &next);
        const enum decoder_found found = decoder_take(decoder, &next, input);
        if (found != DECODER_NOTHING)
            return found;
    }
    if (decoder->guessed || (decoder->bracketed && now_ms >= decoder_due_ms(decoder)))
        return decoder_end_paste(decoder, input);
    return DECODER_NOTHING;
}
