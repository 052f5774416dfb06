/* `replay`: the film on the screen or in words, and a new save from one of its moments. */
#include "cli/film/replay.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "app/film/fork.h"
#include "app/film/recorder.h"
#include "cli/commands.h"
#include "cli/ledger.h"
#include "describe/world/film.h"
#include "store/read.h"
#include "ui/play.h"
#include "ui/term/terminal.h"

enum {
    CAST_WIDTH = 100,
    CAST_HEIGHT = 34,
    CAST_WIDTH_MIN = 40,
    CAST_HEIGHT_MIN = 12,
};

struct film *cli_replay_film(const struct cli_replay *replay, struct error *error)
{
    struct film *film = film_new(replay->last, replay->at_tick, query_tick(replay->last));
    if (recorder_fill(film, store_path(replay->store), error))
        return film;
    film_free(film);
    return NULL;
}

static bool tell(struct cli_call *call, const struct cli_replay *replay, struct error *error)
{
    struct film *film = cli_replay_film(replay, error);
    struct rows rows = {0};
    if (film == NULL)
        return false;
    describe_film(film, replay->settings.notation, &rows);
    if (cli_has(call, CLI_JSON)) {
        struct json json = cli_json_begin(call);
        rows_json(&rows, &json, "rows");
        cli_json_end(&json);
    } else {
        cli_say_rows(call, &rows);
    }
    rows_free(&rows);
    film_free(film);
    return true;
}

static bool show(const struct cli_call *call, const struct cli_replay *replay, struct error *error)
{
    struct play_context play_context = {.settings = replay->settings,
                                        .restricted = cli_has(call, CLI_RESTRICTED),
                                        .still_game = replay->last,
                                        .save_path = store_path(replay->store),
                                        .only_film = true,
                                        .film_start_tick = replay->at_tick};
    play_context.signal_thread = signal_thread_start(error);
    if (play_context.signal_thread == NULL)
        return false;
    terminal_limit_size();
    const bool played = play_run(&play_context, &(struct play_config){0}, error);
    signal_thread_stop(play_context.signal_thread);
    const struct error *failure = &play_context.film_failure;
    return played &&
           (failure->kind == ERROR_NONE || error_set(error, failure->kind, "%s", failure->text));
}

static bool keep(struct cli_call *call, const struct cli_replay *replay, struct error *error)
{
    const char *path = call->options[CLI_OUTPUT];
    struct fork_made made;
    if (!fork_save(replay->store, &replay->head, replay->at_tick, path,
                   os_clock_wall_ms(os_clock_real()), &made, error))
        return false;
    if (cli_has(call, CLI_JSON)) {
        struct json json = cli_json_begin(call);
        json_string(&json, "save", path);
        cli_ledger_json(&json, &made.head);
        json_hex(&json, "hash", made.hash);
        cli_json_end(&json);
    } else {
        cli_say(call, "%s goes on from that moment: %s, hash %016" PRIx64, path,
                cli_ledger_size(&made.head).text, made.hash);
        cli_say(call, "To play it: tidemill --save %s", path);
    }
    return true;
}

static bool is_given(const struct cli_call *call, enum cli_option option, const char *value)
{
    return cli_has(call, option) && strcmp(call->options[option], value) == 0;
}

static bool check_options(const struct cli_call *call, struct error *error)
{
    if (cli_has(call, CLI_OUTPUT) && cli_has(call, CLI_CAST))
        return error_set(error, ERROR_USAGE, "give --cast or --output, not both");
    if (cli_has(call, CLI_OUTPUT) && !cli_has(call, CLI_AT))
        return error_set(error, ERROR_USAGE, "--output needs the moment to keep, such as --at 2h");
    if (is_given(call, CLI_OUTPUT, "-"))
        return error_set(error, ERROR_USAGE, "a save cannot go to standard output; name a file");
    if (is_given(call, CLI_CAST, "-") && cli_has(call, CLI_JSON))
        return error_set(error, ERROR_USAGE, "give --cast - or --json, not both");
    return !cli_has(call, CLI_SIZE) || cli_has(call, CLI_CAST) ||
           error_set(error, ERROR_USAGE, "--size goes with --cast");
}

static bool read_size(const char *size, struct cli_replay *replay, struct error *error)
{
    int64_t width = CAST_WIDTH;
    int64_t height = CAST_HEIGHT;
    char columns[TEXT_INT_BYTES] = "";
    const char *by = size != NULL ? strchr(size, 'x') : NULL;
    if (by != NULL && by - size < TEXT_INT_BYTES)
        memcpy(columns, size, (size_t)(by - size));
    if ((size != NULL &&
         (by == NULL || !text_to_int(columns, &width) || !text_to_int(by + 1, &height))) ||
        width < CAST_WIDTH_MIN || width > TERMINAL_COLUMNS_MAX || height < CAST_HEIGHT_MIN ||
        height > TERMINAL_ROWS_MAX)
        return error_set(error, ERROR_USAGE, "--size is columns by rows, from %dx%d to %dx%d",
                         CAST_WIDTH_MIN, CAST_HEIGHT_MIN, TERMINAL_COLUMNS_MAX, TERMINAL_ROWS_MAX);
    replay->width = (int)width;
    replay->height = (int)height;
    return true;
}

static bool read_moment(const char *at, struct cli_replay *replay, struct error *error)
{
    int64_t at_ms = 0;
    if (at != NULL && !duration_parse(at, &at_ms, error))
        return error_prefix(error, "--at: ");
    replay->at_tick = at_ms / PACK_TICK_MS;
    return true;
}

/* The head is read after the game, so that it has every event that the game has. */
static bool load(struct cli_call *call, struct cli_replay *replay, struct error *error)
{
    struct session *session = cli_open(call, true, error);
    if (session == NULL)
        return false;
    replay->last = sim_clone(session_sim(session));
    session_close(session);
    if (replay->at_tick > query_tick(replay->last))
        return error_set(error, ERROR_REFUSED, "--at %s is still to come: the game is %s old",
                         call->options[CLI_AT],
                         duration_exact(query_tick(replay->last) * PACK_TICK_MS).text);
    replay->store = cli_ledger_open(call, &replay->head, error);
    return replay->store != NULL && store_check(replay->store, error);
}

static bool present(struct cli_call *call, const struct cli_replay *replay, struct error *error)
{
    if (cli_has(call, CLI_OUTPUT))
        return keep(call, replay, error);
    if (cli_has(call, CLI_CAST))
        return cli_replay_cast(call, replay, error);
    const bool in_words = cli_has(call, CLI_PLAIN) || cli_has(call, CLI_JSON) ||
                          !isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) || !terminal_can_draw();
    return in_words ? tell(call, replay, error) : show(call, replay, error);
}

bool cli_replay(struct cli_call *call, struct error *error)
{
    struct cli_replay replay = {0};
    const bool done = check_options(call, error) &&
                      read_size(call->options[CLI_SIZE], &replay, error) &&
                      read_moment(call->options[CLI_AT], &replay, error) &&
                      cli_load_settings(call, &replay.settings, error) &&
                      load(call, &replay, error) && present(call, &replay, error);
    sim_free(replay.last);
    store_free(replay.store);
    return done;
}
