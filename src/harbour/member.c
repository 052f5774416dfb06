/* The notes and mutes of a member. */
#include "harbour/member.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"

void harbour_member_free(struct harbour_member *member)
{
    text_free(&member->folder);
    free(member->sent);
    free(member->inbox);
    free(member->muted);
    *member = (struct harbour_member){0};
}

static void drop(void *items, int *count, int at, size_t item_bytes)
{
    char *item = (char *)items + (size_t)at * item_bytes;
    memmove(item, item + item_bytes, (size_t)(--*count - at) * item_bytes);
}

void harbour_member_send(struct harbour_member *member, const struct harbour_sent_note *note)
{
    int alike = 1;
    for (int i = member->sent_count - 1; i >= 0; i--)
        if (member->sent[i].to_key == note->to_key && ++alike > HARBOUR_NOTES_EACH)
            drop(member->sent, &member->sent_count, i, sizeof *note);
    if (member->sent_count == HARBOUR_NOTES_MAX)
        drop(member->sent, &member->sent_count, 0, sizeof *note);
    member->sent = mem_grow(member->sent, &member->sent_capacity, (size_t)member->sent_count + 1,
                            sizeof *note);
    member->sent[member->sent_count++] = *note;
}

/* The inbox keeps the newest by the time of sending. So a note that has been dropped, and is still
 * on its card, is dropped again at once and never arrives twice. */
void harbour_member_receive(struct harbour_member *member, const struct harbour_note *note)
{
    if (harbour_member_mutes(member, note->sender.id))
        return;
    int at = 0;
    for (int i = 0; i < member->inbox_count; i++) {
        const struct harbour_note *held = &member->inbox[i];
        if (held->sent_ms == note->sent_ms && strcmp(held->sender.id, note->sender.id) == 0)
            return;
        at += held->sent_ms < note->sent_ms;
    }
    member->inbox = mem_grow(member->inbox, &member->inbox_capacity,
                             (size_t)member->inbox_count + 1, sizeof *note);
    memmove(member->inbox + at + 1, member->inbox + at,
            (size_t)(member->inbox_count++ - at) * sizeof *note);
    member->inbox[at] = *note;
    member->inbox[at].is_new = true;
    int alike = 0;
    for (int i = member->inbox_count - 1; i >= 0; i--)
        if (strcmp(member->inbox[i].sender.id, note->sender.id) == 0 &&
            ++alike > HARBOUR_NOTES_EACH)
            drop(member->inbox, &member->inbox_count, i, sizeof *note);
    if (member->inbox_count > HARBOUR_INBOX_MAX)
        drop(member->inbox, &member->inbox_count, 0, sizeof *note);
}

void harbour_member_mute(struct harbour_member *member, const char *sender_id, bool muted)
{
    const bool clears_all = !muted && strcmp(sender_id, HARBOUR_EVERYONE) == 0;
    for (int i = member->muted_count - 1; i >= 0; i--)
        if (clears_all || text_same(member->muted[i].id, sender_id))
            drop(member->muted, &member->muted_count, i, sizeof *member->muted);
    if (!muted)
        return;
    member->muted = mem_grow(member->muted, &member->muted_capacity,
                             (size_t)member->muted_count + 1, sizeof *member->muted);
    text_copy(member->muted[member->muted_count++].id, sizeof member->muted->id, sender_id);
}

bool harbour_member_mutes(const struct harbour_member *member, const char *sender_id)
{
    for (int i = 0; i < member->muted_count; i++)
        if (text_same(member->muted[i].id, sender_id) ||
            strcmp(member->muted[i].id, HARBOUR_EVERYONE) == 0)
            return true;
    return false;
}
