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

/* GNU screen gives only the socket's name. Its folder depends on how it was built. */
static char *tmux_find_screen(const char *name)
{
    const char *own = getenv("SCREENDIR");
    const char *const folders[] = {own != NULL ? own : "/run/screen/S-*", "/var/run/screen/S-*",
                                   "/tmp/screens/S-*", "/tmp/uscreens/S-*"};
    char *socket = NULL;
    for (size_t i = 0; i < MEM_COUNT(folders) && socket == NULL; i++) {
        struct text pattern = {0};
        glob_t found = {0};
        text_printf(&pattern, "%s/%s", folders[i], name);
        if (glob(text_string(&pattern), GLOB_NOSORT, NULL, &found) == 0)
            socket = mem_string(found.gl_pathv[0]);
        globfree(&found);
        text_free(&pattern);
    }
    return socket;
}

/* $TMUX is "SOCKET,PID,SESSION". */
static char *tmux_find(void)
{
    const char *tmux = getenv("TMUX");
    if (tmux != NULL && tmux[0] == '/')
        return mem_string_part(tmux, strcspn(tmux, ","));
    const char *screen = getenv("STY");
    return screen != NULL && screen[0] != '\0' ? tmux_find_screen(screen) : NULL;
}

/* A user has only so many of these, 128 by default, so going without is not an error. */
static int tmux_watch(const char *socket)
{
#ifdef __linux__
    const int fd = inotify_init1(IN_CLOEXEC | IN_NONBLOCK);
    if (fd < 0 || inotify_add_watch(fd, socket, IN_ATTRIB) >= 0)
        return fd;
    (void)close(fd);
#else
    (void)socket;
#endif
    return -1;
}

static void tmux_unwatch(struct tmux *tmux)
{
    if (tmux->fd >= 0)
        (void)close(tmux->fd);
    tmux->fd = -1;
}

void tmux_open(struct tmux *tmux, int64_t now_ms)
{
    *tmux = (struct tmux){.socket = tmux_find(), .fd = -1};
    if (tmux->socket != NULL) {
        tmux->fd = tmux_watch(tmux->socket);
        tmux_look(tmux, true, now_ms);
    }
}

void tmux_close(struct tmux *tmux)
{
    tmux_unwatch(tmux);
    free(tmux->socket);
    tmux->socket = NULL;
}

void tmux_look(struct tmux *tmux, bool woken, int64_t now_ms)
{
    if (tmux->socket == NULL || (!woken && now_ms < tmux_due_ms(tmux)))
        return;
    char events[512];
    while (tmux->fd >= 0 && read(tmux->fd, events, sizeof events) > 0)
        continue;
    struct stat status;
    const bool there = stat(tmux->socket, &status) == 0;
    if (!there) /* cleared out of /tmp, perhaps to be made again as another file */
        tmux_unwatch(tmux);
    tmux->detached = there && (status.st_mode & S_IXUSR) == 0;
    tmux->looked_ms = now_ms;
}

int64_t tmux_due_ms(const struct tmux *tmux)
{
    return tmux->socket != NULL && tmux->fd < 0 ? tmux->looked_ms + TMUX_LOOK_MS : INT64_MAX;
}
