#include "app/recovery/export_encoding.h"

#include <string.h>

#include "base/checksum.h"
#include "base/encoding.h"

#define EXPORT_ENCODING_FIRST "[tidemill save]"
#define EXPORT_ENCODING_LAST "[end of tidemill save]"

enum {
    EXPORT_ENCODING_COLUMNS = 72
};

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

struct export_encoding export_encoding_begin(struct text *out)
{
    text_add(out, EXPORT_ENCODING_FIRST "\n");
    return (struct export_encoding){.out = out, .checksum = CHECKSUM_START};
}

static void add_bits(struct export_encoding *export_encoding, unsigned value, int count)
{
    export_encoding->bits = export_encoding->bits << count | value;
    for (export_encoding->bit_count += count; export_encoding->bit_count >= 6;
         export_encoding->bit_count -= 6) {
        const char piece[] = {
            digits[export_encoding->bits >> (export_encoding->bit_count - 6) & 63], '\n'};
        export_encoding->column = (export_encoding->column + 1) % EXPORT_ENCODING_COLUMNS;
        text_add_bytes(export_encoding->out, piece, export_encoding->column == 0 ? 2 : 1);
    }
}

void export_encoding_add(struct export_encoding *export_encoding, const char *string)
{
    export_encoding->checksum = checksum_string(export_encoding->checksum, string);
    do
        add_bits(export_encoding, (unsigned char)*string, 8);
    while (*string++ != '\0');
}

void export_encoding_add_int(struct export_encoding *export_encoding, int64_t value)
{
    char number[TEXT_INT_BYTES];
    text_from_int(number, value);
    export_encoding_add(export_encoding, number);
}

void export_encoding_end(struct export_encoding *export_encoding)
{
    export_encoding_add_int(export_encoding, (int64_t)(export_encoding->checksum >> 1));
    if (export_encoding->bit_count > 0)
        add_bits(export_encoding, 0, 6 - export_encoding->bit_count);
    text_add(export_encoding->out, export_encoding->column > 0 ? "\n" EXPORT_ENCODING_LAST "\n"
                                                               : EXPORT_ENCODING_LAST "\n");
}

/* Bytes past ASCII are the odd spaces and invisible marks that editors and chat windows add. */
static bool is_padding(char byte)
{
    return (unsigned char)byte >= 0x80 || byte == ' ' || byte == '>' ||
           (byte >= '\t' && byte <= '\r');
}

/* Where `mark` ends if it stands at `at`, however it has been wrapped; or NULL. */
static const char *past_mark(const char *at, const char *end, const char *mark)
{
    for (; *mark != '\0'; mark++) {
        if (*mark == ' ')
            continue;
        while (at < end && is_padding(*at))
            at++;
        if (at == end || *at++ != *mark)
            return NULL;
    }
    return at;
}

static const char *past_first_mark(const char *at, const char *end)
{
    for (; at < end; at++) {
        const char *past =
            *at == EXPORT_ENCODING_FIRST[0] ? past_mark(at, end, EXPORT_ENCODING_FIRST) : NULL;
        if (past != NULL)
            return past;
    }
    return NULL;
}

/* Returns where the digits stop. */
static const char *decode(const char *at, const char *end, struct text *out)
{
    uint32_t bits = 0;
    int bit_count = 0;
    for (; at < end; at++) {
        if (is_padding(*at))
            continue;
        const char *digit = memchr(digits, *at, sizeof digits - 1);
        if (digit == NULL)
            break;
        bits = bits << 6 | (uint32_t)(digit - digits);
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            const unsigned char byte = (unsigned char)(bits >> bit_count);
            text_add_bytes(out, (const char *)&byte, 1);
        }
    }
    return at;
}

/* Takes the checksum off the end of the list, if it is right. */
static bool take_checksum(struct text *strings)
{
    if (strings->length_bytes == 0 || strings->bytes[strings->length_bytes - 1] != '\0')
        return false;
    const char *end = strings->bytes + strings->length_bytes;
    const char *at = strings->bytes;
    uint64_t checksum = CHECKSUM_START;
    for (; at + strlen(at) + 1 < end; at += strlen(at) + 1)
        checksum = checksum_string(checksum, at);
    int64_t stored = 0;
    strings->length_bytes = (size_t)(at - strings->bytes);
    return text_to_int(at, &stored) && stored == (int64_t)(checksum >> 1);
}

static size_t line_of(const char *start, const char *at)
{
    size_t line = 1;
    for (; start < at; start++)
        line += *start == '\n';
    return line;
}

static bool read_ascii(const char *start, const char *end, struct text *strings,
                       struct error *error)
{
    const char *at = past_first_mark(start, end);
    if (at == NULL)
        return error_set(error, ERROR_INVALID,
                         "it has no line " EXPORT_ENCODING_FIRST
                         "; give all that 'tidemill export' wrote");
    at = decode(at, end, strings);
    if (past_mark(at, end, EXPORT_ENCODING_LAST) == NULL) {
        if (at == end || *at == EXPORT_ENCODING_LAST[0])
            return error_set(error, ERROR_INVALID,
                             "it is cut short; copy it again, down to " EXPORT_ENCODING_LAST);
        return error_set(error, ERROR_INVALID, "line %zu has a stray character; copy it again",
                         line_of(start, at));
    }
    return take_checksum(strings) ||
           error_set(error, ERROR_INVALID,
                     "it does not match its checksum, so part is changed or lost; copy it again");
}

bool export_encoding_read(const char *bytes, size_t length_bytes, struct text *strings,
                          struct error *error)
{
    struct text converted = {0};
    if (encoding_from_utf16(bytes, length_bytes, &converted)) {
        bytes = text_string(&converted);
        length_bytes = converted.length_bytes;
    }
    const bool read = read_ascii(bytes, bytes + length_bytes, strings, error);
    text_free(&converted);
    return read;
}
