#include "film/delta.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"

#define RUN_MARK "\001" /* begins a line "OFFSET LENGTH" */

enum {
    SEARCH_LINES = 64 /* lines keep their order, so a match is never far ahead */
};

static size_t line_bytes(const char *line)
{
    const char *end = strchr(line, '\n');
    return end != NULL ? (size_t)(end - line) + 1 : strlen(line);
}

static const char *find_line(const char *from, const char *line, size_t length_bytes)
{
    for (int i = 0; i < SEARCH_LINES && *from != '\0'; i++, from += line_bytes(from))
        if (strncmp(from, line, length_bytes) == 0)
            return from;
    return NULL;
}

static void add_run(struct text *delta, const char *base, const char *start, const char *end)
{
    if (end > start)
        text_printf(delta, RUN_MARK "%td %td\n", start - base, end - start);
}

char *film_delta_make(const char *base, const char *snapshot)
{
    struct text delta = {0};
    const char *start = base;
    const char *end = base;
    for (const char *line = snapshot; *line != '\0'; line += line_bytes(line)) {
        const size_t length_bytes = line_bytes(line);
        const char *found = find_line(end, line, length_bytes);
        if (found != end) {
            add_run(&delta, base, start, end);
            start = found != NULL ? found : end;
        }
        if (found != NULL)
            end = found + length_bytes;
        else
            text_add_bytes(&delta, line, length_bytes);
    }
    add_run(&delta, base, start, end);
    char *fitted = mem_string(text_string(&delta));
    text_free(&delta);
    return fitted;
}

void film_delta_apply(const char *base, const char *delta, struct text *out)
{
    for (const char *line = delta; *line != '\0'; line += line_bytes(line)) {
        if (*line != RUN_MARK[0]) {
            text_add_bytes(out, line, line_bytes(line));
            continue;
        }
        char *rest = NULL;
        const size_t offset_bytes = strtoul(line + 1, &rest, 10);
        text_add_bytes(out, base + offset_bytes, strtoul(rest, NULL, 10));
    }
}
