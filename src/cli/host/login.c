/* A login: who it is, by the key that sshd accepted, and what they asked for. */
#include "cli/host/host.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "base/duration.h"
#include "base/sha256.h"
#include "os/file.h"
#include "os/idle.h"

/* sshd lists "publickey TYPE BASE64". Release 1.0's script named each folder by the hash of the
 * last word and a newline, so doing the same takes its saves over. */
static bool read_key(char key[HOST_KEY_BYTES], struct error *error)
{
    const char *path = getenv("SSH_USER_AUTH");
    struct text file = {0};
    struct text hashed = {0};
    text_add(&file, "\n");
    const char *line = path != NULL && file_read(path, 1, &file, NULL)
                           ? strstr(text_string(&file), "\npublickey ")
                           : NULL;
    if (line != NULL) {
        const char *word = line + strlen("\npublickey ");
        word += strcspn(word, " \n");
        word += strspn(word, " ");
        text_printf(&hashed, "%.*s\n", (int)strcspn(word, " \n"), word);
    }
    const bool found = hashed.length_bytes > 1;
    text_copy(key, HOST_KEY_BYTES, sha256(text_string(&hashed), hashed.length_bytes).text);
    text_free(&hashed);
    text_free(&file);
    return found || error_set(error, ERROR_REFUSED,
                              "this login has no SSH key; a host needs one, and 'ExposeAuthInfo "
                              "yes' in sshd_config");
}

/* Leaves the roll open. `player` has no name if the key is not on it. */
static bool identify(struct host *host, const char *key, struct host_player *player,
                     struct error *error)
{
    *player = (struct host_player){.key_count = 1};
    text_copy(player->keys[0], HOST_KEY_BYTES, key);
    if (!host_roll_open(host, error))
        return false;
    const struct host_player *known = host_roll_keyed(host, key);
    if (known != NULL)
        *player = *known;
    return !player->banned ||
           error_set(error, ERROR_REFUSED, "%s is banned from this host", player->name);
}

static bool admit(struct host *host, struct cli_call *call, const char *key,
                  struct host_player *player, struct error *error)
{
    const bool plays = call->command == cli_command_named("play");
    if (plays)
        (void)fputs(text_string(&host->config.greeting), stderr);
    if (!identify(host, key, player, error))
        return false;
    if (player->name[0] == '\0' && plays) {
        host_roll_close(host);
        if (!host_enrol(host, call, key, error) || !identify(host, key, player, error))
            return false;
    }
    if (player->name[0] == '\0' && !host_player_has_game(host, player))
        return error_set(error, ERROR_REFUSED,
                         "this key is new here: log in with no command, and choose a name");
    const bool entered = host_player_enter(host, player, error);
    host_roll_close(host);
    return entered;
}

/* Backups are thinned by themselves, so what can grow is the save, and the copies kept of it. */
static bool apply_quota(const struct host *host, const struct cli_call *call,
                        const struct host_player *player, struct error *error)
{
    const int64_t quota_bytes = host->config.quota_bytes;
    const bool keeps_a_copy =
        call->command == cli_command_named("import") ||
        (call->command == cli_command_named("restore") && call->arg_count > 0);
    struct rlimit limit;
    if (quota_bytes == 0)
        return true;
    if (keeps_a_copy && host_player_bytes(host, player) >= quota_bytes)
        return error_set(error, ERROR_REFUSED,
                         "your files have reached this host's quota of %d MiB",
                         (int)(quota_bytes >> 20));
    if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && (uint64_t)limit.rlim_cur > (uint64_t)quota_bytes) {
        limit.rlim_cur = (rlim_t)quota_bytes;
        (void)setrlimit(RLIMIT_FSIZE, &limit);
    }
    return true;
}

bool host_login(struct host *host, struct cli_call *call, struct error *error)
{
    const char *line = getenv("SSH_ORIGINAL_COMMAND");
    char key[HOST_KEY_BYTES];
    struct host_player player;
    int64_t fps = 0;
    if (!read_key(key, error))
        return false;
    if (line != NULL && strcmp(line, "add-key") == 0)
        return identify(host, key, &player, error) && host_give_code(host, call, key, error);
    if (cli_has(call, CLI_FPS) && text_to_int(call->options[CLI_FPS], &fps))
        host->config.limits.most_fps = (int)fps;
    os_idle_limit(host->config.idle_ms);

    struct host_call inner = {0};
    const bool done = host_call_read(&inner, call, line != NULL ? line : "", error) &&
                      admit(host, &inner.call, key, &player, error) &&
                      apply_quota(host, &inner.call, &player, error) &&
                      host_call_run(&inner, host, &player, error);
    if (os_idle_expired())
        cli_warn("logged out after %s with no key; the game goes on without you",
                 duration_exact(host->config.idle_ms).text);
    call->options[CLI_JSON] = cli_has(&inner.call, CLI_JSON) ? "" : NULL;
    call->has_written = inner.call.has_written;
    host_call_free(&inner);
    return done;
}
