/* A game as a function of its ledger: replay, undo and changes of pack. It does no input or output.
 *
 * Only the events that an undo could still reach are kept, with the state from before them, so
 * memory use does not grow with the ledger. That earlier state is also what a checkpoint holds,
 * which is why no undo can ever outdate a checkpoint. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "sim/command.h"

enum {
    GAME_UNDO_TICKS = 60 * SIM_TICKS_PER_S,
    GAME_UNDO_EVENTS = 1024, /* how far back in the ledger an undo looks */
};

/* A row of the ledger. Beside the commands of sim/command.h it may be "undo NUMBER" or
 * "rules NUMBER" (the save's NUMBERth pack takes over). */
struct game_event {
    int64_t number; /* from 1 */
    int64_t tick;
    const char *command;
    const char *cost; /* "4 cash, 2 salt", or "" */
};

/* The pack that a "rules" event switches to; 0 for any other, or a malformed one. */
int64_t game_event_rules(const char *command);

/* What the game needs from its owner. All are optional. */
struct game_callbacks {
    void *context;
    /* Returns the save's `number`th pack, held, for a "rules" event. */
    const struct pack *(*rules)(void *context, int64_t number, struct error *error);
    /* Called between slices of a long advance. False stops it, and the call fails with
     * ERROR_REFUSED. */
    bool (*progress_fn)(void *context, int64_t reached_tick);
    /* Makes a new event durable, before the game adopts it. If it returns false, the game does not
     * change. */
    bool (*commit)(void *context, const struct game_event *event, struct error *error);
};

struct game_checkpoint {
    int64_t event; /* the last that it includes, or 0 */
    int64_t tick;  /* at or after that event's, and not after the next one's */
    int64_t rules; /* the number of its pack */
    struct text snapshot;
};

struct game;

/* A new game under the save's first pack; and one from a checkpoint, under that one's pack.
 * `callbacks` is copied, and may be NULL. */
struct game *game_new(const struct pack *pack, const struct game_callbacks *callbacks);
struct game *game_restore(const struct pack *pack, const struct game_checkpoint *checkpoint,
                          const struct game_callbacks *callbacks, struct error *error);
void game_free(struct game *game);

/* Takes the ledger's next event. After the last, call game_advance before anything else; it may
 * also be called between two, for a tick before the second. Either fails with ERROR_INVALID, naming
 * the event, if the ledger is not one that play could have made: out of order, refused, or at
 * another cost. The game is then fit only to be freed. */
bool game_replay(struct game *game, const struct game_event *event, struct error *error);

/* Brings the game to `tick`, unless it is paused or already past. If `progress_fn` stops it, the
 * game is whole, at an earlier tick. Past SIM_TICK_MAX it fails with ERROR_INVALID. */
bool game_advance(struct game *game, int64_t tick, struct error *error);
/* One tick of live play. */
void game_step(struct game *game);

/* Applies a line to a copy, commits its event through the callback, and adopts the copy. For
 * `undo`, the outcome has the thing and count of what was voided. `outcome` may be NULL. */
bool game_command(struct game *game, const char *line, struct sim_outcome *outcome,
                  struct error *error);
/* The same for a change to `pack`, which the caller stores as its `number`th. */
bool game_change_rules(struct game *game, const struct pack *pack, int64_t number,
                       struct error *error);

/* The present state. The pointer is good until the next call that takes the game without const. */
const struct sim *game_sim(const struct game *game);
int64_t game_last_event(const struct game *game);
int64_t game_rules(const struct game *game);
/* The command that `undo` would void, or NULL. */
const char *game_undoable(const struct game *game);

/* Fills a checkpoint, whose snapshot the caller frees. Store it only together with a total_time
 * that is at least the game's own, so that no later event can be stamped before it. */
void game_checkpoint(struct game *game, struct game_checkpoint *checkpoint);

/* Whether a checkpoint is what this replay gives. Call it, for `verify`, once the events up to the
 * checkpoint's are in, and before any later one is. */
bool game_agrees(struct game *game, const struct game_checkpoint *checkpoint, struct error *error);

#endif
