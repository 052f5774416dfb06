librules_a_SOURCES += src/base/encoding.c src/base/encoding.h src/base/reader.c src/base/reader.h
librules_a_SOURCES += src/base/glyph.c src/base/glyph.h
