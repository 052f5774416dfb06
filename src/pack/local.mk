librules_a_SOURCES += \
	src/pack/chains.c \
	src/pack/check/check.c \
	src/pack/check/check_sluices.c \
	src/pack/check/reach.c \
	src/pack/check/reach.h \
	src/pack/check/survey.c \
	src/pack/cond.c \
	src/pack/cond.h \
	src/pack/draft.c \
	src/pack/draft.h \
	src/pack/effect.c \
	src/pack/effect.h \
	src/pack/fiction.c \
	src/pack/fiction.h \
	src/pack/field.c \
	src/pack/field.h \
	src/pack/gauge.c \
	src/pack/gauge.h \
	src/pack/groups.c \
	src/pack/layout.c \
	src/pack/medal.c \
	src/pack/medal.h \
	src/pack/pack.c \
	src/pack/pack.h \
	src/pack/read.c \
	src/pack/read.h \
	src/pack/scan.c \
	src/pack/scope.h \
	src/pack/source.c \
	src/pack/source.h \
	src/pack/stage.h \
	src/pack/store.c \
	src/pack/store.h \
	src/pack/traits.h \
	src/pack/value/value.h \
	src/pack/value/value_link.c \
	src/pack/value/value_number.c \
	src/pack/value/value_sum.c \
	src/pack/value/value_text.c \
	src/pack/words.c \
	src/pack/words.h

UNIT_TESTS += tests/unit/pack_test
tests_unit_pack_test_SOURCES = tests/unit/pack/pack_test.c tests/unit/pack/pack_cases.h \
	tests/unit/pack/pack_conds.c tests/unit/pack/pack_faults.c tests/unit/reader_cases.c
tests_unit_pack_test_LDADD = $(UNIT_LIBS)

TESTS += tests/e2e/packs.sh tests/e2e/limits.sh
EXTRA_DIST += tests/e2e/packs.sh tests/e2e/limits.sh

EXTRA_PROGRAMS += tests/bench/pack_load
BENCHES += tests/bench/pack_load
