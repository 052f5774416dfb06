libshell_a_SOURCES += \
	src/app/recovery/backup.c \
	src/app/recovery/backup.h \
	src/app/recovery/date.c \
	src/app/recovery/date.h \
	src/app/recovery/export.c \
	src/app/recovery/export.h \
	src/app/recovery/export_encoding.c \
	src/app/recovery/export_encoding.h \
	src/app/recovery/recent.c \
	src/app/recovery/recent.h \
	src/app/recovery/repair.c \
	src/app/recovery/repair.h \
	src/app/recovery/replace.c \
	src/app/recovery/replace.h \
	src/app/recovery/replay.c \
	src/app/recovery/replay.h \
	src/app/recovery/rescue.c \
	src/app/recovery/rescue.h \
	src/app/recovery/rescue_sources.c \
	src/app/recovery/rescue_sources.h \
	src/app/recovery/restore.c \
	src/app/recovery/restore.h \
	src/app/recovery/verify.c \
	src/app/recovery/verify.h
