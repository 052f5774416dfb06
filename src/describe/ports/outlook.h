/* How the voyage under way will end, and what a command would do to that. */
#ifndef DESCRIBE_PORTS_OUTLOOK_H
#define DESCRIBE_PORTS_OUTLOOK_H

#include "describe/context.h"
#include "predict/voyage/voyage_forecast.h"
#include "predict/wait.h"
#include "predict/worth.h"

struct describe_outlook {
    struct predict_voyage_forecast forecast;
    struct query_line reached; /* if it is lost: "2.10T of 100T Iron made", or "" */
    struct query_line causes;  /* if it is lost: sentences, the most important first, or "" */
};

/* Predictions that are too slow to repeat in every frame. It starts as {0}, and should be set to
 * that again after each command of the player's. */
struct describe_cache {
    /* How long an outlook is kept while the game changes. Only a command can change an outlook, so
     * this matters for the commands given from another terminal. */
    int64_t keep_ticks;
    struct predict_wait wait;
    struct predict_worths worths;
    struct describe_kept_notch {
        bool filled;
        int64_t made_tick;
        int64_t tick;
    } notch;
    struct describe_kept_outlook {
        bool filled;
        int64_t start_tick; /* of the voyage */
        int64_t made_tick;
        uint64_t changes;
        enum num_notation notation;
        struct query_line command;
        struct describe_outlook outlook;
    } as_is, tried[2]; /* the latest first: the race shows a draft and a move on it together */
};

/* The outlook if the voyage is left alone. */
struct describe_outlook describe_outlook(const struct describe_context *context);
/* The same if the player is on a voyage whose goal has no exact time; otherwise its fate is
 * unknown. This spares the long search when the short one has found the win. */
struct describe_outlook describe_outlook_here(const struct describe_context *context);

/* Adds the outlook, and the causes if the voyage will be lost. */
void describe_outlook_rows(const struct describe_context *context, struct rows *rows);
/* Adds a warning, and the causes, only if the voyage will be lost unless the player acts. */
void describe_shortfall(const struct describe_context *context, struct rows *rows);
/* Adds what `command` would do to the voyage, if that is known, after the words in `lead`. */
void describe_outlook_with(const struct describe_context *context, const char *command,
                           const char *lead, struct rows *rows);
/* The same for taking a choice. Adds nothing for another thing, or one that cannot be taken now. */
void describe_outlook_of_choice(const struct describe_context *context, int thing,
                                struct rows *rows);

#endif
