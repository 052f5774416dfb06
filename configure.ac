AC_PREREQ([2.69])
AC_INIT([Tidemill], [2.0], [], [tidemill])
AC_CONFIG_SRCDIR([src/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_LN_S
AC_SYS_LARGEFILE
dnl Automake's default has a "u", which a deterministic ar warns about.
AC_SUBST([ARFLAGS], ["${ARFLAGS-cr}"])

m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([pkg.m4 is missing: install pkg-config])])
PKG_PROG_PKG_CONFIG([], [PKG_CONFIG=false])

dnl TIDEMILL_FLAG(VARIABLE, FLAG): adds FLAG to VARIABLE if the compiler takes it in silence.
AC_DEFUN([TIDEMILL_FLAG], [
  AC_MSG_CHECKING([whether $CC takes $2])
  saved_CFLAGS=$CFLAGS
  CFLAGS="-Werror $2"
  AC_COMPILE_IFELSE([AC_LANG_SOURCE([extern int probe;])], [taken=yes; $1="[$]$1 $2"], [taken=no])
  CFLAGS=$saved_CFLAGS
  AC_MSG_RESULT([$taken])
])

dnl TIDEMILL_LIBRARY(PREFIX, MODULE, CHOICES OF LIBS, PROLOGUE, BODY): sets PREFIX_CFLAGS,
dnl PREFIX_LIBS and have_PREFIX. What pkg-config or the builder says is tried first, and then each
dnl choice. Only a program that links is proof.
AC_DEFUN([TIDEMILL_LIBRARY], [
  PKG_CHECK_MODULES([$1], [$2], [:], [:])
  AC_MSG_CHECKING([how to link $2])
  saved_CPPFLAGS=$CPPFLAGS
  saved_LIBS=$LIBS
  CPPFLAGS="$CPPFLAGS [$]$1_CFLAGS"
  have_$1=no
  for choice in "[$]$1_LIBS" $3; do
    LIBS="$choice $saved_LIBS"
    AC_LINK_IFELSE([AC_LANG_PROGRAM([$4], [$5])], [have_$1=yes; break])
  done
  CPPFLAGS=$saved_CPPFLAGS
  LIBS=$saved_LIBS
  AS_IF([test "$have_$1" = yes], [$1_LIBS=$choice], [$1_CFLAGS= $1_LIBS= choice="not found"])
  AC_MSG_RESULT([$choice])
])

dnl What decides the arithmetic, and so every hash. A fused multiply-add rounds once instead of
dnl twice, and the x87 keeps more bits than a double has.
TIDEMILL_FLAG([EXACT_CFLAGS], [-std=c11])
TIDEMILL_FLAG([EXACT_CFLAGS], [-ffp-contract=off])
AC_CHECK_DECL([__i386__], [TIDEMILL_FLAG([EXACT_CFLAGS], [-msse2 -mfpmath=sse])])
AC_CHECK_DECL([__FAST_MATH__],
  [AC_MSG_ERROR([-ffast-math and -Ofast would change what a save replays to: leave them out])])
AC_SUBST([EXACT_CFLAGS])

for flag in -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
    -Wmissing-prototypes -Wformat=2 -Wvla -Wwrite-strings; do
  TIDEMILL_FLAG([WARNING_CFLAGS], [$flag])
done
AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [make every warning an error])])
AS_IF([test "x$enable_werror" = xyes], [WARNING_CFLAGS="$WARNING_CFLAGS -Werror"])
AC_SUBST([WARNING_CFLAGS])

dnl So that builds in two folders are identical, in assertions and in debugging information.
TIDEMILL_FLAG([can_map_paths], [-ffile-prefix-map=/a=/b])
AM_CONDITIONAL([CAN_MAP_PATHS], [test -n "$can_map_paths"])

TIDEMILL_FLAG([THREAD_FLAGS], [-pthread])
AC_SUBST([THREAD_FLAGS])
AC_SEARCH_LIBS([log10], [m])
AC_SEARCH_LIBS([clock_gettime], [rt])

TIDEMILL_LIBRARY([CURSES], [ncursesw],
  [-lncursesw "-lncursesw -ltinfow" "-lncursesw -ltinfo" -lncurses "-lncurses -ltinfo"],
  [[#define NCURSES_WIDECHAR 1
    #include <curses.h>]],
  [[return addnwstr(L"", 0) + define_key("", 0) + (tigetstr("cup") == 0);]])
AS_IF([test "$have_CURSES" = no], [AC_MSG_ERROR([ncurses with wide characters is missing.
Install libncurses-dev (Debian, Ubuntu), ncurses-devel (Fedora, RHEL) or ncurses-dev (Alpine).])])
dnl Makefile.am asks for a later POSIX than ncurses does.
CURSES_CFLAGS=`echo "$CURSES_CFLAGS" | sed 's/-D_XOPEN_SOURCE=[[0-9]]*//'`

TIDEMILL_LIBRARY([SQLITE], [sqlite3], [-lsqlite3 "-lsqlite3 -lpthread -ldl"],
  [[#include <sqlite3.h>
    #if SQLITE_VERSION_NUMBER < 3026000
    #error too old
    #endif]],
  [[return sqlite3_libversion_number();]])
AS_IF([test "$have_SQLITE" = no], [AC_MSG_ERROR([SQLite 3.26 or later is missing.
Install libsqlite3-dev (Debian, Ubuntu), sqlite-devel (Fedora, RHEL) or sqlite-dev (Alpine).])])

dnl Only the tests use these. Without one, its tests are skipped.
TIDEMILL_LIBRARY([CHECK], [check], [-lcheck "-lcheck -lsubunit -lpthread"],
  [[#include <check.h>]], [[return suite_create("") == 0;]])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_CHECK" = yes])
TIDEMILL_LIBRARY([MPFR], [mpfr], ["-lmpfr -lgmp"],
  [[#include <mpfr.h>]], [[return mpfr_get_version() == 0;]])
AM_CONDITIONAL([HAVE_MPFR], [test "$have_MPFR" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT

AS_IF([test "$have_CHECK" = no],
  [AC_MSG_NOTICE([without Check (Debian: check), make check will skip the unit tests])])
AS_IF([test "$have_MPFR" = no],
  [AC_MSG_NOTICE([without MPFR (Debian: libmpfr-dev), make check will skip one test of numbers])])
