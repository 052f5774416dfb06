loop_sources = src/loop/accumulator.c src/loop/accumulator.h src/loop/clock.c src/loop/clock.h \
	src/loop/cycle.c src/loop/loop.c src/loop/loop.h src/loop/stats.c src/loop/stats.h \
	src/loop/task.c src/loop/task.h
libshell_a_SOURCES += $(loop_sources)

UNIT_TESTS += tests/unit/loop_test
tests_unit_loop_test_SOURCES = tests/unit/loop/loop_test.c tests/unit/loop/loop_tasks.c \
	tests/unit/loop/loop_rig.c tests/unit/loop/loop_rig.h tests/unit/os_cases.c tests/unit/fake_clock.h
tests_unit_loop_test_LDADD = $(UNIT_LIBS)

# Linked with no library, which proves that the folder stands alone.
check_PROGRAMS += docs/loop_example
docs_loop_example_SOURCES = docs/loop_example.c $(loop_sources)
docs_loop_example_LDADD =
TESTS += tests/e2e/loop_example.sh
EXTRA_DIST += tests/e2e/loop_example.sh
