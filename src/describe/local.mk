librules_a_SOURCES += \
	src/describe/cond_words.c \
	src/describe/context.c \
	src/describe/context.h \
	src/describe/effect_words.c \
	src/describe/line.c \
	src/describe/line.h \
	src/describe/outcome_words.c \
	src/describe/remarks.c \
	src/describe/report.h \
	src/describe/report_json.c \
	src/describe/rows.c \
	src/describe/rows.h \
	src/describe/status.c \
	src/describe/tables.c \
	src/describe/topics.c \
	src/describe/topics.h \
	src/describe/topics_mill.c \
	src/describe/topics_plans.c \
	src/describe/topics_world.c \
	src/describe/words.c \
	src/describe/words.h
