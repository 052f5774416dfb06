/* Private to src/game: the events that an undo could still reach, and the state from before them.
 *
 * While a ledger is being replayed there is no present state: each event is applied to `base` as it
 * leaves the window. By then it is known whether an undo voided it. */
#ifndef GAME_WINDOW_H
#define GAME_WINDOW_H

#include "game/game.h"

struct game_window_event {
    int64_t number;
    int64_t tick;
    struct text command;
    struct text cost;
    enum sim_verb verb;
    bool voided;
};

struct game {
    struct game_callbacks callbacks;
    int64_t rules;
    int64_t last_event;
    int64_t last_tick; /* of that event, or of the checkpoint if later */

    bool replaying; /* `now` is not yet worked out */
    struct sim *now;
    struct sim *base;  /* before the window's events; stale in play while there are none */
    struct sim *spare; /* on which a command is tried */

    size_t first; /* a ring */
    size_t length;
    size_t capacity;
    struct game_window_event *recent;
};

void game_window_push(struct game *game, const struct game_event *event, enum sim_verb verb);
void game_window_free(struct game *game);

/* The latest choice that an undo at `tick` would void, or NULL. */
struct game_window_event *game_window_target(const struct game *game, int64_t tick);

/* Moves to `base` each event that no undo at `tick` or later could reach. */
bool game_window_expire(struct game *game, int64_t tick, struct error *error);
/* Sets `sim` to `base` with the window's events applied. */
bool game_window_apply(struct game *game, struct sim *sim, struct error *error);

/* Makes `*sim`, which may be NULL, a copy of `from`. */
void game_copy_into(struct sim **sim, const struct sim *from);
/* Advances `sim` in slices, calling `progress_fn` between them. Fails if that returns false. */
bool game_run_to(const struct game *game, struct sim *sim, int64_t tick, struct error *error);
/* Writes a cost in the form that the ledger stores. */
void game_print_cost(const struct pack *pack, const struct sim_price *cost, struct text *out);

#endif
