/* `tidemill host DIR`: many players behind one account. See docs/hosting.md. */
#ifndef CLI_HOST_HOST_H
#define CLI_HOST_HOST_H

#include "cli/call.h"
#include "harbour/request.h"

enum {
    HOST_KEY_BYTES = 33, /* half of an SSH key's SHA-256 in hex, and a NUL */
    HOST_KEYS_MAX = 8,   /* of one player */
    HOST_CODE_BYTES = 20,
    HOST_WORDS_MAX = 256, /* in a player's command */
};

struct host_config {
    bool open; /* to new players */
    struct text greeting;
    int64_t idle_ms;     /* or 0 */
    int64_t quota_bytes; /* or 0 */
    struct settings_limits limits;
};

struct host_player {
    char name[HARBOUR_NAME_MAX + 1];
    bool banned;
    char code[HOST_CODE_BYTES]; /* that joins another key, or "-" */
    int64_t code_ends_ms;
    /* The first names the player's folder, which so never moves under a running game. */
    char keys[HOST_KEYS_MAX][HOST_KEY_BYTES];
    int key_count;
};

struct host {
    char *folder;
    struct host_config config;
    struct host_player *players; /* as host_roll_open last read them */
    size_t count;
    size_t capacity;
    int lock_fd; /* or -1 */
};

/* A command run for one player. */
struct host_call {
    struct cli_call call;
    struct text words; /* that the call points into */
    char *save_path;
    char *config_path;
};

/* config.c: DIR/host.conf, which may be missing. */
bool host_config_load(struct host *host, struct error *error);

/* roll.c: the file DIR/players. Opening locks and reads it; close it either way, and before waiting
 * for a player. */
bool host_roll_open(struct host *host, struct error *error);
bool host_roll_store(const struct host *host, struct error *error);
void host_roll_close(struct host *host);
struct host_player *host_roll_add(struct host *host, const struct host_player *player);
/* Each is NULL if there is none. */
struct host_player *host_roll_named(const struct host *host, const char *name);
struct host_player *host_roll_keyed(const struct host *host, const char *key);
/* Gives the player a name that is valid, and that nobody else has. */
bool host_roll_name(const struct host *host, struct host_player *player, const char *name,
                    struct error *error);

/* player.c. The first two give paths, which the caller frees; `file` may be "". */
char *host_path(const struct host *host, const char *file);
char *host_player_path(const struct host *host, const struct host_player *player, const char *file);
bool host_player_has_game(const struct host *host, const struct host_player *player);
int64_t host_player_bytes(const struct host *host, const struct host_player *player);
/* Marks this process as one of the player's logins, until it ends. */
bool host_player_enter(const struct host *host, const struct host_player *player,
                       struct error *error);
bool host_player_is_in(const struct host *host, const struct host_player *player);
/* Ends each such process, which saves first. */
bool host_player_log_out(const struct host *host, const struct host_player *player,
                         struct error *error);
bool host_player_has_joined(const struct host *host, const struct host_player *player);
bool host_player_ask_harbour(const struct host *host, const struct host_player *player,
                             enum harbour_verb verb, struct error *error);

/* command.c. Reading refuses any line that a player may not give. Free the call either way. */
bool host_call_read(struct host_call *inner, const struct cli_call *outer, const char *line,
                    struct error *error);
bool host_call_run(struct host_call *inner, const struct host *host,
                   const struct host_player *player, struct error *error);
void host_call_free(struct host_call *inner);

/* enrol.c: asks the holder of a new key for a name or a code, and puts the key on the roll. */
bool host_enrol(struct host *host, struct cli_call *call, const char *key, struct error *error);
/* Tells the holder of a known key the code that joins another. */
bool host_give_code(struct host *host, struct cli_call *call, const char *key, struct error *error);

/* login.c and operator.c */
bool host_login(struct host *host, struct cli_call *call, struct error *error);
bool host_operate(struct host *host, struct cli_call *call, struct error *error);

#endif
