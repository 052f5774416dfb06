/* One open save: the ledger on disk, the game that it gives, and the clock that moves it on.
 *
 * A session belongs to one thread at a time. Any number of them, in any processes, may share a
 * save. None holds a lock between calls, or during a long catch-up. */
#ifndef APP_SESSION_SESSION_H
#define APP_SESSION_SESSION_H

#include "game/game.h"
#include "os/clock.h"
#include "store/origin.h"

struct session_progress {
    int64_t from_tick;
    int64_t reached_tick;
    int64_t to_tick;
};

/* Called between the slices of a long replay or catch-up. False stops it without loss, and the call
 * fails with ERROR_REFUSED. */
typedef bool session_progress_fn(void *context, const struct session_progress *progress);

/* Only `path` is required. */
struct session_config {
    const char *path;
    const struct os_clock *clock; /* by default, the real one. It must outlive the session */
    bool read_only;               /* nothing is ever written, and commands are refused */
    bool without_art;             /* quicker to open: see pack_read_without_art */
    /* A pack that is already read. If the save's has the same text, it is not read again. */
    const struct pack *likely_pack;
    session_progress_fn *progress_fn;
    void *context;
};

/* A game to make a save of. Only `pack` is required. */
struct session_seed {
    const struct pack *pack;
    bool replace; /* whatever is at the path, after a backup; otherwise that is ERROR_REFUSED */
    char **kept; /* takes the path of that backup, or NULL if there was none; the caller frees it */
    /* For a game already played under `pack`: where it stands, and all its events. Its origin
     * is STORE_FORKED. */
    struct game *game;
    const struct game_event *events;
    size_t event_count;
};

struct session;

/* Writes a whole save, stamped now, making its folder if need be. */
bool session_create(const struct session_config *config, const struct session_seed *seed,
                    struct error *error);

/* Loads the game as it was when last stored, and writes nothing: session_catch_up adds the time
 * away. Fails with ERROR_REFUSED if there is no save, and ERROR_INVALID if it is not a good one. */
struct session *session_open(const struct session_config *config, struct error *error);
/* Writes nothing, since every command is already on disk and the stamp gives the time. NULL is
 * allowed. */
void session_close(struct session *session);

/* Both are good until the next call that takes the session without const. */
const struct game *session_game(const struct session *session);
const struct sim *session_sim(const struct session *session);
enum store_origin session_origin(const struct session *session);

/* Brings the game to the present. Fails with ERROR_INVALID if that is past 200 years. */
bool session_catch_up(struct session *session, struct error *error);

/* Applies a line at the present, after whatever others have written. On success it is on disk, with
 * a checkpoint if one was due; on failure the game has not changed. `outcome` may be NULL. */
bool session_command(struct session *session, const char *line, struct sim_outcome *outcome,
                     struct error *error);

/* Whether `pack` has the name of the save's and a higher revision. */
bool session_would_take(const struct session *session, const struct pack *pack);
/* If so, makes a backup, advances to the present under the old pack and switches over. Otherwise it
 * does nothing, and succeeds. It is refused while a voyage is under way. */
bool session_offer_rules(struct session *session, const struct pack *pack, struct error *error);

/* The rest is for a session that stays open. */

/* Loads what other programs have written, or another file at the path, and catches up. It is cheap
 * if there is nothing new. On failure the game in memory is unharmed, and keeps running. */
bool session_follow(struct session *session, struct error *error);

/* Counts a forward step of the wall clock, so that session_ticks_due includes it. Following and
 * writing do so too. */
void session_check_clock(struct session *session);

/* One tick of live play, unless the game is already at the present. */
void session_step(struct session *session);

/* Refreshes the stamp, and the checkpoint if asked. A save that was deleted is written again. */
bool session_save(struct session *session, bool checkpoint, struct error *error);
/* Whether session_save should be called at once: the wall clock has stepped, or the file has gone.
 */
bool session_save_is_urgent(const struct session *session);
/* Makes a rotating backup, if one is due. */
bool session_back_up(struct session *session, struct error *error);

/* The game's total time now, by the clock. The game itself is at or before it. */
int64_t session_total_us(const struct session *session);
/* How far the game is behind that. */
int64_t session_ticks_due(const struct session *session);
/* Rises whenever the game is replaced or its time is moved, which `changes` does not show. */
uint64_t session_loads(const struct session *session);
/* Rises only when the save turns out to hold another game. */
uint64_t session_games(const struct session *session);

/* Rises each time the save is deleted or replaced from outside. The notice tells the player what
 * happened the last time, and what was done about it. */
uint64_t session_notices(const struct session *session);
const struct error *session_notice(const struct session *session);
/* For a read-only session: why the clock does not move the game on, or NULL. A pause gives NULL. */
const char *session_standstill(const struct session *session);
/* False from when the save is found to have moved on until it has been loaded again. */
bool session_has_loaded(const struct session *session);
const struct os_clock *session_clock(const struct session *session);
void session_set_progress(struct session *session, session_progress_fn *progress_fn, void *context);
/* How long a call waits for another process's lock before it fails. */
void session_set_timeout(struct session *session, int timeout_ms);

#endif
