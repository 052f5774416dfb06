libshell_a_SOURCES += src/os/file.c src/os/file.h
