librules_a_SOURCES += src/base/encoding.c src/base/encoding.h src/base/random.h src/base/reader.c src/base/reader.h
librules_a_SOURCES += \
	src/base/checksum.c src/base/checksum.h \
	src/base/duration.c src/base/duration.h \
	src/base/error.c src/base/error.h \
	src/base/json.c src/base/json.h \
	src/base/mem.c src/base/mem.h \
	src/base/safe.c src/base/safe.h \
	src/base/sha256.c src/base/sha256.h \
	src/base/text.c src/base/text.h \
	src/base/utf8.c src/base/utf8.h src/base/utf8_width.c

UNIT_TESTS += tests/unit/base_test
tests_unit_base_test_LDADD = $(UNIT_LIBS)
