/* UTF-8, and the width of characters on a terminal. Nothing here depends on the locale. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define UTF8_BAD UINT32_C(0xffffffff) /* in place of a character */

enum {
    UTF8_BYTES_MAX = 4
};

/* Reads one character from `length_bytes` (at least 1) and returns the bytes that it took. A stray,
 * cut, overlong or surrogate sequence gives UTF8_BAD and takes one byte. It never reads past a NUL,
 * so for a string `length_bytes` may be UTF8_BYTES_MAX. */
size_t utf8_decode(const char *bytes, size_t length_bytes, uint32_t *code);

/* Returns the character at `*string`, and moves `*string` past it. At the end of the string it
 * returns 0 and does not move. */
uint32_t utf8_next(const char **string);

/* Writes a character of at most U+10FFFF, with no NUL, and returns its length in bytes. */
size_t utf8_encode(uint32_t code, char bytes[UTF8_BYTES_MAX]);

/* Whether a terminal might act on it: C0, DEL, C1, line and paragraph separators, the controls of
 * writing direction, and UTF8_BAD. */
bool utf8_is_control(uint32_t code);

/* 0 if combining or invisible, 2 if wide, else 1. A control is 1, as is the '?' shown for it. */
int utf8_code_columns(uint32_t code);
int utf8_columns(const char *string);

/* The length in bytes of the longest start of `string` that fits in `columns`. */
size_t utf8_fit(const char *string, int columns);

/* The nearest printable ASCII character: a Latin letter loses its accent, and the rest become '?'.
 */
char utf8_fold(uint32_t code);

#endif
