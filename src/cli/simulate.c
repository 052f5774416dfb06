/* A game with no clock and no save, played by a script, a bot, or one and then the other. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/duration.h"
#include "base/mem.h"
#include "base/reader.h"
#include "bot/bot.h"
#include "cli/commands.h"
#include "cli/parse.h"
#include "describe/report.h"
#include "solver/landfall.h"

struct simulation {
    struct game *game;
    bool by_steps;
    int64_t spare_ms; /* waited, but short of a whole tick */
    struct error bot_error;

    enum bot_habit habit; /* BOT_HABITS for no bot */
    unsigned neglected;
    int64_t bot_ms;

    /* Kept only for --output. They own their strings. */
    struct game_event *events;
    size_t event_count;
    size_t event_capacity;
};

static bool keep_event(void *context, const struct game_event *event, struct error *error)
{
    (void)error;
    struct simulation *run = context;
    run->events =
        mem_grow(run->events, &run->event_capacity, run->event_count + 1, sizeof *run->events);
    run->events[run->event_count++] = (struct game_event){
        event->number, event->tick, mem_string(event->command), mem_string(event->cost)};
    return true;
}

static void simulation_free(struct simulation *run)
{
    for (size_t i = 0; i < run->event_count; i++) {
        free((char *)run->events[i].command);
        free((char *)run->events[i].cost);
    }
    free(run->events);
    game_free(run->game);
}

static bool advance(struct simulation *run, int64_t tick, struct error *error)
{
    if (!run->by_steps || tick > SIM_TICK_MAX)
        return game_advance(run->game, tick, error);
    while (query_tick(game_sim(run->game)) < tick && !query_paused(game_sim(run->game)))
        game_step(run->game);
    return true;
}

static bool run_line(struct simulation *run, const char *line, struct error *error)
{
    if (!cli_begins_name(line, "wait")) {
        struct text filled = {0};
        const bool done = solver_fill_line(game_sim(run->game), line, &filled, error) &&
                          game_command(run->game, text_string(&filled), NULL, error);
        text_free(&filled);
        return done;
    }
    const char *length = line + strlen("wait");
    int64_t length_ms = 0;
    if (!duration_parse(length + strspn(length, " "), &length_ms, error))
        return false;
    if (query_paused(game_sim(run->game)))
        return true;
    length_ms += run->spare_ms;
    run->spare_ms = length_ms % PACK_TICK_MS;
    return advance(run, query_tick(game_sim(run->game)) + length_ms / PACK_TICK_MS, error);
}

static bool run_lines(struct simulation *run, struct reader *reader, struct error *error)
{
    char *line = NULL;
    enum reader_found found = READER_END;
    while ((found = reader_line(reader, &line, error)) == READER_LINE)
        if (!run_line(run, line, error))
            return reader_blame(reader, error);
    return found == READER_END;
}

static bool run_script(struct simulation *run, const char *path, struct error *error)
{
    struct text script = {0};
    bool done = cli_read_script(path, &script, error);
    if (done) {
        struct reader reader;
        reader_open(&reader, cli_input_name(path), text_string(&script), script.length_bytes);
        done = run_lines(run, &reader, error);
        reader_close(&reader);
    }
    text_free(&script);
    return done;
}

static const struct sim *play_context_look(void *context)
{
    const struct simulation *run = context;
    return game_sim(run->game);
}

static bool play_context_command(void *context, const char *line)
{
    struct simulation *run = context;
    return game_command(run->game, line, NULL, &run->bot_error);
}

static bool play_context_wait(void *context, int64_t tick)
{
    struct simulation *run = context;
    return advance(run, tick, &run->bot_error);
}

static bool run_bot(struct simulation *run, struct error *error)
{
    const struct sim *sim = game_sim(run->game);
    if (query_paused(sim))
        return error_set(error, ERROR_REFUSED,
                         "a bot cannot play a paused game: end the script with 'resume'");
    const struct bot_player seat = {run, play_context_look, play_context_command, play_context_wait,
                                    NULL};
    if (bot_play_neglecting(run->habit, run->neglected, &seat,
                            query_tick(sim) + run->bot_ms / PACK_TICK_MS))
        return true;
    *error = run->bot_error;
    return false;
}

static bool read_bot(const struct cli_call *call, struct simulation *run, struct error *error)
{
    run->habit = BOT_HABITS;
    if (cli_has(call, CLI_BOT) != cli_has(call, CLI_FOR))
        return error_set(error, ERROR_USAGE,
                         "--bot and --for go together, as in '--bot casual --for 7d'");
    if (!cli_has(call, CLI_BOT))
        return !cli_has(call, CLI_NEGLECT) ||
               error_set(error, ERROR_USAGE,
                         "--neglect is for a bot, as in '--bot casual --for 7d --neglect sluices'");
    run->habit = bot_habit_of(call->options[CLI_BOT]);
    if (run->habit == BOT_HABITS)
        return error_set(error, ERROR_USAGE,
                         "there is no bot '%.40s': choose active, casual, idle or careless",
                         call->options[CLI_BOT]);
    if (cli_has(call, CLI_NEGLECT)) {
        const enum bot_skill skill = bot_skill_of(call->options[CLI_NEGLECT]);
        if (skill == BOT_SKILLS)
            return error_set(
                error, ERROR_USAGE,
                "a bot cannot neglect '%.40s': choose sluices, layout, routes, choices or notches",
                call->options[CLI_NEGLECT]);
        run->neglected = BOT_SKILL_BIT(skill);
    }
    return duration_parse(call->options[CLI_FOR], &run->bot_ms, error);
}

/* Before the run, which may be long. Writing the save checks again. */
static bool check_output(const struct cli_call *call, struct error *error)
{
    const char *path = call->options[CLI_OUTPUT];
    if (path != NULL && strcmp(path, "-") == 0)
        return error_set(error, ERROR_USAGE, "a save is not text: give --output a file's name");
    if (path != NULL && !cli_has(call, CLI_FORCE) && access(path, F_OK) == 0)
        return error_set(
            error, ERROR_REFUSED,
            "%s is in the way: name another file, or add --force to replace it and keep a backup",
            path);
    return true;
}

static bool write_output(const struct cli_call *call, struct simulation *run, struct error *error)
{
    const struct session_config config = {.path = call->options[CLI_OUTPUT]};
    const struct session_seed seed = {.pack = query_pack(game_sim(run->game)),
                                      .replace = cli_has(call, CLI_FORCE),
                                      .game = run->game,
                                      .events = run->events,
                                      .event_count = run->event_count};
    return config.path == NULL || session_create(&config, &seed, error);
}

static bool play(struct cli_call *call, struct simulation *run, struct error *error)
{
    const struct pack *pack = cli_load_pack(call, error);
    if (pack == NULL)
        return false;
    const struct game_callbacks callbacks = {.context = run, .commit = keep_event};
    run->game = game_new(pack, cli_has(call, CLI_OUTPUT) ? &callbacks : NULL);
    pack_release(pack);
    const bool has_bot = run->habit != BOT_HABITS;
    const char *script = call->arg_count > 0 ? call->args[0] : has_bot ? NULL : "-";
    return (script == NULL || run_script(run, script, error)) && (!has_bot || run_bot(run, error));
}

static void print_result(struct cli_call *call, const struct sim *sim, enum num_notation notation)
{
    if (cli_has(call, CLI_JSON)) {
        describe_status_json(sim, cli_has(call, CLI_BOT), &call->out);
        return;
    }
    if (cli_has(call, CLI_BOT))
        describe_firsts_text(sim, &call->out);
    describe_status_text(sim, notation, &call->out);
}

bool cli_simulate(struct cli_call *call, struct error *error)
{
    struct simulation run = {.by_steps = cli_has(call, CLI_STEP)};
    struct settings settings;
    const bool done = read_bot(call, &run, error) && check_output(call, error) &&
                      cli_load_settings(call, &settings, error) && play(call, &run, error) &&
                      write_output(call, &run, error);
    if (done)
        print_result(call, game_sim(run.game), settings.notation);
    if (run.game != NULL)
        simulation_free(&run);
    return done;
}
