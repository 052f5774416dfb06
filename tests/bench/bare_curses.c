/* The baseline for play: the least that a curses game does. It erases and redraws a full screen,
 * with three counters on it, 30 times a second until a key is pressed. */
#include <locale.h>

#include <curses.h>

int main(void)
{
    (void)setlocale(LC_CTYPE, "");
    (void)initscr();
    (void)cbreak();
    (void)noecho();
    (void)curs_set(0);
    timeout(33);
    for (long frame = 0; getch() == ERR; frame++) {
        (void)erase();
        for (int y = 0; y < LINES; y++)
            (void)mvprintw(y, 0, "%2d %.*s", y, COLS - 4,
                           "The baker sent her boy for two sacks. He stayed to watch the wheel go "
                           "round.");
        for (int counter = 0; counter < 3; counter++)
            (void)mvprintw(2 + 4 * counter, 20, " %12ld ", frame * (37 + 100 * counter));
        (void)refresh();
    }
    return endwin() == ERR;
}
