/* A card: all that one player shows to the others. docs/harbour.md gives the format.
 *
 * A card has a short head, which is all that a list or a board needs, and then the snapshot of the
 * game, which only a visit reads. Every byte of it is another person's, and may be false. */
#ifndef HARBOUR_CARD_H
#define HARBOUR_CARD_H

#include "estuary/code.h"
#include "harbour/fields.h"

#define HARBOUR_WALL_MAX_MS INT64_C(100000000000000) /* about the year 5000 */
#define HARBOUR_OWNER_MAX INT64_C(0xffffffff)

enum {
    HARBOUR_FORMAT = 1,
    HARBOUR_NAME_MAX = 20,  /* characters */
    HARBOUR_NOTE_MAX = 200, /* bytes */
    HARBOUR_NOTES_MAX = 24, /* on one card */
    HARBOUR_RECORDS_MAX = 100,
    HARBOUR_POSTS_MAX = 2, /* for today and for yesterday */
    HARBOUR_HEAD_MAX_BYTES = 16 << 10,
    HARBOUR_SNAPSHOT_MAX_BYTES = 240 << 10,
};

/* How a game came to be in its save. Every origin but the first is marked on the boards. */
enum harbour_origin {
    HARBOUR_PLAYED,
    HARBOUR_IMPORTED,
    HARBOUR_FORKED,
    HARBOUR_ORIGINS
};

/* A player's claim to a place on one board (harbour/records.h). */
struct harbour_record {
    const char *kind;
    const char *id;
    int64_t value;
};

struct harbour_sent_note {
    uint64_t to_key;
    int64_t sent_ms; /* since 1970 */
    char text[HARBOUR_NOTE_MAX + 1];
};

/* A plan for a daily estuary. It holds no score, since each reader works that out. */
struct harbour_post {
    int day;                  /* since 1970 */
    struct estuary_code code; /* "" if there is no post */
};

struct harbour_card {
    /* A reader compares these with the file's name and owner, so that a copy is not believed. */
    char name[HARBOUR_NAME_MAX + 1];
    uint64_t key; /* random, so that nobody can make a file of that name first */
    int64_t owner;

    char pack[PACK_ID_MAX + 1];
    uint64_t rules; /* the checksum of the pack's text */
    int64_t total_time_ms;
    int64_t wall_time_ms; /* since 1970: when total_time_ms was true */
    bool paused;
    bool playing;
    bool hosted; /* the clock is a host's, which the player cannot set */
    enum harbour_origin origin;
    int act; /* from 1 */

    struct harbour_record *records;
    int record_count;
    struct harbour_sent_note *notes;
    int note_count;
    struct harbour_post posts[HARBOUR_POSTS_MAX]; /* each at its day modulo that */

    /* Only of a card that was read. */
    size_t snapshot_at;
    size_t snapshot_bytes;
    uint64_t snapshot_checksum;
    char *strings; /* that the records point into */
};

/* Letters, digits, '-' and '_', beginning with a letter. Fails with ERROR_USAGE. */
bool harbour_check_name(const char *name, struct error *error);
const char *harbour_origin_name(enum harbour_origin origin);

/* The post for that day, or NULL. */
const struct harbour_post *harbour_post_of(const struct harbour_post posts[HARBOUR_POSTS_MAX],
                                           int day);
/* Both are for the lines "post DAY CODE". */
void harbour_posts_write(const struct harbour_post posts[HARBOUR_POSTS_MAX], struct text *out);
void harbour_post_read(struct harbour_post posts[HARBOUR_POSTS_MAX], struct harbour_fields *fields);

/* Adds the whole file to `out`. A snapshot that is too large is left out. */
void harbour_card_write(const struct harbour_card *card, const char *snapshot, struct text *out);

/* Reads the head from the first `length_bytes` of a file that has `file_bytes` in all. Give it the
 * whole file, or at least HARBOUR_HEAD_MAX_BYTES. Fails with ERROR_INVALID, and then there is
 * nothing to free. */
bool harbour_card_read(struct harbour_card *card, const char *bytes, size_t length_bytes,
                       int64_t file_bytes, struct error *error);
/* The snapshot in the whole file that the card was read from, or NULL with ERROR_INVALID. */
const char *harbour_card_snapshot(const struct harbour_card *card, const struct text *file,
                                  struct error *error);
/* For a card that was read. */
void harbour_card_free(struct harbour_card *card);

/* The game's total time at a moment of the wall clock. */
int64_t harbour_card_time_ms(const struct harbour_card *card, int64_t now_ms);

#endif
