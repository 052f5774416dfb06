#include "base/text.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"

enum {
    TEXT_FIRST_BYTES = 64,
    TEXT_WORD_MAX = 64, /* bytes that text_distance compares */
};

static void reserve(struct text *text, size_t more_bytes)
{
    const size_t needed_bytes = text->length_bytes + more_bytes + 1;
    if (text->bytes == NULL || needed_bytes > text->capacity_bytes)
        text->bytes =
            mem_grow(text->bytes, &text->capacity_bytes,
                     needed_bytes > TEXT_FIRST_BYTES ? needed_bytes : TEXT_FIRST_BYTES, 1);
}

void text_add(struct text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_add_bytes(struct text *text, const char *bytes, size_t length_bytes)
{
    reserve(text, length_bytes);
    if (length_bytes > 0)
        memcpy(text->bytes + text->length_bytes, bytes, length_bytes);
    text->length_bytes += length_bytes;
    text->bytes[text->length_bytes] = '\0';
}

void text_add_int(struct text *text, int64_t value)
{
    char digits[TEXT_INT_BYTES];
    text_add_bytes(text, digits, text_from_int(digits, value));
}

void text_printf(struct text *text, const char *format, ...)
{
    for (size_t wanted_bytes = 0;;) {
        reserve(text, wanted_bytes);
        const size_t room_bytes = text->capacity_bytes - text->length_bytes;
        va_list args;
        va_start(args, format);
        const int written = vsnprintf(text->bytes + text->length_bytes, room_bytes, format, args);
        va_end(args);
        assert(written >= 0);
        wanted_bytes = (size_t)written;
        if (wanted_bytes < room_bytes) {
            text->length_bytes += wanted_bytes;
            return;
        }
    }
}

const char *text_string(const struct text *text)
{
    return text->bytes != NULL ? text->bytes : "";
}

char *text_take(struct text *text)
{
    char *bytes = text->bytes != NULL ? text->bytes : mem_string("");
    *text = (struct text){0};
    return bytes;
}

void text_clear(struct text *text)
{
    text->length_bytes = 0;
    if (text->bytes != NULL)
        text->bytes[0] = '\0';
}

void text_free(struct text *text)
{
    free(text->bytes);
    *text = (struct text){0};
}

bool text_same(const char *a, const char *b)
{
    for (; *a != '\0' && text_lower(*a) == text_lower(*b); a++)
        b++;
    return *a == *b;
}

void text_copy(char *to, size_t size_bytes, const char *from)
{
    assert(size_bytes > 0);
    size_t length_bytes = strnlen(from, size_bytes - 1);
    for (int back = 0; back < 3 && length_bytes > 0 && (from[length_bytes] & 0xc0) == 0x80; back++)
        length_bytes--;
    memmove(to, from, length_bytes);
    to[length_bytes] = '\0';
}

const char *text_after_word(const char *line)
{
    line += strspn(line, " \t");
    line += strcspn(line, " \t");
    return line + strspn(line, " \t");
}

const char *text_take_word(const char *line, char *word, size_t size_bytes)
{
    line += strspn(line, " \t");
    const size_t length_bytes = strcspn(line, " \t");
    text_copy(word, length_bytes < size_bytes ? length_bytes + 1 : size_bytes, line);
    return text_after_word(line);
}

bool text_to_int(const char *string, int64_t *value)
{
    const bool negative = *string == '-';
    if (negative || *string == '+')
        string++;
    const uint64_t most = (uint64_t)INT64_MAX + (negative ? 1 : 0);
    uint64_t size = 0;
    do {
        const uint64_t digit = (uint64_t)(*string - '0');
        if (!text_is_digit(*string) || size > (most - digit) / 10)
            return false;
        size = size * 10 + digit;
    } while (*++string != '\0');
    *value = negative && size > 0 ? -(int64_t)(size - 1) - 1 : (int64_t)size;
    return true;
}

size_t text_from_int(char to[TEXT_INT_BYTES], int64_t value)
{
    char digits[TEXT_INT_BYTES];
    size_t start = sizeof digits;
    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    do {
        digits[--start] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (value < 0)
        digits[--start] = '-';
    const size_t length_bytes = sizeof digits - start;
    memcpy(to, digits + start, length_bytes);
    to[length_bytes] = '\0';
    return length_bytes;
}

static int least(int a, int b)
{
    return a < b ? a : b;
}

/* The usual table of edits, of which only the last three rows are kept. */
int text_distance(const char *a, const char *b)
{
    const int a_length = (int)strnlen(a, TEXT_WORD_MAX);
    const int b_length = (int)strnlen(b, TEXT_WORD_MAX);
    int rows[3][TEXT_WORD_MAX + 1] = {{0}};
    for (int j = 0; j <= b_length; j++)
        rows[0][j] = j;
    for (int i = 1; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3];
        row[0] = i;
        for (int j = 1; j <= b_length; j++) {
            const int change = text_lower(a[i - 1]) != text_lower(b[j - 1]);
            row[j] = least(least(above[j], row[j - 1]) + 1, above[j - 1] + change);
            if (i > 1 && j > 1 && text_lower(a[i - 1]) == text_lower(b[j - 2]) &&
                text_lower(a[i - 2]) == text_lower(b[j - 1]))
                row[j] = least(row[j], rows[(i + 1) % 3][j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}
