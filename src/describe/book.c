/* The day book and the achievements. */
#include "query/book.h"

#include <stdlib.h>

#include "describe/harbour/book.h"
#include "describe/mill.h"
#include "describe/topics.h"
#include "describe/words.h"
#include "query/world/story.h"

enum {
    BOOK_ENTRIES = 5 /* that are told unless the player asks for more */
};

struct query_line describe_date_words(int64_t tick)
{
    const long long minutes = tick / SIM_TICKS_PER_S / 60;
    return query_line("Day %lld, %02lld:%02lld", minutes / 60 / 24 + 1, minutes / 60 % 24,
                      minutes % 60);
}

bool topic_book(const struct describe_context *context, const char *rest, struct rows *rows,
                struct error *error)
{
    int64_t wanted = BOOK_ENTRIES;
    if (rest[0] != '\0' && (!text_to_int(rest, &wanted) || wanted < 1))
        return error_set(error, ERROR_USAGE, "say how many entries, such as 'book 20'");
    struct describe_entries entries = {0};
    describe_book_entries(context, &entries);
    rows_add(
        rows, "count", TONE_DIM,
        query_line("%s entries", pack_tab_title(query_pack(context->sim), "book", "Journal")).text,
        "%d", entries.count)
        ->value = num_format_plain(num_from_int(entries.count));
    for (int i = wanted < entries.count ? entries.count - (int)wanted : 0; i < entries.count; i++) {
        const struct describe_entry *entry = &entries.items[i];
        if (entry->beat == PACK_NONE) {
            describe_note(entry, rows);
            continue;
        }
        struct row *row = rows_add(rows, "entry", TONE_STORY, describe_date_words(entry->tick).text,
                                   "%s", entry->text);
        row->id = query_id(context->sim, entry->beat);
        row->ticks = entry->tick;
        const int answer = query_answer_given(context->sim, entry->beat);
        if (answer != PACK_NONE)
            rows_add(rows, "answer", TONE_FLAVOUR, "Your answer", "%s",
                     query_text(context->sim, answer))
                ->id = query_id(context->sim, answer);
    }
    free(entries.items);
    return true;
}

struct query_line describe_achievement_words(const struct sim *sim, int thing,
                                             enum num_notation notation)
{
    const struct pack_thing *it = &query_pack(sim)->things[thing];
    if (!query_cond_seen(sim, it->needs))
        return (struct query_line){0};
    return query_line_capital(
        it->hint[0] != '\0' ? it->hint : describe_cond_words(sim, it->needs, notation).text);
}

void describe_achievement(const struct describe_context *context, int thing, struct rows *rows)
{
    const struct sim *sim = context->sim;
    const struct pack_thing *it = &query_pack(sim)->things[thing];
    const struct query_line how = describe_achievement_words(sim, thing, context->notation);
    rows_add(rows, "how", TONE_PLAIN, "", "%s",
             how.text[0] == '\0' ? "You will know it when you see it" : how.text);
    if (!query_achievement(sim, thing).earned)
        return;
    rows_add(rows, "text", TONE_STORY, "", "%s", it->text)->rank = 1;
    rows_add(
        rows, "does", TONE_GOOD, "", "%s",
        query_line_capital(describe_effects_words(sim, it->effects, context->notation).text).text)
        ->rank = 2;
    rows_add(rows, "date", TONE_DIM, "", "%s",
             describe_date_words(query_first_tick(sim, thing)).text)
        ->rank = 3;
}

void topic_achievements(const struct describe_context *context, struct rows *rows)
{
    const struct sim *sim = context->sim;
    const int earned = query_achievements_earned(sim);
    struct query_things things = {0};
    query_achievements(sim, &things);
    rows_add(rows, "count", TONE_DIM, "Earned", "%d of %d", earned, things.count)->value =
        num_format_plain(num_from_int(earned));
    for (int i = 0; i < things.count; i++) {
        const int thing = things.items[i];
        const struct query_achievement it = query_achievement(sim, thing);
        struct query_line line =
            query_seen(sim, thing) ? describe_name(context, thing) : (struct query_line){0};
        query_line_join(&line, ": ",
                        describe_achievement_words(sim, thing, context->notation).text);
        if (!it.earned && query_percent(it.progress) > 0)
            query_line_add(&line, " (%d%%)", query_percent(it.progress));
        struct row *row = it.earned
                              ? rows_add(rows, "earned", TONE_GOOD, "Earned", "%s", line.text)
                              : rows_add(rows, "to_come", TONE_DIM, "To come", "%s", line.text);
        row->id = query_seen(sim, thing) ? query_id(sim, thing) : NULL;
        row->value = num_format_plain(num_from_double(it.progress));
        row->ticks = it.earned ? query_first_tick(sim, thing) : -1;
    }
    free(things.items);
}
