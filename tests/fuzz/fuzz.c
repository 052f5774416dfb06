#include "fuzz/fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "base/utf8.h"

bool fuzz_is_thorough;

void fuzz_fail(const char *file, int line, const char *condition)
{
    (void)fprintf(stderr, "%s:%d: this must hold: %s\n", file, line, condition);
    abort();
}

char *fuzz_corpus_path(const char *target, const char *name)
{
    const char *top = getenv("top_srcdir");
    struct text path = {0};
    text_printf(&path, "%s/tests/fuzz/corpus/%s/%s", top != NULL ? top : ".", target, name);
    return text_take(&path);
}

bool fuzz_seldom(const char *bytes, size_t length_bytes, unsigned every)
{
    return fuzz_is_thorough ||
           (checksum_bytes(CHECKSUM_START, bytes, length_bytes) >> 16) % every == 0;
}

bool fuzz_is_safe(const char *string)
{
    for (uint32_t code = 0; (code = utf8_next(&string)) != 0;) {
        if (code != '\n' && utf8_is_control(code))
            return false;
    }
    return true;
}

void fuzz_check_error(const struct error *error)
{
    FUZZ_MUST(error->kind != ERROR_NONE && error->text[0] != '\0');
    FUZZ_MUST(fuzz_is_safe(error->text) && strchr(error->text, '\n') == NULL);
}
