libshell_a_SOURCES += \
	src/ui/plain/plain.c \
	src/ui/plain/plain.h
