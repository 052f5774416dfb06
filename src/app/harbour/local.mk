libshell_a_SOURCES += \
	src/app/harbour/client.c \
	src/app/harbour/client.h \
	src/app/harbour/client_private.h \
	src/app/harbour/client_verbs.c \
	src/app/harbour/folder.c \
	src/app/harbour/folder.h \
	src/app/harbour/folder_write.c \
	src/app/harbour/member_file.c \
	src/app/harbour/member_file.h \
	src/app/harbour/names.c

TESTS += tests/e2e/harbour.sh tests/e2e/harbour_users.sh
EXTRA_DIST += tests/e2e/harbour.sh tests/e2e/harbour_users.sh
