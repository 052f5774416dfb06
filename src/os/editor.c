#include "os/editor.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/file.h"

enum {
    EDITED_LIMIT_MIB = 1
};

extern char **environ; /* NOLINT(readability-redundant-declaration): POSIX gives it no header */

static const char *variable_or(const char *name, const char *otherwise)
{
    const char *value = getenv(name);
    return value != NULL && value[0] != '\0' ? value : otherwise;
}

char *os_keep_text(const char *file_name, const struct text *content, struct error *error)
{
    const char *folder = variable_or("TMPDIR", "/tmp");
    struct text path = {0};
    text_printf(&path, "%s/tidemill-%s.XXXXXX", folder, file_name);
    const int descriptor = mkstemp(path.bytes);
    const bool written = descriptor >= 0 && file_write(descriptor, content);
    if (descriptor >= 0 && close(descriptor) == 0 && written)
        return text_take(&path);
    error_set(error, ERROR_INVALID, "cannot write in %s: %s; set TMPDIR to another folder", folder,
              strerror(errno));
    if (descriptor >= 0)
        (void)unlink(path.bytes);
    text_free(&path);
    return NULL;
}

/* The editor's name is a shell command, as for git, and the path only ever an argument. */
static bool start(const char *editor, char *path, pid_t *child)
{
    sigset_t none;
    sigset_t ours;
    (void)sigemptyset(&none);
    (void)sigemptyset(&ours);
    (void)sigaddset(&ours, SIGINT);
    (void)sigaddset(&ours, SIGQUIT);
    (void)sigaddset(&ours, SIGXFSZ);
    posix_spawnattr_t attributes;
    if (posix_spawnattr_init(&attributes) != 0)
        return false;
    (void)posix_spawnattr_setsigmask(&attributes, &none);
    (void)posix_spawnattr_setsigdefault(&attributes, &ours);
    (void)posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    struct text script = {0};
    text_printf(&script, "%s \"$1\"", editor);
    char shell[] = "/bin/sh";
    char option[] = "-c";
    char *const words[] = {shell, option, script.bytes, shell, path, NULL};
    const int failure = posix_spawn(child, shell, NULL, &attributes, words, environ);
    text_free(&script);
    (void)posix_spawnattr_destroy(&attributes);
    return failure == 0;
}

/* Ctrl-C and Ctrl-\ are the editor's while it runs. */
static bool run(const char *editor, char *path)
{
    const struct sigaction ignore = {.sa_handler = SIG_IGN};
    struct sigaction on_interrupt;
    struct sigaction on_quit;
    (void)sigaction(SIGINT, &ignore, &on_interrupt);
    (void)sigaction(SIGQUIT, &ignore, &on_quit);
    pid_t child = 0;
    int status = -1;
    bool waiting = start(editor, path, &child);
    while (waiting)
        waiting = waitpid(child, &status, 0) < 0 && errno == EINTR;
    (void)sigaction(SIGINT, &on_interrupt, NULL);
    (void)sigaction(SIGQUIT, &on_quit, NULL);
    return status == 0;
}

bool os_edit_text(const char *file_name, struct text *content, struct error *error)
{
    char *path = os_keep_text(file_name, content, error);
    if (path == NULL)
        return false;
    const char *editor = variable_or("VISUAL", variable_or("EDITOR", "vi"));
    struct text edited = {0};
    const bool done =
        run(editor, path)
            ? file_read(path, EDITED_LIMIT_MIB, &edited, error)
            : error_set(
                  error, ERROR_REFUSED,
                  "the editor '%s' failed, so nothing has changed; set EDITOR to choose another",
                  editor);
    (void)unlink(path);
    free(path);
    text_free(done ? content : &edited);
    if (done)
        *content = edited;
    return done;
}
