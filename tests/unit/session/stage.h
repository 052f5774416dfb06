/* The real update thread on a fake clock, in lockstep with a test that stands in for the screen.
 * The thread runs only inside these calls, so a test sees the same thing every time. */
#ifndef TESTS_STAGE_H
#define TESTS_STAGE_H

#include <pthread.h>

#include "app/thread/updater.h"
#include "unit/fake_clock.h"

struct stage {
    struct fake_clock clock; /* first, since it is the context of the thread's sleep */
    struct updater *updater;

    pthread_mutex_t mutex;
    pthread_cond_t turn;
    int64_t horizon_ns; /* up to which the thread may sleep and wake by itself */
    bool asleep;
    bool released;
    int64_t wakings;
};

/* Sets the clock up. It can be used, and moved, before the thread starts. */
void stage_init(struct stage *stage);
/* Starts the thread on a session that has the stage's clock, and lets it arrive. */
bool stage_start(struct stage *stage, struct session *session, const struct updater_config *config);
bool stage_stop(struct stage *stage, struct error *error);

/* Lets the thread do all that it would in this much time; with 0, all that it has been asked to. */
void stage_run(struct stage *stage, int64_t length_ns);

#endif
