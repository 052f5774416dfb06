librules_a_SOURCES += \
	src/sim/millrace/millrace.c \
	src/sim/millrace/millrace.h \
	src/sim/millrace/millrace_commands.c \
	src/sim/millrace/millrace_state.c
