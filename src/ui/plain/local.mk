libshell_a_SOURCES += \
	src/ui/plain/pages.c \
	src/ui/plain/pages.h \
	src/ui/plain/pages_mill.c \
	src/ui/plain/pages_plans.c \
	src/ui/plain/pages_world.c \
	src/ui/plain/plain.c \
	src/ui/plain/plain.h
