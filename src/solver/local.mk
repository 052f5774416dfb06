librules_a_SOURCES += \
	src/solver/climb.c \
	src/solver/landfall.c \
	src/solver/landfall.h \
	src/solver/model.c \
	src/solver/model.h \
	src/solver/options.c \
	src/solver/options.h \
	src/solver/par.c \
	src/solver/par.h \
	src/solver/search.c \
	src/solver/search.h
