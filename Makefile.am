# One non-recursive build. Each folder lists its own files in its local.mk.

AM_CPPFLAGS = -D_XOPEN_SOURCE=700 -I$(top_srcdir)/src -I$(top_srcdir)/tests \
	-DPKGDATADIR='"$(pkgdatadir)"' $(CURSES_CFLAGS) $(SQLITE_CFLAGS) $(CHECK_CFLAGS)
# A fused multiply-add rounds once instead of twice, and would change a game's hash.
AM_CFLAGS = -std=c11 -ffp-contract=off -pthread -Wall -Wextra -Wpedantic -Wshadow -Wconversion \
	-Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wvla -Wwrite-strings
AM_LDFLAGS = -pthread

# librules.a is base to bot: no clock, file or global. libshell.a is all the rest.
noinst_LIBRARIES = librules.a libshell.a
librules_a_SOURCES =
libshell_a_SOURCES =
LDADD = libshell.a librules.a $(CURSES_LIBS) $(SQLITE_LIBS)

bin_PROGRAMS = tidemill
tidemill_SOURCES = src/main.c

check_LIBRARIES = tests/libcheckmain.a
tests_libcheckmain_a_SOURCES = tests/unit/suite.c tests/unit/suite.h
UNIT_LIBS = tests/libcheckmain.a $(LDADD) $(CHECK_LIBS)

check_PROGRAMS =
EXTRA_PROGRAMS =
TESTS =
BENCHES =
EXTRA_DIST =
CLEANFILES =
AM_TESTS_ENVIRONMENT = top_srcdir='$(abs_top_srcdir)' top_builddir='$(abs_top_builddir)'; \
	export top_srcdir top_builddir;

include src/base/local.mk
include src/num/local.mk
include src/pack/local.mk
include src/sim/local.mk
include src/game/local.mk
include src/query/local.mk
include src/bot/local.mk
include src/loop/local.mk
include src/os/local.mk
include src/store/local.mk
include src/app/local.mk
include src/ui/local.mk
include src/ui/view/local.mk
include src/cli/local.mk
include data/local.mk
