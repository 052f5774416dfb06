/* `verify`: the whole save checked, and replayed from its first tick. */
#include <inttypes.h>

#include "app/recovery/verify.h"
#include "cli/commands.h"
#include "cli/ledger.h"
#include "query/known.h"

static void print_result(struct cli_call *call, const struct replay *replay)
{
    const uint64_t hash = query_hash(game_sim(replay->game));
    if (cli_has(call, CLI_JSON)) {
        struct json json = cli_json_begin(call);
        json_bool(&json, "ok", true);
        cli_ledger_json(&json, &replay->head);
        json_int(&json, "checkpoints", replay->checkpoints);
        json_hex(&json, "hash", hash);
        cli_json_end(&json);
        return;
    }
    cli_say(call, "The save is sound: %s replayed, %d checkpoint%s, hash %016" PRIx64,
            cli_ledger_size(&replay->head).text, replay->checkpoints,
            replay->checkpoints == 1 ? " agrees" : "s agree", hash);
}

bool cli_verify(struct cli_call *call, struct error *error)
{
    struct replay replay = {0};
    struct store *store = cli_ledger_open(call, &replay.head, error);
    const bool sound = store != NULL && verify_save(store, &replay, error);
    if (sound)
        print_result(call, &replay);
    replay_free(&replay);
    store_free(store);
    return sound;
}
