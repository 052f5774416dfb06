UNIT_TESTS += tests/estuary/estuary_test
tests_estuary_estuary_test_SOURCES = tests/estuary/estuary_test.c
tests_estuary_estuary_test_LDADD = $(UNIT_LIBS)

check_PROGRAMS += tests/estuary/survey tests/estuary/hashes
TESTS += tests/estuary/survey tests/estuary/commands.sh tests/estuary/frozen.sh
EXTRA_DIST += tests/estuary/commands.sh tests/estuary/frozen.sh tests/estuary/version-1.txt
tests_estuary_survey_SOURCES = tests/estuary/survey.c
tests_estuary_hashes_SOURCES = tests/estuary/hashes.c

EXTRA_PROGRAMS += tests/bench/estuary
BENCHES += tests/bench/estuary
tests_bench_estuary_SOURCES = tests/bench/estuary.c

# About five minutes.
ESTUARY_SEEDS = 1000
ESTUARY_LONG_SEARCHES = 20
check-estuaries: tests/estuary/survey$(EXEEXT)
	tests/estuary/survey $(ESTUARY_SEEDS) $(ESTUARY_LONG_SEARCHES)

.PHONY: check-estuaries

UNIT_TESTS += tests/estuary/sea_test
tests_estuary_sea_test_SOURCES = tests/estuary/sea_test.c tests/unit/play.c tests/unit/play.h \
	tests/screen/harness.c tests/screen/harness.h
tests_estuary_sea_test_LDADD = $(UNIT_LIBS)

TESTS += tests/estuary/sea.sh
EXTRA_DIST += tests/estuary/sea.sh

EXTRA_PROGRAMS += tests/estuary/sea_year
tests_estuary_sea_year_SOURCES = tests/estuary/sea_year.c
EXTRA_DIST += tests/estuary/sea_year.sh
SEA_DAYS = 365
check-sea: tidemill$(EXEEXT) tests/estuary/sea_year$(EXEEXT)
	$(AM_TESTS_ENVIRONMENT) SEA_DAYS=$(SEA_DAYS) $(top_srcdir)/tests/estuary/sea_year.sh

.PHONY: check-sea
