librules_a_SOURCES += \
	src/sim/command.c \
	src/sim/command.h \
	src/sim/curve.c \
	src/sim/derive.h \
	src/sim/effects.c \
	src/sim/events/advance.c \
	src/sim/events/advance.h \
	src/sim/events/latch.c \
	src/sim/events/thresholds.c \
	src/sim/events/thresholds.h \
	src/sim/events/watch.c \
	src/sim/events/watch.h \
	src/sim/gauge.c \
	src/sim/gauge.h \
	src/sim/history/history.c \
	src/sim/history/history.h \
	src/sim/history/history_state.c \
	src/sim/letters.c \
	src/sim/letters.h \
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
	src/sim/sea/sea.c \
	src/sim/sea/sea.h \
	src/sim/sea/sea_commands.c \
	src/sim/sea/state.h \
	src/sim/sim.h \
	src/sim/snapshot/snapshot.h \
	src/sim/snapshot/snapshot_line.c \
	src/sim/snapshot/snapshot_line.h \
	src/sim/snapshot/snapshot_read.c \
	src/sim/snapshot/snapshot_write.c \
	src/sim/state.c \
	src/sim/state.h \
	src/sim/syntax.c \
	src/sim/syntax.h \
	src/sim/tide.c \
	src/sim/tide.h

UNIT_TESTS += tests/unit/sim_test
tests_unit_sim_test_SOURCES = tests/unit/sim/sim_test.c tests/unit/sim/sim_test.h \
	tests/unit/sim/sim_production_test.c tests/unit/sim/sim_automation_test.c \
	tests/unit/sim/sim_acts_test.c tests/unit/sim/sim_ledger_test.c \
	tests/unit/sim/sim_itinerary_test.c \
	tests/unit/sim/sim_commands_test.c tests/unit/play.c tests/unit/play.h
tests_unit_sim_test_LDADD = $(UNIT_LIBS)

BENCHES += tests/bench/catch_up.sh
EXTRA_DIST += tests/bench/catch_up.sh
