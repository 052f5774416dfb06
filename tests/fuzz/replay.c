/* Runs every fuzz target on its corpus: the seeds, and all that fuzzing has found. */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/mem.h"
#include "fuzz/fuzz.h"
#include "os/file.h"

static const struct {
    const char *name;
    fuzz_fn *run;
} targets[] = {
    {"cards", fuzz_cards},     {"commands", fuzz_commands}, {"imports", fuzz_imports},
    {"numbers", fuzz_numbers}, {"packs", fuzz_packs},       {"settings", fuzz_settings},
    {"codes", fuzz_codes},     {"plans", fuzz_plans},
};

static void replay_file(const char *path, fuzz_fn *run)
{
    struct text bytes = {0};
    (void)fprintf(stderr, "%s\n", path);
    FUZZ_MUST(file_read(path, 1, &bytes, NULL));
    run(text_string(&bytes), bytes.length_bytes);
    text_free(&bytes);
}

int main(void)
{
    fuzz_is_thorough = true;
    for (size_t t = 0; t < MEM_COUNT(targets); t++) {
        char *pattern = fuzz_corpus_path(targets[t].name, "*");
        glob_t found;
        FUZZ_MUST(glob(pattern, 0, NULL, &found) == 0);
        for (size_t i = 0; i < found.gl_pathc; i++)
            replay_file(found.gl_pathv[i], targets[t].run);
        globfree(&found);
        free(pattern);
    }
    return EXIT_SUCCESS;
}
