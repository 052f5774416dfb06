librules_a_SOURCES += \
	src/film/cues.c \
	src/film/cues.h \
	src/film/delta.c \
	src/film/delta.h \
	src/film/film.c \
	src/film/film.h
libshell_a_SOURCES += \
	src/app/film/fork.c \
	src/app/film/fork.h \
	src/app/film/recorder.c \
	src/app/film/recorder.h

TESTS += tests/e2e/replay.sh tests/e2e/replay_player.sh
EXTRA_DIST += tests/e2e/replay.sh tests/e2e/replay_player.sh

EXTRA_PROGRAMS += tests/bench/film
tests_bench_film_SOURCES = tests/bench/film.c tests/term/pty.c tests/term/pty.h
BENCHES += tests/bench/film.sh
EXTRA_DIST += tests/bench/film.sh
