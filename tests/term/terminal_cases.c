/* Terminals of every kind and size, the mouse and pastes. */
#include <termios.h>

#include "term/rig.h"

#include "base/mem.h"

#define CAFE "Caf\xc3\xa9\xe6\xb0\xb4"

static bool has_colour(const struct pty *pty)
{
    for (char sequence[] = "\033[31m"; sequence[3] <= '6'; sequence[3]++) {
        if (pty_has(pty, sequence))
            return true;
    }
    return pty_has(pty, "[38;5;");
}

static const struct {
    const char *variables[5];
    bool colour;
    const char *title;
} terminals[] = {
    {{"TERM", "vt100"}, false, CAFE},
    {{"TERM", "linux"}, true, CAFE},
    {{"TERM", "screen"}, true, CAFE},
    {{"TERM", "tmux-256color"}, true, CAFE},
    {{"TERM", "xterm"}, true, CAFE},
    {{"TERM", "a-terminal-from-next-year"}, true, CAFE},
    {{"TERM", ""}, true, CAFE},
    {{"NO_COLOR", "1"}, false, CAFE},
    {{"COLORFGBG", "0;15"}, true, CAFE},
    {{"LANG", "C"}, true, "Cafe??"},
    {{"LANG", "xx_XX.UTF-8"}, true, CAFE},
};

START_TEST(plays_and_tidies_up_on_any_terminal)
{
    struct pty pty = rig_play((struct pty_config){.variables = terminals[_i].variables});
    ck_assert(pty_await(&pty, terminals[_i].title));
    pty_type(&pty, "\r");
    rig_await_stands(&pty, 1);
    ck_assert(has_colour(&pty) == terminals[_i].colour);
    rig_quit(&pty);
}
END_TEST

START_TEST(a_dumb_terminal_gets_plain_mode)
{
    struct pty pty = pty_start(&(struct pty_config){
        .words = (const char *[]){"--pack", "rig.pack", "--save", "game.db", NULL},
        .variables = (const char *[]){"TERM", "dumb", NULL}});
    ck_assert(pty_await(&pty, "> "));
    pty_send(&pty, "buy stand 2\n");
    rig_await_stands(&pty, 2);
    pty_send(&pty, "\004");
    ck_assert_int_eq(pty_await_exit(&pty), 0);
    ck_assert(!pty_has(&pty, "\033"));
    pty_free(&pty);
}
END_TEST

START_TEST(ctrl_c_tidies_up)
{
    struct pty pty = rig_play((struct pty_config){0});
    /* Without this, a Ctrl-C between the game's poll and its read leaves the read blocked. */
    struct termios modes;
    ck_assert(tcgetattr(pty.own_fd, &modes) == 0 && (modes.c_lflag & NOFLSH));
    pty_send(&pty, "\003");
    ck_assert_int_eq(pty_await_exit(&pty), 0);
    rig_assert_clean(&pty);
    ck_assert(tcgetattr(pty.own_fd, &modes) == 0 && !(modes.c_lflag & NOFLSH));
    pty_free(&pty);
}
END_TEST

START_TEST(ctrl_l_paints_everything_again)
{
    struct pty pty = rig_play((struct pty_config){0});
    ck_assert(pty_await(&pty, CAFE));
    pty_mark(&pty);
    pty_send(&pty, "\f");
    ck_assert(pty_await(&pty, "\033[2J") && pty_await(&pty, CAFE));
    rig_quit(&pty);
}
END_TEST

START_TEST(no_size_is_too_small_or_too_large)
{
    static const int sizes[][2] = {{1, 1}, {2, 200},  {80, 1}, {40, 10},
                                   {0, 0}, {120, 40}, {3, 2},  {65535, 65535}};
    struct pty pty = rig_play((struct pty_config){0});
    for (size_t i = 0; i < MEM_COUNT(sizes); i++) {
        pty_mark(&pty);
        pty_resize(&pty, sizes[i][0], sizes[i][1]);
        ck_assert(pty_await(&pty, "\033[2J"));
        pty_type(&pty, "k");
    }
    pty_type(&pty, "\r");
    rig_await_stands(&pty, 1);
    rig_quit(&pty);
}
END_TEST

/* The description of this terminal gives no size. */
START_TEST(the_linux_console_starts_at_any_size)
{
    static const int sizes[][2] = {{80, 201}, {513, 24}, {65535, 65535}};
    struct pty pty =
        rig_play((struct pty_config){.variables = (const char *[]){"TERM", "linux", NULL},
                                     .columns = sizes[_i][0],
                                     .rows = sizes[_i][1]});
    pty_type(&pty, "\r");
    rig_await_stands(&pty, 1);
    rig_quit(&pty);
}
END_TEST

START_TEST(the_mouse_can_be_switched_off_and_on)
{
    rig_configure("# mine\nmouse = off\npaste-guard = off\n");
    struct pty pty = rig_play((struct pty_config){0});
    ck_assert(!pty_has(&pty, "\033[?1000h"));
    pty_type(&pty, ":set mouse on\r");
    ck_assert(pty_await(&pty, "\033[?1000h"));
    rig_quit(&pty);
    pty = rig_play((struct pty_config){0});
    ck_assert(pty_has(&pty, "\033[?1000h"));
    rig_quit(&pty);
}
END_TEST

static const char *const pastes[] = {
    "\033[200~m\r\r:buy stand 5\r\033[201~",
    "\033[200~\r\033[201~",
    "some words\rmore words\r",
    "m\r",
    "mmmm",
    "\r\r\r",
};

/* The key that follows shows that the paste has been dealt with, and that buying still works. */
START_TEST(pasted_text_never_buys)
{
    struct pty pty = rig_play((struct pty_config){0});
    pty_type(&pty, pastes[_i]);
    pty_type(&pty, "\r");
    rig_await_stands(&pty, 1);
    rig_quit(&pty);
    ck_assert_int_eq(rig_stands(), 1);
}
END_TEST

START_TEST(a_paste_at_the_prompt_waits_for_enter)
{
    struct pty pty = rig_play((struct pty_config){0});
    static const char *const typed[][2] = {
        {":", "\033[200~buy stand\r\033[201~"}, {":", "buy stand\r"}, {"k", ":buy stand\r"}};
    pty_type(&pty, typed[_i][0]);
    pty_type(&pty, typed[_i][1]);
    pty_type(&pty, "3");
    pty_type(&pty, "\r");
    rig_await_stands(&pty, 3);
    rig_quit(&pty);
}
END_TEST

START_TEST(the_paste_guard_follows_the_keys_that_are_bound)
{
    rig_configure("key-up = y\nkey-buy-ten = j\nkey-command = ;\n");
    struct pty pty = rig_play((struct pty_config){0});
    pty_type(&pty, "jj");
    pty_type(&pty, "yy\r");
    rig_await_stands(&pty, 1);
    pty_type(&pty, ":buy stand 2");
    pty_type(&pty, "\r");
    rig_await_stands(&pty, 3);
    rig_quit(&pty);
}
END_TEST

void terminal_cases(TCase *tests)
{
    tcase_add_loop_test(tests, plays_and_tidies_up_on_any_terminal, 0, MEM_COUNT(terminals));
    tcase_add_test(tests, a_dumb_terminal_gets_plain_mode);
    tcase_add_test(tests, ctrl_c_tidies_up);
    tcase_add_test(tests, ctrl_l_paints_everything_again);
    tcase_add_test(tests, no_size_is_too_small_or_too_large);
    tcase_add_loop_test(tests, the_linux_console_starts_at_any_size, 0, 3);
    tcase_add_test(tests, the_mouse_can_be_switched_off_and_on);
    tcase_add_test(tests, the_paste_guard_follows_the_keys_that_are_bound);
    tcase_add_loop_test(tests, pasted_text_never_buys, 0, MEM_COUNT(pastes));
    tcase_add_loop_test(tests, a_paste_at_the_prompt_waits_for_enter, 0, 3);
}
