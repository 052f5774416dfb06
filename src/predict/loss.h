/* What a command would give up for good, however it is written: at once, by the queue or by a
 * standing order. */
#ifndef PREDICT_LOSS_H
#define PREDICT_LOSS_H

#include "predict/trial.h"

enum predict_loss_time {
    QUERY_LOSS_NOW,
    QUERY_LOSS_QUEUED,
    QUERY_LOSS_ORDERED,
};

struct predict_loss {
    int thing; /* a layer, a notch, an ending, or the port of a voyage that is given up */
    enum predict_loss_time when;
};

/* Finds the losses that `line` would bring about or plan, and returns how many of them fit in
 * `room`. There are none if the game would refuse it. Overwrites the trial. */
int predict_losses(struct predict_trial *trial, const struct sim *sim, const char *line,
                   struct predict_loss *losses, int room);

/* The choice that `line` would take or pick for the next run, at once or by the queue; or else
 * PACK_NONE. */
int predict_choice_taken(const struct sim *sim, const char *line);

/* Refills `endings` with those, seen and not yet reached, that turning a notch would rule out. The
 * notches in the queue count as turned too, and no price has to be paid. */
void predict_ruled_out(const struct sim *sim, int notch, struct query_things *endings);

#endif
