/* What the tests on a pty share: a scratch folder with a small game in it. */
#ifndef TESTS_TERM_RIG_H
#define TESTS_TERM_RIG_H

#include "term/pty.h"
#include "unit/suite.h"

/* The word that shows that the game is on the screen. */
#define RIG_FIRST_ROW "Stand"

/* A checked fixture. */
void rig_set_up(void);
void rig_tear_down(void);

void rig_configure(const char *settings);
/* Plays the game, and waits for its first frame. `config.words` is ignored. */
struct pty rig_play(struct pty_config config);
/* Presses q, and checks that all is left as it was. */
void rig_quit(struct pty *pty);
void rig_assert_clean(const struct pty *pty);

/* As stored in the save. */
int64_t rig_stands(void);
int64_t rig_total_time_ms(void);
void rig_await_stands(struct pty *pty, int64_t count);

void terminal_cases(TCase *tests);

#endif
