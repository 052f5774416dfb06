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

/* The editor is a shell command, as it is for git, and the path is passed as an argument. The trap
 * keeps the shell alive when Ctrl-C is pressed in an editor that handles it, such as ed. */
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
    text_printf(&script, "trap : INT QUIT; %s \"$1\"", editor);
    char shell[] = "/bin/sh";
    char option[] = "-c";
    char *const words[] = {shell, option, script.bytes, shell, path, NULL};
    const int failure = posix_spawn(child, shell, NULL, &attributes, words, environ);
    text_free(&script);
    (void)posix_spawnattr_destroy(&attributes);
    return failure == 0;
}

/* While the editor runs, this process ignores Ctrl-C and Ctrl-\. */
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

static bool is_in_path(const char *program)
{
    bool found = false;
    for (const char *folder = variable_or("PATH", ""); *folder != '\0' && !found;) {
        const size_t length_bytes = strcspn(folder, ":");
        struct text path = {0};
        text_printf(&path, "%.*s/%s", (int)length_bytes, folder, program);
        found = access(text_string(&path), X_OK) == 0;
        text_free(&path);
        folder += length_bytes + (folder[length_bytes] == ':');
    }
    return found;
}

/* On Debian, `editor` is the one that the administrator has chosen. */
static const char *choose_editor(void)
{
    return variable_or("VISUAL", variable_or("EDITOR", is_in_path("editor") ? "editor" : "vi"));
}

bool os_edit_text(const char *file_name, struct text *content, struct error *error)
{
    char *path = os_keep_text(file_name, content, error);
    if (path == NULL)
        return false;
    const char *editor = choose_editor();
    const bool ran = run(editor, path);
    struct text edited = {0};
    const bool read = file_read(path, EDITED_LIMIT_MIB, &edited, error);
    const bool keep = !ran && read && strcmp(text_string(&edited), text_string(content)) != 0;
    if (keep)
        error_set(error, ERROR_REFUSED,
                  "the editor '%s' failed, so nothing has changed; your text is kept in %s", editor,
                  path);
    else if (!ran)
        error_set(error, ERROR_REFUSED,
                  "the editor '%s' failed, so nothing has changed; set EDITOR to choose another",
                  editor);
    if (!keep)
        (void)unlink(path);
    free(path);
    const bool done = ran && read;
    text_free(done ? content : &edited);
    if (done)
        *content = edited;
    return done;
}
