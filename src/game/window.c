#include "game/window.h"

#include <stdlib.h>

#include "base/mem.h"
#include "estuary/landfall.h"
#include "num/format.h"
#include "sim/events/advance.h"
#include "sim/state.h"

enum {
    SLICE_WORK = 2 * SIM_WORK_PER_MS
};

void game_copy_into(struct sim **sim, const struct sim *from)
{
    if (*sim == NULL)
        *sim = sim_clone(from);
    else
        sim_copy(*sim, from);
}

bool game_run_to(const struct game *game, struct sim *sim, int64_t tick, struct error *error)
{
    while (!sim_advance_within(sim, tick, SLICE_WORK)) {
        if (game->callbacks.progress_fn != NULL &&
            !game->callbacks.progress_fn(game->callbacks.context, sim->tick))
            return error_set(error, ERROR_REFUSED,
                             "interrupted while catching up; nothing is lost");
    }
    return true;
}

void game_print_cost(const struct pack *pack, const struct sim_price *cost, struct text *out)
{
    for (int i = 0; i < cost->count; i++) {
        text_add(out, i > 0 ? ", " : "");
        text_add(out, num_format_plain(cost->items[i].amount).text);
        text_add(out, " ");
        text_add(out, pack->things[cost->items[i].thing].id);
    }
}

static struct game_window_event *event_at(const struct game *game, size_t position)
{
    return &game->recent[(game->first + position) % game->capacity];
}

static void widen(struct game *game)
{
    const size_t capacity = game->capacity > 0 ? 2 * game->capacity : 16;
    struct game_window_event *recent = mem_new(capacity, sizeof *recent);
    for (size_t i = 0; i < game->capacity; i++)
        recent[i] = *event_at(game, i);
    free(game->recent);
    game->recent = recent;
    game->capacity = capacity;
    game->first = 0;
}

void game_window_push(struct game *game, const struct game_event *event, enum sim_verb verb)
{
    if (game->length == game->capacity)
        widen(game);
    struct game_window_event *recent = event_at(game, game->length++);
    recent->number = event->number;
    recent->tick = event->tick;
    recent->verb = verb;
    recent->voided = false;
    text_clear(&recent->command);
    text_add(&recent->command, event->command);
    text_clear(&recent->cost);
    text_add(&recent->cost, event->cost);
}

void game_window_free(struct game *game)
{
    for (size_t i = 0; i < game->capacity; i++) {
        text_free(&game->recent[i].command);
        text_free(&game->recent[i].cost);
    }
    free(game->recent);
}

static bool is_undoable(const struct game *game, const struct game_window_event *recent,
                        int64_t tick)
{
    return !recent->voided && recent->verb != SIM_VERBS &&
           (sim_verb_info(recent->verb)->flags & SIM_UNDOABLE) != 0 &&
           tick - recent->tick <= GAME_UNDO_TICKS &&
           game->last_event - recent->number < GAME_UNDO_EVENTS;
}

struct game_window_event *game_window_target(const struct game *game, int64_t tick)
{
    for (size_t i = game->length; i-- > 0;) {
        if (is_undoable(game, event_at(game, i), tick))
            return event_at(game, i);
    }
    return NULL;
}

static bool apply(const struct game *game, struct sim *sim, const struct game_window_event *recent,
                  struct error *error)
{
    if (!game_run_to(game, sim, recent->tick, error))
        return false;
    if (sim->tick != recent->tick)
        return error_set(error, ERROR_INVALID,
                         "event %lld is stamped later than the pause before it",
                         (long long)recent->number);
    if (recent->voided || recent->verb == SIM_UNDO)
        return true;
    struct sim_outcome outcome;
    struct error cause;
    if ((recent->verb == SIM_LANDFALL &&
         !estuary_landfall_check(text_string(&recent->command), &cause)) ||
        !sim_command(sim, text_string(&recent->command), &outcome, &cause))
        return error_set(error, ERROR_INVALID, "event %lld does not replay: %s",
                         (long long)recent->number, cause.text);
    struct text cost = {0};
    game_print_cost(sim->pack, &outcome.cost, &cost);
    const bool same = strcmp(text_string(&cost), text_string(&recent->cost)) == 0;
    if (!same)
        error_set(error, ERROR_INVALID, "event %lld replays at a cost of '%s', not '%s'",
                  (long long)recent->number, text_string(&cost), text_string(&recent->cost));
    text_free(&cost);
    return same;
}

bool game_window_expire(struct game *game, int64_t tick, struct error *error)
{
    /* In play, with nothing left to undo, the events can be forgotten: the next command takes the
     * present state as the base. */
    if (!game->replaying && game_window_target(game, tick) == NULL)
        game->length = 0;
    while (game->length > 0 && !is_undoable(game, event_at(game, 0), tick)) {
        if (!apply(game, game->base, event_at(game, 0), error))
            return false;
        game->first = (game->first + 1) % game->capacity;
        game->length--;
    }
    return true;
}

bool game_window_apply(struct game *game, struct sim *sim, struct error *error)
{
    /* The time before the first event can be long. Advance `base` itself, so that this is done only
     * once. */
    if (game->length > 0 && !game_run_to(game, game->base, event_at(game, 0)->tick, error))
        return false;
    sim_copy(sim, game->base);
    for (size_t i = 0; i < game->length; i++) {
        if (!apply(game, sim, event_at(game, i), error))
            return false;
    }
    return true;
}
