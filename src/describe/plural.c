/* Counts of things, in words.h and mill.h. */
#include <string.h>

#include "describe/mill.h"
#include "describe/words.h"
#include "query/shop.h"

static bool ends_with(const char *word, const char *end)
{
    return strlen(word) >= strlen(end) && strcmp(word + strlen(word) - strlen(end), end) == 0;
}

/* A title that ends in one "s" is taken to be plural already, as "Salt pans" is. */
static struct query_line english_plural(const char *title)
{
    const size_t bytes = strlen(title);
    if (bytes < 2 || title[bytes - 1] < 'a' || title[bytes - 1] > 'z')
        return query_line("%s", title);
    if (ends_with(title, "ss") || ends_with(title, "x") || ends_with(title, "ch") ||
        ends_with(title, "sh"))
        return query_line("%ses", title);
    if (ends_with(title, "y") && strchr("aeiou", title[bytes - 2]) == NULL)
        return query_line("%.*sies", (int)bytes - 1, title);
    return query_line("%s%s", title, ends_with(title, "s") ? "" : "s");
}

struct query_line describe_noun(const struct sim *sim, int thing, bool one)
{
    const struct pack_thing *it = &query_pack(sim)->things[thing];
    if (one || it->kind != PACK_GENERATOR || !query_seen(sim, thing))
        return query_line("%s", query_title(sim, thing));
    return it->plural != NULL ? query_line("%s", it->plural) : english_plural(it->title);
}

struct query_line describe_count(const struct sim *sim, int thing, int64_t count)
{
    return query_line("%s %s", query_count_text(count).text,
                      describe_noun(sim, thing, count == 1).text);
}

struct query_line describe_family(enum query_family family, int count)
{
    static const char *const names[QUERY_FAMILIES] = {"makers", "works", "builders"};
    return query_line("%d more %s", count, names[family]);
}

void describe_folded(const struct describe_context *context, const struct query_things *generators,
                     struct rows *rows)
{
    const struct sim *sim = context->sim;
    struct query_line working = {0};
    struct query_line idle = {0};
    for (int i = generators->count - 1; i >= 0; i--) {
        struct query_row row;
        query_row(sim, generators->items[i], &row);
        const struct num own = num_floor(row.amount);
        if (row.unplaced)
            query_line_join(&idle, ", ", query_title(sim, row.thing));
        else
            query_line_join(&working, ", ",
                            query_line("%s %s", describe_held(context, own).text,
                                       describe_noun(sim, row.thing, num_equal(own, NUM_ONE)).text)
                                .text);
    }
    rows_add(rows, "generators", TONE_PLAIN, "", "%s", working.text);
    rows_add(rows, "idle", TONE_DIM, "Not on the race", "%s", idle.text);
}
