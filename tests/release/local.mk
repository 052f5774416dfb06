# What a maintainer runs before a release. See docs/installing.md.

TARBALL = $(abs_top_builddir)/$(distdir).tar.gz

check-install: dist
	@$(AM_TESTS_ENVIRONMENT) $(SHELL) $(srcdir)/tests/release/install.sh '$(TARBALL)' $(DEPTH)

check-portable: all
	@$(AM_TESTS_ENVIRONMENT) ONLY='$(ONLY)' LIBRARY_CFLAGS='$(CURSES_CFLAGS) $(SQLITE_CFLAGS)' \
	PORTABLE_CFLAGS='$(FEATURE_CPPFLAGS) -std=c11 -ffp-contract=off $(WARNING_CFLAGS)' \
	$(SHELL) $(srcdir)/tests/release/portable.sh

deb: dist
	$(SHELL) $(srcdir)/packaging/build-deb.sh '$(TARBALL)' build-deb

# One at a time, as three of them make the tarball.
check-release:
	$(MAKE) $(AM_MAKEFLAGS) distcheck
	$(MAKE) $(AM_MAKEFLAGS) check-install DEPTH=full
	$(MAKE) $(AM_MAKEFLAGS) check-portable
	$(MAKE) $(AM_MAKEFLAGS) deb

TESTS += tests/e2e/released.sh
EXTRA_DIST += tests/e2e/released.sh tests/release/kept.jq tests/fixtures/release-1.0
EXTRA_DIST += tests/release/install.sh tests/release/portable.sh \
	tests/release/replay_export.c packaging

.PHONY: check-install check-portable check-release deb
