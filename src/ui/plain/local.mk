libshell_a_SOURCES += \
	src/ui/plain/plain_estuary.c \
	src/ui/plain/plain_estuary.h \
	src/ui/plain/plain.c \
	src/ui/plain/plain.h
