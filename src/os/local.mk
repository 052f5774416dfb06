libshell_a_SOURCES += src/os/file.c src/os/file.h

libshell_a_SOURCES += src/os/thread.c src/os/thread.h \
	src/os/tmux.c src/os/tmux.h
libshell_a_SOURCES += src/os/clock.c src/os/clock.h src/os/paths.c src/os/paths.h \
	src/os/signals.c src/os/signals.h src/os/wake.c src/os/wake.h
libshell_a_SOURCES += src/os/editor.c src/os/editor.h
libshell_a_SOURCES += src/os/output.c src/os/output.h
libshell_a_SOURCES += src/os/heap.c src/os/heap.h
libshell_a_SOURCES += src/os/idle.c src/os/idle.h
libshell_a_SOURCES += src/os/charset.c src/os/charset.h

TESTS += tests/e2e/hosts.sh tests/e2e/editor.sh tests/e2e/other_users.sh
EXTRA_DIST += tests/e2e/hosts.sh tests/e2e/editor.sh tests/e2e/other_users.sh
