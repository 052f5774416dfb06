/* Splits a value into words, and reads a word as a thing or as a whole number. Private to src/pack.
 * An unknown id fails with ERROR_REFUSED, and anything else with ERROR_USAGE. */
#ifndef PACK_WORDS_H
#define PACK_WORDS_H

#include "base/error.h"
#include "pack/scope.h"
#include "pack/store.h"

enum {
    PACK_WORDS_MAX = 64,
    PACK_WORD_MAX = 80, /* bytes, with the NUL */
};

/* One item of a list. */
struct pack_words {
    const char *start; /* as written, for messages */
    int length_bytes;
    int count;
    char word[PACK_WORDS_MAX + 1][PACK_WORD_MAX]; /* the one after the last is "" */
};

/* Takes the words up to the next comma, and leaves `*rest` after it, or NULL if there is none. A
 * comparison is a word even without spaces. A comma inside a number stays in its word, so that
 * "1,07" is refused as a number and not misread as two items. */
bool pack_words_take(const char **rest, struct pack_words *words, struct error *error);

/* What may stand in one place. */
struct pack_want {
    unsigned kinds;
    unsigned members; /* if not 0, a tag of these kinds will do; and a clock, for generators */
    const char *noun; /* "a generator" */
};

/* Finds an id. The second form names in its message only things that are in the scope. */
bool pack_word_thing(const struct pack *pack, const char *word, struct pack_want want, int *thing,
                     struct error *error);
bool pack_word_known_thing(struct pack_scope scope, const char *word, struct pack_want want,
                           int *thing, struct error *error);

/* With an optional sign, in any form that num_parse reads. */
bool pack_word_whole(const char *word, int64_t least, int64_t most, int64_t *value,
                     struct error *error);
/* `what` is the subject of "must be more than 0". */
bool pack_word_positive(const char *word, const char *what, struct num *value, struct error *error);
/* A ratio of prices: 1 or more. */
bool pack_word_growth(const char *word, struct num *value, struct error *error);
/* Checks the spelling of a new id, and folds it to lower case. */
bool pack_word_id(char *word, struct error *error);

#endif
