librules_a_SOURCES += \
	src/game/game.c src/game/game.h src/game/replay.c src/game/window.c src/game/window.h
