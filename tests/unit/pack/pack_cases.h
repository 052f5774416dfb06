/* The parts of pack_test. */
#ifndef TESTS_PACK_CASES_H
#define TESTS_PACK_CASES_H

#include "pack/read.h"
#include "unit/suite.h"

#define WHOLE_PACK "tests/fuzz/corpus/packs/whole.pack"

/* A pack of the source tree that must be sound. */
const struct pack *pack_cases_load(const char *relative_path);

void pack_conds_fill(TCase *tests);
void pack_faults_fill(TCase *tests);
void reader_cases_fill(TCase *tests);

#endif
