libshell_a_SOURCES += \
	src/cli/act.c \
	src/cli/bests.c \
	src/cli/bests.h \
	src/cli/call.c \
	src/cli/call.h \
	src/cli/check_pack.c \
	src/cli/commands.h \
	src/cli/complete.c \
	src/cli/editable_list.c \
	src/cli/estuary.c \
	src/cli/saves/export.c \
	src/cli/files.c \
	src/cli/film/cast.c \
	src/cli/film/replay.c \
	src/cli/film/replay.h \
	src/cli/forecast.c \
	src/cli/harbour.c \
	src/cli/harbour.h \
	src/cli/help.c \
	src/cli/ledger.c \
	src/cli/ledger.h \
	src/cli/saves/log.c \
	src/cli/saves/new.c \
	src/cli/parse.c \
	src/cli/parse.h \
	src/cli/play.c \
	src/cli/play_estuary.c \
	src/cli/play_estuary.h \
	src/cli/profile.c \
	src/cli/progress.c \
	src/cli/progress.h \
	src/cli/saves/repair.c \
	src/cli/saves/restore.c \
	src/cli/scratch.c \
	src/cli/scratch.h \
	src/cli/simulate.c \
	src/cli/status.c \
	src/cli/table.c \
	src/cli/table.h \
	src/cli/topic.c \
	src/cli/saves/verify.c \
	src/cli/wait.c

TESTS += tests/e2e/cli_usage.sh tests/e2e/cli_simulate.sh tests/e2e/cli_save.sh
EXTRA_DIST += tests/e2e/cli_usage.sh tests/e2e/cli_simulate.sh tests/e2e/cli_save.sh
TESTS += tests/e2e/campaign.sh tests/e2e/fresh_run.sh
EXTRA_DIST += tests/e2e/campaign.sh tests/e2e/fresh_run.sh

libshell_a_SOURCES += \
	src/cli/host/command.c \
	src/cli/host/config.c \
	src/cli/host/enrol.c \
	src/cli/host/host.c \
	src/cli/host/host.h \
	src/cli/host/login.c \
	src/cli/host/operator.c \
	src/cli/host/player.c \
	src/cli/host/roll.c
TESTS += tests/e2e/host_command.sh tests/e2e/attention.sh
EXTRA_DIST += tests/e2e/host_command.sh tests/e2e/attention.sh
