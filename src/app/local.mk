libshell_a_SOURCES += src/app/pack_files.h
