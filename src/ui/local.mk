libshell_a_SOURCES += src/ui/canvas.c src/ui/canvas.h src/ui/ink.c src/ui/ink.h src/ui/input.c \
	src/ui/input.h
