librules_a_SOURCES += \
	src/sim/itinerary/itinerary.c \
	src/sim/itinerary/itinerary.h \
	src/sim/itinerary/itinerary_commands.c \
	src/sim/itinerary/itinerary_state.c \
	src/sim/itinerary/leg_ships.c \
	src/sim/itinerary/leg_syntax.c \
	src/sim/itinerary/state.h
