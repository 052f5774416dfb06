librules_a_SOURCES += \
	src/harbour/board.c \
	src/harbour/board.h \
	src/harbour/card.c \
	src/harbour/card.h \
	src/harbour/card_read.c \
	src/harbour/daily.c \
	src/harbour/daily.h \
	src/harbour/fields.c \
	src/harbour/fields.h \
	src/harbour/harbour.c \
	src/harbour/harbour.h \
	src/harbour/member.c \
	src/harbour/member.h \
	src/harbour/member_text.c \
	src/harbour/records.c \
	src/harbour/records.h \
	src/harbour/request.c \
	src/harbour/request.h \
	src/harbour/scores.c \
	src/harbour/visit.c \
	src/harbour/visit.h
