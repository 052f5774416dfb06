#include "pack/words.h"

#include "base/reader.h"
#include "num/parse.h"

static bool is_space(char c)
{
    return c == ' ' || c == '\t';
}

static bool is_comparison(char c)
{
    return c == '<' || c == '>' || c == '=' || c == '!';
}

static bool is_comma_in_number(const char *start, const char *comma)
{
    const char *digits = start + (strchr("xX+-", *start) != NULL);
    return comma > digits && text_is_digit(comma[1]) &&
           digits + strspn(digits, "0123456789.,") > comma;
}

static const char *word_end(const char *start)
{
    const bool comparison = is_comparison(*start);
    const char *at = start + 1;
    while (*at != '\0' && !is_space(*at) && is_comparison(*at) == comparison &&
           (*at != ',' || is_comma_in_number(start, at)))
        at++;
    return at;
}

static bool add_word(struct pack_words *words, const char *start, const char *end,
                     struct error *error)
{
    const size_t length_bytes = (size_t)(end - start);
    if (words->count == PACK_WORDS_MAX)
        return error_set(error, ERROR_USAGE, "'%.30s...' has too many words: the limit is %d",
                         words->start, PACK_WORDS_MAX);
    if (length_bytes >= PACK_WORD_MAX)
        return error_set(error, ERROR_USAGE, "'%.30s...' is too long: a word's limit is %d bytes",
                         start, PACK_WORD_MAX - 1);
    char *word = words->word[words->count++];
    memcpy(word, start, length_bytes);
    word[length_bytes] = '\0';
    words->length_bytes = (int)(end - words->start);
    return true;
}

static const char *skip_spaces(const char *at)
{
    while (is_space(*at))
        at++;
    return at;
}

bool pack_words_take(const char **rest, struct pack_words *words, struct error *error)
{
    const char *at = skip_spaces(*rest);
    words->start = at;
    words->length_bytes = 0;
    words->count = 0;
    while (*at != '\0' && *at != ',') {
        const char *end = word_end(at);
        if (!add_word(words, at, end, error))
            return false;
        at = skip_spaces(end);
    }
    words->word[words->count][0] = '\0';
    if (*at == ',' && words->count == 0)
        return error_set(error, ERROR_USAGE, "there is a comma with nothing before it");
    *rest = *at == ',' && *skip_spaces(at + 1) != '\0' ? at + 1 : NULL;
    return true;
}

static const char *article_of(enum pack_kind kind)
{
    return strchr("aeiou", pack_kind_name(kind)[0]) != NULL ? "an" : "a";
}

static bool wrong_member(struct pack_scope scope, int group, struct pack_want want,
                         struct error *error)
{
    const struct pack *pack = scope.pack;
    const int *member = pack->things[group].members.things;
    while ((want.members & PACK_BIT(pack->things[*member].kind)) != 0)
        member++;
    if (!pack_knows(scope, *member))
        return error_set(error, ERROR_USAGE, "'%s' holds something else, and this needs %s",
                         pack->things[group].id, want.noun);
    const struct pack_thing *odd = &pack->things[*member];
    return error_set(error, ERROR_USAGE, "'%s' holds the %s '%s', and this needs %s",
                     pack->things[group].id, pack_kind_name(odd->kind), odd->id, want.noun);
}

/* Returns the kinds that may be written in place of their members. A tag has a count, which is the
 * sum of theirs, but a clock has none. */
static unsigned groups_for(struct pack_want want)
{
    const bool wants_count = (want.kinds & PACK_COUNTED) == PACK_COUNTED;
    const bool takes_clock = (want.members & PACK_BIT(PACK_GENERATOR)) != 0 && !wants_count;
    return (want.members != 0 ? PACK_BIT(PACK_TAG) : 0) | (takes_clock ? PACK_BIT(PACK_CLOCK) : 0);
}

bool pack_word_thing(const struct pack *pack, const char *word, struct pack_want want, int *thing,
                     struct error *error)
{
    return pack_word_known_thing(pack_whole(pack), word, want, thing, error);
}

bool pack_word_known_thing(struct pack_scope scope, const char *word, struct pack_want want,
                           int *thing, struct error *error)
{
    const struct pack *pack = scope.pack;
    const unsigned groups = groups_for(want);
    const int found = pack_find(pack, word);
    if (found == PACK_NONE) {
        error_set(error, ERROR_REFUSED, "unknown id '%s', where %s is needed", word, want.noun);
        return reader_suggest(error, pack_nearest_known(scope, word, want.kinds | groups));
    }
    const enum pack_kind kind = pack->things[found].kind;
    if (((want.kinds | groups) & PACK_BIT(kind)) == 0)
        return error_set(error, ERROR_USAGE, "'%s' is %s %s, and this needs %s", word,
                         article_of(kind), pack_kind_name(kind), want.noun);
    if ((groups & PACK_BIT(kind)) != 0 && (pack->store->member_kinds[found] & ~want.members) != 0)
        return wrong_member(scope, found, want, error);
    *thing = found;
    return true;
}

bool pack_word_whole(const char *word, int64_t least, int64_t most, int64_t *value,
                     struct error *error)
{
    const bool negative = word[0] == '-';
    struct num size = NUM_ZERO;
    if (!num_parse(word + (negative || word[0] == '+'), &size, error))
        return false;
    const int64_t whole = negative ? -num_to_int(size) : num_to_int(size);
    if (!num_equal(size, num_floor(size)) || whole < least || whole > most)
        return error_set(error, ERROR_USAGE, "'%s' must be a whole number from %lld to %lld", word,
                         (long long)least, (long long)most);
    *value = whole;
    return true;
}

bool pack_word_positive(const char *word, const char *what, struct num *value, struct error *error)
{
    if (!num_parse(word, value, error))
        return false;
    return !num_is_zero(*value) ||
           error_set(error, ERROR_USAGE, "%s must be more than zero, not %s", what, word);
}

bool pack_word_growth(const char *word, struct num *value, struct error *error)
{
    if (!num_parse(word, value, error))
        return false;
    return !num_less(*value, NUM_ONE) ||
           error_set(error, ERROR_USAGE, "'%s' is under 1: it must be 1 or more", word);
}

bool pack_word_id(char *word, struct error *error)
{
    if (strlen(word) > PACK_ID_MAX)
        return error_set(error, ERROR_USAGE, "'%.30s...' is too long: an id's limit is %d bytes",
                         word, PACK_ID_MAX);
    for (const char *at = word; *at != '\0'; at++) {
        const char letter = text_lower(*at);
        if ((letter < 'a' || letter > 'z') && !text_is_digit(letter) && letter != '_' &&
            (letter != '-' || at == word))
            return error_set(error, ERROR_USAGE,
                             "'%s' is not an id: use ASCII letters, digits, '_' and (but not "
                             "first) '-', and put any other name in 'title'",
                             word);
    }
    for (char *at = word; *at != '\0'; at++)
        *at = text_lower(*at);
    return true;
}
