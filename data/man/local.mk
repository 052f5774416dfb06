man_MANS = data/man/tidemill.6 data/man/tidemill-pack.5
EXTRA_DIST += data/man/tidemill.6.in data/man/tidemill-pack.5.in
CLEANFILES += $(man_MANS)

FILL_IN_PAGE = $(AM_V_GEN)$(MKDIR_P) data/man && \
	sed -e 's|@pkgdatadir[@]|$(pkgdatadir)|; s|@docdir[@]|$(docdir)|' \
		-e 's|@localstatedir[@]|$(localstatedir)|' '$(srcdir)/$@.in' >$@
data/man/tidemill.6: $(srcdir)/data/man/tidemill.6.in Makefile
	$(FILL_IN_PAGE)
data/man/tidemill-pack.5: $(srcdir)/data/man/tidemill-pack.5.in Makefile
	$(FILL_IN_PAGE)

check_PROGRAMS += tests/e2e/print_tables
tests_e2e_print_tables_SOURCES = tests/e2e/print_tables.c
TESTS += tests/e2e/manuals.sh
EXTRA_DIST += tests/e2e/manuals.sh
