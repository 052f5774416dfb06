#include <stdlib.h>

#include "app/recovery/replace.h"
#include "cli/commands.h"
#include "os/clock.h"

static void print_result(struct cli_call *call, const struct pack *pack, const char *path,
                         const char *kept)
{
    if (cli_has(call, CLI_JSON)) {
        struct json json = cli_json_begin(call);
        json_string(&json, "pack", pack->name);
        json_string(&json, "save", path);
        json_string(&json, "backup", kept);
        cli_json_end(&json);
        return;
    }
    cli_say(call, "A new game of %s is in %s", pack->title, path);
    cli_say_kept(call, kept);
}

bool cli_new(struct cli_call *call, struct error *error)
{
    const struct pack *pack = cli_load_pack(call, error);
    char *path = pack != NULL ? cli_save_path(call, error) : NULL;
    char *kept = NULL;
    const bool done =
        path != NULL && replace_with_new(pack, path, cli_has(call, CLI_FORCE),
                                         os_clock_wall_ms(os_clock_real()), &kept, error);
    if (done)
        print_result(call, pack, path, kept);
    free(kept);
    free(path);
    pack_release(pack);
    return done;
}
