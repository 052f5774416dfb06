libshell_a_SOURCES += src/cli/check_pack.c
libshell_a_SOURCES += src/cli/call.c src/cli/call.h src/cli/files.c
libshell_a_SOURCES += src/cli/commands.h src/cli/table.c src/cli/table.h
libshell_a_SOURCES += src/cli/act.c src/cli/complete.c src/cli/foreman.c src/cli/help.c \
	src/cli/new.c src/cli/parse.c src/cli/parse.h src/cli/sheet.c src/cli/simulate.c \
	src/cli/status.c
libshell_a_SOURCES += src/cli/export.c src/cli/ledger.c src/cli/ledger.h src/cli/log.c \
	src/cli/repair.c src/cli/restore.c src/cli/verify.c
libshell_a_SOURCES += src/cli/progress.c src/cli/progress.h src/cli/wait.c
TESTS += tests/e2e/cli_usage.sh tests/e2e/cli_simulate.sh tests/e2e/cli_save.sh
EXTRA_DIST += tests/e2e/cli_usage.sh tests/e2e/cli_simulate.sh tests/e2e/cli_save.sh
libshell_a_SOURCES += src/cli/play.c src/cli/profile.c
