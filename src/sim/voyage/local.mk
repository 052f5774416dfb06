librules_a_SOURCES += \
	src/sim/voyage/voyage.c \
	src/sim/voyage/voyage.h \
	src/sim/voyage/voyage_commands.c \
	src/sim/voyage/voyage_state.c
