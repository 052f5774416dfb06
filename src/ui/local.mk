libshell_a_SOURCES += \
	src/ui/canvas.c src/ui/canvas.h \
	src/ui/decoder.c src/ui/decoder.h \
	src/ui/ink.c src/ui/ink.h \
	src/ui/input.c src/ui/input.h \
	src/ui/link.c src/ui/link.h \
	src/ui/sequence.c src/ui/sequence.h
