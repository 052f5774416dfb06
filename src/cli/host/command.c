/* What may follow `ssh HOST`. No shell sees it, and whatever is not listed here is refused. */
#include "cli/host/host.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/mem.h"
#include "cli/harbour.h"
#include "cli/parse.h"

static const char *const allowed_commands[] = {"play",    "status", "estuary", "export", "import",
                                               "restore", "repair", "replay",  "watch"};
static const unsigned allowed_options =
    CLI_BIT(CLI_RESTRICTED) | CLI_BIT(CLI_JSON) | CLI_BIT(CLI_PLAIN) | CLI_BIT(CLI_FPS) |
    CLI_BIT(CLI_FORMAT) | CLI_BIT(CLI_NEWER) | CLI_BIT(CLI_WITH) | CLI_BIT(CLI_CODE) |
    CLI_BIT(CLI_ESTUARY) | CLI_BIT(CLI_AT) | CLI_BIT(CLI_CAST) | CLI_BIT(CLI_SIZE);

static bool refuse(struct error *error)
{
    return error_set(
        error, ERROR_USAGE,
        "this host allows play, plain, watch, status, the game's commands, estuary daily, "
        "replay, export, import, restore, repair and add-key");
}

/* Parts `line` in place at spaces that are outside quotes, and adds the words to `words`. */
static bool split(char *line, char *words[HOST_WORDS_MAX], int *count, struct error *error)
{
    static const char spaces[] = " \t\r\n";
    for (char *from = line + strspn(line, spaces); *from != '\0'; from += strspn(from, spaces)) {
        if (*count == HOST_WORDS_MAX - 1)
            return error_set(error, ERROR_USAGE, "the command has too many words");
        char *to = from;
        char quote = '\0';
        words[(*count)++] = to;
        for (; *from != '\0' && (quote != '\0' || strchr(spaces, *from) == NULL); from++) {
            if (*from == quote)
                quote = '\0';
            else if (quote == '\0' && (*from == '\'' || *from == '"'))
                quote = *from;
            else
                *to++ = *from;
        }
        if (quote != '\0')
            return error_set(error, ERROR_USAGE, "the command has a %c that is not closed", quote);
        from += *from != '\0';
        *to = '\0';
    }
    return true;
}

static bool is_daily(const char *id)
{
    return id == NULL || text_same(id, "daily");
}

static bool is_allowed(const struct cli_call *call)
{
    for (int option = 0; option < CLI_OPTIONS; option++)
        if (call->options[option] != NULL && (allowed_options & CLI_BIT(option)) == 0)
            return false;
    if (call->command == cli_command_named("estuary") && !cli_has(call, CLI_CODE))
        return is_daily(cli_arg(call, 0));
    for (size_t i = 0; i < MEM_COUNT(allowed_commands); i++)
        if (call->command == cli_command_named(allowed_commands[i]))
            return is_daily(call->options[CLI_ESTUARY]);
    return call->command == cli_game_command();
}

bool host_call_read(struct host_call *inner, const struct cli_call *outer, const char *line,
                    struct error *error)
{
    static char program[] = "tidemill";
    static char restricted[] = "--restricted";
    static char plain[] = "--plain";
    static char standard_input[] = "-";
    char *words[HOST_WORDS_MAX] = {program, restricted};
    int count = 2;
    text_printf(&inner->words, "%s ", line);
    if (!split(inner->words.bytes, words, &count, error))
        return false;
    if (count > 2 && strcmp(words[2], "plain") == 0)
        words[2] = plain;
    bool needs_input = count > 2 && strcmp(words[2], "import") == 0;
    for (int i = 3; i < count; i++)
        needs_input = needs_input && strncmp(words[i], "--", 2) == 0;
    if (needs_input)
        words[count++] = standard_input;

    struct cli_call *call = &inner->call;
    if (!cli_parse(call, count, words, error))
        return call->command != NULL && is_allowed(call) ? false : refuse(error);
    if (!is_allowed(call))
        return refuse(error);
    call->program = outer->program;
    call->options[CLI_PACK] = outer->options[CLI_PACK];
    return true;
}

static bool make_config(const char *path, struct error *error)
{
    const int fd = open(path, O_RDONLY | O_CREAT | O_CLOEXEC, 0600);
    if (fd < 0)
        return error_set(error, ERROR_INVALID, "cannot make %s: %s", path, strerror(errno));
    (void)close(fd);
    return true;
}

bool host_call_run(struct host_call *inner, const struct host *host,
                   const struct host_player *player, struct error *error)
{
    struct cli_call *call = &inner->call;
    call->options[CLI_SAVE] = inner->save_path = host_player_path(host, player, "game.db");
    call->options[CLI_CONFIG] = inner->config_path = host_player_path(host, player, "config");
    call->options[CLI_HARBOUR] = host->folder;
    call->hosted_name = player->name;
    call->limits = host->config.limits;
    const bool done = make_config(inner->config_path, error) && call->command->run(call, error);
    if (done && call->command->changes_save)
        cli_harbour_publish(call);
    return cli_flush(call, done ? error : NULL) && done;
}

void host_call_free(struct host_call *inner)
{
    pack_release(inner->call.given_pack);
    text_free(&inner->call.out);
    free(inner->call.args);
    text_free(&inner->words);
    free(inner->save_path);
    free(inner->config_path);
}
