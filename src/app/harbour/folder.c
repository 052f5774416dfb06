/* Opening the folder, and reading its cards. */
#include "app/harbour/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/mem.h"
#include "os/file.h"

enum {
    USUAL_HEAD_BYTES = 2048,
    FILE_MAX_BYTES = HARBOUR_HEAD_MAX_BYTES + HARBOUR_SNAPSHOT_MAX_BYTES,
    OWNER_SLOTS = 1 << 16,
};

struct harbour_file_name harbour_file_name(const char *name, uint64_t key, const char *suffix)
{
    struct harbour_file_name file;
    (void)snprintf(file.text, sizeof file.text, "%s.%016" PRIx64 ".%s", name, key, suffix);
    return file;
}

bool harbour_folder_open(struct harbour_folder *folder, const char *path, struct error *error)
{
    *folder = (struct harbour_folder){.fd = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
    if (folder->fd >= 0 && fstat(folder->fd, &folder->status) == 0 &&
        (folder->path = realpath(path, NULL)) != NULL)
        return true;
    if (errno == ENOENT)
        return error_set(error, ERROR_REFUSED,
                         "there is no harbour at %s; 'mkdir -m 1777' makes one", path);
    return error_set(error, ERROR_INVALID, "cannot open the harbour %s: %s", path, strerror(errno));
}

void harbour_folder_close(struct harbour_folder *folder)
{
    if (folder->fd >= 0)
        (void)close(folder->fd);
    free(folder->path);
    *folder = (struct harbour_folder){.fd = -1};
}

static bool check_file(const struct stat *status, struct error *error)
{
    if (!S_ISREG(status->st_mode))
        return error_set(error, ERROR_INVALID, "it is not a plain file");
    if (status->st_size > FILE_MAX_BYTES)
        return error_set(error, ERROR_INVALID, "it is too large");
    return (status->st_mode & (S_IWGRP | S_IWOTH)) == 0 ||
           error_set(error, ERROR_INVALID, "others can write to it");
}

/* Reads on until `file` has `wanted_bytes`, or the file ends. */
static void read_up_to(int fd, struct text *file, size_t wanted_bytes)
{
    while (file->length_bytes < wanted_bytes) {
        char block[HARBOUR_HEAD_MAX_BYTES];
        const size_t left_bytes = wanted_bytes - file->length_bytes;
        const ssize_t got_bytes =
            read(fd, block, left_bytes < sizeof block ? left_bytes : sizeof block);
        if (got_bytes <= 0)
            return;
        text_add_bytes(file, block, (size_t)got_bytes);
    }
}

static bool parse(int fd, size_t wanted_bytes, const struct stat *status, struct text *file,
                  struct harbour_card *card, struct error *error)
{
    const size_t file_bytes = (size_t)status->st_size;
    read_up_to(fd, file, wanted_bytes < file_bytes ? wanted_bytes : file_bytes);
    return harbour_card_read(card, text_string(file), file->length_bytes, status->st_size, error);
}

/* The flags keep a link from being followed, and a FIFO or a lease from making the reader wait. All
 * the checks are of the open file, so it cannot be swapped after them. */
static bool read_card(const struct harbour_folder *folder, const char *name, bool whole,
                      struct harbour_player *player, struct text *file, struct error *error)
{
    const int fd =
        openat(folder->fd, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (fd < 0)
        return error_set(error, ERROR_INVALID, "%s",
                         errno == ELOOP || errno == EMLINK ? "it is a link" : strerror(errno));
    struct stat status = {0};
    struct harbour_card *card = &player->card;
    (void)fstat(fd, &status);
    const bool parsed =
        check_file(&status, error) &&
        (parse(fd, whole ? FILE_MAX_BYTES : USUAL_HEAD_BYTES, &status, file, card, error) ||
         parse(fd, HARBOUR_HEAD_MAX_BYTES, &status, file, card, error));
    (void)close(fd);
    if (!parsed)
        return false;
    if (card->owner != (int64_t)status.st_uid ||
        strcmp(name, harbour_file_name(card->name, card->key, "card").text) != 0) {
        harbour_card_free(card);
        return error_set(error, ERROR_INVALID, "it is a copy of another card");
    }
    player->written_ms = file_changed_ns(&status) / 1000000;
    player->by_folder_owner = status.st_uid == folder->status.st_uid;
    return true;
}

bool harbour_folder_read_whole(const struct harbour_folder *folder, struct harbour_player *player,
                               struct text *file, struct error *error)
{
    const struct harbour_card old = player->card;
    if (!read_card(folder, harbour_file_name(old.name, old.key, "card").text, true, player, file,
                   error))
        return false;
    if (player->card.owner == old.owner &&
        file->length_bytes == player->card.snapshot_at + player->card.snapshot_bytes)
        return true;
    harbour_card_free(&player->card);
    return error_set(error, ERROR_INVALID, "it has changed while it was read");
}

/* How many cards each user has had read. */
struct owners {
    struct owner {
        int64_t user;
        int cards;
    } * slots;
    int count;
};

/* So that one user cannot fill the reader's memory, or the shore. */
static bool is_within_share(struct owners *owners, const struct harbour_player *player,
                            struct error *error)
{
    const int64_t user = player->card.owner;
    if (player->by_folder_owner || user == (int64_t)geteuid() || owners->count == OWNER_SLOTS / 2)
        return true;
    if (owners->slots == NULL)
        owners->slots = mem_new(OWNER_SLOTS, sizeof *owners->slots);
    int64_t at = user % OWNER_SLOTS;
    while (owners->slots[at].cards > 0 && owners->slots[at].user != user)
        at = (at + 1) % OWNER_SLOTS;
    owners->count += owners->slots[at].cards == 0;
    owners->slots[at].user = user;
    return ++owners->slots[at].cards <= HARBOUR_CARDS_EACH ||
           error_set(error, ERROR_INVALID, "its owner has too many cards");
}

static bool is_card_name(const char *name)
{
    const char *dot = strrchr(name, '.');
    return name[0] != '.' && dot != NULL && strcmp(dot, ".card") == 0;
}

void harbour_folder_read(const struct harbour_folder *folder, struct harbour *harbour)
{
    const mode_t mode = folder->status.st_mode;
    harbour->unsafe = (mode & (S_IWGRP | S_IWOTH)) != 0 && (mode & S_ISVTX) == 0;
    DIR *entries = opendir(folder->path);
    struct owners owners = {0};
    struct text file = {0};
    size_t capacity = 0;
    for (const struct dirent *entry; entries != NULL && (entry = readdir(entries)) != NULL;) {
        struct harbour_player player = {0};
        struct error fault;
        if (!is_card_name(entry->d_name))
            continue;
        text_clear(&file);
        if (read_card(folder, entry->d_name, false, &player, &file, &fault) &&
            is_within_share(&owners, &player, &fault)) {
            harbour->players = mem_grow(harbour->players, &capacity,
                                        (size_t)harbour->player_count + 1, sizeof player);
            harbour->players[harbour->player_count++] = player;
            continue;
        }
        harbour_card_free(&player.card);
        if (harbour->passed_over++ < HARBOUR_FAULTS_MAX)
            error_set(&harbour->faults[harbour->passed_over - 1], ERROR_INVALID, "%.60s: %s",
                      entry->d_name, fault.text);
    }
    if (entries != NULL)
        (void)closedir(entries);
    free(owners.slots);
    text_free(&file);
    harbour_folder_name_players(folder, harbour);
}
