#include "base/utf8.h"

#include <assert.h>

enum {
    CODE_MAX = 0x10ffff
};

/* The smallest code point that needs each number of bytes. */
static const uint32_t least_code[UTF8_BYTES_MAX + 1] = {0, 0, 0x80, 0x800, 0x10000};

size_t utf8_decode(const char *bytes, size_t length_bytes, uint32_t *code)
{
    assert(length_bytes > 0);
    const uint32_t lead = (unsigned char)bytes[0];
    *code = lead < 0x80 ? lead : UTF8_BAD;
    const size_t count = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc0 || lead >= 0xf8 || count > length_bytes)
        return 1;
    uint32_t value = lead & (0x7fU >> count);
    for (size_t i = 1; i < count; i++) {
        const uint32_t byte = (unsigned char)bytes[i];
        if ((byte & 0xc0) != 0x80)
            return 1;
        value = value << 6 | (byte & 0x3f);
    }
    if (value < least_code[count] || value > CODE_MAX || (value >= 0xd800 && value <= 0xdfff))
        return 1;
    *code = value;
    return count;
}

uint32_t utf8_next(const char **string)
{
    uint32_t code = 0;
    if (**string != '\0')
        *string += utf8_decode(*string, UTF8_BYTES_MAX, &code);
    return code;
}

size_t utf8_encode(uint32_t code, char bytes[UTF8_BYTES_MAX])
{
    assert(code <= CODE_MAX);
    size_t count = UTF8_BYTES_MAX;
    while (code < least_code[count])
        count--;
    for (size_t i = count - 1; i > 0; i--) {
        bytes[i] = (char)(0x80 | (code & 0x3f));
        code >>= 6;
    }
    bytes[0] = (char)(count == 1 ? code : (0xff00U >> count & 0xff) | code);
    return count;
}

bool utf8_is_control(uint32_t code)
{
    if (code < 0xa0)
        return code < 0x20 || code >= 0x7f;
    return code == 0x61c || code == 0x200e || code == 0x200f ||
           (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069) ||
           code > CODE_MAX;
}

char utf8_fold(uint32_t code)
{
    static const char latin[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUY?saaaaaaaceeeeiiiidnooooo/ouuuuy?y";
    if (code >= ' ' && code <= '~')
        return (char)code;
    return code >= 0xc0 && code <= 0xff ? latin[code - 0xc0] : '?';
}
