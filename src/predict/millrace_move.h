/* A draft of the millrace, one move on it, and what each would change. Sites count from 0. */
#ifndef PREDICT_MILLRACE_MOVE_H
#define PREDICT_MILLRACE_MOVE_H

#include "predict/trial.h"
#include "query/layout.h"
#include "query/world/millrace.h"

/* One layout against another. */
struct predict_relayout {
    bool changes; /* false if they are the same, or if the game would refuse */
    struct query_layout layout;
    struct query_millrace before;
    struct query_millrace after;
    struct predict_change change;
};

/* Compares `layout` with the one in `sim`, and leaves the game with that layout in the trial. */
void predict_relayout(struct predict_trial *trial, const struct sim *sim,
                      const struct query_layout *layout, struct predict_relayout *result);

struct predict_move {
    int work; /* PACK_NONE clears the site */
    int site;
    /* The other works move along. A new work on a full site does this anyway, if there is room. */
    bool inserts;

    struct predict_relayout result;
    bool shifts;    /* it does move other works along */
    bool barred;    /* the work is not allowed in this mill, so nothing changes */
    int pushed_off; /* a work that leaves the race to make room, or PACK_NONE */
    int lacking_ft; /* of fall, if the move adds to what the works want; otherwise 0 */
};

/* Works out the rest of `move` from its first three members. Overwrites the trial. */
void predict_move_try(struct predict_trial *trial, const struct sim *sim,
                      struct predict_move *move);

#endif
