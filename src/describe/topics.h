/* The pages that a player can ask for by name. Plain mode, the shell, their help and their
 * completions all read this one table, so a new page is one row in topics.c. */
#ifndef DESCRIBE_TOPICS_H
#define DESCRIBE_TOPICS_H

#include "describe/context.h"

/* `rest` is what followed the topic's name, or "". */
typedef bool topic_fn(const struct describe_context *context, const char *rest, struct rows *rows,
                      struct error *error);
/* The same for a topic that takes no argument, and so cannot fail. */
typedef void topic_page_fn(const struct describe_context *context, struct rows *rows);

struct topic {
    const char *name;
    const char *usage; /* of what follows the name, in brackets if it is optional; or "" */
    const char *help;
    bool (*known)(const struct sim *sim); /* whether the player has met it; NULL for always */
    topic_page_fn *page;                  /* if `usage` is "" */
    topic_fn *ask;                        /* otherwise */
};

/* The topics in the order of help, and then NULL. */
const struct topic *topic_at(int index);
/* By its name in any letter case, or NULL. */
const struct topic *topic_named(const char *name);
bool topic_known(const struct topic *topic, const struct sim *sim);
/* Adds a topic's rows. Fails if the player has not met it yet, or if `rest` does not suit it. */
bool topic_describe(const struct topic *topic, const struct describe_context *context,
                    const char *rest, struct rows *rows, struct error *error);

/* Adds to `words`, each on a line, all that the last word of `line` could become. The line begins
 * with a topic or a game command, and a space. */
void topic_complete(const struct sim *sim, const char *line, struct text *words);

/* Adds whatever has come to light since `before`: story, achievements, new things and the goal. */
void describe_news(const struct describe_context *context, const struct sim *before,
                   struct rows *rows);

/* One row on a thing that can be bought: its name, its price and when it is ready. */
void describe_offer(const struct describe_context *context, int thing, struct rows *rows);

/* The functions of the table's rows. */
topic_page_fn topic_status, topic_list, topic_owned, topic_choices, topic_goal, topic_achievements,
    topic_queue, topic_orders;
topic_fn topic_about, topic_why, topic_try, topic_book, topic_offers, topic_forecast;

topic_page_fn topic_letters, topic_race, topic_resets, topic_runs, topic_ports, topic_moon;
topic_page_fn topic_itinerary, topic_exports;
topic_fn topic_notches, topic_hint;
topic_fn topic_sluices;
topic_fn topic_sea;

#endif
