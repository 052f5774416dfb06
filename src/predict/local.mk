librules_a_SOURCES += \
	src/predict/almanac.c \
	src/predict/best_buy.c \
	src/predict/best_buy.h \
	src/predict/forecast.c \
	src/predict/forecast.h \
	src/predict/voyage/itinerary.c \
	src/predict/voyage/itinerary.h \
	src/predict/lookahead.c \
	src/predict/lookahead.h \
	src/predict/loss.c src/predict/loss.h \
	src/predict/millrace_move.c src/predict/millrace_move.h \
	src/predict/notch_order.c src/predict/notch_order.h \
	src/predict/notch_wait.c src/predict/notch_wait.h \
	src/predict/rounds.c \
	src/predict/rounds.h \
	src/predict/series.c \
	src/predict/series.h \
	src/predict/sluices/sluice_search.c \
	src/predict/sluices/sluice_search.h \
	src/predict/sluices/sluice_trial.c \
	src/predict/sluices/sluice_trial.h \
	src/predict/times.c \
	src/predict/times.h \
	src/predict/trial.c \
	src/predict/trial.h \
	src/predict/voyage/port.c \
	src/predict/voyage/port.h \
	src/predict/voyage/voyage_forecast.c \
	src/predict/voyage/voyage_forecast.h \
	src/predict/wait.c \
	src/predict/wait.h \
	src/predict/worth.c \
	src/predict/worth.h
