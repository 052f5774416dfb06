librules_a_SOURCES += \
	src/describe/harbour/boards.c \
	src/describe/harbour/book.c \
	src/describe/harbour/book.h \
	src/describe/harbour/harbour.c \
	src/describe/harbour/harbour.h \
	src/describe/harbour/json.c \
	src/describe/harbour/visit.c
