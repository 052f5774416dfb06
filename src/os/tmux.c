#include "os/tmux.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/inotify.h>
#endif

#include "base/mem.h"
#include "base/text.h"

enum {
    TMUX_LOOK_MS = 1000
};

static char *tmux_match(const char *folder, const char *subfolder, const char *name)
{
    struct text pattern = {0};
    glob_t found = {0};
    text_printf(&pattern, "%s%s/%s", folder, subfolder, name);
    char *path = glob(text_string(&pattern), GLOB_NOSORT, NULL, &found) == 0
                     ? mem_string(found.gl_pathv[0])
                     : NULL;
    globfree(&found);
    text_free(&pattern);
    return path;
}

/* $STY is only the socket's name. Its folder depends on how GNU screen was built. */
static char *tmux_find_screen(void)
{
    const char *name = getenv("STY");
    if (name == NULL || name[0] == '\0')
        return NULL;
    const char *const folders[][2] = {
        {getenv("SCREENDIR"), ""},   {"/run/screen", "/S-*"},      {"/run/screens", "/S-*"},
        {"/var/run/screen", "/S-*"}, {"/var/run/screens", "/S-*"}, {"/tmp/screens", "/S-*"},
        {"/tmp/uscreens", "/S-*"},   {getenv("HOME"), "/.screen"}, {getenv("TMPDIR"), "/.screen"}};
    char *path = NULL;
    for (size_t i = 0; i < MEM_COUNT(folders) && path == NULL; i++) {
        if (folders[i][0] != NULL)
            path = tmux_match(folders[i][0], folders[i][1], name);
    }
    return path;
}

/* $TMUX is "SOCKET,PID,SESSION". */
static char *tmux_find(void)
{
    const char *tmux = getenv("TMUX");
    return tmux != NULL && tmux[0] == '/' ? mem_string_part(tmux, strcspn(tmux, ",")) : NULL;
}

static bool tmux_found(const struct tmux *tmux)
{
    return tmux->sockets[0].path != NULL || tmux->sockets[1].path != NULL;
}

static void tmux_unwatch(struct tmux *tmux)
{
    if (tmux->fd >= 0)
        (void)close(tmux->fd);
    tmux->fd = -1;
}

/* A watch follows a file, not a name, so it is added again each time in case the socket is new.
 * If the socket is missing, the program polls from then on. */
static void tmux_watch(struct tmux *tmux, const char *path)
{
#ifdef __linux__
    if (tmux->fd >= 0 && inotify_add_watch(tmux->fd, path, IN_ATTRIB) >= 0)
        return;
#endif
    (void)path;
    tmux_unwatch(tmux);
}

void tmux_open(struct tmux *tmux, int64_t now_ms)
{
    *tmux =
        (struct tmux){.sockets = {{.path = tmux_find()}, {.path = tmux_find_screen()}}, .fd = -1};
#ifdef __linux__
    /* A user may have only 128 of these by default. Without one, the program polls. */
    if (tmux_found(tmux))
        tmux->fd = inotify_init1(IN_CLOEXEC | IN_NONBLOCK);
#endif
    tmux_look(tmux, true, now_ms);
}

void tmux_close(struct tmux *tmux)
{
    tmux_unwatch(tmux);
    for (size_t i = 0; i < MEM_COUNT(tmux->sockets); i++) {
        free(tmux->sockets[i].path);
        tmux->sockets[i].path = NULL;
    }
}

/* True only if it is known that no client is attached. */
static bool tmux_socket_detached(struct tmux_socket *socket)
{
    struct stat status;
    if (stat(socket->path, &status) != 0) {
        socket->remade = true;
        return false;
    }
    const bool attached = (status.st_mode & S_IXUSR) != 0;
    const bool replaced = socket->inode != 0 && socket->inode != status.st_ino;
    socket->remade = !attached && (socket->remade || replaced);
    socket->inode = status.st_ino;
    return !attached && !socket->remade;
}

void tmux_look(struct tmux *tmux, bool woken, int64_t now_ms)
{
    if (!tmux_found(tmux) || (!woken && now_ms < tmux_due_ms(tmux)))
        return;
    char events[512];
    while (tmux->fd >= 0 && read(tmux->fd, events, sizeof events) > 0)
        continue;
    tmux->detached = true;
    for (size_t i = 0; i < MEM_COUNT(tmux->sockets); i++) {
        if (tmux->sockets[i].path == NULL)
            continue;
        tmux_watch(tmux, tmux->sockets[i].path);
        if (!tmux_socket_detached(&tmux->sockets[i]))
            tmux->detached = false;
    }
    tmux->looked_ms = now_ms;
}

int64_t tmux_due_ms(const struct tmux *tmux)
{
    return tmux_found(tmux) && tmux->fd < 0 ? tmux->looked_ms + TMUX_LOOK_MS : INT64_MAX;
}
