/* One player's folder, logins and card. */
#include "cli/host/host.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/harbour/client.h"
#include "app/harbour/member_file.h"
#include "app/recovery/backup.h"
#include "os/paths.h"

enum {
    LOOK_MS = 20,
    LOOKS_MAX = 1000,
};

char *host_path(const struct host *host, const char *file)
{
    struct text path = {0};
    text_printf(&path, "%s/%s", host->folder, file);
    return text_take(&path);
}

char *host_player_path(const struct host *host, const struct host_player *player, const char *file)
{
    struct text path = {0};
    text_printf(&path, "%s/%s%s%s", host->folder, player->keys[0], file[0] != '\0' ? "/" : "",
                file);
    return text_take(&path);
}

bool host_player_has_game(const struct host *host, const struct host_player *player)
{
    char *path = host_player_path(host, player, "game.db");
    struct backups backups = backup_list(path);
    const bool has = backups.count > 0 || access(path, F_OK) == 0;
    backup_list_free(&backups);
    free(path);
    return has;
}

/* Takes over the descriptor. The files in it count, and not those in its folders. */
static int64_t folder_bytes(int fd, void (*each_folder)(int fd, int64_t *bytes))
{
    DIR *folder = fd >= 0 ? fdopendir(fd) : NULL;
    int64_t bytes = 0;
    if (folder == NULL)
        return 0;
    for (const struct dirent *entry = NULL; (entry = readdir(folder)) != NULL;) {
        struct stat status;
        if (entry->d_name[0] == '.' ||
            fstatat(fd, entry->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0)
            continue;
        if (!S_ISDIR(status.st_mode))
            bytes += status.st_size;
        else if (each_folder != NULL)
            each_folder(openat(fd, entry->d_name, O_RDONLY | O_DIRECTORY | O_CLOEXEC), &bytes);
    }
    (void)closedir(folder);
    return bytes;
}

static void add_backups(int fd, int64_t *bytes)
{
    *bytes += folder_bytes(fd, NULL);
}

int64_t host_player_bytes(const struct host *host, const struct host_player *player)
{
    char *path = host_player_path(host, player, "");
    const int fd = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    free(path);
    return folder_bytes(fd, add_backups);
}

/* Each login holds a shared lock on this file, by which the operator finds its process. */
bool host_player_enter(const struct host *host, const struct host_player *player,
                       struct error *error)
{
    char *path = host_player_path(host, player, "logins");
    struct flock shared = {.l_type = F_RDLCK, .l_whence = SEEK_SET};
    bool entered = os_path_make_parents(path, error);
    if (entered) {
        const int fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
        entered = (fd >= 0 && fcntl(fd, F_SETLK, &shared) == 0) ||
                  error_set(error, ERROR_INVALID, "cannot lock %s: %s", path, strerror(errno));
    }
    free(path);
    return entered;
}

/* 0 if there is none, and below 0 if it is on another machine. */
static pid_t find_login(const struct host *host, const struct host_player *player)
{
    char *path = host_player_path(host, player, "logins");
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    const int fd = open(path, O_RDWR | O_CLOEXEC);
    free(path);
    if (fd < 0)
        return 0;
    const bool held = fcntl(fd, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    (void)close(fd);
    if (!held)
        return 0;
    return lock.l_pid > 0 ? lock.l_pid : -1;
}

bool host_player_is_in(const struct host *host, const struct host_player *player)
{
    return find_login(host, player) != 0;
}

bool host_player_log_out(const struct host *host, const struct host_player *player,
                         struct error *error)
{
    pid_t told = 0;
    for (int look = 0; look < LOOKS_MAX; look++) {
        const pid_t login = find_login(host, player);
        if (login == 0)
            return true;
        if (login > 0 && login != told)
            (void)kill(login, SIGTERM);
        told = login;
        (void)poll(NULL, 0, LOOK_MS);
    }
    return error_set(error, ERROR_REFUSED, "a login of %s will not end; try again", player->name);
}

bool host_player_has_joined(const struct host *host, const struct host_player *player)
{
    char *path = host_player_path(host, player, "game.db");
    struct harbour_member_file file;
    struct harbour_member member = {0};
    const bool joined = harbour_member_file_open(&file, path, false, &member, NULL) &&
                        harbour_member_has_joined(&member);
    harbour_member_file_close(&file);
    harbour_member_free(&member);
    free(path);
    return joined;
}

/* The roll says whose a name is, so joining replaces any card that has been left under it. */
bool host_player_ask_harbour(const struct host *host, const struct host_player *player,
                             enum harbour_verb verb, struct error *error)
{
    char *path = host_player_path(host, player, "game.db");
    const struct harbour_client client = {
        .save_path = path, .folder = host->folder, .hosted_name = player->name};
    struct harbour_answer answer = {0};
    const bool done = harbour_client_ask(
        &client, &(struct harbour_request){.verb = verb, .force = true, .only_notes = true},
        &answer, error);
    harbour_answer_free(&answer);
    free(path);
    return done;
}
