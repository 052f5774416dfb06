libshell_a_SOURCES += src/app/pack_files.c src/app/pack_files.h

libshell_a_SOURCES += \
	src/app/armour.c src/app/armour.h \
	src/app/backup.c src/app/backup.h \
	src/app/date.c src/app/date.h \
	src/app/export.c src/app/export.h \
	src/app/repair.c src/app/repair.h \
	src/app/replace.c src/app/replace.h \
	src/app/replay.c src/app/replay.h \
	src/app/rescue.c src/app/rescue.h \
	src/app/rescue_sources.c src/app/rescue_sources.h \
	src/app/restore.c src/app/restore.h \
	src/app/verify.c src/app/verify.h

libshell_a_SOURCES += src/app/settings.c src/app/settings.h src/app/settings_file.c

libshell_a_SOURCES += \
	src/app/handover.c src/app/handover.h \
	src/app/session.c src/app/session.h src/app/session_private.h \
	src/app/session_create.c src/app/session_load.c src/app/session_write.c \
	src/app/total_time.c src/app/total_time.h \
	src/app/updater.c src/app/updater.h src/app/updater_link.h \
	src/app/worker.c src/app/worker.h src/app/worker_post.c src/app/worker_tasks.c

session_rig_sources = tests/unit/session_rig.c tests/unit/session_rig.h
UNIT_TESTS += tests/unit/session_test tests/unit/updater_test
THREADED_TESTS += tests/unit/updater_test
tests_unit_session_test_SOURCES = tests/unit/session_test.c $(session_rig_sources)
tests_unit_session_test_LDADD = $(UNIT_LIBS)
tests_unit_updater_test_SOURCES = tests/unit/updater_test.c tests/unit/updater_live.c \
	tests/unit/updater_rates.c tests/unit/updater_rig.c tests/unit/updater_rig.h \
	tests/unit/stage.c tests/unit/stage.h $(session_rig_sources)
tests_unit_updater_test_LDADD = $(UNIT_LIBS)

time_scripts = tests/e2e/cli_wait.sh tests/e2e/many_processes.sh tests/e2e/random_kills.sh \
	tests/e2e/wall_clock.sh
TESTS += $(time_scripts)
EXTRA_DIST += $(time_scripts) tests/e2e/time_lib.sh

EXTRA_PROGRAMS += tests/bench/ticks
tests_bench_ticks_SOURCES = tests/bench/ticks.c
BENCHES += tests/bench/status.sh tests/bench/ticks.sh
EXTRA_DIST += tests/bench/status.sh tests/bench/ticks.sh
