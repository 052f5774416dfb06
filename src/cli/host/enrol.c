/* How a key comes onto the roll: under a new name, or by another key's one-time code. */
#include "cli/host/host.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/recovery/replace.h"
#include "os/idle.h"
#include "store/origin.h"

enum {
    TRIES_MAX = 5,
    CODE_MINUTES = 15,
    ANSWER_BYTES = 64,
};

/* A byte at a time, since what follows in a pipe is for the game. */
static bool ask(const char *question, char answer[ANSWER_BYTES])
{
    size_t length_bytes = 0;
    char byte = '\0';
    (void)fputs(question, stderr);
    while (read(STDIN_FILENO, &byte, 1) == 1 && byte != '\n')
        if (length_bytes < ANSWER_BYTES - 1 && byte != '\r' && (byte != ' ' || length_bytes > 0))
            answer[length_bytes++] = byte;
    while (length_bytes > 0 && answer[length_bytes - 1] == ' ')
        length_bytes--;
    answer[length_bytes] = '\0';
    os_idle_touch();
    if (!isatty(STDIN_FILENO))
        (void)fputs("\n", stderr);
    return byte == '\n' || length_bytes > 0;
}

static bool take_code(const struct host *host, const char *key, const char *code,
                      struct error *error)
{
    const int64_t now_ms = os_clock_wall_ms(os_clock_real());
    for (size_t i = 0; i < host->count; i++) {
        struct host_player *player = &host->players[i];
        if (strcmp(player->code, code) != 0 || now_ms >= player->code_ends_ms || player->banned ||
            player->key_count == HOST_KEYS_MAX)
            continue;
        text_copy(player->keys[player->key_count++], HOST_KEY_BYTES, key);
        text_copy(player->code, sizeof player->code, "-");
        player->code_ends_ms = 0;
        return host_roll_store(host, error);
    }
    return error_set(error, ERROR_REFUSED, "that code is wrong, used or too old");
}

static bool make_game(const struct host *host, struct cli_call *call,
                      const struct host_player *player, struct error *error)
{
    const struct pack *pack = cli_load_pack(call, error);
    char *path = host_player_path(host, player, "game.db");
    char *kept = NULL;
    const bool made =
        pack != NULL &&
        replace_with_new(pack, path, false, os_clock_wall_ms(os_clock_real()), &kept, error);
    free(kept);
    free(path);
    pack_release(pack);
    return made;
}

static bool take_name(struct host *host, struct cli_call *call, struct host_player *player,
                      const char *name, struct error *error)
{
    const bool has_game = host_player_has_game(host, player);
    if (!has_game && !host->config.open)
        return error_set(error, ERROR_REFUSED, "this host takes no new players");
    if (!host_roll_name(host, player, name, error) ||
        (!has_game && !make_game(host, call, player, error)))
        return false;
    host_roll_add(host, player);
    if (!host_roll_store(host, error))
        return false;
    struct error trouble;
    if (!host_player_ask_harbour(host, player, HARBOUR_JOIN, &trouble))
        cli_warn("you are not in the harbour until you say 'harbour join': %s", trouble.text);
    return true;
}

static const char *welcome(const struct host *host, bool has_game)
{
    if (has_game)
        return "Your game is here. Choose a name, under which the other players will see it.\n";
    if (host->config.open)
        return "This key is new here. Choose a name, under which the other players will see your "
               "game.\n";
    return "This key is new here, and this host takes no new players.\n";
}

bool host_enrol(struct host *host, struct cli_call *call, const char *key, struct error *error)
{
    struct host_player player = {.code = "-", .key_count = 1};
    text_copy(player.keys[0], HOST_KEY_BYTES, key);
    const bool has_game = host_player_has_game(host, &player);
    (void)fprintf(stderr,
                  "%sIf you play here with another key, give the code that 'ssh HOST add-key' "
                  "prints with it.\n",
                  welcome(host, has_game));
    char answer[ANSWER_BYTES];
    const char *question = has_game || host->config.open ? "Name or code: " : "Code: ";
    for (int tries = 0; tries < TRIES_MAX && ask(question, answer); tries++) {
        /* Another login with this key may have answered meanwhile. */
        const bool done =
            host_roll_open(host, error) &&
            (host_roll_keyed(host, key) != NULL ||
             (text_is_digit(answer[0]) ? take_code(host, key, answer, error)
                                       : take_name(host, call, &player, answer, error)));
        host_roll_close(host);
        if (done || error->kind == ERROR_INVALID)
            return done;
        cli_warn("%s", error->text);
    }
    return error_set(error, ERROR_REFUSED, "this key has not been registered");
}

/* 16 digits, which are too many to guess, and cannot be taken for a name. */
static void make_code(char code[HOST_CODE_BYTES])
{
    uint64_t bits = store_random();
    for (int i = 0; i < HOST_CODE_BYTES - 1; i++) {
        const bool is_dash = i % 5 == 4;
        code[i] = (char)(is_dash ? '-' : '0' + (int)(bits % 10));
        bits /= is_dash ? 1 : 10;
    }
    code[HOST_CODE_BYTES - 1] = '\0';
}

bool host_give_code(struct host *host, struct cli_call *call, const char *key, struct error *error)
{
    struct host_player *player = host_roll_keyed(host, key);
    if (player == NULL)
        return error_set(error, ERROR_REFUSED, "this key has no name yet: log in and choose one");
    if (player->key_count == HOST_KEYS_MAX)
        return error_set(error, ERROR_REFUSED, "a player can have %d keys, and no more",
                         HOST_KEYS_MAX);
    make_code(player->code);
    player->code_ends_ms = os_clock_wall_ms(os_clock_real()) + INT64_C(60000) * CODE_MINUTES;
    if (!host_roll_store(host, error))
        return false;
    cli_say(call, "Within %d minutes, log in with the other key and give this code:", CODE_MINUTES);
    cli_say(call, "%s", player->code);
    return true;
}
