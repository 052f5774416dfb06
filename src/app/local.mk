libshell_a_SOURCES += src/app/pack_files.c src/app/pack_files.h

libshell_a_SOURCES += \
	src/app/backup.c src/app/backup.h \
	src/app/date.c src/app/date.h \
	src/app/repair.h \
	src/app/replace.c src/app/replace.h

libshell_a_SOURCES += src/app/settings.c src/app/settings.h src/app/settings_file.c
