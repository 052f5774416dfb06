/* `play` and `watch`: finds, makes or mends the save, and seats the player. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/recovery/repair.h"
#include "base/reader.h"
#include "cli/bests.h"
#include "cli/commands.h"
#include "cli/harbour.h"
#include "cli/play_estuary.h"
#include "cli/progress.h"
#include "os/heap.h"
#include "pack/source.h"
#include "ui/plain/plain.h"
#include "ui/play.h"
#include "ui/screen/action.h"
#include "ui/term/terminal.h"

struct opening {
    struct session_config config;
    const struct pack *pack; /* --pack or the installed game; NULL if that cannot be read */
    struct error pack_error;
    bool only_opens; /* no save is made or mended */
    struct cli_progress bar;
};

static struct session *open_session(struct opening *opening, struct error *error)
{
    struct session *session = session_open(&opening->config, error);
    cli_progress_end(&opening->bar, session);
    return session;
}

/* ERROR_REFUSED means that another process has just made it, which is as good. */
static bool create(const struct opening *opening, struct error *error)
{
    if (opening->pack == NULL) {
        *error = opening->pack_error;
        return false;
    }
    return session_create(&opening->config, &(struct session_seed){.pack = opening->pack}, error) ||
           error->kind == ERROR_REFUSED;
}

bool cli_ask(const char *question, bool *yes)
{
    char line[64];
    while (isatty(STDIN_FILENO)) {
        (void)fprintf(stderr, "%s (y/n) ", question);
        if (fgets(line, sizeof line, stdin) == NULL)
            return false;
        line[strcspn(line, " \r\n")] = '\0';
        *yes = text_same(line, "y");
        if (*yes || text_same(line, "n") || reader_flag(line, yes, NULL))
            return true;
    }
    return false;
}

static bool offer_repair(const struct opening *opening, struct repair *repair, struct error *error)
{
    cli_warn("%s", repair->problem.text);
    cli_warn("the best repair is to %s", repair->offer);
    bool yes = false;
    const bool answered =
        cli_ask(repair->missing ? "Restore it? No starts a new game." : "Repair it?", &yes);
    if (answered && !yes && repair->missing)
        return create(opening, error);
    if (!answered || !yes)
        return error_set(error, ERROR_INVALID,
                         "nothing has been changed; see 'tidemill repair' and 'tidemill restore'");
    char *kept = NULL;
    if (!repair_apply(repair, opening->config.path, os_clock_wall_ms(os_clock_real()), &kept,
                      error))
        return false;
    if (kept != NULL)
        cli_warn("repaired; the damaged file is kept as %s", kept);
    free(kept);
    return true;
}

/* `error` is why the save would not open. A lost save with backups never becomes a new game
 * unasked. */
static bool make_or_mend(const struct opening *opening, struct error *error)
{
    struct repair repair;
    repair_plan(&repair, opening->config.path, opening->pack);
    bool done = false;
    if (repair.verdict == REPAIR_POSSIBLE)
        done = offer_repair(opening, &repair, error);
    else if (repair.verdict == REPAIR_IMPOSSIBLE)
        error_set(error, ERROR_INVALID, "%s", repair.problem.text);
    else
        done = error->kind == ERROR_REFUSED && create(opening, error);
    repair_free(&repair);
    return done;
}

static struct session *open_or_make(struct cli_call *call, struct opening *opening,
                                    struct error *error)
{
    struct session *session = open_session(opening, error);
    if (session == NULL && !opening->only_opens && make_or_mend(opening, error))
        session = open_session(opening, error);
    if (session == NULL || cli_check_pack_name(call, query_pack(session_sim(session)), error))
        return session;
    session_close(session);
    return NULL;
}

static bool sit(struct play_context *play_context, struct session *session,
                const struct pack *rules, bool plain, struct error *error)
{
    if (!play_context_open(play_context, session, &(struct updater_config){.rules = rules}, error))
        return false;
    const bool played = plain ? plain_run(play_context, error)
                              : play_run(play_context, &(struct play_config){0}, error);
    return play_context_close(play_context, played ? error : NULL) && played;
}

/* A save holds its own pack, so it plays on even if the installed one has gone. */
static bool open_and_sit(struct cli_call *call, struct play_context *play_context, bool plain,
                         struct error *error)
{
    char *path = cli_save_path(call, error);
    if (path == NULL)
        return false;
    struct opening opening = {.config = {.path = path, .context = &opening.bar}};
    opening.only_opens = play_context->watching;
    opening.config.progress_fn = plain ? NULL : cli_progress_show;
    opening.pack = cli_load_pack(call, &opening.pack_error);
    opening.config.likely_pack = opening.pack;
    struct session *session = open_or_make(call, &opening, error);
    if (session != NULL && opening.pack != NULL && !session_would_take(session, opening.pack)) {
        pack_release(opening.pack);
        opening.pack = NULL;
    }
    if (session != NULL)
        pack_forget_source(query_pack(session_sim(session)));
    struct text history_path = {0};
    text_printf(&history_path, "%s.history", path);
    /* A host's save may be shared, and what one player typed is not another's business. */
    play_context->history_path = play_context->restricted ? NULL : text_string(&history_path);
    play_context->save_path = path;
    os_heap_trim();
    terminal_limit_size();
    play_context->harbour_client = cli_harbour_client(call, &play_context->settings, path);
    const bool played = session != NULL && sit(play_context, session, opening.pack, plain, error);
    pack_release(opening.pack);
    play_context->history_path = play_context->save_path = NULL;
    text_free(&history_path);
    free(path);
    return played;
}

static bool check_keys(const struct play_context *play_context, const char *config_path,
                       struct error *error)
{
    struct action_map keys;
    struct error cause;
    int line = 0;
    return action_map_make(&keys, &play_context->settings, &line, &cause) ||
           error_set(error, ERROR_INVALID, "%s:%d: %s", config_path, line, cause.text);
}

static bool play(struct cli_call *call, bool watching, struct error *error)
{
    os_heap_keep_small();
    store_keep_small();
    struct play_context play_context = {.restricted = cli_has(call, CLI_RESTRICTED),
                                        .watching = watching};
    char *config_path = cli_config_path(call, NULL);
    /* The default file would be the host's, and shared by all its players. */
    if (!play_context.restricted || cli_has(call, CLI_CONFIG))
        play_context.config_path = config_path;
    const bool plain = cli_has(call, CLI_PLAIN) || !terminal_can_draw();
    cli_bests_open(call, &play_context.bests);
    const bool played = cli_load_settings(call, &play_context.settings, error) &&
                        check_keys(&play_context, config_path, error) &&
                        (cli_has(call, CLI_ESTUARY) ? cli_play_estuary : open_and_sit)(
                            call, &play_context, plain, error);
    cli_bests_close(call, &play_context.bests);
    free(config_path);
    return played;
}

bool cli_play(struct cli_call *call, struct error *error)
{
    if (cli_has(call, CLI_JSON))
        return error_set(error, ERROR_USAGE, "play has no JSON; try 'tidemill status --json'");
    if (!cli_has(call, CLI_PLAIN) && (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)))
        return error_set(error, ERROR_USAGE,
                         "play needs a terminal (over SSH, use 'ssh -t'); without one, try "
                         "--plain, or 'tidemill status'");
    if (cli_has(call, CLI_DEPTH) && !cli_has(call, CLI_ESTUARY))
        return error_set(error, ERROR_USAGE, "--depth goes with --estuary");
    return play(call, false, error);
}

bool cli_watch(struct cli_call *call, struct error *error)
{
    if (cli_has(call, CLI_JSON) || cli_has(call, CLI_PLAIN))
        return error_set(error, ERROR_USAGE,
                         "watch shows a picture; for its figures, try 'tidemill status'");
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) || !terminal_can_draw())
        return error_set(error, ERROR_USAGE,
                         "watch needs a terminal that can draw (over SSH, use 'ssh -t'); without "
                         "one, try 'tidemill status'");
    return play(call, true, error);
}
