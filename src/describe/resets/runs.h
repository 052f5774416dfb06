/* The game in figures: totals, goods, best times and the latest runs. */
#ifndef DESCRIBE_RESETS_RUNS_H
#define DESCRIBE_RESETS_RUNS_H

#include "describe/context.h"

enum describe_table {
    DESCRIBE_RUNS, /* the present one, and then the newest first */
    DESCRIBE_GOODS,
    DESCRIBE_BESTS,
};

enum {
    DESCRIBE_FIGURES = 3
};

/* One line of a table. A figure is "-" if it does not apply, and "" if its column is not used. */
struct describe_figures {
    const char *name;
    char figures[DESCRIBE_FIGURES][40];
    int thing;     /* that it is about, or PACK_NONE for the present run */
    int64_t ticks; /* the length of a run or the best time, or -1 */
};

/* A table's title, and the headings of its columns. */
const struct describe_figures *describe_table_head(enum describe_table table);
/* Fills in the next line of a table, or returns false after the last. `at` starts as 0. */
bool describe_table_next(const struct describe_context *context, enum describe_table table, int *at,
                         struct describe_figures *line);
/* Adds a row for each total of the whole game. */
void describe_totals(const struct sim *sim, struct rows *rows);

#endif
