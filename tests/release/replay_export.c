/* Replays the export on standard input with the pure layers alone, so that any C compiler can build
 * it for any machine. Prints a hash of the states along the way, and the hash of the last. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/recovery/export_encoding.h"
#include "game/game.h"
#include "pack/read.h"
#include "sim/snapshot/snapshot.h"

enum {
    /* A reset wipes a difference out, so the last state alone would prove little. */
    SAMPLE_EVENTS = 16,
};

/* The strings of app/recovery/export.h that are still to be read. */
struct strings {
    const char *next;
    const char *end;
};

static _Noreturn void give_up(const char *cause)
{
    (void)fprintf(stderr, "replay_export: %s\n", cause);
    exit(EXIT_FAILURE);
}

static const char *next_string(struct strings *strings)
{
    if (strings->next >= strings->end)
        give_up("the export ends too soon");
    const char *string = strings->next;
    strings->next += strlen(string) + 1;
    return string;
}

static int64_t next_number(struct strings *strings)
{
    int64_t number = 0;
    if (!text_to_int(next_string(strings), &number))
        give_up("the export lacks a number");
    return number;
}

static void read_export(struct text *strings)
{
    struct text input = {0};
    char block[4096];
    for (size_t count = 0; (count = fread(block, 1, sizeof block, stdin)) > 0;)
        text_add_bytes(&input, block, count);
    struct error error;
    if (!export_encoding_read(text_string(&input), input.length_bytes, strings, &error))
        give_up(error.text);
    text_free(&input);
}

static struct game *begin_game(struct strings *strings)
{
    if (next_number(strings) != 1)
        give_up("the game was played under more than one pack");
    struct error error;
    const struct pack *pack = pack_read_string("its pack", next_string(strings), &error);
    if (pack == NULL)
        give_up(error.text);
    struct game *game = game_new(pack, NULL);
    pack_release(pack);
    return game;
}

/* Returns the hash of the states sampled. */
static uint64_t replay_events(struct game *game, struct strings *strings)
{
    uint64_t trail = 0;
    struct error error;
    for (struct game_event event = {.number = 1}; strings->next < strings->end; event.number++) {
        event.tick = next_number(strings);
        event.command = next_string(strings);
        event.cost = next_string(strings);
        if (!game_replay(game, &event, &error))
            give_up(error.text);
        if (event.number % SAMPLE_EVENTS != 0)
            continue;
        if (!game_advance(game, event.tick, &error))
            give_up(error.text);
        trail = trail * 31 + sim_hash(game_sim(game));
    }
    return trail;
}

int main(void)
{
    struct text text = {0};
    read_export(&text);
    struct strings strings = {text_string(&text), text_string(&text) + text.length_bytes};
    (void)next_number(&strings); /* the format */
    (void)next_number(&strings); /* the engine */
    const int64_t total_time_ms = next_number(&strings);
    (void)next_number(&strings); /* the wall time */

    struct game *game = begin_game(&strings);
    const uint64_t trail = replay_events(game, &strings);
    struct error error;
    if (!game_advance(game, total_time_ms / PACK_TICK_MS, &error))
        give_up(error.text);
    printf("%016" PRIx64 " %016" PRIx64 "\n", trail, sim_hash(game_sim(game)));
    game_free(game);
    text_free(&text);
    return 0;
}
