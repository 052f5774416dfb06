/* What the player has seen is not stored. It is the game just before the last event, which is
 * replayed from the checkpoint that the store keeps from before that event. */
#include "app/session/calls.h"

#include <stdlib.h>
#include <string.h>

#include "app/session/session_private.h"
#include "describe/world/attention.h"

static struct game *restore(struct session *session, const struct store_checkpoint *stored)
{
    const struct pack *pack = session_read_rules(session, stored->rules, NULL);
    if (pack == NULL)
        return NULL;
    const size_t length_bytes = strlen(stored->snapshot);
    const struct game_checkpoint checkpoint = {
        stored->event,
        stored->tick,
        stored->rules,
        {stored->snapshot, length_bytes, length_bytes + 1},
    };
    const struct game_callbacks callbacks = {.context = session, .rules = session_read_rules};
    struct game *game = game_restore(pack, &checkpoint, &callbacks, NULL);
    pack_release(pack);
    return game;
}

static struct game *restore_before_command(struct session *session)
{
    struct store_checkpoint stored = {.id = STORE_NEWEST};
    struct game *game = NULL;
    while (game == NULL &&
           store_read_checkpoint(session->store, &session->head, stored.id, &stored)) {
        if (stored.event < session->head.last_event)
            game = restore(session, &stored);
        free(stored.snapshot);
    }
    return game;
}

struct replay_until {
    struct game *game;
    int64_t event; /* the first that is left out */
};

static bool replay_event(void *context, const struct store_event *stored, struct error *error)
{
    const struct replay_until *until = context;
    const struct game_event event = {stored->number, stored->tick, stored->command, stored->cost};
    return event.number >= until->event || game_replay(until->game, &event, error);
}

/* NULL if no checkpoint is early enough, as after an import. */
static struct sim *replay_to_command(struct session *session)
{
    struct error ignored;
    struct game *game = restore_before_command(session);
    struct replay_until until = {game, session->head.last_event};
    const bool replayed = game != NULL &&
                          store_read_events(session->store, &session->head, game_last_event(game),
                                            replay_event, &until, &ignored) &&
                          game_advance(game, session->command_tick, &ignored);
    struct sim *sim = replayed ? sim_clone(game_sim(game)) : NULL;
    game_free(game);
    return sim;
}

unsigned session_calls(struct session *session, unsigned muted)
{
    const struct sim *sim = session_sim(session);
    if (describe_attention_calls(sim, &QUERY_NO_VISIT, muted) == 0)
        return 0;
    if (!store_same_ledger(&session->visited_head, &session->head)) {
        sim_free(session->visited);
        session->visited = replay_to_command(session);
        session->visited_head = session->head;
    }
    return describe_attention_calls(
        sim, &(struct query_visit){session->command_tick, session->visited}, muted);
}
