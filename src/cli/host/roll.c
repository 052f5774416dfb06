/* DIR/players has a line for each: NAME allowed|banned CODE CODE_ENDS_MS KEY... */
#include "cli/host/host.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/mem.h"
#include "base/reader.h"
#include "os/file.h"
#include "os/output.h"

enum {
    ROLL_LIMIT_MIB = 64,
    FIELDS_BEFORE_KEYS = 4,
};

static bool is_key(const char *word)
{
    return strlen(word) == HOST_KEY_BYTES - 1 && word[strspn(word, "0123456789abcdef")] == '\0';
}

static bool read_player(char *line, struct host_player *player)
{
    const char *fields[FIELDS_BEFORE_KEYS];
    char *rest = NULL;
    for (int i = 0; i < FIELDS_BEFORE_KEYS; i++)
        if ((fields[i] = strtok_r(i == 0 ? line : NULL, " ", &rest)) == NULL)
            return false;
    text_copy(player->name, sizeof player->name, fields[0]);
    player->banned = strcmp(fields[1], "allowed") != 0;
    text_copy(player->code, sizeof player->code, fields[2]);
    for (const char *key = NULL; (key = strtok_r(NULL, " ", &rest)) != NULL;) {
        if (!is_key(key) || player->key_count == HOST_KEYS_MAX)
            return false;
        text_copy(player->keys[player->key_count++], HOST_KEY_BYTES, key);
    }
    return harbour_check_name(fields[0], NULL) && text_to_int(fields[3], &player->code_ends_ms) &&
           player->key_count > 0;
}

static bool read_players(struct host *host, struct reader *reader, struct error *error)
{
    for (;;) {
        char *line = NULL;
        struct host_player player = {0};
        const enum reader_found found = reader_line(reader, &line, error);
        if (found != READER_LINE)
            return found == READER_END;
        if (!read_player(line, &player)) {
            error_set(error, ERROR_INVALID, "this is not 'NAME allowed|banned CODE TIME KEY...'");
            return reader_blame(reader, error);
        }
        host_roll_add(host, &player);
    }
}

static bool lock(struct host *host, struct error *error)
{
    char *path = host_path(host, "players.lock");
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    host->lock_fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    const bool locked =
        (host->lock_fd >= 0 && fcntl(host->lock_fd, F_SETLKW, &whole) == 0) ||
        error_set(error, ERROR_INVALID, "cannot lock %s: %s", path, strerror(errno));
    free(path);
    return locked;
}

bool host_roll_open(struct host *host, struct error *error)
{
    char *path = host_path(host, "players");
    struct text file = {0};
    host->count = 0;
    bool read = lock(host, error) && ((access(path, F_OK) != 0 && errno == ENOENT) ||
                                      file_read(path, ROLL_LIMIT_MIB, &file, error));
    struct reader reader;
    reader_open(&reader, path, text_string(&file), file.length_bytes);
    read = read && read_players(host, &reader, error);
    reader_close(&reader);
    text_free(&file);
    free(path);
    return read;
}

bool host_roll_store(const struct host *host, struct error *error)
{
    struct text text = {0};
    text_add(&text, "# NAME allowed|banned CODE CODE_ENDS_MS KEY...\n");
    for (size_t i = 0; i < host->count; i++) {
        const struct host_player *player = &host->players[i];
        text_printf(&text, "%s %s %s %" PRId64, player->name, player->banned ? "banned" : "allowed",
                    player->code, player->code_ends_ms);
        for (int key = 0; key < player->key_count; key++)
            text_printf(&text, " %s", player->keys[key]);
        text_add(&text, "\n");
    }
    char *path = host_path(host, "players");
    const bool stored = output_replace(path, &text, error);
    free(path);
    text_free(&text);
    return stored;
}

void host_roll_close(struct host *host)
{
    if (host->lock_fd >= 0)
        (void)close(host->lock_fd);
    host->lock_fd = -1;
}

struct host_player *host_roll_add(struct host *host, const struct host_player *player)
{
    host->players = mem_grow(host->players, &host->capacity, host->count + 1, sizeof *player);
    host->players[host->count] = *player;
    return &host->players[host->count++];
}

struct host_player *host_roll_named(const struct host *host, const char *name)
{
    for (size_t i = 0; i < host->count; i++)
        if (text_same(host->players[i].name, name))
            return &host->players[i];
    return NULL;
}

struct host_player *host_roll_keyed(const struct host *host, const char *key)
{
    for (size_t i = 0; i < host->count; i++)
        for (int at = 0; at < host->players[i].key_count; at++)
            if (strcmp(host->players[i].keys[at], key) == 0)
                return &host->players[i];
    return NULL;
}

bool host_roll_name(const struct host *host, struct host_player *player, const char *name,
                    struct error *error)
{
    const struct host_player *holder = host_roll_named(host, name);
    if (!harbour_check_name(name, error))
        return false;
    if (holder != NULL && holder != player)
        return error_set(error, ERROR_REFUSED, "the name '%s' is taken", name);
    text_copy(player->name, sizeof player->name, name);
    return true;
}
