libshell_a_SOURCES += src/cli/call.c src/cli/call.h src/cli/files.c
libshell_a_SOURCES += src/cli/commands.h src/cli/table.c src/cli/table.h
