librules_a_SOURCES += \
	src/num/decimal.c src/num/decimal.h \
	src/num/format.c src/num/format.h \
	src/num/num.c src/num/num.h \
	src/num/parse.c src/num/parse.h
