librules_a_SOURCES += \
	src/bot/aim.c src/bot/aim.h \
	src/bot/bot.c src/bot/bot.h \
	src/bot/buy.c src/bot/buy.h \
	src/bot/layout.c src/bot/layout.h \
	src/bot/player.c src/bot/player.h \
	src/bot/route.c src/bot/route.h \
	src/bot/run.c src/bot/run.h \
	src/bot/voyage.c src/bot/voyage.h
