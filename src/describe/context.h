/* What every description is made from, and the small phrases that depend on it. */
#ifndef DESCRIBE_CONTEXT_H
#define DESCRIBE_CONTEXT_H

#include "describe/rows.h"
#include "predict/times.h"
#include "predict/trial.h"

struct harbour_member;

struct describe_context {
    const struct sim *sim;
    enum num_notation notation;
    struct predict_times *times;         /* read it through describe_times */
    struct predict_trial *trial;         /* scratch: any description may overwrite it */
    struct describe_cache *cache;        /* see world/outlook.h; if NULL, nothing is kept */
    const struct harbour_member *member; /* for the notes in the day book; or NULL */
    /* True in plain mode and the shell. There the player types commands, so names come with their
     * ids and advice names a command, never a key. There is also no frame to keep up with, so
     * predictions are worked out in full. */
    bool typed;
};

/* A context for plain mode or the shell, with times and a trial of its own. */
struct describe_context describe_open(const struct sim *sim, enum num_notation notation);
void describe_close(struct describe_context *context);

/* The times to afford things, brought up to date. */
const struct predict_times *describe_times(const struct describe_context *context);

/* A thing's title. If the player types, its id follows unless it is the same word: "Hand quern
 * (quern)". */
struct query_line describe_name(const struct describe_context *context, int thing);
/* An amount that is held, rounded down. */
struct num_text describe_held(const struct describe_context *context, struct num amount);
/* "now", "in 25m", "in about 3h" or "never"; or "later" if the prediction did not reach it. */
struct query_line describe_when(const struct describe_context *context, struct predict_time time);

/* The thing that the player means by an id or a title. If the player has seen no such thing, this
 * fills in `error` and returns PACK_NONE. */
int describe_find(const struct describe_context *context, const char *name, struct error *error);

#endif
