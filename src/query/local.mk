librules_a_SOURCES += \
	src/query/attention.c \
	src/query/away.c \
	src/query/away.h \
	src/query/book.c \
	src/query/book.h \
	src/query/choices.c \
	src/query/complete.c \
	src/query/complete.h \
	src/query/editable_list.c \
	src/query/factors.c \
	src/query/factors.h \
	src/query/foreman.c \
	src/query/foreman.h \
	src/query/goal.c \
	src/query/goal.h \
	src/query/known.c \
	src/query/known.h \
	src/query/layout.c \
	src/query/layout.h \
	src/query/line.c \
	src/query/line.h \
	src/query/resources.c \
	src/query/resources.h \
	src/query/routine.c \
	src/query/routine.h \
	src/query/shop.c \
	src/query/shop.h \
	src/query/sluice_site.c \
	src/query/sluice_site.h \
	src/query/world/gate.c \
	src/query/world/gate.h \
	src/query/world/itinerary.c \
	src/query/world/itinerary.h \
	src/query/world/millrace.c \
	src/query/world/millrace.h \
	src/query/world/ports.c \
	src/query/world/ports.h \
	src/query/world/sea.c \
	src/query/world/sea.h \
	src/query/world/sluices.c \
	src/query/world/sluices.h \
	src/query/world/story.c \
	src/query/world/story.h

UNIT_TESTS += tests/unit/query_test
tests_unit_query_test_SOURCES = tests/unit/query/query_test.c tests/unit/query/query_rig.c \
	tests/unit/query/query_rig.h tests/unit/query/query_times_cases.c tests/unit/query/query_topic_cases.c \
	tests/unit/query/query_words_cases.c \
	tests/unit/query/query_report_cases.c
tests_unit_query_test_LDADD = $(UNIT_LIBS)
EXTRA_DIST += tests/fixtures/estuary.pack
