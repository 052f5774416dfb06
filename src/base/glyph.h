/* UTF-8 characters and the columns they take in a terminal, the same in any locale. */
#ifndef BASE_GLYPH_H
#define BASE_GLYPH_H

#include <stddef.h>
#include <stdint.h>

enum {
    GLYPH_BYTES_MAX = 4,
    GLYPH_MALFORMED = 0x110000, /* no character */
};

/* Reads the character at the start of `bytes`, of which there is at least one, and returns how
 * many it took. A byte that starts no whole, well-formed character is one GLYPH_MALFORMED. */
size_t glyph_next(const char *bytes, size_t length_bytes, uint32_t *code);
/* Returns how many bytes it wrote. Adds no NUL. */
size_t glyph_encode(uint32_t code, char bytes[GLYPH_BYTES_MAX]);

/* 0 for a combining or invisible character, 1, or 2 for a wide one; -1 for a control character
 * and for GLYPH_MALFORMED. */
int glyph_width(uint32_t code);
/* Of a string, in which a character of width -1 counts as the "?" that would stand for it. */
int glyph_columns(const char *text);
/* The bytes of the longest start of `text` that takes at most `columns`. */
size_t glyph_prefix(const char *text, int columns);

#endif
