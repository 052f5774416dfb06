/* What plain mode can tell of a game, in sentences rather than columns: all that the views show. */
#ifndef UI_PLAIN_PAGES_H
#define UI_PLAIN_PAGES_H

#include "predict/times.h"
#include "predict/trial.h"

struct page_context {
    const struct sim *sim;
    enum num_notation notation;
    struct query_times *times; /* brought up to date by the pages that need it */
    struct query_trial *trial;
    struct text *out;
};

/* `rest` is what followed the page's name, or "". */
typedef bool page_fn(const struct page_context *context, const char *rest, struct error *error);

struct page {
    const char *name;
    const char *usage; /* of what follows; "" if nothing may */
    const char *help;
    page_fn *tell;
    bool (*known)(const struct sim *sim); /* whether help lists it yet; NULL for always */
};

/* In the order of help, and then NULL. */
const struct page *pages_at(int index);

/* Adds whatever has come to light since `before`: story, achievements, new things and the goal. */
void pages_news(const struct page_context *context, const struct sim *before);

/* The rest is shared by the files of pages. */

/* Adds a line; and "LABEL: TEXT." unless `text` is "". */
void page_say(const struct page_context *context, const char *format, ...) PRINTF_LIKE(2, 3);
void page_fact(const struct page_context *context, const char *label, const char *text);
/* "Donkey (donkey)", or only the title where the id is the same word. */
struct query_line page_name(const struct page_context *context, int thing);
struct num_text page_number(const struct page_context *context, struct num value);
/* "now", "in 25m", "never"; or "later" for what the look ahead did not reach. */
struct query_line page_time(const struct page_context *context, struct query_time time);
/* One line on a thing that can be bought. */
void page_offer(const struct page_context *context, int thing);
void page_port(const struct page_context *context, int port);

/* pages_mill.c */
page_fn page_status, page_list, page_owned, page_choices, page_about, page_why, page_try;
/* pages_plans.c */
page_fn page_goal, page_book, page_achievements, page_queue, page_orders, page_offers,
    page_forecast;
/* pages_world.c */
page_fn page_race, page_resets, page_ports, page_moon;

#endif
