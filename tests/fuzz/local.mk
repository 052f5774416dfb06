FUZZ_TARGETS = tests/fuzz/fuzz.c tests/fuzz/fuzz.h tests/fuzz/play.c tests/fuzz/play.h \
	tests/fuzz/cards.c tests/fuzz/commands.c tests/fuzz/imports.c tests/fuzz/numbers.c tests/fuzz/packs.c \
	tests/fuzz/estuaries.c tests/fuzz/settings.c

check_PROGRAMS += tests/fuzz/replay
TESTS += tests/fuzz/replay
tests_fuzz_replay_SOURCES = tests/fuzz/replay.c $(FUZZ_TARGETS)
EXTRA_DIST += tests/fuzz/corpus tests/fuzz/entry.c tests/fuzz/run.sh tests/fuzz/words.dict

# Ten minutes for each target, with clang. `make fuzz ONLY=packs FUZZ_SECONDS=60` does less.
fuzz: $(nodist_librules_a_SOURCES)
	@$(AM_TESTS_ENVIRONMENT) ONLY='$(ONLY)' FUZZ_SECONDS='$(FUZZ_SECONDS)' \
		FUZZ_CPPFLAGS='$(FUZZ_CPPFLAGS)' FUZZ_LIBS='$(SQLITE_LIBS) $(LIBS)' \
		$(SHELL) $(srcdir)/tests/fuzz/run.sh $(librules_a_SOURCES) $(libshell_a_SOURCES) \
		$(nodist_librules_a_SOURCES) $(FUZZ_TARGETS)
FUZZ_CPPFLAGS = $(FEATURE_CPPFLAGS) -I$(abs_top_srcdir)/src -I$(abs_top_srcdir)/tests \
	-DPKGDATADIR="" -DLOCALSTATEDIR="" $(SQLITE_CFLAGS)

.PHONY: fuzz
