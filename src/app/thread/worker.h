/* The update thread's private state. worker.c runs its loop, worker_tasks.c its periodic tasks, and
 * worker_post.c tells the screen. Only that thread touches a worker while it runs. */
#ifndef APP_THREAD_WORKER_H
#define APP_THREAD_WORKER_H

#include "app/thread/updater_link.h"
#include "loop/loop.h"

enum {
    WORKER_TIMEOUT_MS = 1000, /* for another process's lock */
};

enum worker_task {
    WORKER_FOLLOW,
    WORKER_CHECKPOINT,
    WORKER_AUTOSAVE,
    WORKER_BACKUP,
    WORKER_TASKS
};

struct worker {
    struct updater_link *link;
    struct session *session;
    struct updater_config config; /* its rules are held */

    struct loop loop;
    struct loop_task tasks[WORKER_TASKS];
    struct loop_history cycles;
    enum updater_pace pace;
    int64_t period_ns;
    int steps_fd; /* os_clock_steps_open */

    struct error trouble;        /* with the save */
    struct error backup_trouble; /* shown if there is no other */
    struct error notice;         /* of a past problem; shown for a while if there is no other */
    int64_t notice_ns;           /* when the screen was first given it, or -1 */
    uint64_t notices;
    bool checkpoint_is_wanted; /* after a long catch-up, so that it is not repeated */
    struct sim *before;        /* the state before an absence that is not yet reported */
    uint64_t before_games;

    /* Of the call to the session that is under way. */
    int64_t began_ns;
    int64_t told_ns;
    bool slow;
    bool was_cut_short;
    struct session_progress progress;

    /* Of the copy and the status last given. */
    uint64_t epoch;
    int64_t given_event;
    uint64_t given_changes;
    bool given_current;
    uint64_t given_loads;
    int64_t given_tick;
    struct error given_trouble;
    bool given_slow;

    unsigned calls;      /* for attention, at the last check */
    int64_t listened_ns; /* when that was, or 0 */

    struct error last_save; /* of kind ERROR_NONE if it succeeded */
};

/* worker.c: the thread's body, which takes a worker with its first three fields set. */
void *worker_run(void *context);

/* worker_tasks.c */
void worker_add_tasks(struct worker *worker);
/* Sets how often each task runs, by the pace and by what is wrong. */
void worker_schedule(struct worker *worker);
bool worker_follow(struct worker *worker);
bool worker_save(struct worker *worker, bool checkpoint);

/* worker_post.c */
session_progress_fn worker_report_progress;
/* Call these before and after each call to the session that may take long or fail. The second
 * returns `done`, and stores a failure of the save in `trouble`. */
void worker_begin(struct worker *worker);
bool worker_end(struct worker *worker, bool done, const struct error *error);
/* Gives the screen a copy, if its own is out of date, and the status. `forced` does so even while
 * unseen, and wakes it. */
void worker_show(struct worker *worker, bool forced);
/* Has the screen ring the bell, if it wants to and a kind of attention has begun to call. */
void worker_listen(struct worker *worker);
/* Hands over the game, and then sends the message. */
void worker_post(struct worker *worker, struct updater_message *message);

#endif
