libshell_a_SOURCES += \
	src/store/copy.c src/store/copy.h \
	src/store/lock.c src/store/lock.h \
	src/store/read.c src/store/read.h \
	src/store/rows.c src/store/rows.h \
	src/store/salvage.c src/store/salvage.h \
	src/store/schema.c src/store/schema.h \
	src/store/sql.c src/store/sql.h \
	src/store/store.c src/store/store.h \
	src/store/write.c src/store/write.h
