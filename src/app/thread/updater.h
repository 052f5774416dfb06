/* The update thread, as the screen sees it. The thread owns the session: it ticks, commits, saves
 * and follows other processes. The screen sends it lines, and draws from a copy of the state.
 * Neither thread ever waits for the other.
 *
 * Call these from one thread, the screen's, unless a comment says otherwise. A frame goes:
 *
 *     const struct updater_view *view = updater_look(updater);
 *     while (updater_next_news(updater, &news)) ...
 *     draw(view->sim, view->progress);
 */
#ifndef APP_THREAD_UPDATER_H
#define APP_THREAD_UPDATER_H

#include "app/session/session.h"
#include "loop/stats.h"

/* How closely the game is being watched. No pace changes the game. */
enum updater_pace {
    UPDATER_PLAY,   /* wakes for every tick */
    UPDATER_REST,   /* wakes twice a second, and jumps */
    UPDATER_UNSEEN, /* wakes twice a minute, and hands nothing over */
};

/* All of it is optional. */
struct updater_config {
    const struct pack *rules; /* for session_offer_rules, once the time away is settled */
    int64_t autosave_play_ms; /* by default, a minute */
    int64_t autosave_rest_ms; /* by default, ten */
    /* Called on the update thread after each of its cycles. */
    void (*collect)(void *context, const struct loop_stats *stats);
    void *context;
};

struct updater_view {
    /* The screen's own copy, brought to this moment however late the update thread is. Never NULL.
     * Its pack changes with the rules, or when another game takes over the save. */
    const struct sim *sim;
    double progress; /* from its tick towards the next, from 0 up to 1; 0 while it stands still */
    uint64_t copies; /* rises with each new copy */
    uint64_t games;  /* rises when another game takes over the save */
    const char *undoable; /* the command that `undo` would void, or NULL */

    /* `sim` stands still, in the past, while the thread catches up. That is mostly over in a
     * moment, so show a bar only when it is `slow`: past 200 ms. Lines sent meanwhile wait. */
    bool catching_up;
    bool slow;
    int64_t caught_up_ms; /* game time: so far, and in all */
    int64_t catch_up_ms;

    const char *trouble; /* for a banner: what is or has just been wrong with the save; or NULL */
    const struct loop_history *cycles; /* of the update loop */
};

enum updater_news_kind {
    UPDATER_REPLY, /* to a line; they come in the order sent */
    UPDATER_AWAY,  /* time passed unwatched: closed, unseen, stopped or suspended */
    UPDATER_RULES, /* the rules that were offered have taken over, or `error` says why not */
};

struct updater_news {
    enum updater_news_kind kind;
    int64_t ticket;
    const char *line;
    bool done; /* and on disk; otherwise see `error` */
    struct sim_outcome outcome;
    struct error error;
    /* The states before and after an absence, both under one pack. */
    const struct sim *before;
    const struct sim *after;
};

struct updater;

/* Starts the thread, in play, and returns at once. Pass a session that has not been caught up, so
 * that the time away is reported. It is the updater's from now on, even if this fails. */
struct updater *updater_start(struct session *session, const struct updater_config *config,
                              struct error *error);

/* Has the thread do the lines already sent, save and end; a catch-up is cut short, without loss.
 * Waits at most `timeout_ms`, and returns whether it has ended. From any thread, and repeatable.
 */
bool updater_finish(struct updater *updater, int timeout_ms);
/* Finishes, however long that takes, and frees everything. False if the last save failed, which
 * loses nothing unless the file is gone. */
bool updater_stop(struct updater *updater, struct error *error);

/* Call these before and after suspending the process. A suspension during a commit would lock every
 * other program out of the save. The first waits up to a second for the thread to stop using the
 * save, and keeps it from starting again. From any thread. */
void updater_hold(struct updater *updater);
void updater_release(struct updater *updater);

/* A descriptor for loop_watch. It is readable, until the next updater_look, when there is something
 * new to show apart from the passing of time: news, trouble, progress or another program's write.
 */
int updater_fd(const struct updater *updater);

/* The game now. All that it points to is good until the next call. */
const struct updater_view *updater_look(struct updater *updater);
/* Takes the next piece of news, whose effects the last look already showed. What it points to is
 * good until the next call of this: clone a state to keep it. */
bool updater_next_news(struct updater *updater, struct updater_news *news);

/* Sends a line, and returns the ticket that its reply will bear, counting from 1; or 0 if too many
 * are unanswered. */
int64_t updater_send(struct updater *updater, const char *line);
/* What to tell the player if it gave no ticket. */
#define UPDATER_BUSY "the save is busy: try again in a moment"

void updater_set_pace(struct updater *updater, enum updater_pace pace);
void updater_set_autosave(struct updater *updater, int64_t play_ms, int64_t rest_ms);

/* The kinds of attention that ring the bell when they begin to call; at first none. At any pace,
 * updater_fd then becomes readable, and the second function returns true once. */
void updater_set_bell(struct updater *updater, unsigned kinds);
bool updater_take_bell(struct updater *updater);

#endif
