/* Finding and opening the pack, the save, the settings and scripts. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/session/pack_files.h"
#include "base/mem.h"
#include "cli/call.h"
#include "cli/parse.h"
#include "cli/progress.h"
#include "os/file.h"
#include "os/paths.h"
#include "query/known.h"

/* The shipped pack's name. Knowing it spares `status` a reading of the whole pack. */
#define SHIPPED_NAME "tidemill"

/* make leaves this link to the source's data/ beside the program, and never installs it. */
#define BUILD_TREE_LINK "uninstalled-data"

enum {
    SCRIPT_LIMIT_MIB = 64
};

/* The caller frees it. NULL if the system cannot say and the program was found through PATH. */
static char *program_path(const struct cli_call *call)
{
    char *path = realpath("/proc/self/exe", NULL);
    if (path == NULL && strchr(call->program, '/') != NULL)
        path = realpath(call->program, NULL);
    return path;
}

static char *build_tree_pack(const struct cli_call *call)
{
    char *program = program_path(call);
    if (program == NULL)
        return NULL;
    struct text link = {0};
    text_add_bytes(&link, program, (size_t)(strrchr(program, '/') - program));
    text_add(&link, "/" BUILD_TREE_LINK "/" SHIPPED_NAME);
    char *path = realpath(text_string(&link), NULL);
    text_free(&link);
    free(program);
    return path;
}

char *cli_pack_path(const struct cli_call *call)
{
    if (cli_has(call, CLI_PACK))
        return mem_string(call->options[CLI_PACK]);
    char *path = build_tree_pack(call);
    return path != NULL ? path : mem_string(pack_files_installed());
}

const struct pack *cli_load_pack(struct cli_call *call, struct error *error)
{
    if (call->given_pack != NULL)
        return pack_hold(call->given_pack);
    char *path = cli_pack_path(call);
    const struct pack *pack = pack_files_load(path, error);
    free(path);
    if (pack != NULL && cli_has(call, CLI_PACK))
        call->given_pack = pack_hold(pack);
    return pack;
}

char *cli_save_path(struct cli_call *call, struct error *error)
{
    if (cli_has(call, CLI_SAVE))
        return mem_string(call->options[CLI_SAVE]);
    if (!cli_has(call, CLI_PACK))
        return os_path_save(SHIPPED_NAME, error);
    const struct pack *pack = cli_load_pack(call, error);
    char *path = pack != NULL ? os_path_save(pack->name, error) : NULL;
    pack_release(pack);
    return path;
}

char *cli_config_path(const struct cli_call *call, struct error *error)
{
    return cli_has(call, CLI_CONFIG) ? mem_string(call->options[CLI_CONFIG])
                                     : os_path_config(error);
}

/* With no home there is no default file, which is no reason to refuse a save given by name. */
bool cli_load_settings(const struct cli_call *call, struct settings *settings, struct error *error)
{
    settings_default(settings);
    char *path = cli_config_path(call, NULL);
    const bool loaded =
        path == NULL || settings_load(settings, path, cli_has(call, CLI_CONFIG), error);
    free(path);
    const bool done = loaded && (!cli_has(call, CLI_FPS) ||
                                 settings_set(settings, "fps", call->options[CLI_FPS], error));
    settings_limit(settings, call->limits);
    return done;
}

bool cli_read_script(const char *path, struct text *out, struct error *error)
{
    if (cli_is_game_command(path) && access(path, F_OK) != 0)
        return error_set(error, ERROR_INVALID,
                         "there is no file '%s': put the commands in a file, or pipe them in and "
                         "name '-'",
                         path);
    return file_read_input(path, SCRIPT_LIMIT_MIB, out, error);
}

bool cli_check_pack_name(struct cli_call *call, const struct pack *saved, struct error *error)
{
    if (!cli_has(call, CLI_PACK))
        return true;
    const struct pack *given = cli_load_pack(call, error);
    if (given == NULL)
        return false;
    const bool same = strcmp(given->name, saved->name) == 0;
    if (!same)
        error_set(error, ERROR_REFUSED,
                  "the save is a game of '%s', but the pack is '%s': leave out --pack, or name "
                  "another file with --save",
                  saved->name, given->name);
    pack_release(given);
    return same;
}

struct session *cli_open(struct cli_call *call, bool read_only, struct error *error)
{
    char *path = cli_save_path(call, error);
    if (path == NULL)
        return NULL;
    struct cli_progress bar = {0};
    const struct session_config config = {.path = path,
                                          .read_only = read_only,
                                          .without_art = call->without_art,
                                          .progress_fn = cli_progress_show,
                                          .context = &bar};
    struct session *session = session_open(&config, error);
    free(path);
    if (session != NULL)
        call->stored_tick = query_tick(session_sim(session));
    const bool ready = session != NULL &&
                       cli_check_pack_name(call, query_pack(session_sim(session)), error) &&
                       session_catch_up(session, error);
    cli_progress_end(&bar, session);
    if (ready && session_standstill(session) != NULL)
        cli_warn("time stands still: %s", session_standstill(session));
    if (ready)
        return session;
    session_close(session);
    return NULL;
}

bool cli_with_game(struct cli_call *call, bool read_only, cli_game_fn *use, struct error *error)
{
    struct settings settings;
    struct session *session =
        cli_load_settings(call, &settings, error) ? cli_open(call, read_only, error) : NULL;
    call->muted_attention = settings.muted_attention;
    const bool done = session != NULL && use(call, session, settings.notation, error);
    session_close(session);
    return done;
}
