# One non-recursive build. Each folder lists its own files in its local.mk.

# Asks each C library for POSIX 2008 and for the common extras, such as SIGWINCH. The BSDs and macOS
# show all of that by default, and would hide the extras if _XOPEN_SOURCE were set.
FEATURE_CPPFLAGS = -D_GNU_SOURCE
AM_CPPFLAGS = $(FEATURE_CPPFLAGS) -I$(top_srcdir)/src -I$(top_srcdir)/tests \
	-DPKGDATADIR='"$(pkgdatadir)"' -DLOCALSTATEDIR='"$(localstatedir)"' \
	$(CURSES_CFLAGS) $(SQLITE_CFLAGS) $(CHECK_CFLAGS) $(MPFR_CFLAGS)
AM_CFLAGS = $(EXACT_CFLAGS) $(THREAD_FLAGS) $(WARNING_CFLAGS)
AM_LDFLAGS = $(THREAD_FLAGS)
if CAN_MAP_PATHS
AM_CFLAGS += '-ffile-prefix-map=$(abs_top_builddir)=.' '-ffile-prefix-map=$(top_srcdir)/='
endif

# librules.a is base to bot: no clock, file or global. libshell.a is all the rest.
noinst_LIBRARIES = librules.a libshell.a
librules_a_SOURCES =
libshell_a_SOURCES =
LDADD = libshell.a librules.a $(CURSES_LIBS) $(SQLITE_LIBS)

bin_PROGRAMS = tidemill
tidemill_SOURCES = src/main.c

# The program looks beside itself for this link, so it finds the game before it is installed.
EXTRA_tidemill_DEPENDENCIES = uninstalled-data
uninstalled-data:
	$(AM_V_GEN)rm -f $@ && $(LN_S) '$(srcdir)/data' $@

# The prefix is compiled into these. A variable names them, or Automake would drop its own rules.
HOLDS_PKGDATADIR = src/app/session/pack_files.$(OBJEXT) src/app/harbour/client.$(OBJEXT)
$(HOLDS_PKGDATADIR): Makefile

# What a local.mk may add to. A UNIT_TEST is a Check program, and links $(UNIT_LIBS).
UNIT_TESTS =
THREADED_TESTS =
check_PROGRAMS =
EXTRA_PROGRAMS =
TESTS =
BENCHES =
EXTRA_DIST = quickstart
CLEANFILES = uninstalled-data $(EXTRA_PROGRAMS)

include src/base/local.mk
include src/num/local.mk
include src/pack/local.mk
include src/sim/local.mk
include src/sim/millrace/local.mk
include src/sim/orders/local.mk
include src/sim/reset/local.mk
include src/sim/sluices/local.mk
include src/sim/voyage/local.mk
include src/sim/itinerary/local.mk
include src/estuary/local.mk
include src/game/local.mk
include src/query/local.mk
include src/predict/local.mk
include src/film/local.mk
include src/solver/local.mk
include src/harbour/local.mk
include src/describe/local.mk
include src/describe/harbour/local.mk
include src/bot/local.mk
include src/loop/local.mk
include src/os/local.mk
include src/store/local.mk
include src/app/local.mk
include src/app/harbour/local.mk
include src/app/recovery/local.mk
include src/app/session/local.mk
include src/app/settings/local.mk
include src/app/thread/local.mk
include src/ui/local.mk
include src/ui/plain/local.mk
include src/ui/screen/local.mk
include src/ui/term/local.mk
include src/ui/views/local.mk
include src/ui/widget/local.mk
include src/cli/local.mk
include docs/local.mk
include data/local.mk
include data/estuaries/local.mk
include data/man/local.mk
include data/completions/local.mk
include tests/local.mk
include tests/estuary/local.mk
include tests/fuzz/local.mk
include tests/screen/local.mk
include tests/release/local.mk
