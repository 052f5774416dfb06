libshell_a_SOURCES += \
	src/app/session/calls.c \
	src/app/session/calls.h \
	src/app/session/pack_files.c \
	src/app/session/pack_files.h \
	src/app/session/session.c \
	src/app/session/session.h \
	src/app/session/session_create.c \
	src/app/session/session_follow.c \
	src/app/session/session_load.c \
	src/app/session/session_private.h \
	src/app/session/session_write.c \
	src/app/session/today.h \
	src/app/session/total_time.c \
	src/app/session/total_time.h
