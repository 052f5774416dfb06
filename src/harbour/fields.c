#include "harbour/fields.h"

#include <string.h>

static char *cut(char **text, const char *separator)
{
    char *start = *text;
    *text += strcspn(start, separator);
    if (**text != '\0')
        *(*text)++ = '\0';
    return start;
}

const char *harbour_next_line(struct harbour_fields *fields)
{
    if (*fields->next == '\0')
        return NULL;
    fields->rest = cut(&fields->next, "\n");
    return harbour_take_word(fields);
}

const char *harbour_take_word(struct harbour_fields *fields)
{
    const char *word = cut(&fields->rest, " ");
    const char *end = word;
    while (*end > ' ' && *end <= '~')
        end++;
    if (end > word && *end == '\0')
        return word;
    fields->bad = true;
    return "";
}

void harbour_copy_word(struct harbour_fields *fields, char *to, size_t size_bytes)
{
    const char *word = harbour_take_word(fields);
    fields->bad |= strlen(word) >= size_bytes;
    text_copy(to, size_bytes, word);
}

int64_t harbour_take_int(struct harbour_fields *fields, int64_t most)
{
    int64_t value = 0;
    if (text_to_int(harbour_take_word(fields), &value) && value >= 0 && value <= most)
        return value;
    fields->bad = true;
    return 0;
}

bool harbour_read_hex(const char *text, uint64_t *value)
{
    *value = 0;
    for (int i = 0; i < 16; i++) {
        if (!text_is_digit(text[i]) && (text[i] < 'a' || text[i] > 'f'))
            return false;
        *value = *value << 4 | (uint64_t)(text[i] <= '9' ? text[i] - '0' : text[i] - 'a' + 10);
    }
    return true;
}

uint64_t harbour_take_hex(struct harbour_fields *fields)
{
    const char *word = harbour_take_word(fields);
    uint64_t value = 0;
    fields->bad |= !harbour_read_hex(word, &value) || word[16] != '\0';
    return value;
}
