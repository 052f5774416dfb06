/* Reading a ledger back. */

#include "game/window.h"
#include "sim/snapshot/snapshot.h"
#include "sim/state.h"

static void begin_replay(struct game *game)
{
    if (game->replaying)
        return;
    if (game->length == 0)
        game_copy_into(&game->base, game->now);
    game->replaying = true;
}

/* The number that follows `keyword` at the start of a command, leaving `rest` after it; or -1. */
static int64_t take_number(const char **rest, const char *keyword)
{
    const size_t keyword_bytes = strlen(keyword);
    if (strncmp(*rest, keyword, keyword_bytes) != 0)
        return -1;
    const char *digits = *rest + keyword_bytes;
    const size_t length_bytes = strspn(digits, "0123456789");
    if (length_bytes == 0 || length_bytes > 18)
        return -1;
    int64_t number = 0;
    for (size_t i = 0; i < length_bytes; i++)
        number = 10 * number + (digits[i] - '0');
    *rest = digits + length_bytes;
    return number;
}

int64_t game_event_rules(const char *command)
{
    const int64_t number = take_number(&command, "rules ");
    return number > 0 && *command == '\0' ? number : 0;
}

static bool refuse(const struct game_event *event, const char *cause, struct error *error)
{
    return error_set(error, ERROR_INVALID, "event %lld %s", (long long)event->number, cause);
}

static bool replay_undo(struct game *game, const struct game_event *event, struct error *error)
{
    const char *rest = event->command;
    const int64_t number = take_number(&rest, "undo ");
    struct game_window_event *target = game_window_target(game, event->tick);
    if (*rest != '\0' || number < 1)
        return refuse(event, "is a malformed undo", error);
    if (target == NULL || target->number != number)
        return refuse(event, "undoes what could not be undone", error);
    target->voided = true;
    game_window_push(game, event, SIM_UNDO);
    return true;
}

static const struct pack *find_rules(const struct game *game, const struct game_event *event,
                                     int64_t number, struct error *error)
{
    if (game->callbacks.rules == NULL || number < 1) {
        refuse(event, "names a pack that the save does not hold", error);
        return NULL;
    }
    return game->callbacks.rules(game->callbacks.context, number, error);
}

static void rebase(struct game *game, struct sim *sim, int64_t rules)
{
    sim_free(game->base);
    game->base = sim;
    game->rules = rules;
    game->length = 0;
}

static bool replay_rules(struct game *game, const struct game_event *event, struct error *error)
{
    const int64_t number = game_event_rules(event->command);
    if (number <= game->rules)
        return refuse(event, "is a malformed change of rules", error);
    if (!game_window_expire(game, SIM_NEVER, error) ||
        !game_run_to(game, game->base, event->tick, error))
        return false;
    if (game->base->tick != event->tick)
        return refuse(event, "is stamped later than the pause before it", error);
    const struct pack *pack = find_rules(game, event, number, error);
    if (pack == NULL)
        return false;
    struct sim *carried = sim_carry(game->base, pack, error);
    pack_release(pack);
    if (carried == NULL)
        return error_prefix(error, "event %lld: ", (long long)event->number);
    rebase(game, carried, number);
    return true;
}

static bool take_event(struct game *game, const struct game_event *event, struct error *error)
{
    if (strncmp(event->command, "rules ", 6) == 0)
        return replay_rules(game, event, error);
    if (!game_window_expire(game, event->tick, error))
        return false;
    const enum sim_verb verb = sim_verb_in(game->base->pack, event->command);
    if (verb == SIM_UNDO)
        return replay_undo(game, event, error);
    game_window_push(game, event, verb);
    return true;
}

bool game_replay(struct game *game, const struct game_event *event, struct error *error)
{
    begin_replay(game);
    if (event->number != game->last_event + 1)
        return refuse(event, "is out of sequence", error);
    if (event->tick < game->last_tick || event->tick > SIM_TICK_MAX)
        return refuse(event, "is stamped out of order", error);
    if (!take_event(game, event, error))
        return false;
    game->last_event = event->number;
    game->last_tick = event->tick;
    return true;
}

bool game_agrees(struct game *game, const struct game_checkpoint *checkpoint, struct error *error)
{
    begin_replay(game);
    if (checkpoint->event != game->last_event || checkpoint->rules != game->rules ||
        checkpoint->tick < game->last_tick)
        return error_set(error, ERROR_INVALID, "the checkpoint after event %lld is out of place",
                         (long long)checkpoint->event);
    game_copy_into(&game->spare, game->base);
    if (!game_window_apply(game, game->spare, error) ||
        !game_run_to(game, game->spare, checkpoint->tick, error))
        return false;
    struct text snapshot = {0};
    sim_snapshot_write(game->spare, &snapshot);
    const bool same = strcmp(text_string(&snapshot), text_string(&checkpoint->snapshot)) == 0;
    text_free(&snapshot);
    return same || error_set(error, ERROR_INVALID,
                             "the checkpoint after event %lld is not what the ledger gives",
                             (long long)checkpoint->event);
}
