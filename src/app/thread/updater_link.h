/* All that the screen's side (updater.c) and the update thread (worker.c) share. */
#ifndef APP_THREAD_UPDATER_LINK_H
#define APP_THREAD_UPDATER_LINK_H

#include "app/thread/handover.h"
#include "app/thread/updater.h"
#include "os/wake.h"

enum {
    /* At most this many lines are unanswered, and other news waits while this much is unread. */
    UPDATER_LINK_ROOM = HANDOVER_QUEUE_MAX / 2 - 1,
    /* A state that has not changed is still handed over this often, so that the screen never has
     * far to advance its copy. */
    UPDATER_LINK_FRESH_TICKS = 60 * SIM_TICKS_PER_S,
};

/* A state, and what the screen needs to keep it up with the clock. */
struct updater_copy {
    struct sim *sim;
    bool is_current;  /* false before the first catch-up */
    int64_t total_us; /* as of this elapsed time: */
    int64_t elapsed_us;
    uint64_t games;
};

/* What may change in any cycle. */
struct updater_status {
    bool slow;
    struct session_progress progress;
    struct error trouble; /* of kind ERROR_NONE if there is none */
    struct text undoable;
    struct loop_history cycles;
};

/* A line on its way to the thread, or news on its way back. It belongs to whoever has it. */
struct updater_message {
    struct updater_news news;
    char *line;
    struct sim *before;
    struct sim *after;
};

struct updater_link {
    const struct os_clock *clock;

    /* From the screen. */
    struct handover_queue lines;
    _Atomic(enum updater_pace) pace;
    _Atomic int64_t autosave_play_ms;
    _Atomic int64_t autosave_rest_ms;
    atomic_uint bell_kinds; /* of attention, or 0 for no bell */
    atomic_bool finishing;
    atomic_bool held; /* the thread is to start nothing that could lock the save */
    struct os_wake worker_wake;

    /* From the thread, which gives the copy first, then the status and then the news. */
    struct handover copy_turns;
    struct updater_copy copies[HANDOVER_SLOTS];
    struct handover status_turns;
    struct updater_status statuses[HANDOVER_SLOTS];
    struct handover_queue news;
    atomic_bool bell_is_due;
    atomic_bool at_work; /* the thread is in a call that could lock the save */
    struct os_wake screen_wake;
    struct os_wake ended; /* rung once, and never cleared */
};

#endif
