#include "term/pty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "base/mem.h"
#include "os/clock.h"

enum {
    PTY_HANG_US = 60000000, /* only there to end a hang */
    PTY_TYPIST_MS = 30,
    PTY_WORDS_MAX = 32,
};

static void pty_insist(bool done, const char *what)
{
    if (!done) {
        perror(what);
        exit(EXIT_FAILURE);
    }
}

int64_t pty_now_us(void)
{
    return os_clock_elapsed_us(os_clock_real());
}

static void pty_set_variables(const char *const *variables)
{
    static const char *const unwanted[] = {"TMUX",     "STY",   "NO_COLOR", "COLORFGBG", "LC_ALL",
                                           "LC_CTYPE", "LINES", "COLUMNS",  "VISUAL"};
    for (size_t i = 0; i < MEM_COUNT(unwanted); i++)
        (void)unsetenv(unwanted[i]);
    char *here = realpath(".", NULL);
    (void)setenv("XDG_CONFIG_HOME", here, 1);
    (void)setenv("XDG_DATA_HOME", here, 1);
    free(here);
    (void)setenv("TERM", "xterm-256color", 1);
    (void)setenv("LANG", "C.UTF-8", 1);
    for (; variables != NULL && variables[0] != NULL; variables += 2)
        (void)setenv(variables[0], variables[1], 1);
}

static void pty_become_program(const struct pty *pty, const struct pty_config *config)
{
    pty_insist(setsid() >= 0, "setsid");
    pty_insist(config->no_sighup || ioctl(pty->own_fd, TIOCSCTTY, 0) == 0, "TIOCSCTTY");
    for (int fd = 0; fd <= STDERR_FILENO; fd++)
        (void)dup2(pty->own_fd, fd);
    (void)signal(SIGINT, SIG_DFL);
    (void)signal(SIGHUP, SIG_DFL);
    pty_set_variables(config->variables);
    const char *folder = getenv("top_builddir");
    struct text program = {0};
    if (config->program != NULL)
        text_add(&program, config->program);
    else
        text_printf(&program, "%s/tidemill", folder != NULL ? folder : ".");
    char *words[PTY_WORDS_MAX + 2] = {program.bytes};
    for (int i = 0; i < PTY_WORDS_MAX && config->words[i] != NULL; i++)
        words[i + 1] = mem_string(config->words[i]);
    (void)execvp(program.bytes, words);
    perror(program.bytes);
    _exit(127);
}

struct pty pty_start(const struct pty_config *config)
{
    struct pty pty = {.fd = posix_openpt(O_RDWR | O_NOCTTY),
                      .deaf = config->deaf,
                      .bytes_per_s = config->bytes_per_s};
    pty_insist(pty.fd >= 0 && grantpt(pty.fd) == 0 && unlockpt(pty.fd) == 0, "posix_openpt");
    pty.own_fd = open(ptsname(pty.fd), O_RDWR | O_NOCTTY | O_CLOEXEC);
    pty_insist(pty.own_fd >= 0 && fcntl(pty.fd, F_SETFD, FD_CLOEXEC) == 0, "open");
    pty_resize(&pty, config->columns > 0 ? config->columns : 80,
               config->rows > 0 ? config->rows : 24);
    pty.pid = fork();
    pty_insist(pty.pid >= 0, "fork");
    if (pty.pid == 0)
        pty_become_program(&pty, config);
    return pty;
}

void pty_free(struct pty *pty)
{
    if (pty->pid > 0 && kill(pty->pid, SIGKILL) == 0)
        (void)waitpid(pty->pid, NULL, 0);
    pty_hang_up(pty);
    (void)close(pty->own_fd);
    text_free(&pty->sent);
}

/* A slow link takes all that it is given, as SSH does, and lets it out at its own rate. */
static void pty_show(struct pty *pty)
{
    static const char probe[] = "\033[5n";
    const size_t probe_bytes = strlen(probe);
    const int64_t now_us = pty_now_us();
    while (pty->shown_bytes < pty->sent.length_bytes) {
        if (pty->bytes_per_s > 0 && pty->shown_us >= now_us)
            return;
        pty->shown_us += pty->bytes_per_s > 0 ? 1000000 / pty->bytes_per_s : 0;
        pty->shown_bytes++;
        if (!pty->deaf && pty->fd >= 0 && pty->shown_bytes >= probe_bytes &&
            memcmp(pty->sent.bytes + pty->shown_bytes - probe_bytes, probe, probe_bytes) == 0)
            pty_send(pty, "\033[0n");
    }
    pty->shown_us = now_us;
}

void pty_pump(struct pty *pty, int timeout_ms)
{
    struct pollfd watch = {.fd = pty->clogged ? -1 : pty->fd, .events = POLLIN};
    const bool ready = poll(&watch, 1, timeout_ms) > 0;
    pty_show(pty);
    char bytes[16384];
    const ssize_t got_bytes = ready ? read(pty->fd, bytes, sizeof bytes) : 0;
    if (got_bytes > 0)
        text_add_bytes(&pty->sent, bytes, (size_t)got_bytes);
    pty_show(pty);
}

void pty_idle(struct pty *pty, int length_ms)
{
    for (const int64_t end_us = pty_now_us() + length_ms * INT64_C(1000); pty_now_us() < end_us;)
        pty_pump(pty, 5);
}

bool pty_has(const struct pty *pty, const char *part)
{
    const size_t part_bytes = strlen(part);
    for (size_t at = pty->mark_bytes; at + part_bytes <= pty->sent.length_bytes; at++) {
        if (memcmp(pty->sent.bytes + at, part, part_bytes) == 0)
            return true;
    }
    return false;
}

bool pty_await(struct pty *pty, const char *part)
{
    for (const int64_t end_us = pty_now_us() + PTY_HANG_US; !pty_has(pty, part);) {
        if (pty_now_us() > end_us)
            return false;
        pty_pump(pty, 10);
    }
    return true;
}

void pty_mark(struct pty *pty)
{
    pty->mark_bytes = pty->sent.length_bytes;
}

/* Age is reckoned from the bytes in the link, so that a busy machine does not add to it. */
int pty_worst_age_ms(struct pty *pty, int length_ms, const char *keys)
{
    const int bytes_per_s = pty->bytes_per_s;
    for (const size_t first_bytes = pty->sent.length_bytes; pty->shown_bytes < first_bytes;)
        pty_pump(pty, 5);
    const size_t end_bytes = pty->shown_bytes + (size_t)(bytes_per_s * length_ms / 1000);
    const int64_t end_us = pty_now_us() + PTY_HANG_US;
    size_t worst_bytes = 0;
    for (size_t i = 0; pty->shown_bytes < end_bytes; i++) {
        pty_insist(pty_now_us() < end_us, "nothing is being drawn");
        pty_send(pty, (char[]){keys[i % strlen(keys)], '\0'});
        pty_idle(pty, PTY_TYPIST_MS);
        if (pty->sent.length_bytes - pty->shown_bytes > worst_bytes)
            worst_bytes = pty->sent.length_bytes - pty->shown_bytes;
    }
    return (int)worst_bytes * 1000 / bytes_per_s;
}

void pty_send(const struct pty *pty, const char *bytes)
{
    pty_insist(write(pty->fd, bytes, strlen(bytes)) == (ssize_t)strlen(bytes), "write");
}

/* The poll is what makes Linux pass on bytes that are still in transit. */
int pty_unread_bytes(const struct pty *pty)
{
    int count = 0;
    (void)poll(&(struct pollfd){.fd = pty->own_fd, .events = POLLIN}, 1, 0);
    return ioctl(pty->own_fd, FIONREAD, &count) == 0 ? count : 0;
}

void pty_type(struct pty *pty, const char *bytes)
{
    pty_send(pty, bytes);
    for (const int64_t end_us = pty_now_us() + PTY_HANG_US;
         pty_unread_bytes(pty) > 0 && pty_now_us() < end_us;)
        pty_pump(pty, 2);
    pty_idle(pty, PTY_TYPIST_MS);
}

void pty_resize(const struct pty *pty, int columns, int rows)
{
    const struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    pty_insist(ioctl(pty->fd, TIOCSWINSZ, &size) == 0, "TIOCSWINSZ");
}

void pty_hang_up(struct pty *pty)
{
    if (pty->fd >= 0)
        (void)close(pty->fd);
    pty->fd = -1;
}

void pty_freeze(const struct pty *pty, bool frozen)
{
    pty_insist(tcflow(pty->own_fd, frozen ? TCOOFF : TCOON) == 0, "tcflow");
}

/* Room comes back a little after a write, as the system moves bytes along. */
void pty_clog(struct pty *pty)
{
    const int fd = open(ptsname(pty->fd), O_WRONLY | O_NOCTTY | O_NONBLOCK);
    pty_insist(fd >= 0, "open");
    pty->clogged = true;
    for (int round = 0; round < 5; round++) {
        while (write(fd, ".", 1) > 0)
            continue;
        pty_idle(pty, 10);
    }
    (void)close(fd);
}

int pty_await_exit(struct pty *pty)
{
    int status = 0;
    for (const int64_t end_us = pty_now_us() + PTY_HANG_US;
         waitpid(pty->pid, &status, WNOHANG) == 0; pty_pump(pty, 2)) {
        if (pty_now_us() > end_us)
            return -1;
    }
    pty->pid = 0;
    for (size_t before = SIZE_MAX; before != pty->sent.length_bytes; pty_pump(pty, 0))
        before = pty->sent.length_bytes;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
