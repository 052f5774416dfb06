session_rig_sources = tests/unit/session/session_rig.c tests/unit/session/session_rig.h
UNIT_TESTS += tests/unit/session_test tests/unit/updater_test
THREADED_TESTS += tests/unit/updater_test
tests_unit_session_test_SOURCES = tests/unit/session/session_test.c $(session_rig_sources)
tests_unit_session_test_LDADD = $(UNIT_LIBS)
tests_unit_updater_test_SOURCES = tests/unit/session/updater_test.c tests/unit/session/updater_live.c \
	tests/unit/session/updater_rates.c tests/unit/session/updater_rig.c tests/unit/session/updater_rig.h \
	tests/unit/session/stage.c tests/unit/session/stage.h $(session_rig_sources)
tests_unit_updater_test_LDADD = $(UNIT_LIBS)

time_scripts = tests/e2e/cli_wait.sh tests/e2e/many_processes.sh tests/e2e/random_kills.sh \
	tests/e2e/wall_clock.sh
TESTS += $(time_scripts)
EXTRA_DIST += $(time_scripts) tests/e2e/time_lib.sh

EXTRA_PROGRAMS += tests/bench/ticks
tests_bench_ticks_SOURCES = tests/bench/ticks.c
BENCHES += tests/bench/status.sh tests/bench/ticks.sh
EXTRA_DIST += tests/bench/status.sh tests/bench/ticks.sh
