UNIT_TESTS += tests/screen/screen_test
tests_screen_screen_test_SOURCES = \
	tests/screen/cases.h \
	tests/screen/harness.c \
	tests/screen/harness.h \
	tests/screen/frame_cases.c \
	tests/screen/prompt_cases.c \
	tests/screen/guard_cases.c \
	tests/screen/key_cases.c \
	tests/screen/later_cases.c tests/screen/stakes_cases.c \
	tests/screen/race_cases.c \
	tests/screen/itinerary_cases.c \
	tests/screen/picture_cases.c \
	tests/screen/scene_cases.c \
	tests/screen/setting_cases.c \
	tests/screen/sluice_cases.c \
	tests/screen/starts.c \
	tests/screen/starts.h \
	tests/screen/story_cases.c \
	tests/screen/tab_cases.c \
	tests/screen/voyage_cases.c \
	tests/screen/watch_cases.c \
	tests/screen/screen_test.c
tests_screen_screen_test_LDADD = $(UNIT_LIBS)
EXTRA_DIST += tests/screen/harbour.pack tests/screen/pictures

UNIT_TESTS += tests/screen/estuary_test
THREADED_TESTS += tests/screen/estuary_test
tests_screen_estuary_test_SOURCES = tests/screen/estuary_test.c tests/screen/harness.c \
	tests/screen/harness.h
tests_screen_estuary_test_LDADD = $(UNIT_LIBS)
TESTS += tests/estuary/play.sh
EXTRA_DIST += tests/estuary/play.sh

UNIT_TESTS += tests/screen/film_test
THREADED_TESTS += tests/screen/film_test
tests_screen_film_test_SOURCES = tests/screen/film_test.c tests/screen/harness.c tests/screen/harness.h
tests_screen_film_test_LDADD = $(UNIT_LIBS)

UNIT_TESTS += tests/screen/stall_test
tests_screen_stall_test_SOURCES = tests/screen/stall_test.c tests/screen/harness.c tests/screen/harness.h
tests_screen_stall_test_LDADD = $(UNIT_LIBS)
EXTRA_PROGRAMS += tests/bench/slowest_frame
BENCHES += tests/bench/stalls.sh
EXTRA_DIST += tests/bench/stalls.sh

UNIT_TESTS += tests/screen/plain_parity_test
tests_screen_plain_parity_test_SOURCES = \
	tests/screen/harness.c \
	tests/screen/harness.h \
	tests/screen/plain_parity_test.c
tests_screen_plain_parity_test_LDADD = $(UNIT_LIBS)

# Writes the pictures that the screen's tests compare with.
.PHONY: pictures
pictures: tests/screen/estuary_test$(EXEEXT) tests/screen/screen_test$(EXEEXT) tests/screen/harbour_test$(EXEEXT)
	top_srcdir='$(abs_top_srcdir)' TIDEMILL_WRITE_PICTURES='$(abs_top_srcdir)' \
		tests/screen/screen_test$(EXEEXT)
	top_srcdir='$(abs_top_srcdir)' TIDEMILL_WRITE_PICTURES='$(abs_top_srcdir)' \
		tests/screen/estuary_test$(EXEEXT)
	top_srcdir='$(abs_top_srcdir)' TIDEMILL_WRITE_PICTURES='$(abs_top_srcdir)' \
		tests/screen/harbour_test$(EXEEXT)

UNIT_TESTS += tests/screen/random_input_test
tests_screen_random_input_test_SOURCES = \
	tests/screen/harness.c \
	tests/screen/harness.h \
	tests/screen/random_input_test.c $(neighbours_sources) \
	tests/screen/starts.c \
	tests/screen/starts.h
tests_screen_random_input_test_LDADD = $(UNIT_LIBS)

# A long run of that test, in a build of its own with the sanitizers.
.PHONY: check-random-input
RANDOM_INPUT_SEEDS = 500
check-random-input: distdir
	rm -rf build-random-input && mv $(distdir) build-random-input
	cd build-random-input && ./configure -q CC='$(CC)' \
		CFLAGS='-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all' && \
		TIDEMILL_SEEDS=$(RANDOM_INPUT_SEEDS) $(MAKE) $(AM_MAKEFLAGS) check check_PROGRAMS= VERBOSE=1 \
		TESTS='tests/screen/random_input_test$(EXEEXT) tests/screen/screen_test$(EXEEXT)'
	rm -rf build-random-input

UNIT_TESTS += tests/screen/spoiler_test
tests_screen_spoiler_test_SOURCES = tests/screen/spoiler_test.c tests/screen/starts.c \
	tests/screen/starts.h tests/screen/harness.c tests/screen/harness.h
tests_screen_spoiler_test_LDADD = $(UNIT_LIBS)
TESTS += tests/e2e/spoilers.sh
EXTRA_DIST += tests/e2e/spoilers.sh
