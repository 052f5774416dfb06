#include "term/rig.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "app/session/session.h"
#include "query/known.h"
#include "store/store.h"

/* Its cash changes in every frame, and one title is not ASCII. */
static const char rig_pack[] =
    "[pack]\nname = rig\ncrank = 1 cash\n"
    "[resource cash]\ntitle = Cash\nstart = 1000\n"
    "[generator stand]\ntitle = Stand\ncost = 4 cash\nmakes = 97 cash\n"
    "[generator cafe]\ntitle = Caf\xc3\xa9\xe6\xb0\xb4\ncost = 900 cash\n"
    "makes = 1 cash\n";

static char rig_folder[32];

static void rig_write(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    ck_assert(file != NULL && fputs(text, file) >= 0 && fclose(file) == 0);
}

void rig_set_up(void)
{
    text_copy(rig_folder, sizeof rig_folder, "/tmp/tidemill-test.XXXXXX");
    ck_assert(mkdtemp(rig_folder) != NULL && chdir(rig_folder) == 0);
    rig_write("rig.pack", rig_pack);
    rig_configure("");
}

static int rig_remove(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

void rig_tear_down(void)
{
    ck_assert(chdir("/") == 0 && nftw(rig_folder, rig_remove, 4, FTW_DEPTH | FTW_PHYS) == 0);
}

void rig_configure(const char *settings)
{
    rig_write("config", settings);
}

struct pty rig_play(struct pty_config config)
{
    config.words =
        (const char *[]){"--pack", "rig.pack", "--save", "game.db", "--config", "config", NULL};
    struct pty pty = pty_start(&config);
    ck_assert_msg(pty_await(&pty, RIG_FIRST_ROW), "no game: %.900s", text_string(&pty.sent));
    return pty;
}

/* Whether the last thing said of a mode was to switch it off. */
static bool rig_is_off(const struct pty *pty, const char *mode)
{
    char last = 'l';
    for (size_t at = 0; at + strlen(mode) < pty->sent.length_bytes; at++) {
        if (memcmp(pty->sent.bytes + at, mode, strlen(mode)) == 0)
            last = pty->sent.bytes[at + strlen(mode)];
    }
    return last == 'l';
}

void rig_assert_clean(const struct pty *pty)
{
    struct termios modes;
    ck_assert_int_eq(tcgetattr(pty->own_fd, &modes), 0);
    ck_assert((modes.c_lflag & ECHO) && (modes.c_lflag & ICANON) && (modes.c_iflag & ICRNL));
    ck_assert_msg(rig_is_off(pty, "\033[?1049"), "still on the alternate screen");
    ck_assert_msg(rig_is_off(pty, "\033[?1000"), "the mouse is still on");
    ck_assert_msg(rig_is_off(pty, "\033[?2004"), "pastes are still bracketed");
    ck_assert_msg(!pty_has(pty, "\033[?25l") || !rig_is_off(pty, "\033[?25"), "no cursor");
}

void rig_quit(struct pty *pty)
{
    pty_send(pty, "q");
    ck_assert_int_eq(pty_await_exit(pty), 0);
    rig_assert_clean(pty);
    pty_free(pty);
}

int64_t rig_stands(void)
{
    struct error error;
    struct session *session =
        session_open(&(struct session_config){.path = "game.db", .read_only = true}, &error);
    ck_assert_msg(session != NULL, "%s", error.text);
    const struct sim *sim = session_sim(session);
    const int64_t count = query_count(sim, pack_find(query_pack(sim), "stand"));
    session_close(session);
    return count;
}

int64_t rig_total_time_ms(void)
{
    struct store *store = store_new("game.db", STORE_READ, SIM_ENGINE_VERSION);
    struct store_head head;
    struct error error;
    ck_assert_msg(store_open(store, &head, &error), "%s", error.text);
    store_free(store);
    return head.total_time_ms;
}

void rig_await_stands(struct pty *pty, int64_t count)
{
    for (int tries = 0; tries < 3000 && rig_stands() < count; tries++)
        pty_idle(pty, 20);
    ck_assert_int_eq(rig_stands(), count);
}
