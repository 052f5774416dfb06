librules_a_SOURCES += \
	src/sim/voyage/preview.c \
	src/sim/voyage/preview.h \
	src/sim/voyage/voyage.c \
	src/sim/voyage/voyage.h \
	src/sim/voyage/voyage_commands.c \
	src/sim/voyage/voyage_state.c

UNIT_TESTS += tests/unit/stakes_test
tests_unit_stakes_test_SOURCES = tests/unit/stakes/stakes_test.c \
	tests/unit/stakes/stakes_test.h \
	tests/unit/stakes/notch_cases.c \
	tests/unit/stakes/medal_cases.c \
	tests/unit/play.c tests/unit/play.h
tests_unit_stakes_test_LDADD = $(UNIT_LIBS)
