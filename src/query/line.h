/* One line of words, passed by value, and the small figures that go into one. */
#ifndef QUERY_LINE_H
#define QUERY_LINE_H

#include "base/duration.h"
#include "num/format.h"

/* Starts as {0}. What does not fit is cut at a whole character. */
struct query_line {
    char text[400];
};

struct query_line query_line(const char *format, ...) PRINTF_LIKE(1, 2);
void query_line_add(struct query_line *line, const char *format, ...) PRINTF_LIKE(2, 3);
/* Adds `part` unless it is empty, after `between` unless the line is. */
void query_line_join(struct query_line *line, const char *between, const char *part);
/* With a capital first letter, unless that is the sign in "x2". */
struct query_line query_line_capital(const char *phrase);

/* `part` / `whole`, at most 1; and a share as whole per cent, rounded down. */
double query_share(struct num part, struct num whole);
int query_percent(double share);
/* A count of things as the screen shows it: "12,408". */
struct num_text query_count_text(int64_t count);
/* A length of time, as duration_rough and duration_countdown write it. */
struct duration_text query_rough(int64_t ticks);
struct duration_text query_countdown(int64_t ticks);

#endif
