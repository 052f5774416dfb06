librules_a_SOURCES += \
	src/describe/cond_words.c \
	src/describe/effect_words.c \
	src/describe/line.c \
	src/describe/line.h \
	src/describe/outcome_words.c \
	src/describe/remarks.c \
	src/describe/report.h \
	src/describe/report_json.c \
	src/describe/status.c \
	src/describe/tables.c \
	src/describe/words.c \
	src/describe/words.h
