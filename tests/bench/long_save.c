/* Makes a save with a long ledger, stamped now: long_save PACK FILE EVENTS.
 *
 * The player cranks four times a second, and every few seconds tries for a generator or upgrade. */
#include <stdio.h>
#include <stdlib.h>

#include "app/session/pack_files.h"
#include "game/game.h"
#include "os/clock.h"
#include "sim/state.h"
#include "store/copy.h"
#include "store/write.h"

enum {
    TURNS_TO_A_PURCHASE = 16
};

static bool add_event(void *draft, const struct game_event *event, struct error *error)
{
    const struct store_event row = {event->number, event->tick, event->command, event->cost};
    return store_add_event(draft, &row, error);
}

static void try_to_buy(struct game *game, enum pack_kind kind, int64_t turn)
{
    const struct pack *pack = game_sim(game)->pack;
    if (pack_count(pack, kind) == 0)
        return;
    struct text line = {0};
    text_printf(&line, "buy %s",
                pack->things[pack->first[kind] + turn % pack_count(pack, kind)].id);
    (void)game_command(game, line.bytes, NULL, NULL);
    text_free(&line);
}

static bool play(struct game *game, int64_t events, struct error *error)
{
    for (int64_t turn = 1; game_last_event(game) < events; turn++) {
        const int64_t round = turn / TURNS_TO_A_PURCHASE;
        if (!game_advance(game, turn * SIM_TICKS_PER_S / 4, error))
            return false;
        if (turn % TURNS_TO_A_PURCHASE == 0)
            try_to_buy(game, round % 2 == 0 ? PACK_GENERATOR : PACK_UPGRADE, round / 2);
        else if (!game_command(game, "crank", NULL, error))
            return false;
    }
    return true;
}

/* A minute later, nothing can be undone, and so the checkpoint covers every event. */
static bool finish(struct store *draft, struct game *game, struct error *error)
{
    if (!game_advance(game, game_sim(game)->tick + GAME_UNDO_TICKS + 1, error))
        return false;
    struct game_checkpoint made = {0};
    game_checkpoint(game, &made);
    store_stamp(draft, game_sim(game)->tick * PACK_TICK_MS, os_clock_wall_ms(os_clock_real()));
    const struct store_checkpoint row = {0, made.event, made.tick, made.rules, made.snapshot.bytes};
    const bool done = store_add_checkpoint(draft, &row, error) && store_commit(draft, error);
    text_free(&made.snapshot);
    return done;
}

static bool make_save(const struct pack *pack, const char *path, int64_t events,
                      struct error *error)
{
    struct store *draft = store_draft(SIM_ENGINE_VERSION, error);
    if (draft == NULL)
        return false;
    struct game *game =
        game_new(pack, &(struct game_callbacks){.context = draft, .commit = add_event});
    const bool made = store_add_rules(draft, pack->source, error) && play(game, events, error) &&
                      finish(draft, game, error) && store_publish(draft, path, error);
    game_free(game);
    store_free(draft);
    return made;
}

int main(int argc, char **argv)
{
    int64_t events = 0;
    if (argc != 4 || !text_to_int(argv[3], &events)) {
        (void)fputs("usage: long_save PACK FILE EVENTS\n", stderr);
        return ERROR_USAGE;
    }
    struct error error = {0};
    const struct pack *pack = pack_files_load(argv[1], &error);
    const bool made = pack != NULL && make_save(pack, argv[2], events, &error);
    pack_release(pack);
    if (!made)
        (void)fprintf(stderr, "long_save: %s\n", error.text);
    return made ? EXIT_SUCCESS : EXIT_FAILURE;
}
