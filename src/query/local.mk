librules_a_SOURCES += \
	src/query/away.h \
	src/query/book.h \
	src/query/complete.h \
	src/query/factors.h \
	src/query/forecast.h \
	src/query/foreman.h \
	src/query/gate.h \
	src/query/goal.h \
	src/query/known.h \
	src/query/ports.h \
	src/query/purse.h \
	src/query/race.h \
	src/query/report.h \
	src/query/shop.h \
	src/query/times.h \
	src/query/trial.h \
	src/query/words.h
