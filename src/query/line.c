#include "query/line.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"
#include "pack/pack.h"

static void add_list(struct query_line *line, const char *format, va_list args) PRINTF_LIKE(2, 0);

static void add_list(struct query_line *line, const char *format, va_list args)
{
    /* Longer than the line, so that the cut is text_copy's and falls between characters. */
    char part[sizeof line->text + 8];
    (void)vsnprintf(part, sizeof part, format, args);
    const size_t used_bytes = strlen(line->text);
    text_copy(line->text + used_bytes, sizeof line->text - used_bytes, part);
}

struct query_line query_line(const char *format, ...)
{
    struct query_line line;
    line.text[0] = '\0';
    va_list args;
    va_start(args, format);
    add_list(&line, format, args);
    va_end(args);
    return line;
}

void query_line_add(struct query_line *line, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    add_list(line, format, args);
    va_end(args);
}

void query_line_join(struct query_line *line, const char *between, const char *part)
{
    if (part[0] != '\0')
        query_line_add(line, "%s%s", line->text[0] != '\0' ? between : "", part);
}

struct query_line query_line_capital(const char *phrase)
{
    struct query_line line = query_line("%s", phrase);
    if (line.text[0] >= 'a' && line.text[0] <= 'z' && !text_is_digit(line.text[1]))
        line.text[0] = (char)(line.text[0] - 'a' + 'A');
    return line;
}

double query_share(struct num part, struct num whole)
{
    return num_less(part, whole) ? num_to_double(num_div(part, whole)) : 1.0;
}

int query_percent(double share)
{
    /* 0.29 * 100 is a hair under 29, but only the whole may read as 100. */
    const int percent = (int)(share * 100.0 + 1e-9);
    return share < 1.0 && percent > 99 ? 99 : percent;
}

struct num_text query_count_text(int64_t count)
{
    return num_format(num_from_int(count), NUM_SUFFIX, NUM_DOWN);
}

struct duration_text query_rough(int64_t ticks)
{
    return duration_rough(ticks * PACK_TICK_MS);
}

struct duration_text query_countdown(int64_t ticks)
{
    return duration_countdown(ticks * PACK_TICK_MS);
}
