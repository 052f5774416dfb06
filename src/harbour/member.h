/* A save's membership of a harbour. It is private, and is kept beside the save and outside its
 * ledger, so nothing that other players do can change a game. */
#ifndef HARBOUR_MEMBER_H
#define HARBOUR_MEMBER_H

#include "harbour/card.h"

#define HARBOUR_EVERYONE "*" /* as the id of a sender */

enum {
    HARBOUR_LOGIN_MAX = 32,
    HARBOUR_FULL_NAME_MAX = HARBOUR_NAME_MAX + 1 + HARBOUR_LOGIN_MAX,
    HARBOUR_INBOX_MAX = 100,
    HARBOUR_NOTES_EACH = 8, /* that are kept from one sender, or on a card for one player */
};

struct harbour_sender {
    char id[TEXT_INT_BYTES + HARBOUR_NAME_MAX + 1];
};

struct harbour_note {
    struct harbour_sender sender;
    char name[HARBOUR_FULL_NAME_MAX + 1];
    int64_t sent_ms;
    int64_t tick; /* of the reader's game, when it arrived */
    bool is_new;  /* it has arrived since the file was read */
    char text[HARBOUR_NOTE_MAX + 1];
};

/* Starts as {0}. */
struct harbour_member {
    struct text folder; /* an absolute path; empty unless the save has joined */
    char name[HARBOUR_NAME_MAX + 1];
    uint64_t key;
    bool hosted;

    struct harbour_sent_note *sent; /* oldest first */
    int sent_count;
    struct harbour_post posts[HARBOUR_POSTS_MAX];
    struct harbour_note *inbox; /* oldest first */
    int inbox_count;
    struct harbour_sender *muted;
    int muted_count;

    size_t sent_capacity;
    size_t inbox_capacity;
    size_t muted_capacity;
};

static inline bool harbour_member_has_joined(const struct harbour_member *member)
{
    return member->folder.length_bytes > 0;
}

void harbour_member_free(struct harbour_member *member);
void harbour_member_write(const struct harbour_member *member, struct text *out);
/* Reads `text` in place. False if a line is malformed. */
bool harbour_member_read(struct harbour_member *member, char *text);

/* Each of these drops the oldest note when it needs the room. */
void harbour_member_send(struct harbour_member *member, const struct harbour_sent_note *note);
/* Does nothing if the note is muted, or is there already. */
void harbour_member_receive(struct harbour_member *member, const struct harbour_note *note);

void harbour_member_mute(struct harbour_member *member, const char *sender_id, bool muted);
bool harbour_member_mutes(const struct harbour_member *member, const char *sender_id);

#endif
