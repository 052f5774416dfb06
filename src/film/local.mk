librules_a_SOURCES += \
	src/film/cues.c \
	src/film/cues.h \
	src/film/delta.c \
	src/film/delta.h \
	src/film/film.c \
	src/film/film.h
libshell_a_SOURCES += \
	src/app/film/fork.c \
	src/app/film/fork.h \
	src/app/film/recorder.c \
	src/app/film/recorder.h
