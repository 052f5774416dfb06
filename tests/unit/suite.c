#include "unit/suite.h"

#include <stdio.h>
#include <stdlib.h>

/* Generous, because it is only there to end a hang: no test asserts a speed. */
enum {
    SUITE_TIMEOUT_S = 300
};

char *suite_read(const char *relative_path)
{
    const char *top = getenv("top_srcdir");
    char path[4096];
    (void)snprintf(path, sizeof path, "%s/%s", top != NULL ? top : ".", relative_path);
    FILE *file = fopen(path, "rb");
    ck_assert_msg(file != NULL, "cannot open %s", path);
    ck_assert_int_eq(fseek(file, 0, SEEK_END), 0);
    const size_t size_bytes = (size_t)ftell(file);
    ck_assert_int_eq(fseek(file, 0, SEEK_SET), 0);
    char *text = calloc(size_bytes + 1, 1);
    ck_assert_ptr_nonnull(text);
    ck_assert_uint_eq(fread(text, 1, size_bytes, file), size_bytes);
    (void)fclose(file);
    return text;
}

/* SplitMix64. */
uint64_t suite_random(uint64_t *seed)
{
    uint64_t mixed = *seed += UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ (mixed >> 31);
}

int64_t suite_below(uint64_t *seed, int64_t bound)
{
    return (int64_t)(suite_random(seed) % (uint64_t)bound);
}

int main(int argc, char **argv)
{
    Suite *suite = suite_create(argc > 0 ? argv[0] : "tests");
    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, SUITE_TIMEOUT_S);
    suite_fill(tests);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
