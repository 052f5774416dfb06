/* One move on the millrace, and what it would change. Sites count from 0. */
#ifndef PREDICT_MILLRACE_MOVE_H
#define PREDICT_MILLRACE_MOVE_H

#include "predict/trial.h"
#include "query/millrace.h"

struct predict_move {
    int work; /* PACK_NONE clears the site */
    int site;
    bool changes; /* false if the work is there already, or if the game would refuse */
    struct query_line command;
    struct error refusal; /* its kind is ERROR_NONE unless the game would refuse */
    struct query_millrace before;
    struct query_millrace after;
    struct predict_change change;
};

/* Works out the rest of `move` from its `work` and `site`. Overwrites the trial. */
void predict_move_try(struct predict_trial *trial, const struct sim *sim,
                      struct predict_move *move);

#endif
