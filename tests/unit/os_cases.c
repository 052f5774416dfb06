/* Paths, the wake-up pipe, signals and the real clocks. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "os/paths.h"
#include "os/signals.h"
#include "os/tmux.h"
#include "os/wake.h"
#include "unit/loop/loop_rig.h"

static void expect_path(char *path, const char *expected)
{
    ck_assert_str_eq(path, expected);
    free(path);
}

START_TEST(paths_follow_the_xdg_rules)
{
    setenv("HOME", "/home/miller", 1);
    unsetenv("XDG_DATA_HOME");
    setenv("XDG_CONFIG_HOME", "", 1);
    expect_path(os_path_save("mill", NULL), "/home/miller/.local/share/tidemill/mill.db");
    expect_path(os_path_config(NULL), "/home/miller/.config/tidemill/config");
    setenv("XDG_DATA_HOME", "relative", 1);
    expect_path(os_path_save("mill", NULL), "/home/miller/.local/share/tidemill/mill.db");
    setenv("XDG_DATA_HOME", "/data", 1);
    setenv("XDG_CONFIG_HOME", "/settings", 1);
    expect_path(os_path_save("mill", NULL), "/data/tidemill/mill.db");
    expect_path(os_path_config(NULL), "/settings/tidemill/config");
}
END_TEST

START_TEST(missing_folders_are_made_private)
{
    char top[] = "/tmp/tidemill-paths-XXXXXX";
    struct stat status;
    struct error error;
    ck_assert_ptr_nonnull(mkdtemp(top));
    ck_assert_int_eq(chdir(top), 0);
    ck_assert(os_path_make_parents("a//b/save.db", &error));
    ck_assert(os_path_make_parents("a/b/save.db", &error));
    ck_assert_int_eq(stat("a/b", &status), 0);
    ck_assert_uint_eq(status.st_mode & 0777, 0700);
    ck_assert_int_ne(access("a/b/save.db", F_OK), 0);
    ck_assert_int_eq(mkfifo("file", 0600), 0);
    ck_assert(!os_path_make_parents("file/save.db", &error));
    ck_assert_str_eq(error.text, "cannot make the folder file: Not a directory");
    ck_assert_int_eq(remove("file") + remove("a/b") + remove("a") + remove(top), 0);
}
END_TEST

/* Looks as the screen thread does: when the descriptor is readable, or a poll is due. */
static bool seems_detached(struct tmux *tmux)
{
    struct pollfd watch = {.fd = tmux->fd, .events = POLLIN};
    tmux_look(tmux, poll(&watch, 1, 0) > 0, tmux->looked_ms + 60000);
    return tmux->detached;
}

START_TEST(is_detached_only_when_every_socket_is_known_to_be)
{
    char top[] = "/tmp/tidemill-sockets-XXXXXX";
    char variable[64];
    ck_assert(mkdtemp(top) != NULL && chdir(top) == 0 && mkdir(".screen", 0700) == 0);
    ck_assert_int_eq(mkfifo("tmux", 0600) + mkfifo(".screen/1.tidemill-test", 0700), 0);
    (void)snprintf(variable, sizeof variable, "%s/tmux,1,0", top);
    setenv("TMUX", variable, 1);
    setenv("STY", "1.tidemill-test", 1);
    setenv("HOME", top, 1);
    struct tmux tmux;
    tmux_open(&tmux, 0);
    ck_assert(!tmux.detached);
    ck_assert(chmod(".screen/1.tidemill-test", 0600) == 0 && seems_detached(&tmux));

    /* On SIGUSR1 tmux makes its socket again, without the bit even if a client is attached. */
    ck_assert(mkfifo("new", 0600) == 0 && rename("new", "tmux") == 0 && !seems_detached(&tmux));
    ck_assert(chmod("tmux", 0700) == 0 && !seems_detached(&tmux));
    ck_assert(chmod("tmux", 0600) == 0 && seems_detached(&tmux));
    ck_assert(remove("tmux") == 0 && !seems_detached(&tmux));
    tmux_close(&tmux);
    ck_assert_int_eq(remove(".screen/1.tidemill-test") + remove(".screen") + remove(top), 0);
}
END_TEST

static bool is_ringing(const struct os_wake *wake, int64_t timeout_ns)
{
    struct pollfd watch = {.fd = wake->fd, .events = POLLIN};
    loop_clock_real()->sleep(NULL, &watch, 1, timeout_ns);
    return watch.revents != 0;
}

START_TEST(a_wake_rings_until_cleared_and_never_blocks)
{
    struct os_wake wake;
    ck_assert(os_wake_open(&wake, NULL));
    os_wake_clear(&wake);
    ck_assert(!is_ringing(&wake, 0));
    for (int i = 0; i < 70000; i++)
        os_wake_ring(&wake);
    ck_assert(is_ringing(&wake, INT64_MAX));
    os_wake_clear(&wake);
    ck_assert(!is_ringing(&wake, 0));
    os_wake_close(&wake);
}
END_TEST

static void pass_on(void *context, int signal_number)
{
    if (write(*(const int *)context, &signal_number, sizeof signal_number) < 0)
        abort();
}

START_TEST(signals_are_taken_while_this_thread_is_blocked)
{
    int ends[2];
    int taken = 0;
    ck_assert_int_eq(pipe(ends), 0);
    (void)signal(SIGHUP, SIG_IGN);
    struct os_signals *signals = os_signals_start(pass_on, &ends[1], NULL);
    ck_assert_int_eq(kill(getpid(), SIGHUP), 0);
    ck_assert_int_eq(kill(getpid(), SIGTERM), 0);
    ck_assert_int_eq(read(ends[0], &taken, sizeof taken), sizeof taken);
    ck_assert_int_eq(taken, SIGTERM);
    ck_assert_int_eq(kill(getpid(), SIGWINCH), 0);
    ck_assert_int_eq(read(ends[0], &taken, sizeof taken), sizeof taken);
    ck_assert_int_eq(taken, SIGWINCH);
    os_signals_stop(signals);
}
END_TEST

START_TEST(the_real_clocks_agree_with_the_c_library_and_never_go_back)
{
    const struct os_clock *clock = os_clock_real();
    ck_assert_int_le(llabs(os_clock_wall_ms(clock) / 1000 - time(NULL)), 60);
    int64_t last_us = 0;
    int backward = 0;
    for (int i = 0; i < 10000; i++) {
        const int64_t elapsed_us = os_clock_elapsed_us(clock);
        backward += elapsed_us < last_us;
        last_us = elapsed_us;
    }
    ck_assert_int_eq(backward, 0);
}
END_TEST

void os_tests_fill(TCase *tests)
{
    tcase_add_test(tests, paths_follow_the_xdg_rules);
    tcase_add_test(tests, missing_folders_are_made_private);
    tcase_add_test(tests, is_detached_only_when_every_socket_is_known_to_be);
    tcase_add_test(tests, a_wake_rings_until_cleared_and_never_blocks);
    tcase_add_test(tests, signals_are_taken_while_this_thread_is_blocked);
    tcase_add_test(tests, the_real_clocks_agree_with_the_c_library_and_never_go_back);
}
