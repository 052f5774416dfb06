libshell_a_SOURCES += \
	src/app/settings/settings.c \
	src/app/settings/settings.h \
	src/app/settings/settings_file.c
