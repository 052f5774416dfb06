libshell_a_SOURCES += \
	src/ui/plain/plain.c \
	src/ui/plain/plain.h \
	src/ui/plain/plain_estuary.c \
	src/ui/plain/plain_estuary.h \
	src/ui/plain/plain_lines.c \
	src/ui/plain/plain_news.c \
	src/ui/plain/plain_state.h \
	src/ui/plain/plain_verbs.c \
	src/ui/plain/write.c \
	src/ui/plain/write.h
