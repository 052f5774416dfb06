/* sea_year PACK SAVE DAYS: the casual bot plays to its first ending and then for DAYS more. This
 * prints how often it won an estuary, and writes the game to SAVE. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/session/pack_files.h"
#include "app/session/session.h"
#include "base/mem.h"
#include "bot/sea.h"
#include "query/world/sea.h"

#define HOUR_TICKS (INT64_C(3600) * SIM_TICKS_PER_S)

struct year {
    struct game *game;
    struct game_event *events;
    size_t event_count;
    size_t capacity;
};

static bool keep(void *context, const struct game_event *event, struct error *error)
{
    struct year *year = context;
    (void)error;
    year->events = mem_grow(year->events, &year->capacity, year->event_count + 1, sizeof *event);
    year->events[year->event_count++] = (struct game_event){
        event->number, event->tick, strdup(event->command), strdup(event->cost)};
    return true;
}

static const struct sim *look(void *context)
{
    return game_sim(((struct year *)context)->game);
}

static bool command(void *context, const char *line)
{
    return game_command(((struct year *)context)->game, line, NULL, NULL);
}

static bool pass_time(void *context, int64_t tick)
{
    return game_advance(((struct year *)context)->game, tick, NULL);
}

static bool report(struct year *year, int64_t from_tick)
{
    int wins = 0;
    int64_t longest_ticks = 0;
    for (size_t i = 0; i <= year->event_count; i++) {
        const bool is_end = i == year->event_count;
        if (!is_end && sim_verb_of(year->events[i].command) != SIM_LANDFALL)
            continue;
        const int64_t tick = is_end ? query_tick(look(year)) : year->events[i].tick;
        longest_ticks = tick - from_tick > longest_ticks ? tick - from_tick : longest_ticks;
        from_tick = tick;
        wins += !is_end;
    }
    const bool met = longest_ticks <= 48 * HOUR_TICKS;
    printf("open sea: %d estuaries in %zu events; longest gap %.1f h; target 48 h %s\n", wins,
           year->event_count, (double)longest_ticks / (double)HOUR_TICKS, met ? "ok" : "MISS");
    return met;
}

int main(int argc, char **argv)
{
    struct error error = {.text = "usage: sea_year PACK SAVE DAYS"};
    int64_t days = 0;
    const struct pack *pack =
        argc == 4 && text_to_int(argv[3], &days) ? pack_files_load(argv[1], &error) : NULL;
    if (pack == NULL) {
        (void)fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    static struct year year;
    year.game = game_new(pack, &(struct game_callbacks){.context = &year, .commit = keep});
    const struct bot_player seat = {&year, look, command, pass_time, NULL};
    bool good = bot_play(BOT_CASUAL, &seat, HOUR_TICKS * 24 * 60);
    const int64_t ending_tick = query_tick(look(&year));
    good = good && bot_play_on(BOT_CASUAL, &seat, ending_tick + days * 24 * HOUR_TICKS);
    good = report(&year, ending_tick) && good;
    const struct session_seed seed = {
        .pack = pack, .game = year.game, .events = year.events, .event_count = year.event_count};
    if (!session_create(&(struct session_config){.path = argv[2]}, &seed, &error)) {
        (void)fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
