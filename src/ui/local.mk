libshell_a_SOURCES += \
	src/ui/puzzle/bests.c \
	src/ui/puzzle/bests.h \
	src/ui/puzzle/finder.c \
	src/ui/puzzle/finder.h \
	src/ui/puzzle/puzzle.c \
	src/ui/puzzle/puzzle.h \
	src/ui/history_file.c \
	src/ui/history_file.h \
	src/ui/play.c \
	src/ui/play.h \
	src/ui/play_context.c \
	src/ui/play_context.h \
	src/ui/play_film.c \
	src/ui/play_harbour.c \
	src/ui/play_input.c \
	src/ui/play_state.h

UNIT_TESTS += tests/unit/term_test
tests_unit_term_test_SOURCES = tests/unit/term_test.c tests/unit/term_test.h \
	tests/unit/canvas_test.c tests/unit/decoder_test.c tests/unit/settings_test.c
tests_unit_term_test_LDADD = $(UNIT_LIBS)

UNIT_TESTS += tests/term/pty_test
THREADED_TESTS += tests/term/pty_test
tests_term_pty_test_SOURCES = tests/term/pty_test.c tests/term/terminal_cases.c \
	tests/term/pty.c tests/term/pty.h tests/term/rig.c tests/term/rig.h
tests_term_pty_test_LDADD = $(UNIT_LIBS)

check_PROGRAMS += tests/term/slow_link
tests_term_slow_link_SOURCES = tests/term/slow_link.c tests/term/pty.c tests/term/pty.h

PLAY_TESTS = tests/e2e/play_away.sh \
	tests/e2e/play_paces.sh tests/e2e/play_watch.sh tests/e2e/play_plain.sh tests/e2e/play_ssh.sh \
	tests/e2e/play_tmux.sh
TESTS += $(PLAY_TESTS)
EXTRA_DIST += $(PLAY_TESTS) tests/e2e/term.sh

BENCHES += tests/bench/guest.sh tests/bench/frames.sh
EXTRA_DIST += tests/bench/guest.sh tests/bench/frames.sh
EXTRA_PROGRAMS += tests/bench/bare_curses tests/bench/delays tests/bench/month
tests_bench_bare_curses_SOURCES = tests/bench/bare_curses.c
tests_bench_delays_SOURCES = tests/bench/delays.c tests/term/pty.c tests/term/pty.h
tests_bench_month_SOURCES = tests/bench/month.c tests/unit/fake_clock.h
