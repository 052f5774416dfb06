#include "cli/ledger.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/recovery/replace.h"
#include "app/recovery/replay.h"
#include "base/duration.h"
#include "store/write.h"

static bool has_the_pack_given(struct cli_call *call, struct store *store,
                               const struct store_head *head, struct error *error)
{
    if (!cli_has(call, CLI_PACK))
        return true;
    const struct pack *pack = replay_pack(store, head, head->rules_count, error);
    const bool same = pack != NULL && cli_check_pack_name(call, pack, error);
    pack_release(pack);
    return same;
}

struct store *cli_ledger_open(struct cli_call *call, struct store_head *head, struct error *error)
{
    char *path = cli_save_path(call, error);
    if (path == NULL)
        return NULL;
    struct store *store = store_new(path, STORE_READ, SIM_ENGINE_VERSION);
    free(path);
    if (store_open(store, head, error) && has_the_pack_given(call, store, head, error))
        return store;
    store_free(store);
    return NULL;
}

struct cli_ledger_size cli_ledger_size(const struct store_head *head)
{
    struct cli_ledger_size size;
    (void)snprintf(size.text, sizeof size.text, "%" PRId64 " event%s in %s", head->last_event,
                   head->last_event == 1 ? "" : "s", duration_rough(head->total_time_ms).text);
    return size;
}

void cli_ledger_json(struct json *json, const struct store_head *head)
{
    json_int(json, "events", head->last_event);
    json_int(json, "total_time_ms", head->total_time_ms / PACK_TICK_MS * PACK_TICK_MS);
}

bool cli_ledger_install(struct cli_call *call, struct store *draft, const char *path,
                        enum backup_reason reason, struct error *error)
{
    char *kept = NULL;
    if (!has_the_pack_given(call, draft, store_head(draft), error) ||
        !replace_save(draft, path, reason, os_clock_wall_ms(os_clock_real()), &kept, error))
        return false;
    if (cli_has(call, CLI_JSON)) {
        struct json json = cli_json_begin(call);
        json_string(&json, "save", path);
        cli_ledger_json(&json, store_head(draft));
        json_string(&json, "backup", kept);
        cli_json_end(&json);
    } else {
        cli_say(call, "%s now holds that game: %s, and all the time since", path,
                cli_ledger_size(store_head(draft)).text);
        cli_say_kept(call, kept);
    }
    free(kept);
    return true;
}
