librules_a_SOURCES += \
	src/sim/reset/reset.c \
	src/sim/reset/reset.h \
	src/sim/reset/reset_commands.c \
	src/sim/reset/reset_state.c
