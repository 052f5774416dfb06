/* Why something failed, in words for the player. A function that can fail returns false or NULL
 * and fills the caller's `struct error`. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

#ifdef __GNUC__
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

/* The values are the program's exit statuses. */
enum error_kind {
    ERROR_NONE = 0,
    ERROR_REFUSED = 1, /* too expensive, locked, unknown id, no save, or a save exists */
    ERROR_USAGE = 2,   /* malformed, or no terminal */
    ERROR_INVALID = 3, /* a save, pack or file is invalid or cannot be written */
};

struct error {
    enum error_kind kind;
    char text[512]; /* one line, lower case first, no full stop; control characters replaced */
};

/* Both return false, so that a caller can `return error_set(...)`. `error` may be NULL. */
bool error_set(struct error *error, enum error_kind kind, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* Puts the place in front of the cause, such as "script:3: ". */
bool error_prefix(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* The static analyser sees one file at a time. These macros show it that both functions always
 * return false. */
#ifdef __clang_analyzer__
#define error_set(...) (error_set(__VA_ARGS__) && false)
#define error_prefix(...) (error_prefix(__VA_ARGS__) && false)
#endif

#endif
