/* What the files of a session share. Nothing else includes this. */
#ifndef APP_SESSION_SESSION_PRIVATE_H
#define APP_SESSION_SESSION_PRIVATE_H

#include "app/recovery/recent.h"
#include "app/session/session.h"
#include "app/session/total_time.h"
#include "store/read.h"

/* A place in the ledger. */
struct session_mark {
    int64_t event;
    int64_t tick;
};

struct session {
    struct session_config config;
    struct store *store;
    struct store_head head; /* of the ledger that `game` is */
    struct game *game;
    struct total_time time;
    int64_t command_tick;
    uint64_t loads;
    uint64_t games;
    uint64_t notices;
    struct error notice; /* the latest */
    struct recent recent;
    struct sim *visited; /* the game before the last event of `visited_head`, or NULL */
    struct store_head visited_head;

    bool must_load; /* the save has moved on, and no load has succeeded since */
    bool is_gone;   /* there is no file at the path, and writing it again has failed */

    const struct store_head *loading; /* the head being loaded, or NULL */
    struct session_progress progress;

    struct session_mark checkpoint; /* the newest one stored, as far as is known */
    struct session_mark considered; /* where the game was when storing one was last considered */

    /* Of the transaction that is open. */
    struct total_time_moment moment;
    struct session_mark new_checkpoint;
};

/* session.c */
struct game_callbacks session_callbacks(struct session *session);
bool session_report_progress(void *context, int64_t reached_tick);
bool session_check_limit(const struct session *session, int64_t total_us, struct error *error);
/* Advances the session's game or one being loaded, and reports progress. */
bool session_advance(struct session *session, struct game *game, int64_t tick, struct error *error);
/* Adopts a stamp that another process stored with no new event. */
void session_adopt(struct session *session, const struct store_head *head);

/* session_follow.c */
/* Call it before the game in memory gives way to another game or branch. If its events would be
 * lost and the player did not ask for that, it makes a backup where it can, and gives a notice. */
void session_keep_outgoing(struct session *session);

/* session_load.c */
const struct pack *session_read_rules(void *context, int64_t number, struct error *error);
/* Replaces the game with the one that `head` stands for, at its stored time; or changes nothing. */
bool session_load(struct session *session, const struct store_head *head, struct error *error);
/* Opens whatever is now at the path, and loads it. */
bool session_reopen(struct session *session, struct error *error);

/* session_write.c */
bool session_add_event(struct store *store, const struct game_event *event, struct error *error);
bool session_add_checkpoint(struct store *store, const struct game_checkpoint *made,
                            struct error *error);
bool session_commit_event(void *context, const struct game_event *event, struct error *error);

#endif
