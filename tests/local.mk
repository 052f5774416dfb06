AM_TESTS_ENVIRONMENT = top_srcdir='$(abs_top_srcdir)' top_builddir='$(abs_top_builddir)'; \
	export top_srcdir top_builddir;

UNIT_LIBS = tests/libcheckmain.a $(LDADD) $(CHECK_LIBS)
if HAVE_CHECK
check_LIBRARIES = tests/libcheckmain.a
tests_libcheckmain_a_SOURCES = tests/unit/suite.c tests/unit/suite.h
check_PROGRAMS += $(UNIT_TESTS)
TESTS += $(UNIT_TESTS)
else
TESTS += tests/unit/without_check.sh
endif

TESTS += tests/layers.sh
EXTRA_DIST += tests/layers.sh tests/e2e/lib.sh tests/unit/without_check.sh tests/bench/run.sh \
	tests/bench/saves.sh

bench-programs: all $(EXTRA_PROGRAMS)

# `make bench ONLY=status` runs those with that in their names.
bench: bench-programs $(BENCHES)
	@$(AM_TESTS_ENVIRONMENT) MAKE='$(MAKE)' ONLY='$(ONLY)' $(SHELL) $(srcdir)/tests/bench/run.sh $(BENCHES)

clean-local:
	rm -rf bench-saves

check-threads: all
	$(MAKE) $(AM_MAKEFLAGS) check check_PROGRAMS= TESTS='$(THREADED_TESTS)'

# The installed program has no link beside it, so this finds the installed game or nothing.
installcheck-local:
	cd / && '$(DESTDIR)$(bindir)/tidemill' simulate --config /dev/null </dev/null

# For tools that read the source as the compiler does.
print-cppflags:
	@echo $(AM_CPPFLAGS) '-DPACKAGE_VERSION="$(PACKAGE_VERSION)"'

.PHONY: bench bench-programs check-threads print-cppflags
