/* A game in play: time passing, and new events. Old ones are read in replay.c. */
#include "game/game.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/mem.h"
#include "estuary/landfall.h"
#include "game/window.h"
#include "sim/events/advance.h"
#include "sim/move.h"
#include "sim/snapshot/snapshot.h"
#include "sim/state.h"

static struct game *game_from(struct sim *sim, const struct game_callbacks *callbacks)
{
    struct game *game = mem_new(1, sizeof *game);
    if (callbacks != NULL)
        game->callbacks = *callbacks;
    game->rules = 1;
    game->now = sim;
    return game;
}

struct game *game_new(const struct pack *pack, const struct game_callbacks *callbacks)
{
    return game_from(sim_new(pack), callbacks);
}

struct game *game_restore(const struct pack *pack, const struct game_checkpoint *checkpoint,
                          const struct game_callbacks *callbacks, struct error *error)
{
    struct sim *sim = sim_snapshot_read(pack, text_string(&checkpoint->snapshot), error);
    if (sim != NULL && sim->tick != checkpoint->tick) {
        error_set(error, ERROR_INVALID, "the checkpoint's state is of another tick");
        sim_free(sim);
        return NULL;
    }
    if (sim == NULL)
        return NULL;
    struct game *game = game_from(sim, callbacks);
    game->rules = checkpoint->rules;
    game->last_event = checkpoint->event;
    game->last_tick = checkpoint->tick;
    return game;
}

void game_free(struct game *game)
{
    if (game == NULL)
        return;
    sim_free(game->now);
    sim_free(game->base);
    sim_free(game->spare);
    game_window_free(game);
    free(game);
}

/* Frees the copies of the state when there is nothing left to undo. */
static void free_copies(struct game *game)
{
    if (game->replaying || game_window_target(game, game->now->tick) != NULL)
        return;
    game->length = 0;
    sim_free(game->base);
    sim_free(game->spare);
    game->base = game->spare = NULL;
}

bool game_advance(struct game *game, int64_t tick, struct error *error)
{
    if (game->replaying) {
        if (!game_window_apply(game, game->now, error))
            return false;
        game->replaying = false;
        free_copies(game);
    }
    if (tick > SIM_TICK_MAX && !game->now->paused)
        return error_set(error, ERROR_INVALID, "a game cannot be longer than 200 years");
    const bool reached = game_run_to(game, game->now, tick, error);
    free_copies(game); /* or a replay that goes on would pass through this time again */
    return reached;
}

void game_step(struct game *game)
{
    sim_step(game->now);
    if (game->now->tick % SIM_TICKS_PER_S != 0)
        return;
    sim_free(game->spare);
    game->spare = NULL;
    if (game->base != NULL)
        free_copies(game);
}

static bool commit(struct game *game, const struct game_event *event, struct error *error)
{
    if (game->callbacks.commit != NULL &&
        !game->callbacks.commit(game->callbacks.context, event, error))
        return false;
    game->last_event = event->number;
    game->last_tick = event->tick;
    return true;
}

static struct game_event next_event(const struct game *game, const char *command, const char *cost)
{
    return (struct game_event){game->last_event + 1, game->now->tick, command, cost};
}

/* Makes `spare` the present state, and leaves the old one in `spare`. */
static void adopt_spare(struct game *game)
{
    struct sim *old = game->now;
    game->now = game->spare;
    game->spare = old;
    if (game->now->changes <= old->changes)
        game->now->changes = old->changes + 1;
}

/* During play, `base` only repeats what `now` has already done. That is quick and cannot fail, so
 * there is no need to report progress. */
static void expire(struct game *game)
{
    const struct game_callbacks callbacks = game->callbacks;
    game->callbacks.progress_fn = NULL;
    (void)game_window_expire(game, game->now->tick, NULL);
    game->callbacks = callbacks;
}

/* Fills in the outcome of an undo with the thing and count that the undone command names. */
static void describe_undo(const struct pack *pack, const struct game_window_event *target,
                          struct sim_outcome *outcome)
{
    *outcome = (struct sim_outcome){.verb = SIM_UNDO, .counted = true};
    sim_command_subject(pack, text_string(&target->command), &outcome->thing, &outcome->count);
}

static bool undo(struct game *game, struct sim_outcome *outcome, struct error *error)
{
    struct game_window_event *target = game_window_target(game, game->now->tick);
    if (target == NULL)
        return error_set(error, ERROR_REFUSED,
                         "nothing to undo: a choice can be taken back only within 60 s");
    char command[32];
    (void)snprintf(command, sizeof command, "undo %lld", (long long)target->number);
    const struct game_event event = next_event(game, command, "");
    target->voided = true;
    game_copy_into(&game->spare, game->now);
    if (!game_window_apply(game, game->spare, error) ||
        !game_run_to(game, game->spare, event.tick, error) || !commit(game, &event, error)) {
        target->voided = false;
        return false;
    }
    describe_undo(game->now->pack, target, outcome);
    adopt_spare(game);
    game_window_push(game, &event, SIM_UNDO);
    return true;
}

/* Copies a line with single spaces, so that the ledger does not depend on how it was spaced. */
static void tidy(const char *line, struct text *out)
{
    for (line += strspn(line, " \t"); *line != '\0'; line += strspn(line, " \t")) {
        const size_t length_bytes = strcspn(line, " \t");
        text_add(out, out->length_bytes > 0 ? " " : "");
        text_add_bytes(out, line, length_bytes);
        line += length_bytes;
    }
}

static bool record(struct game *game, const char *line, const struct sim_outcome *outcome,
                   struct error *error)
{
    struct text command = {0};
    struct text cost = {0};
    tidy(line, &command);
    game_print_cost(game->now->pack, &outcome->cost, &cost);
    const struct game_event event = next_event(game, text_string(&command), text_string(&cost));
    const bool committed = commit(game, &event, error);
    if (committed) {
        adopt_spare(game);
        if (game->length == 0) {
            struct sim *before = game->spare;
            game->spare = game->base;
            game->base = before;
        }
        game_window_push(game, &event, outcome->verb);
    }
    text_free(&command);
    text_free(&cost);
    return committed;
}

bool game_command(struct game *game, const char *line, struct sim_outcome *outcome,
                  struct error *error)
{
    struct sim_outcome unwanted;
    outcome = outcome != NULL ? outcome : &unwanted;
    expire(game);
    struct sim_move move;
    if (!sim_move_prepare(game->now, line, &move, error))
        return false;
    if (move.verb == SIM_UNDO)
        return undo(game, outcome, error);
    if (move.verb == SIM_LANDFALL && !estuary_landfall_check(line, error))
        return false;
    game_copy_into(&game->spare, game->now);
    sim_move_apply(game->spare, &move, outcome);
    return !outcome->counted || record(game, line, outcome, error);
}

bool game_change_rules(struct game *game, const struct pack *pack, int64_t number,
                       struct error *error)
{
    char command[32];
    (void)snprintf(command, sizeof command, "rules %lld", (long long)number);
    const struct game_event event = next_event(game, command, "");
    struct sim *carried = sim_carry(game->now, pack, error);
    if (carried == NULL || !commit(game, &event, error)) {
        sim_free(carried);
        return false;
    }
    sim_free(game->now);
    game->now = carried;
    game->rules = number;
    game->length = 0;
    return true;
}

const struct sim *game_sim(const struct game *game)
{
    return game->now;
}

int64_t game_last_event(const struct game *game)
{
    return game->last_event;
}

int64_t game_rules(const struct game *game)
{
    return game->rules;
}

const char *game_undoable(const struct game *game)
{
    const struct game_window_event *target = game_window_target(game, game->now->tick);
    if (target == NULL || !sim_has(game->now, PACK_FEATURE_UNDO))
        return NULL;
    return text_string(&target->command);
}

void game_checkpoint(struct game *game, struct game_checkpoint *checkpoint)
{
    expire(game);
    free_copies(game);
    const struct sim *sim = game->length > 0 ? game->base : game->now;
    *checkpoint = (struct game_checkpoint){
        .event = game->last_event - (int64_t)game->length, .tick = sim->tick, .rules = game->rules};
    sim_snapshot_write(sim, &checkpoint->snapshot);
}
