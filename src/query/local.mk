librules_a_SOURCES += \
	src/query/almanac.c \
	src/query/attention.c \
	src/query/away.c \
	src/query/away.h \
	src/query/book.c \
	src/query/book.h \
	src/query/choices.c \
	src/query/complete.c \
	src/query/complete.h \
	src/query/cond_words.c \
	src/query/effect_words.c \
	src/query/factors.c \
	src/query/factors.h \
	src/query/forecast.c \
	src/query/forecast.h \
	src/query/foreman.c \
	src/query/foreman.h \
	src/query/gate.c \
	src/query/gate.h \
	src/query/goal.c \
	src/query/goal.h \
	src/query/known.c \
	src/query/known.h \
	src/query/line.c \
	src/query/line.h \
	src/query/offers.c \
	src/query/outcome_words.c \
	src/query/ports.c \
	src/query/ports.h \
	src/query/prospect.c \
	src/query/prospect.h \
	src/query/purse.c \
	src/query/purse.h \
	src/query/race.c \
	src/query/race.h \
	src/query/remarks.c \
	src/query/report.h \
	src/query/report_json.c \
	src/query/scout.c \
	src/query/scout.h \
	src/query/series.c \
	src/query/series.h \
	src/query/sheet.c \
	src/query/shop.c \
	src/query/shop.h \
	src/query/status.c \
	src/query/tables.c \
	src/query/times.c \
	src/query/times.h \
	src/query/trial.c \
	src/query/trial.h \
	src/query/wait.c \
	src/query/wait.h \
	src/query/words.c \
	src/query/words.h

UNIT_TESTS += tests/unit/query_test
tests_unit_query_test_SOURCES = tests/unit/query_test.c tests/unit/query_rig.c \
	tests/unit/query_rig.h tests/unit/query_times_cases.c tests/unit/query_words_cases.c \
	tests/unit/query_report_cases.c
tests_unit_query_test_LDADD = $(UNIT_LIBS)
EXTRA_DIST += tests/fixtures/estuary.pack
