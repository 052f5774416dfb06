/* `host DIR ACTION`. Each action holds the roll's lock, so no login begins meanwhile. */
#include "cli/host/host.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "os/paths.h"

static void list_as_json(const struct host *host, struct cli_call *call)
{
    struct json json = cli_json_begin(call);
    json_array(&json, "players");
    for (size_t i = 0; i < host->count; i++) {
        const struct host_player *player = &host->players[i];
        json_object(&json, NULL);
        json_string(&json, "name", player->name);
        json_int(&json, "keys", player->key_count);
        json_int(&json, "bytes", host_player_bytes(host, player));
        json_bool(&json, "banned", player->banned);
        json_bool(&json, "logged_in", host_player_is_in(host, player));
        json_string(&json, "folder", player->keys[0]);
        json_end(&json);
    }
    json_end(&json);
    cli_json_end(&json);
}

static void list_as_text(const struct host *host, struct cli_call *call)
{
    cli_say(call, "%-20s %4s %8s  %-6s  %s", "Name", "Keys", "KiB", "State", "Folder");
    for (size_t i = 0; i < host->count; i++) {
        const struct host_player *player = &host->players[i];
        const char *state = host_player_is_in(host, player) ? "in" : "out";
        cli_say(call, "%-20s %4d %8" PRId64 "  %-6s  %s", player->name, player->key_count,
                host_player_bytes(host, player) / 1024, player->banned ? "banned" : state,
                player->keys[0]);
    }
}

struct action {
    struct host *host;
    struct cli_call *call;
    struct host_player *player;
    struct text message;
};

static bool take_out(const struct action *action, struct error *error)
{
    return host_player_log_out(action->host, action->player, error) &&
           (!host_player_has_joined(action->host, action->player) ||
            host_player_ask_harbour(action->host, action->player, HARBOUR_LEAVE, error));
}

/* A running game would go on using the old name. */
static bool rename_player(struct action *action, struct error *error)
{
    const struct host *host = action->host;
    struct host_player *player = action->player;
    text_printf(&action->message, "%s is now %s", player->name, cli_arg(action->call, 3));
    return host_roll_name(host, player, cli_arg(action->call, 3), error) &&
           host_player_log_out(host, player, error) && host_roll_store(host, error) &&
           (!host_player_has_joined(host, player) ||
            host_player_ask_harbour(host, player, HARBOUR_JOIN, error));
}

static bool ban(struct action *action, struct error *error)
{
    action->player->banned = true;
    text_printf(&action->message, "%s is banned; the game is kept", action->player->name);
    return host_roll_store(action->host, error) && take_out(action, error);
}

static bool unban(struct action *action, struct error *error)
{
    action->player->banned = false;
    text_printf(&action->message, "%s may log in, and can say 'harbour join'",
                action->player->name);
    return host_roll_store(action->host, error);
}

static bool repair(struct action *action, struct error *error)
{
    struct host_call inner = {0};
    const bool as_json = cli_has(action->call, CLI_JSON);
    const bool done =
        host_call_read(&inner, action->call, as_json ? "repair --json" : "repair", error) &&
        host_call_run(&inner, action->host, action->player, error);
    action->call->has_written = inner.call.has_written;
    host_call_free(&inner);
    return done;
}

static bool remove_player(struct action *action, struct error *error)
{
    struct host *host = action->host;
    struct host_player *player = action->player;
    char *folder = host_player_path(host, player, "");
    struct text kept = {0};
    text_printf(&kept, "%s/removed/%s.%" PRId64, host->folder, player->name,
                os_clock_wall_ms(os_clock_real()));
    text_printf(&action->message, "%s is removed; the files are kept in %s", player->name,
                text_string(&kept));
    const bool moved =
        take_out(action, error) && os_path_make_parents(text_string(&kept), error) &&
        (rename(folder, text_string(&kept)) == 0 || errno == ENOENT ||
         error_set(error, ERROR_INVALID, "cannot move %s: %s", folder, strerror(errno)));
    text_free(&kept);
    free(folder);
    if (!moved)
        return false;
    host->count--;
    memmove(player, player + 1, (size_t)(host->players + host->count - player) * sizeof *player);
    return host_roll_store(host, error);
}

static const struct {
    const char *name;
    int arg_count; /* with the folder and the action */
    bool (*run)(struct action *action, struct error *error);
} actions[] = {
    {"rename", 4, rename_player}, {"ban", 3, ban}, {"unban", 3, unban}, {"repair", 3, repair},
    {"remove", 3, remove_player},
};

bool host_operate(struct host *host, struct cli_call *call, struct error *error)
{
    if (!host_roll_open(host, error))
        return false;
    if (call->arg_count == 2 && text_same(cli_arg(call, 1), "list")) {
        (cli_has(call, CLI_JSON) ? list_as_json : list_as_text)(host, call);
        return true;
    }
    for (size_t i = 0; i < MEM_COUNT(actions); i++) {
        if (call->arg_count != actions[i].arg_count ||
            !text_same(cli_arg(call, 1), actions[i].name))
            continue;
        struct action action = {host, call, host_roll_named(host, cli_arg(call, 2)), {0}};
        if (action.player == NULL)
            return error_set(error, ERROR_REFUSED, "there is no player '%.40s'", cli_arg(call, 2));
        const bool done = actions[i].run(&action, error);
        if (done && action.message.length_bytes > 0)
            cli_add_text(call, text_string(&action.message));
        text_free(&action.message);
        return done;
    }
    return error_set(error, ERROR_USAGE,
                     "after the folder, give list, rename NAME NEW, ban NAME, unban NAME, repair "
                     "NAME or remove NAME");
}
