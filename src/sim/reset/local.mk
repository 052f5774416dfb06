librules_a_SOURCES += \
	src/sim/reset/reset.c
