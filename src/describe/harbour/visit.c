/* Another player's game. Every figure is from the game visited, and every word from the visitor's
 * own, which hides what it has not seen. The two have one pack. */
#include "describe/harbour/harbour.h"

#include "query/resources.h"

static void add_state(const struct sim *known, const struct harbour_visit *visit, struct rows *rows)
{
    const struct sim *sim = visit->sim;
    const int64_t tick = query_tick(sim);
    const char *basis = describe_basis_words(visit->basis);
    rows_add(rows, "player", TONE_TITLE, "", "%s, %s", visit->name,
             describe_presence_words(visit->playing, visit->away_ms).text);
    rows_add(rows, "time", TONE_PLAIN, "Time", "%s%s%s%s",
             query_rough(tick - tick % SIM_TICKS_PER_S).text, query_paused(sim) ? ", paused" : "",
             basis[0] != '\0' ? ", " : "", basis)
        ->ticks = tick;
    if (query_here(sim) != PACK_NONE)
        rows_add(rows, "place", TONE_SHIP, "At", "%s",
                 query_seen(known, query_here(sim)) ? query_title(known, query_here(sim))
                                                    : "a place that you have not seen");
    if (visit->behind)
        rows_add(rows, "behind", TONE_WARN, "", "Shown as it was %s ago: the rest is too much work",
                 query_rough(visit->due_tick - tick).text);
    if (visit->other_rules)
        rows_add(rows, "other_rules", TONE_WARN, "",
                 "Run under your revision of the rules, so the figures may differ from theirs");
}

/* Returns how many it left out. */
static int add_stock(const struct sim *known, const struct sim *sim, enum num_notation notation,
                     struct rows *rows)
{
    int hidden = 0;
    bool gap = true;
    PACK_EACH (query_pack(sim), PACK_RESOURCE, thing) {
        hidden += query_seen(sim, thing) && !query_seen(known, thing);
        if (!query_seen(sim, thing) || !query_seen(known, thing))
            continue;
        const struct query_holding holding = query_holding(sim, thing);
        struct query_line words =
            query_line("%s", num_format(holding.amount, notation, NUM_DOWN).text);
        if (holding.rises)
            query_line_add(&words, " +%s/s", num_format(holding.rate, notation, NUM_NEAREST).text);
        struct row *row =
            rows_add(rows, "resource", TONE_GOOD, query_title(known, thing), "%s", words.text);
        row->id = query_id(known, thing);
        row->value = num_format_plain(holding.amount);
        row->gap = gap;
        gap = false;
    }
    return hidden;
}

static int add_generators(const struct sim *known, const struct sim *sim, struct rows *rows)
{
    int hidden = 0;
    bool gap = true;
    PACK_EACH (query_pack(sim), PACK_GENERATOR, thing) {
        const int64_t count = query_count(sim, thing);
        hidden += count > 0 && !query_seen(known, thing);
        if (count == 0 || !query_seen(known, thing))
            continue;
        struct row *row = rows_add(rows, "generator", TONE_PLAIN, query_title(known, thing), "%s",
                                   query_count_text(count).text);
        row->id = query_id(known, thing);
        row->value = num_format_plain(num_from_int(count));
        row->rank = 2;
        row->gap = gap;
        gap = false;
    }
    return hidden;
}

void describe_visit(const struct sim *known, const struct harbour_visit *visit,
                    enum num_notation notation, struct rows *rows)
{
    add_state(known, visit, rows);
    int hidden = add_stock(known, visit->sim, notation, rows);
    hidden += add_generators(known, visit->sim, rows);
    if (hidden > 0)
        rows_add(rows, "unseen", TONE_DIM, "", "And %d thing%s that you have not met yet", hidden,
                 hidden == 1 ? "" : "s")
            ->rank = 1;
}
