librules_a_SOURCES += \
	src/sim/advance.c \
	src/sim/advance.h \
	src/sim/command.c \
	src/sim/command.h \
	src/sim/curve.c \
	src/sim/derive.h \
	src/sim/effects.c \
	src/sim/gauge.c \
	src/sim/gauge.h \
	src/sim/history.c \
	src/sim/history.h \
	src/sim/history_state.c \
	src/sim/latch.c \
	src/sim/list.c \
	src/sim/list.h \
	src/sim/mechanic.c \
	src/sim/mechanic.h \
	src/sim/mill.c \
	src/sim/mill.h \
	src/sim/mill_commands.c \
	src/sim/mill_state.c \
	src/sim/move.h \
	src/sim/price.c \
	src/sim/price.h \
	src/sim/rates.c \
	src/sim/rates.h \
	src/sim/saved.c \
	src/sim/saved.h \
	src/sim/sim.h \
	src/sim/snapshot.h \
	src/sim/snapshot_line.c \
	src/sim/snapshot_line.h \
	src/sim/snapshot_read.c \
	src/sim/snapshot_write.c \
	src/sim/state.c \
	src/sim/state.h \
	src/sim/syntax.c \
	src/sim/syntax.h \
	src/sim/thresholds.c \
	src/sim/thresholds.h \
	src/sim/tide.c \
	src/sim/tide.h \
	src/sim/watch.c \
	src/sim/watch.h

UNIT_TESTS += tests/unit/sim_test
tests_unit_sim_test_SOURCES = tests/unit/sim/sim_test.c tests/unit/sim/sim_test.h \
	tests/unit/sim/sim_production_test.c tests/unit/sim/sim_automation_test.c \
	tests/unit/sim/sim_acts_test.c tests/unit/sim/sim_ledger_test.c \
	tests/unit/sim/sim_commands_test.c tests/unit/play.c tests/unit/play.h
tests_unit_sim_test_LDADD = $(UNIT_LIBS)

BENCHES += tests/bench/catch_up.sh
EXTRA_DIST += tests/bench/catch_up.sh
