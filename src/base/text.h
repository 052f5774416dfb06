/* A growing string, and string helpers that ignore the locale. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum {
    TEXT_INT_BYTES = 21 /* for any int64_t, with its NUL */
};

/* Starts as {0}. */
struct text {
    char *bytes; /* NUL-terminated, or NULL while nothing has been added */
    size_t length_bytes;
    size_t capacity_bytes;
};

void text_add(struct text *text, const char *string);
void text_add_bytes(struct text *text, const char *bytes, size_t length_bytes);
void text_add_int(struct text *text, int64_t value);
void text_printf(struct text *text, const char *format, ...) PRINTF_LIKE(2, 3);
const char *text_string(const struct text *text); /* never NULL */
char *text_take(struct text *text);               /* the caller frees it; `text` is {0} again */
void text_clear(struct text *text);               /* empties it and keeps the room */
void text_free(struct text *text);

static inline bool text_is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static inline char text_lower(char byte)
{
    return (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
}

/* Whether the two are equal, ignoring ASCII letter case. */
bool text_same(const char *a, const char *b);

/* Copies as much as fits, never cutting a UTF-8 sequence. Always terminates. */
void text_copy(char *to, size_t size_bytes, const char *from);

/* Copies the first word of a line as text_copy does, and returns where the next word starts. Words
 * are parted by spaces or tabs. */
const char *text_take_word(const char *line, char *word, size_t size_bytes);
/* Only finds where the next word starts. */
const char *text_after_word(const char *line);

/* Parses the whole of `string` as a decimal integer with an optional sign. */
bool text_to_int(const char *string, int64_t *value);
/* Writes an integer in decimal, and returns the length in bytes. */
size_t text_from_int(char to[TEXT_INT_BYTES], int64_t value);

/* The edit distance between two words, for "did you mean". Case is ignored, and swapping two
 * neighbours counts as one edit. */
int text_distance(const char *a, const char *b);

#endif
