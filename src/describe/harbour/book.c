#include "describe/harbour/book.h"

#include <stdlib.h>

#include "base/mem.h"
#include "describe/words.h"
#include "harbour/member.h"
#include "query/book.h"

static void insert(struct describe_entries *entries, struct describe_entry entry)
{
    entries->items =
        mem_grow(entries->items, &entries->capacity, (size_t)entries->count + 1, sizeof entry);
    int at = entries->count++;
    for (; at > 0 && entries->items[at - 1].tick > entry.tick; at--)
        entries->items[at] = entries->items[at - 1];
    entries->items[at] = entry;
}

void describe_book_entries(const struct describe_context *context, struct describe_entries *entries)
{
    const struct sim *sim = context->sim;
    const struct harbour_member *member = context->member;
    struct query_things beats = {0};
    query_story(sim, -1, &beats);
    entries->count = 0;
    for (int i = 0; i < beats.count; i++)
        insert(entries,
               (struct describe_entry){query_first_tick(sim, beats.items[i]), beats.items[i], NULL,
                                       query_text(sim, beats.items[i])});
    free(beats.items);
    for (int i = 0; member != NULL && i < member->inbox_count; i++) {
        const struct harbour_note *note = &member->inbox[i];
        /* A note may have come to an older game in this save. */
        const int64_t tick = note->tick < query_tick(sim) ? note->tick : query_tick(sim);
        if (!harbour_member_mutes(member, note->sender.id))
            insert(entries, (struct describe_entry){tick, PACK_NONE, note->name, note->text});
    }
}

void describe_note(const struct describe_entry *note, struct rows *rows)
{
    struct row *row = rows_add(
        rows, "note", TONE_NEW,
        query_line("%s, a note from %s", describe_date_words(note->tick).text, note->from).text,
        "%s", note->text);
    row->ticks = note->tick;
    row->bare = true;
}
