/* delays SAVE PACK: how long the real program takes to start, to answer a key and to leave, and how
 * old its screen is on a slow link. SAVE is a game in full swing; PACK is the lemonade stand. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/session/session.h"
#include "term/pty.h"

enum {
    ROUNDS = 31,
    QUIET_MS = 40,
};

#define FIRST_FRAME "help" /* on the last row */

static void insist(bool done, const char *what)
{
    if (!done) {
        (void)fprintf(stderr, "failed: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static double since_ms(int64_t start_us)
{
    return (double)(pty_now_us() - start_us) / 1000;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *times_ms)
{
    qsort(times_ms, ROUNDS, sizeof *times_ms, compare);
    return times_ms[ROUNDS / 2];
}

static void report(const char *what, double length_ms, double most_ms)
{
    printf("%s: %.2f ms; target %.2f ms %s\n", what, length_ms, most_ms,
           length_ms <= most_ms ? "ok" : "MISS");
}

static struct pty play(const char *save, const char *fps, struct pty_config config)
{
    config.words = (const char *[]){"--save", save, "--fps", fps, NULL};
    struct pty pty = pty_start(&config);
    insist(pty_await(&pty, FIRST_FRAME), "a first frame");
    return pty;
}

static void leave(struct pty *pty)
{
    pty_send(pty, "\003");
    insist(pty_await_exit(pty) == 0, "quitting");
    pty_free(pty);
}

static double start_ms(const char *save)
{
    double times_ms[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        const int64_t start_us = pty_now_us();
        struct pty pty = play(save, "30", (struct pty_config){0});
        times_ms[i] = since_ms(start_us);
        leave(&pty);
    }
    return median(times_ms);
}

static double answer_ms(struct pty *pty, const char *key, const char *sign)
{
    pty_idle(pty, QUIET_MS);
    pty_mark(pty);
    const int64_t start_us = pty_now_us();
    pty_send(pty, key);
    insist(pty_await(pty, sign), key);
    return since_ms(start_us);
}

/* At 1 FPS, so that the next regular frame is not taken for the answer. */
static double move_ms(const char *save)
{
    double times_ms[ROUNDS];
    struct pty pty = play(save, "1", (struct pty_config){0});
    pty_idle(&pty, 300);
    for (int i = 0; i < ROUNDS; i++)
        times_ms[i] = answer_ms(&pty, i % 2 == 0 ? "j" : "k", ">");
    leave(&pty);
    return median(times_ms);
}

/* Each purchase on the screen has a bare commit beside it, in a save of its own. */
static void report_purchase(const char *pack)
{
    const char *const saves[] = {"keys.db", "commits.db"};
    for (int i = 0; i < 2; i++) {
        struct pty maker = pty_start(&(struct pty_config){
            .words = (const char *[]){"--pack", pack, "--save", saves[i], "new", NULL}});
        insist(pty_await_exit(&maker) == 0, "a new game");
        pty_free(&maker);
    }
    struct session *session = session_open(&(struct session_config){.path = saves[1]}, NULL);
    struct pty pty = play(saves[0], "1", (struct pty_config){0});
    double times_ms[ROUNDS];
    double commits_ms[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        times_ms[i] = answer_ms(&pty, "\r", "Bought");
        (void)answer_ms(&pty, "u", "\033");
        pty_idle(&pty, QUIET_MS);
        const int64_t start_us = pty_now_us();
        insist(session != NULL && session_command(session, i % 2 ? "resume" : "pause", NULL, NULL),
               "a commit");
        commits_ms[i] = since_ms(start_us);
    }
    leave(&pty);
    session_close(session);
    char what[96];
    (void)snprintf(what, sizeof what, "key to screen, a purchase (a commit is %.2f ms)",
                   median(commits_ms));
    report(what, median(times_ms), 2 + median(commits_ms));
}

static double hang_up_ms(const char *save)
{
    struct pty pty = play(save, "30", (struct pty_config){.no_sighup = true});
    const int64_t start_us = pty_now_us();
    pty_hang_up(&pty);
    insist(pty_await_exit(&pty) == 0, "a hang-up");
    pty_free(&pty);
    return since_ms(start_us);
}

static double frozen_ms(const char *save)
{
    struct pty pty = play(save, "30", (struct pty_config){0});
    pty_clog(&pty);
    pty_type(&pty, "\f");
    const int64_t start_us = pty_now_us();
    insist(kill(pty.pid, SIGTERM) == 0 && pty_await_exit(&pty) == 0, "SIGTERM");
    pty_free(&pty);
    return since_ms(start_us);
}

static double age_ms(const char *save)
{
    struct pty pty = play(save, "144", (struct pty_config){.bytes_per_s = 2400});
    const int worst_ms = pty_worst_age_ms(&pty, 5000, "jk");
    leave(&pty);
    return worst_ms;
}

int main(int argc, char **argv)
{
    insist(argc == 3, "usage: delays SAVE PACK");
    report("start to first frame", start_ms(argv[1]), 25);
    report("key to screen, a move", move_ms(argv[1]), 2);
    report_purchase(argv[2]);
    report("hang-up without SIGHUP to exit", hang_up_ms(argv[1]), 2000);
    report("SIGTERM on a frozen terminal to exit", frozen_ms(argv[1]), 2000);
    report("oldest screen at 2,400 B/s with keys held", age_ms(argv[1]), 500);
    return EXIT_SUCCESS;
}
