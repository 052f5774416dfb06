/* The harbour's folder, in which any user may make a file of any name.
 *
 * A player has two files. NAME.KEY.card is replaced whole at each change. NAME.KEY.claim is empty
 * and never changes, so its ctime, which no user can set back, tells who had the name first. */
#ifndef APP_HARBOUR_FOLDER_H
#define APP_HARBOUR_FOLDER_H

#include <sys/stat.h>

#include "harbour/harbour.h"

enum {
    HARBOUR_CARDS_EACH = 16 /* that are read of one user, other than the keeper and the reader */
};

struct harbour_folder {
    int fd;
    char *path; /* absolute, without links */
    struct stat status;
};

struct harbour_file_name {
    char text[HARBOUR_NAME_MAX + 32];
};

/* `suffix` is "card" or "claim". */
struct harbour_file_name harbour_file_name(const char *name, uint64_t key, const char *suffix);

/* Fails with ERROR_REFUSED if there is no such folder. Close it either way. */
bool harbour_folder_open(struct harbour_folder *folder, const char *path, struct error *error);
void harbour_folder_close(struct harbour_folder *folder);

/* Adds every sound card to `harbour`, named and sorted. Nothing in the folder can make it wait. */
void harbour_folder_read(const struct harbour_folder *folder, struct harbour *harbour);
/* Reads one player's card again, and adds the whole of the file to `file`. */
bool harbour_folder_read_whole(const struct harbour_folder *folder, struct harbour_player *player,
                               struct text *file, struct error *error);

/* In names.c. Gives each player a login, and a name that no other has. */
void harbour_folder_name_players(const struct harbour_folder *folder, struct harbour *harbour);
/* The login of a user, or else the number. */
void harbour_login(int64_t user, char login[HARBOUR_LOGIN_MAX + 1]);
/* Whether `name` is the login of anybody but `user`. */
bool harbour_is_others_login(const char *name, int64_t user);

/* In folder_write.c. Each fails with ERROR_INVALID. */
/* Makes a claim under a new key. */
bool harbour_folder_claim(const struct harbour_folder *folder, const char *name, uint64_t *key,
                          struct error *error);
/* The user who owns a claim, or -1 if it has gone. */
int64_t harbour_folder_claimant(const struct harbour_folder *folder, const char *name,
                                uint64_t key);
/* Puts a card in place in one step, so that no reader sees a part of it. */
bool harbour_folder_write(const struct harbour_folder *folder, const struct harbour_card *card,
                          const char *snapshot, struct error *error);
/* Removes both files. It is no error if they have gone. */
bool harbour_folder_remove(const struct harbour_folder *folder, const char *name, uint64_t key,
                           struct error *error);

#endif
