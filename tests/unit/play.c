#include "unit/play.h"

#include <stdlib.h>

#include "base/duration.h"
#include "base/mem.h"
#include "pack/read.h"
#include "sim/snapshot/snapshot.h"
#include "sim/state.h"
#include "unit/suite.h"

static bool keep_event(void *context, const struct game_event *event, struct error *error)
{
    struct play *play = context;
    if (play->disk_full)
        return error_set(error, ERROR_INVALID, "the disk is full");
    play->events =
        mem_grow(play->events, &play->event_capacity, play->event_count + 1, sizeof *play->events);
    play->events[play->event_count++] = (struct game_event){
        event->number, event->tick, mem_string(event->command), mem_string(event->cost)};
    return true;
}

static const struct pack *find_pack(void *context, int64_t number, struct error *error)
{
    const struct play *play = context;
    if (number <= play->pack_count)
        return pack_hold(play->packs[number - 1]);
    error_set(error, ERROR_INVALID, "no such pack");
    return NULL;
}

struct game_callbacks play_callbacks(struct play *play)
{
    return (struct game_callbacks){.context = play, .rules = find_pack, .commit = keep_event};
}

static const struct pack *add_pack(struct play *play, const char *source)
{
    struct error error = {0};
    const struct pack *pack = pack_read_string("test", source, &error);
    ck_assert_msg(pack != NULL, "%s", error.text);
    ck_assert_int_lt(play->pack_count, PLAY_PACKS_MAX);
    play->packs[play->pack_count++] = pack;
    return pack;
}

void play_open(struct play *play, const char *pack_source)
{
    *play = (struct play){0};
    const struct game_callbacks callbacks = play_callbacks(play);
    play->game = game_new(add_pack(play, pack_source), &callbacks);
}

void play_close(struct play *play)
{
    game_free(play->game);
    for (int i = 0; i < play->pack_count; i++)
        pack_release(play->packs[i]);
    for (size_t i = 0; i < play->event_count; i++) {
        free((void *)play->events[i].command);
        free((void *)play->events[i].cost);
    }
    free(play->events);
}

static bool run_line(struct play *play, const char *line, struct error *error)
{
    int64_t length_ms = 0;
    if (strncmp(line, "wait ", 5) != 0)
        return game_command(play->game, line, NULL, error);
    return duration_parse(line + 5, &length_ms, error) &&
           game_advance(play->game, play_sim(play)->tick + length_ms / PACK_TICK_MS, error);
}

void play_run(struct play *play, const char *script)
{
    while (*script != '\0') {
        const size_t length_bytes = strcspn(script, "\n");
        char *line = mem_string_part(script, length_bytes);
        struct error error = {0};
        ck_assert_msg(run_line(play, line, &error), "%s: %s", line, error.text);
        free(line);
        script += length_bytes + (script[length_bytes] != '\0');
    }
}

void play_change_rules(struct play *play, const char *pack_source)
{
    const struct pack *pack = add_pack(play, pack_source);
    ck_assert(game_change_rules(play->game, pack, play->pack_count, NULL));
}

void play_refused(struct play *play, const char *line, enum error_kind kind, const char *words)
{
    const uint64_t hash = sim_hash(play_sim(play));
    const size_t events = play->event_count;
    struct error error = {0};
    ck_assert_msg(!run_line(play, line, &error), "\"%s\" was taken", line);
    ck_assert_msg(error.kind == kind && strstr(error.text, words) != NULL, "%s: %d, %s", line,
                  error.kind, error.text);
    ck_assert_uint_eq(sim_hash(play_sim(play)), hash);
    ck_assert_uint_eq(play->event_count, events);
}

struct game *play_reload(struct play *play, const struct game_checkpoint *checkpoint)
{
    struct error error = {0};
    struct game_callbacks callbacks = play_callbacks(play);
    callbacks.commit = NULL;
    struct game *game = checkpoint == NULL ? game_new(play->packs[0], &callbacks)
                                           : game_restore(play->packs[checkpoint->rules - 1],
                                                          checkpoint, &callbacks, &error);
    ck_assert_msg(game != NULL, "%s", error.text);
    bool good = true;
    for (size_t i = (size_t)game_last_event(game); good && i < play->event_count; i++)
        good = game_replay(game, &play->events[i], &error);
    ck_assert_msg(good && game_advance(game, play_sim(play)->tick, &error), "%s", error.text);
    return game;
}

const struct sim *play_sim(const struct play *play)
{
    return game_sim(play->game);
}

int play_thing(const struct play *play, const char *id)
{
    const int thing = pack_find(play_sim(play)->pack, id);
    ck_assert_msg(thing != PACK_NONE, "no %s", id);
    return thing;
}

int64_t play_count(const struct play *play, const char *id)
{
    const struct sim *sim = play_sim(play);
    return sim->mills[sim->here].count[play_thing(play, id)];
}

static double read_gauge(const struct play *play, enum pack_gauge gauge, const char *id)
{
    const struct sim *sim = play_sim(play);
    struct sim_reading reading;
    sim_read(&reading, sim, &sim->mills[sim->here], sim->tick);
    return num_to_double(sim_gauge(&reading, gauge, play_thing(play, id)));
}

double play_amount(const struct play *play, const char *id)
{
    return read_gauge(play, PACK_GAUGE_AMOUNT, id);
}

double play_income(const struct play *play, const char *id)
{
    return read_gauge(play, PACK_GAUGE_INCOME, id);
}
