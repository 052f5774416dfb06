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
};

/* What is in the bytes that arrived together. */
struct decoder_burst {
    int keys;
    int enters;
    int kinds; /* of character, leaving out those that people hold down */
    uint32_t seen[DECODER_WORD_KINDS];
    bool bracket;
};

static void decoder_count(struct decoder_burst *burst, uint32_t key)
{
    burst->keys++;
    burst->enters += key == INPUT_ENTER;
    if (!input_key_is_text(key) || key == ' ' || key == 'j' || key == 'k')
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
            decoder_count(&burst, next.input.key);
        at += next.length_bytes;
    }
    return burst;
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
    decoder->guessed = !decoder->bracketed && (sequel || burst.kinds == DECODER_WORD_KINDS);
    decoder->maybe_pasted = burst.bracket || burst.enters > 1 ||
                            (burst.keys > 1 && burst.kinds > 0) ||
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
    if (input->kind == INPUT_KEY && input->key < INPUT_UP &&
        decoder->paste_bytes + UTF8_BYTES_MAX < sizeof decoder->paste)
        decoder->paste_bytes += utf8_encode(input_key_is_text(input->key) ? input->key : ' ',
                                            decoder->paste + decoder->paste_bytes);
}

static enum decoder_found decoder_end_paste(struct decoder *decoder, struct input *input)
{
    const size_t length_bytes = decoder->paste_bytes;
    decoder->paste[length_bytes] = '\0';
    decoder->paste_bytes = 0;
    decoder->bracketed = false;
    decoder->guessed = false;
    *input = (struct input){.kind = INPUT_PASTE, .text = decoder->paste};
    return length_bytes > 0 ? DECODER_INPUT : DECODER_NOTHING;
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
