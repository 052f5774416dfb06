/* Writing in the folder. Every file is made under a name that nobody could have guessed. */
#include "app/harbour/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "os/file.h"
#include "store/origin.h"

static bool unwritable(const struct harbour_folder *folder, struct error *error)
{
    return error_set(error, ERROR_INVALID, "cannot write in the harbour %s: %s", folder->path,
                     strerror(errno));
}

static int create(const struct harbour_folder *folder, const char *name)
{
    return openat(folder->fd, name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
}

bool harbour_folder_claim(const struct harbour_folder *folder, const char *name, uint64_t *key,
                          struct error *error)
{
    *key = store_random();
    const int fd = create(folder, harbour_file_name(name, *key, "claim").text);
    return (fd >= 0 && close(fd) == 0) || unwritable(folder, error);
}

/* The card is not synced. After a power cut it may be passed over until the next command. */
bool harbour_folder_write(const struct harbour_folder *folder, const struct harbour_card *card,
                          const char *snapshot, struct error *error)
{
    const struct harbour_file_name draft = harbour_file_name(card->name, store_random(), "draft");
    const int fd = create(folder, draft.text);
    if (fd < 0)
        return unwritable(folder, error);
    struct text file = {0};
    harbour_card_write(card, snapshot, &file);
    /* Root may be running a player's game, whose card must stay the player's. */
    bool done =
        (card->owner == (int64_t)geteuid() || fchown(fd, (uid_t)card->owner, (gid_t)-1) == 0) &&
        file_write(fd, &file) && fchmod(fd, 0644) == 0;
    done = close(fd) == 0 && done &&
           renameat(folder->fd, draft.text, folder->fd,
                    harbour_file_name(card->name, card->key, "card").text) == 0;
    if (!done) {
        unwritable(folder, error);
        (void)unlinkat(folder->fd, draft.text, 0);
    }
    text_free(&file);
    return done;
}

/* A file that another user has since made under that name is not this player's to remove. */
static bool remove_file(const struct harbour_folder *folder, const char *name)
{
    struct stat status;
    return fstatat(folder->fd, name, &status, AT_SYMLINK_NOFOLLOW) != 0 ||
           unlinkat(folder->fd, name, 0) == 0 || status.st_uid != geteuid();
}

bool harbour_folder_remove(const struct harbour_folder *folder, const char *name, uint64_t key,
                           struct error *error)
{
    return (remove_file(folder, harbour_file_name(name, key, "card").text) &&
            remove_file(folder, harbour_file_name(name, key, "claim").text)) ||
           unwritable(folder, error);
}
