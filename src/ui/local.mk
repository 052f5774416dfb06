libshell_a_SOURCES += src/ui/canvas.h src/ui/ink.c src/ui/ink.h src/ui/input.h
