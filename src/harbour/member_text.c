/* A membership as text.
 *
 *     joined NAME KEY HOSTED FOLDER
 *     sent TO-KEY SENT-MS TEXT
 *     post DAY CODE
 *     note SENDER NAME SENT-MS TICK TEXT
 *     muted SENDER
 */
#include "harbour/member.h"

#include <inttypes.h>
#include <string.h>

#include "harbour/fields.h"

void harbour_member_write(const struct harbour_member *member, struct text *out)
{
    if (harbour_member_has_joined(member))
        text_printf(out, "joined %s %016" PRIx64 " %d %s\n", member->name, member->key,
                    member->hosted, member->folder.bytes);
    for (int i = 0; i < member->sent_count; i++)
        text_printf(out, "sent %016" PRIx64 " %" PRId64 " %s\n", member->sent[i].to_key,
                    member->sent[i].sent_ms, member->sent[i].text);
    harbour_posts_write(member->posts, out);
    for (int i = 0; i < member->inbox_count; i++) {
        const struct harbour_note *note = &member->inbox[i];
        text_printf(out, "note %s %s %" PRId64 " %" PRId64 " %s\n", note->sender.id, note->name,
                    note->sent_ms, note->tick, note->text);
    }
    for (int i = 0; i < member->muted_count; i++)
        text_printf(out, "muted %s\n", member->muted[i].id);
}

static void read_joined(struct harbour_member *member, struct harbour_fields *fields)
{
    harbour_copy_word(fields, member->name, sizeof member->name);
    member->key = harbour_take_hex(fields);
    member->hosted = harbour_take_int(fields, 1) != 0;
    fields->bad |= !harbour_check_name(member->name, NULL) || fields->rest[0] != '/';
    text_clear(&member->folder);
    text_add(&member->folder, fields->rest);
}

static void read_sent(struct harbour_member *member, struct harbour_fields *fields)
{
    struct harbour_sent_note note = {.to_key = harbour_take_hex(fields)};
    note.sent_ms = harbour_take_int(fields, HARBOUR_WALL_MAX_MS);
    text_copy(note.text, sizeof note.text, fields->rest);
    harbour_member_send(member, &note);
}

static void read_note(struct harbour_member *member, struct harbour_fields *fields)
{
    struct harbour_note note = {0};
    harbour_copy_word(fields, note.sender.id, sizeof note.sender.id);
    harbour_copy_word(fields, note.name, sizeof note.name);
    note.sent_ms = harbour_take_int(fields, HARBOUR_WALL_MAX_MS);
    note.tick = harbour_take_int(fields, SIM_TICK_MAX);
    text_copy(note.text, sizeof note.text, fields->rest);
    harbour_member_receive(member, &note);
}

/* The mutes come last, so the notes that they hide are kept. */
bool harbour_member_read(struct harbour_member *member, char *text)
{
    struct harbour_fields fields = {0};
    fields.next = text;
    const char *keyword = NULL;
    while (!fields.bad && (keyword = harbour_next_line(&fields)) != NULL) {
        if (strcmp(keyword, "joined") == 0)
            read_joined(member, &fields);
        else if (strcmp(keyword, "sent") == 0)
            read_sent(member, &fields);
        else if (strcmp(keyword, "post") == 0)
            harbour_post_read(member->posts, &fields);
        else if (strcmp(keyword, "note") == 0)
            read_note(member, &fields);
        else if (strcmp(keyword, "muted") == 0)
            harbour_member_mute(member, harbour_take_word(&fields), true);
    }
    for (int i = 0; i < member->inbox_count; i++)
        member->inbox[i].is_new = false;
    return !fields.bad;
}
