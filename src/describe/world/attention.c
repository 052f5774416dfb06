#include "describe/world/attention.h"

#include <string.h>

#include "base/mem.h"
#include "base/reader.h"
#include "describe/words.h"

/* In the order of the bits. Scripts and config files hold the ids, so they never change. A kind
 * that is there for most of a game does not call, nor one that holds nothing up. */
static const struct {
    const char *id;
    const char *words;
    bool calls;
} kinds[] = {
    {"paused", "paused", false},
    {"queue", "the queue is stuck", true},
    {"ending", "an ending is in reach", true},
    {"choice", "a choice to make", true},
    {"branch", "a branch to choose", true},
    {"race", "room on the race", false},
    {"notch", "a notch to turn", true},
    {"reset", "a reset is ripe", true},
    {"port", "a port to sail for", true},
    {"ship", "a ship lies idle", false},
    {"notch-upgrade", "an upgrade from the notches", false},
    {"lasting", "a lasting upgrade to buy", false},
    {"letter", "a letter to answer", false},
    {"upgrade", "an upgrade to buy", false},
    {"sluices", "sluices to set", false},
    {"sea", "an estuary in sight", true},
};

const char *describe_attention_id(int index)
{
    return index < (int)MEM_COUNT(kinds) ? kinds[index].id : NULL;
}

const char *describe_attention_words(const struct sim *sim, unsigned attention)
{
    for (size_t bit = 0; bit < MEM_COUNT(kinds); bit++) {
        if ((attention >> bit & 1U) == 0)
            continue;
        if (1U << bit == QUERY_ATTEND_MOON)
            return pack_fiction(query_pack(sim), PACK_FICTION_NOTCH_UPGRADE, kinds[bit].words);
        return kinds[bit].words;
    }
    return "";
}

struct query_line describe_attentions_words(const struct sim *sim, unsigned attention)
{
    struct query_line line = {0};
    for (unsigned bit = 1; bit <= attention; bit <<= 1)
        query_line_join(&line, ", ", describe_attention_words(sim, attention & bit));
    return line;
}

static bool add_kind(const char *id, unsigned *attention, struct error *error)
{
    struct reader_guess guess = {.word = id};
    for (size_t bit = 0; bit < MEM_COUNT(kinds); bit++) {
        if (text_same(id, kinds[bit].id)) {
            *attention |= 1U << bit;
            return true;
        }
        reader_guess_offer(&guess, kinds[bit].id);
    }
    error_set(error, ERROR_USAGE, "there is no kind of attention '%.40s'", id);
    return reader_suggest(error, guess.nearest);
}

bool describe_attention_read(const char *ids, unsigned *attention, struct error *error)
{
    unsigned read = 0;
    const char *at = text_same(ids, "none") ? "" : ids;
    for (at += strspn(at, " ,"); *at != '\0'; at += strspn(at, " ,")) {
        const size_t length_bytes = strcspn(at, " ,");
        if (!add_kind(query_line("%.*s", (int)length_bytes, at).text, &read, error))
            return false;
        at += length_bytes;
    }
    *attention = read;
    return true;
}

void describe_attention_json(struct json *json, const char *key, unsigned attention)
{
    json_array(json, key);
    for (size_t bit = 0; bit < MEM_COUNT(kinds); bit++)
        if ((attention >> bit & 1U) != 0)
            json_string(json, NULL, kinds[bit].id);
    json_end(json);
}

unsigned describe_attention_calls(const struct sim *sim, const struct query_visit *visit,
                                  unsigned muted)
{
    unsigned calling = 0;
    for (size_t bit = 0; bit < MEM_COUNT(kinds); bit++)
        calling |= (unsigned)kinds[bit].calls << bit;
    return query_attention_since(sim, visit) & calling & ~muted;
}
