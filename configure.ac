AC_INIT([Tidemill], [1.0], [], [tidemill])
AC_CONFIG_SRCDIR([src/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])
AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB

PKG_CHECK_MODULES([CURSES], [ncursesw])
PKG_CHECK_MODULES([SQLITE], [sqlite3])
PKG_CHECK_MODULES([CHECK], [check])
AC_SEARCH_LIBS([sqrt], [m])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
