librules_a_SOURCES += \
	src/sim/sluices/sluices.c \
	src/sim/sluices/sluices.h \
	src/sim/sluices/sluices_commands.c \
	src/sim/sluices/sluices_state.c \
	src/sim/sluices/state.h \
	src/sim/sluices/water.c \
	src/sim/sluices/water.h

UNIT_TESTS += tests/unit/sluices_test
tests_unit_sluices_test_SOURCES = tests/unit/sluices/sluices_test.c \
	tests/unit/sluices/sluices_test.h tests/unit/sluices/water_cases.c \
	tests/unit/play.c tests/unit/play.h
tests_unit_sluices_test_LDADD = $(UNIT_LIBS)

EXTRA_PROGRAMS += tests/bench/sluices
tests_bench_sluices_SOURCES = tests/bench/sluices.c
BENCHES += tests/bench/sluices
TESTS += tests/e2e/sluices.sh
EXTRA_DIST += tests/e2e/sluices.sh
