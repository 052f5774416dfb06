#include "base/safe.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "base/utf8.h"

/* Returns the new length in bytes. */
static size_t replace_controls(char *string, bool keep_newlines)
{
    char *to = string;
    for (const char *next = string; *next != '\0';) {
        const char *from = next;
        const uint32_t code = utf8_next(&next);
        if (utf8_is_control(code) && !(keep_newlines && code == '\n')) {
            *to++ = code == '\t' ? ' ' : '?';
            continue;
        }
        while (from < next)
            *to++ = *from++;
    }
    *to = '\0';
    return (size_t)(to - string);
}

static void add_replaced(struct text *out, const char *string, bool keep_newlines)
{
    const size_t start = out->length_bytes;
    text_add(out, string);
    out->length_bytes = start + replace_controls(out->bytes + start, keep_newlines);
}

static void add_doubling(struct text *out, const char *string, char doubled)
{
    char *plain = mem_string(string);
    safe_in_place(plain);
    for (const char *at = plain; *at != '\0'; at++) {
        text_add_bytes(out, at, 1);
        if (*at == doubled)
            text_add_bytes(out, at, 1);
    }
    free(plain);
}

void safe_in_place(char *string)
{
    (void)replace_controls(string, false);
}

void safe_add(struct text *out, const char *string)
{
    add_replaced(out, string, false);
}

void safe_add_lines(struct text *out, const char *string)
{
    add_replaced(out, string, true);
}

/* A semicolon is quoted too, since many spreadsheets split fields at it. */
void safe_add_csv(struct text *out, const char *string)
{
    const char first = string[strspn(string, " \t")];
    const char *quote = strpbrk(string, ",;\"") != NULL ? "\"" : "";
    text_add(out, quote);
    if (first != '\0' && strchr("=+-@", first) != NULL)
        text_add(out, "'");
    add_doubling(out, string, '"');
    text_add(out, quote);
}

/* tmux reads a job's output twice, as a format and then for styles. The first pass halves a run of
 * '#', unless '[' follows it, and the second halves what is left. Doubling is enough for both. */
void safe_add_tmux(struct text *out, const char *string)
{
    add_doubling(out, string, '#');
}
