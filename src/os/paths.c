#include "os/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/mem.h"
#include "base/text.h"

static bool is_absolute(const char *path)
{
    return path != NULL && path[0] == '/';
}

/* cron and some service managers set no HOME. */
static const char *home_folder(void)
{
    const char *home = getenv("HOME");
    if (is_absolute(home))
        return home;
    const struct passwd *user = getpwuid(getuid());
    return user != NULL && is_absolute(user->pw_dir) ? user->pw_dir : NULL;
}

static char *xdg_path(const char *variable, const char *usual, const char *name, const char *suffix,
                      struct error *error)
{
    struct text path = {0};
    const char *base = getenv(variable);
    const char *home = is_absolute(base) ? NULL : home_folder();
    if (is_absolute(base))
        text_printf(&path, "%s/tidemill/%s%s", base, name, suffix);
    else if (home != NULL)
        text_printf(&path, "%s/%s/tidemill/%s%s", home, usual, name, suffix);
    else {
        error_set(error, ERROR_USAGE, "there is no home folder: set HOME or %s", variable);
        return NULL;
    }
    return text_take(&path);
}

char *os_path_save(const char *pack_name, struct error *error)
{
    return xdg_path("XDG_DATA_HOME", ".local/share", pack_name, ".db", error);
}

char *os_path_config(struct error *error)
{
    return xdg_path("XDG_CONFIG_HOME", ".config", "config", "", error);
}

char *os_path_data(const char *name, struct error *error)
{
    return xdg_path("XDG_DATA_HOME", ".local/share", name, "", error);
}

char *os_path_cache(const char *name, struct error *error)
{
    return xdg_path("XDG_CACHE_HOME", ".cache", name, "", error);
}

/* A folder that root makes goes to the owner of its parent. The parent is found from the open
 * folder, so that no symbolic link can make root give away some other folder. */
static void inherit_folder_owner(const char *path)
{
    const int folder = geteuid() == 0 ? open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW) : -1;
    if (folder < 0)
        return;
    struct stat parent;
    if (fstatat(folder, "..", &parent, 0) == 0)
        (void)!fchown(folder, parent.st_uid, parent.st_gid);
    (void)close(folder);
}

/* File systems differ in the error that mkdir gives for an existing folder, so stat checks. */
static bool make_folder(const char *path, struct error *error)
{
    if (mkdir(path, S_IRWXU) == 0) {
        inherit_folder_owner(path);
        return true;
    }
    const int cause = errno;
    struct stat status;
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        return true;
    return error_set(error, ERROR_INVALID, "cannot make the folder %s: %s", path,
                     strerror(cause == EEXIST ? ENOTDIR : cause));
}

bool os_path_make_parents(const char *path, struct error *error)
{
    char *folder = mem_string(path);
    bool made = true;
    for (char *slash = strchr(folder, '/'); slash != NULL && made; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = slash == folder || make_folder(folder, error);
        *slash = '/';
    }
    free(folder);
    return made;
}
