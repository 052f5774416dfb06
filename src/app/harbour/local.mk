libshell_a_SOURCES += \
	src/app/harbour/client.c \
	src/app/harbour/client.h \
	src/app/harbour/client_daily.c \
	src/app/harbour/client_private.h \
	src/app/harbour/client_verbs.c \
	src/app/harbour/folder.c \
	src/app/harbour/folder.h \
	src/app/harbour/folder_write.c \
	src/app/harbour/link.c \
	src/app/harbour/link.h \
	src/app/harbour/member_file.c \
	src/app/harbour/member_file.h \
	src/app/harbour/names.c

TESTS += tests/e2e/harbour.sh tests/e2e/harbour_play.sh tests/e2e/harbour_users.sh
EXTRA_DIST += tests/e2e/harbour.sh tests/e2e/harbour_play.sh tests/e2e/harbour_users.sh

UNIT_TESTS += tests/unit/harbour_test tests/screen/harbour_test
tests_unit_harbour_test_SOURCES = tests/unit/harbour_test.c
tests_unit_harbour_test_LDADD = $(UNIT_LIBS)
neighbours_sources = tests/screen/neighbours.c tests/screen/neighbours.h
tests_screen_harbour_test_SOURCES = tests/screen/harbour_test.c tests/screen/harness.c \
	tests/screen/harness.h $(neighbours_sources)
tests_screen_harbour_test_LDADD = $(UNIT_LIBS)
THREADED_TESTS += tests/e2e/harbour_play.sh

EXTRA_PROGRAMS += tests/bench/many_cards
tests_bench_many_cards_SOURCES = tests/bench/many_cards.c
BENCHES += tests/bench/harbour.sh
EXTRA_DIST += tests/bench/harbour.sh
