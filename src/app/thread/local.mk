libshell_a_SOURCES += \
	src/app/thread/handover.c \
	src/app/thread/handover.h \
	src/app/thread/updater.c \
	src/app/thread/updater.h \
	src/app/thread/updater_link.h \
	src/app/thread/worker.c \
	src/app/thread/worker.h \
	src/app/thread/worker_post.c \
	src/app/thread/worker_tasks.c
