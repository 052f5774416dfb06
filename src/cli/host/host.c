/* `host DIR` is a player's login, and `host DIR ACTION` is the operator's. sshd runs the first just
 * as it is written, and passes the player's words in the environment. */
#include "cli/host/host.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/commands.h"

/* A card belongs to the user who writes it, so even root will not do. */
static bool find_folder(struct host *host, const char *path, struct error *error)
{
    struct stat status;
    host->folder = realpath(path, NULL);
    if (host->folder == NULL || stat(host->folder, &status) != 0)
        return error_set(error, ERROR_INVALID, "cannot host in %s: %s", path, strerror(errno));
    if (!S_ISDIR(status.st_mode))
        return error_set(error, ERROR_INVALID, "cannot host in %s: it is not a folder", path);
    return status.st_uid == geteuid() ||
           error_set(error, ERROR_REFUSED, "only the user who owns %s can host in it; try sudo -u",
                     path);
}

bool cli_host(struct cli_call *call, struct error *error)
{
    if (cli_has(call, CLI_SAVE) || cli_has(call, CLI_CONFIG) || cli_has(call, CLI_HARBOUR))
        return error_set(error, ERROR_USAGE,
                         "host takes no --save, --config or --harbour: they are all in its folder");
    struct host host = {.lock_fd = -1};
    (void)umask(077);
    const bool done = find_folder(&host, cli_arg(call, 0), error) &&
                      host_config_load(&host, error) &&
                      (call->arg_count == 1 ? host_login : host_operate)(&host, call, error);
    host_roll_close(&host);
    text_free(&host.config.greeting);
    free(host.players);
    free(host.folder);
    return done;
}
