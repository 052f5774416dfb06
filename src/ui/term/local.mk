libshell_a_SOURCES += \
	src/ui/term/canvas.c \
	src/ui/term/canvas.h \
	src/ui/term/cast.c \
	src/ui/term/cast.h \
	src/ui/term/decoder.c \
	src/ui/term/decoder.h \
	src/ui/term/ink.c \
	src/ui/term/ink.h \
	src/ui/term/input.c \
	src/ui/term/input.h \
	src/ui/term/link.c \
	src/ui/term/link.h \
	src/ui/term/pace.c \
	src/ui/term/pace.h \
	src/ui/term/sequence.c \
	src/ui/term/sequence.h \
	src/ui/term/signal_thread.c \
	src/ui/term/signal_thread.h \
	src/ui/term/terminal.c \
	src/ui/term/terminal.h
