libshell_a_SOURCES += src/os/file.c src/os/file.h

libshell_a_SOURCES += src/os/tmux.c src/os/tmux.h
