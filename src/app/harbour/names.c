/* Whose a name is. A login belongs to its user. Any other name belongs to the earliest claim. The
 * folder's owner, who could delete any card anyway, may give out names that happen to be logins.
 * Whoever else has a card of that name is called NAME@LOGIN, which nobody can take. */
#include "app/harbour/folder.h"

#include <fcntl.h>
#include <pwd.h>
#include <stdio.h>
#include <string.h>

#include "os/file.h"

enum {
    PASSWD_BYTES = 4096
};

void harbour_login(int64_t user, char login[HARBOUR_LOGIN_MAX + 1])
{
    char room[PASSWD_BYTES];
    struct passwd entry;
    struct passwd *found = NULL;
    (void)getpwuid_r((uid_t)user, &entry, room, sizeof room, &found);
    if (found != NULL && harbour_check_name(found->pw_name, NULL))
        text_copy(login, HARBOUR_LOGIN_MAX + 1, found->pw_name);
    else
        (void)text_from_int(login, user);
}

bool harbour_is_others_login(const char *name, int64_t user)
{
    char lower[HARBOUR_NAME_MAX + 1] = "";
    for (size_t i = 0; i < HARBOUR_NAME_MAX && name[i] != '\0'; i++)
        lower[i] = text_lower(name[i]);
    char room[PASSWD_BYTES];
    struct passwd entry;
    struct passwd *found = NULL;
    (void)getpwnam_r(lower, &entry, room, sizeof room, &found);
    return found != NULL && (int64_t)found->pw_uid != user;
}

static bool stat_claim(const struct harbour_folder *folder, const char *name, uint64_t key,
                       struct stat *status)
{
    return fstatat(folder->fd, harbour_file_name(name, key, "claim").text, status,
                   AT_SYMLINK_NOFOLLOW) == 0 &&
           S_ISREG(status->st_mode);
}

int64_t harbour_folder_claimant(const struct harbour_folder *folder, const char *name, uint64_t key)
{
    struct stat status;
    return stat_claim(folder, name, key, &status) ? (int64_t)status.st_uid : -1;
}

/* The least has the best right to the name. */
static int64_t precedence(const struct harbour_folder *folder, const struct harbour_player *player)
{
    struct stat status;
    if (!stat_claim(folder, player->card.name, player->card.key, &status) ||
        (int64_t)status.st_uid != player->card.owner)
        return text_same(player->name, player->login) ? -1 : INT64_MAX;
    return file_changed_ns(&status) + (text_same(player->name, player->login) ? INT64_MIN : 0);
}

static void qualify(struct harbour_player *player)
{
    (void)snprintf(player->name, sizeof player->name, "%s@%s", player->card.name, player->login);
}

/* Of the players from `first` who share its name, one keeps it. Returns how many they are. */
static int settle(const struct harbour_folder *folder, struct harbour_player *first, int most)
{
    int count = 1;
    while (count < most && text_same(first[count].name, first->name))
        count++;
    int best = 0;
    for (int i = 1; i < count; i++)
        if (precedence(folder, &first[i]) < precedence(folder, &first[best]))
            best = i;
    for (int i = 0; i < count; i++)
        if (i != best)
            qualify(&first[i]);
    return count;
}

/* Only one user's own cards can still share a name. */
static void drop_repeats(struct harbour *harbour)
{
    int kept = 0;
    for (int i = 0; i < harbour->player_count; i++) {
        if (kept > 0 && text_same(harbour->players[i].name, harbour->players[kept - 1].name))
            harbour_card_free(&harbour->players[i].card);
        else
            harbour->players[kept++] = harbour->players[i];
    }
    harbour->player_count = kept;
}

void harbour_folder_name_players(const struct harbour_folder *folder, struct harbour *harbour)
{
    struct harbour_player *players = harbour->players;
    for (int i = 0; i < harbour->player_count; i++) {
        struct harbour_player *player = &players[i];
        if (i > 0 && player->card.owner == players[i - 1].card.owner)
            memcpy(player->login, players[i - 1].login, sizeof player->login);
        else
            harbour_login(player->card.owner, player->login);
        text_copy(player->name, sizeof player->name, player->card.name);
        if (!player->by_folder_owner && !text_same(player->name, player->login) &&
            harbour_is_others_login(player->name, player->card.owner))
            qualify(player);
    }
    harbour_sort(harbour);
    bool contested = false;
    for (int i = 0, count = 0; i < harbour->player_count; i += count) {
        count = settle(folder, &players[i], harbour->player_count - i);
        contested |= count > 1;
    }
    if (contested) {
        harbour_sort(harbour);
        drop_repeats(harbour);
    }
}
