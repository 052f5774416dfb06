libshell_a_SOURCES += \
	src/store/copy.c src/store/copy.h \
	src/store/lock.c src/store/lock.h \
	src/store/names.c \
	src/store/names.h \
	src/store/origin.c \
	src/store/origin.h \
	src/store/read.c src/store/read.h \
	src/store/rows.c src/store/rows.h \
	src/store/salvage.c src/store/salvage.h \
	src/store/schema.c src/store/schema.h \
	src/store/sql.c src/store/sql.h \
	src/store/store.c src/store/store.h \
	src/store/write.c src/store/write.h

UNIT_TESTS += tests/unit/save_test
tests_unit_save_test_SOURCES = tests/unit/saves/save_test.c tests/unit/saves/save_backups.c \
	tests/unit/saves/power_cut.c tests/unit/saves/power_cut.h \
	tests/unit/saves/save_branches.c tests/unit/saves/save_places.c \
	tests/unit/saves/save_damage.c tests/unit/saves/save_exports.c tests/unit/saves/save_faults.c \
	tests/unit/saves/save_versions.c tests/unit/saves/save_rig.c tests/unit/saves/save_rig.h \
	tests/unit/saves/faulty_vfs.c tests/unit/saves/faulty_vfs.h
tests_unit_save_test_LDADD = $(UNIT_LIBS)

EXTRA_PROGRAMS += tests/bench/long_save
tests_bench_long_save_SOURCES = tests/bench/long_save.c

save_scripts = tests/e2e/saves.sh tests/e2e/frozen_saves.sh
TESTS += $(save_scripts)
BENCHES += tests/bench/verify.sh
EXTRA_DIST += $(save_scripts) tests/bench/verify.sh tests/fixtures/freeze.sh tests/fixtures/saves
