/* Reading a card. A line or a last field that is unknown is passed over, so that a later release
 * can add some without a new format. */
#include "harbour/card.h"

#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "base/mem.h"
#include "base/safe.h"
#include "harbour/fields.h"

enum {
    FIRST_LINE_MAX_BYTES = 64,
    ACT_MAX = 1000,
};

struct parser {
    struct harbour_card *card;
    struct harbour_fields fields;
    size_t record_capacity;
    size_t note_capacity;
};

static void read_player(struct parser *parser)
{
    struct harbour_card *card = parser->card;
    harbour_copy_word(&parser->fields, card->name, sizeof card->name);
    card->key = harbour_take_hex(&parser->fields);
    card->owner = harbour_take_int(&parser->fields, HARBOUR_OWNER_MAX);
}

static void read_pack(struct parser *parser)
{
    harbour_copy_word(&parser->fields, parser->card->pack, sizeof parser->card->pack);
    parser->card->rules = harbour_take_hex(&parser->fields);
}

static void read_time(struct parser *parser)
{
    parser->card->total_time_ms = harbour_take_int(&parser->fields, SIM_TICK_MAX * PACK_TICK_MS);
    parser->card->wall_time_ms = harbour_take_int(&parser->fields, HARBOUR_WALL_MAX_MS);
    parser->card->paused = harbour_take_int(&parser->fields, 1) != 0;
    parser->card->hosted = harbour_take_int(&parser->fields, 1) != 0;
}

/* An origin that this release does not know is marked, like a fork. */
static void read_game(struct parser *parser)
{
    const char *word = harbour_take_word(&parser->fields);
    parser->card->origin = HARBOUR_FORKED;
    for (int origin = 0; origin < HARBOUR_ORIGINS; origin++)
        if (strcmp(word, harbour_origin_name((enum harbour_origin)origin)) == 0)
            parser->card->origin = (enum harbour_origin)origin;
    parser->card->act = (int)harbour_take_int(&parser->fields, ACT_MAX);
    parser->card->playing = harbour_take_int(&parser->fields, 1) != 0;
}

static void read_snapshot(struct parser *parser)
{
    parser->card->snapshot_bytes =
        (size_t)harbour_take_int(&parser->fields, HARBOUR_SNAPSHOT_MAX_BYTES);
    parser->card->snapshot_checksum = harbour_take_hex(&parser->fields);
}

static void read_record(struct parser *parser)
{
    struct harbour_card *card = parser->card;
    card->records = mem_grow(card->records, &parser->record_capacity,
                             (size_t)card->record_count + 1, sizeof *card->records);
    struct harbour_record *record = &card->records[card->record_count++];
    record->kind = harbour_take_word(&parser->fields);
    record->id = harbour_take_word(&parser->fields);
    record->value = harbour_take_int(&parser->fields, SIM_TICK_MAX);
    parser->fields.bad |= card->record_count > HARBOUR_RECORDS_MAX;
}

static void read_post(struct parser *parser)
{
    harbour_post_read(parser->card->posts, &parser->fields);
}

static void read_note(struct parser *parser)
{
    struct harbour_card *card = parser->card;
    card->notes = mem_grow(card->notes, &parser->note_capacity, (size_t)card->note_count + 1,
                           sizeof *card->notes);
    struct harbour_sent_note *note = &card->notes[card->note_count++];
    note->to_key = harbour_take_hex(&parser->fields);
    note->sent_ms = harbour_take_int(&parser->fields, HARBOUR_WALL_MAX_MS);
    text_copy(note->text, sizeof note->text, parser->fields.rest);
    safe_in_place(note->text);
    parser->fields.bad |= card->note_count > HARBOUR_NOTES_MAX || note->text[0] == '\0';
}

static bool read_head(struct harbour_card *card)
{
    static const struct {
        const char *keyword;
        void (*read)(struct parser *parser);
    } lines[] = {{"record", read_record},     {"player", read_player}, {"pack", read_pack},
                 {"time", read_time},         {"game", read_game},     {"post", read_post},
                 {"snapshot", read_snapshot}, {"note", read_note}};
    struct parser parser = {.card = card, .fields = {.next = card->strings}};
    const char *keyword = NULL;
    while (!parser.fields.bad && (keyword = harbour_next_line(&parser.fields)) != NULL) {
        size_t at = 0;
        while (at < MEM_COUNT(lines) && strcmp(keyword, lines[at].keyword) != 0)
            at++;
        if (at < MEM_COUNT(lines))
            lines[at].read(&parser);
    }
    return !parser.fields.bad && harbour_check_name(card->name, NULL) && card->pack[0] != '\0';
}

/* Checks the first line and the checksum, and takes a copy of the head. */
static bool find_head(struct harbour_card *card, const char *bytes, size_t length_bytes,
                      struct error *error)
{
    char first[FIRST_LINE_MAX_BYTES + 1] = "";
    memcpy(first, bytes, length_bytes < FIRST_LINE_MAX_BYTES ? length_bytes : FIRST_LINE_MAX_BYTES);
    struct harbour_fields fields = {.next = first};
    const char *keyword = harbour_next_line(&fields);
    if (keyword == NULL || strcmp(keyword, "tidemill-card") != 0)
        return error_set(error, ERROR_INVALID, "it is not a card");
    if (harbour_take_int(&fields, INT32_MAX) > HARBOUR_FORMAT)
        return error_set(error, ERROR_INVALID, "it is from a newer version");
    const size_t start = (size_t)(fields.next - first);
    const size_t head_bytes =
        (size_t)harbour_take_int(&fields, HARBOUR_HEAD_MAX_BYTES - FIRST_LINE_MAX_BYTES);
    const uint64_t checksum = harbour_take_hex(&fields);
    if (fields.bad || start + head_bytes > length_bytes ||
        memchr(bytes + start, '\0', head_bytes) != NULL ||
        checksum_bytes(CHECKSUM_START, bytes + start, head_bytes) != checksum)
        return error_set(error, ERROR_INVALID, "it is cut or damaged");
    card->strings = mem_string_part(bytes + start, head_bytes);
    card->snapshot_at = start + head_bytes;
    return true;
}

bool harbour_card_read(struct harbour_card *card, const char *bytes, size_t length_bytes,
                       int64_t file_bytes, struct error *error)
{
    *card = (struct harbour_card){0};
    if (!find_head(card, bytes, length_bytes, error))
        return false;
    const bool sound = read_head(card);
    if (sound && (int64_t)(card->snapshot_at + card->snapshot_bytes) == file_bytes)
        return true;
    harbour_card_free(card);
    return error_set(error, ERROR_INVALID, sound ? "it is cut or damaged" : "it is malformed");
}

const char *harbour_card_snapshot(const struct harbour_card *card, const struct text *file,
                                  struct error *error)
{
    const char *snapshot = text_string(file) + card->snapshot_at;
    if (card->snapshot_bytes == 0)
        error_set(error, ERROR_INVALID, "its game was too large to publish");
    else if (checksum_string(CHECKSUM_START, snapshot) != card->snapshot_checksum)
        error_set(error, ERROR_INVALID, "it is cut or damaged");
    else
        return snapshot;
    return NULL;
}

void harbour_card_free(struct harbour_card *card)
{
    free(card->records);
    free(card->notes);
    free(card->strings);
    *card = (struct harbour_card){0};
}
