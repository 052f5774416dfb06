/* slow_link WORD PROGRAM [ARG]...: runs a program that leads to a game, such as ssh, until it shows
 * WORD. Then plays over a link of 2,400 B/s, and prints the worst age of the screen in ms. */
#include <stdio.h>
#include <stdlib.h>

#include "term/pty.h"

int main(int argc, char **argv)
{
    if (argc < 3)
        return EXIT_FAILURE;
    struct pty pty = pty_start(&(struct pty_config){
        .bytes_per_s = 2400, .program = argv[2], .words = (const char *const *)argv + 3});
    bool played = pty_await(&pty, argv[1]);
    if (played) {
        pty_idle(&pty, 300);
        printf("%d\n", pty_worst_age_ms(&pty, 2000, "jk"));
        pty_send(&pty, "\003");
        played = pty_await_exit(&pty) == 0;
    }
    pty_free(&pty);
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}
