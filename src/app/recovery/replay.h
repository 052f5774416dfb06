/* Computes a save's game from its ledger alone, in constant memory. Verify, import and repair use
 * it. */
#ifndef APP_RECOVERY_REPLAY_H
#define APP_RECOVERY_REPLAY_H

#include "game/game.h"
#include "store/store.h"

/* Starts as {.store = STORE, .head = HEAD}, and must not move while it has a game. */
struct replay {
    struct store *store;
    struct store_head head;

    struct game *game; /* after success, at the head's total_time */
    int checkpoints;   /* that were compared */
};

/* Replays every event, and compares each good checkpoint on the way. A fault in the ledger is
 * ERROR_INVALID, with store_fault() STORE_FINE and a message that does not name the file. */
bool replay_run(struct replay *replay, struct error *error);
void replay_free(struct replay *replay);
/* Passes on why a replay from `store` failed. If the fault was in the ledger, it says that the save
 * at `path` is damaged, and what to do. Returns false. */
bool replay_blame(const struct store *store, const char *path, const struct error *cause,
                  struct error *error);

/* Runs it on a draft (store/copy.h) that is whole and stamped; adds a checkpoint, and commits. */
bool replay_and_commit(struct replay *replay, struct error *error);

/* A new game under the first pack, which `callbacks->rules` supplies. */
struct game *replay_origin(const struct game_callbacks *callbacks, struct error *error);

/* The save's `number`th pack, held. */
const struct pack *replay_pack(struct store *store, const struct store_head *head, int64_t number,
                               struct error *error);

#endif
