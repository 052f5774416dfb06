/* Fuzz targets. Each feeds any bytes to one reader, and aborts if a promise is broken. libFuzzer
 * drives them through entry.c, and `make check` replays corpus/ through replay.c. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "base/error.h"
#include "base/text.h"

typedef void fuzz_fn(const char *bytes, size_t length_bytes);

fuzz_fn fuzz_codes; /* estuaries.c */
fuzz_fn fuzz_cards;
fuzz_fn fuzz_commands;
fuzz_fn fuzz_imports;
fuzz_fn fuzz_numbers;
fuzz_fn fuzz_packs;
fuzz_fn fuzz_plans; /* estuaries.c */
fuzz_fn fuzz_settings;

/* Unlike assert, it holds under NDEBUG. */
#define FUZZ_MUST(condition) ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition))
_Noreturn void fuzz_fail(const char *file, int line, const char *condition);

/* Of a file in a target's corpus. The caller frees it. */
char *fuzz_corpus_path(const char *target, const char *name);

/* True for one input in `every`, by its checksum, so that dear checks leave time for the reader.
 * With `fuzz_is_thorough`, as in a replay, it is true for all. */
extern bool fuzz_is_thorough;
bool fuzz_seldom(const char *bytes, size_t length_bytes, unsigned every);

/* Whether a string is UTF-8 with no control character but newlines. */
bool fuzz_is_safe(const char *string);
/* A refusal must have a kind, and one line of safe text. */
void fuzz_check_error(const struct error *error);

#endif
