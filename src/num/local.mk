librules_a_SOURCES += \
	src/num/decimal.c src/num/decimal.h \
	src/num/format.c src/num/format.h \
	src/num/num.c src/num/num.h \
	src/num/parse.c src/num/parse.h

UNIT_TESTS += tests/unit/num_test
tests_unit_num_test_SOURCES = tests/unit/num_test.c tests/unit/num_random.h
tests_unit_num_test_LDADD = $(UNIT_LIBS)

if HAVE_MPFR
UNIT_TESTS += tests/unit/num_mpfr_test
tests_unit_num_mpfr_test_LDADD = $(UNIT_LIBS) $(MPFR_LIBS)
else
TESTS += tests/unit/without_mpfr.sh
endif
EXTRA_DIST += tests/unit/without_mpfr.sh
