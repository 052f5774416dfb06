#include "base/encoding.h"

#include <string.h>

#include "base/utf8.h"

static void add_utf8(struct text *out, uint32_t code)
{
    char bytes[UTF8_BYTES_MAX];
    text_add_bytes(out, bytes, utf8_encode(code, bytes));
}

static uint32_t utf16_unit(const unsigned char *at, bool big_endian)
{
    return big_endian ? (uint32_t)at[0] << 8 | at[1] : (uint32_t)at[1] << 8 | at[0];
}

bool encoding_from_utf16(const char *bytes, size_t length_bytes, struct text *out)
{
    const unsigned char *units = (const unsigned char *)bytes;
    if (length_bytes < 2)
        return false;
    const bool big_endian = units[0] == 0xfe;
    if (utf16_unit(units, big_endian) != 0xfeff)
        return false;
    for (size_t at = 2; at + 2 <= length_bytes; at += 2) {
        uint32_t code = utf16_unit(units + at, big_endian);
        const uint32_t low = at + 4 <= length_bytes ? utf16_unit(units + at + 2, big_endian) : 0;
        if (code >> 10 == 0xd800 >> 10 && low >> 10 == 0xdc00 >> 10) {
            code = 0x10000 + ((code & 0x3ff) << 10) + (low & 0x3ff);
            at += 2;
        }
        add_utf8(out, code);
    }
    if (length_bytes % 2 != 0)
        text_add(out, "\xff");
    return true;
}

size_t encoding_plain_span(const char *bytes, size_t length_bytes)
{
    /* Tests eight bytes at a time, because every start of the program reads a whole pack. A byte's
     * top bit ends up set if the byte is under 0x20 or over 0x7e. */
    const uint64_t ones = UINT64_C(0x0101010101010101);
    size_t span = 0;
    for (; span + sizeof(uint64_t) <= length_bytes; span += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, bytes + span, sizeof word);
        if (((word | (word - 0x20 * ones) | (word + ones)) & 0x80 * ones) != 0)
            break;
    }
    while (span < length_bytes && bytes[span] >= ' ' && bytes[span] <= '~')
        span++;
    return span;
}

static bool is_space(uint32_t code)
{
    return code == '\t' || code == '\f' || code == 0xa0 || (code >= 0x2000 && code <= 0x200a) ||
           code == 0x202f || code == 0x205f || code == 0x3000;
}

/* Soft hyphens, zero-width spaces, direction marks, and the byte order marks of joined files. */
static bool is_invisible(uint32_t code)
{
    return code == 0xad || code == 0x200b || code == 0x200e || code == 0x200f || code == 0x2060 ||
           code == 0xfeff;
}

static bool refuse(uint32_t code, unsigned byte, struct error *error)
{
    if (code == UTF8_BAD)
        return error_set(error, ERROR_INVALID,
                         "the byte 0x%02X is not UTF-8: save the file as UTF-8", byte);
    return error_set(error, ERROR_INVALID, "the control character U+%04X is not allowed: remove it",
                     (unsigned)code);
}

bool encoding_clean(const char *bytes, size_t length_bytes, struct text *out, struct error *error)
{
    bool clean = true;
    for (size_t at = 0; at < length_bytes;) {
        const unsigned byte = (unsigned char)bytes[at];
        uint32_t code = 0;
        at += utf8_decode(bytes + at, length_bytes - at, &code);
        if (is_invisible(code))
            continue;
        if (is_space(code)) {
            code = ' ';
        } else if (utf8_is_control(code)) {
            clean = clean && refuse(code, byte, error);
            code = '?';
        }
        add_utf8(out, code);
    }
    return clean;
}
