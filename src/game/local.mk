librules_a_SOURCES += \
	src/game/game.c src/game/game.h src/game/replay.c src/game/window.c src/game/window.h

UNIT_TESTS += tests/unit/promise_test
tests_unit_promise_test_SOURCES = tests/unit/promise_test.c tests/unit/dice.c tests/unit/dice.h \
	tests/unit/play.c tests/unit/play.h
tests_unit_promise_test_LDADD = $(UNIT_LIBS)
