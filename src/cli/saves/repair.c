/* `repair`: the best that can be made of a damaged save. */
#include <stdlib.h>

#include "app/recovery/repair.h"
#include "cli/commands.h"

static void print_json(struct cli_call *call, const struct repair *repair, const char *kept)
{
    struct json json = cli_json_begin(call);
    json_bool(&json, "repaired", repair->verdict == REPAIR_POSSIBLE);
    if (repair->verdict == REPAIR_POSSIBLE) {
        json_string(&json, "problem", repair->problem.text);
        json_int(&json, "events", repair->events_kept);
        if (repair->events_lost >= 0)
            json_int(&json, "events_lost", repair->events_lost);
        else
            json_null(&json, "events_lost");
        json_int(&json, "events_unconfirmed", repair->events_unconfirmed);
        json_string(&json, "damaged_file", kept);
    }
    cli_json_end(&json);
}

static void print_text(struct cli_call *call, const struct repair *repair, const char *kept)
{
    if (repair->verdict == REPAIR_NEEDLESS) {
        cli_say(call, "The save is sound, and needs no repair");
        return;
    }
    cli_say(call, "%s", repair->problem.text);
    cli_say(call, "Repaired, so as to %s", repair->offer);
    if (kept != NULL)
        cli_say(call, "The damaged file is kept as %s", kept);
}

/* With no save at all, the problem is only that: nothing needs repair, but nothing is sound. */
static bool carry_out(struct repair *repair, const char *path, char **kept, struct error *error)
{
    if (repair->verdict == REPAIR_POSSIBLE)
        return repair_apply(repair, path, os_clock_wall_ms(os_clock_real()), kept, error);
    return repair->problem.kind == ERROR_NONE ||
           error_set(error, repair->problem.kind, "%s", repair->problem.text);
}

bool cli_repair(struct cli_call *call, struct error *error)
{
    char *path = cli_save_path(call, error);
    if (path == NULL)
        return false;
    const struct pack *spare = cli_load_pack(call, NULL);
    struct repair repair;
    repair_plan(&repair, path, spare);
    char *kept = NULL;
    const bool done = carry_out(&repair, path, &kept, error);
    if (done && cli_has(call, CLI_JSON))
        print_json(call, &repair, kept);
    else if (done)
        print_text(call, &repair, kept);
    free(kept);
    repair_free(&repair);
    pack_release(spare);
    free(path);
    return done;
}
