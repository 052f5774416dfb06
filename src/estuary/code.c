/* A code is "TM", the version, the fields and a checksum, in Crockford's base 32. */
#include "estuary/code.h"

#include <string.h>

#include "base/checksum.h"
#include "estuary/plan.h"

#define PREFIX "TM"
#define DIGITS "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

enum {
    PREFIX_DIGITS = 2,
    DIGIT_BITS = 5,
    CHECK_DIGITS = 6,
};

/* One function lists the fields for both writing and reading, so the two cannot disagree. */
struct stream {
    uint8_t digits[ESTUARY_CODE_MAX];
    int count;
    int at_bit;
    bool reading;
    bool bad;
};

/* Writes `value`, or reads one. Returns what is in the code, which is at most `most`. */
static int field(struct stream *stream, int value, int most)
{
    int found = 0;
    for (int bit = 0; most >> bit != 0; bit++, stream->at_bit++) {
        const int index = stream->at_bit / DIGIT_BITS;
        const int shift = stream->at_bit % DIGIT_BITS;
        if (index >= (stream->reading ? stream->count : ESTUARY_CODE_MAX - CHECK_DIGITS)) {
            stream->bad = true;
            return 0;
        }
        if (!stream->reading)
            stream->digits[index] |= (uint8_t)((value >> bit & 1) << shift);
        found |= (stream->digits[index] >> shift & 1) << bit;
    }
    stream->bad = stream->bad || found > most;
    return found > most ? 0 : found;
}

static void letters(struct stream *stream, char *string, int length, const char *alphabet)
{
    for (int i = 0; i < length; i++) {
        const int index = stream->reading ? 0 : (int)(strchr(alphabet, string[i]) - alphabet);
        string[i] = alphabet[field(stream, index, (int)strlen(alphabet) - 1)];
    }
}

static void id_fields(struct stream *stream, struct estuary_id *id)
{
    if (field(stream, id->day != ESTUARY_UNDATED, 1) != 0) {
        *id = estuary_id_of_day(field(stream, id->day, ESTUARY_DAY_MAX));
        return;
    }
    struct estuary_id word = *id;
    letters(stream, word.name, field(stream, (int)strlen(id->name), ESTUARY_ID_MAX),
            ESTUARY_ID_LETTERS);
    word.depth = field(stream, id->depth, ESTUARY_DEPTH_MAX);
    if (!estuary_id_read(word.name, word.depth, 0, id, NULL) || !estuary_id_same(id, &word))
        stream->bad = true;
}

static void entry_fields(struct stream *stream, struct estuary_entry *entry)
{
    struct estuary_plan *plan = &entry->plan;
    stream->at_bit = (PREFIX_DIGITS + 1) * DIGIT_BITS;
    id_fields(stream, &entry->id);
    entry->attempt = field(stream, entry->attempt, ESTUARY_ATTEMPTS - 1);
    for (int site = 0; site < ESTUARY_SITES_MAX; site++)
        plan->sites[site] = (uint8_t)field(stream, plan->sites[site], ESTUARY_WORKS_MAX);
    for (int group = 0; group < ESTUARY_GROUPS_MAX; group++)
        plan->options[group] =
            (uint8_t)field(stream, plan->options[group], ESTUARY_OPTIONS_MAX - 1);
    int gates = 0;
    while (gates < ESTUARY_GATES_MAX && plan->table.rows[gates][0] != '\0')
        gates++;
    gates = field(stream, gates, ESTUARY_GATES_MAX);
    const int steps = field(stream, (int)strlen(plan->table.rows[0]), ESTUARY_STEPS_MAX);
    for (int gate = 0; gate < gates; gate++)
        letters(stream, plan->table.rows[gate], steps, PACK_CELLS);
}

static uint8_t check_digit(const struct stream *stream, int index)
{
    const uint64_t sum = checksum_bytes(CHECKSUM_START, stream->digits, (size_t)stream->count);
    return (uint8_t)(sum >> (index * DIGIT_BITS) & 31);
}

/* -1 for a letter that is not used. Those that look like 0 and 1 are read as those. */
static int digit_of(char letter)
{
    letter = text_lower(letter);
    letter = (char)(letter == 'o' ? '0' : letter == 'i' || letter == 'l' ? '1' : letter);
    for (int digit = 0; DIGITS[digit] != '\0'; digit++) {
        if (text_lower(DIGITS[digit]) == letter)
            return digit;
    }
    return -1;
}

struct estuary_code estuary_code(const struct estuary *estuary, const struct estuary_plan *plan)
{
    struct estuary_entry entry = {estuary->id, estuary->attempt, *plan};
    struct stream stream = {
        .digits = {(uint8_t)digit_of(PREFIX[0]), (uint8_t)digit_of(PREFIX[1]), ESTUARY_VERSION}};
    entry_fields(&stream, &entry);
    stream.count = (stream.at_bit + DIGIT_BITS - 1) / DIGIT_BITS;
    struct estuary_code code = {0};
    for (int i = 0; i < stream.count; i++)
        code.text[i] = DIGITS[stream.digits[i]];
    for (int i = 0; i < CHECK_DIGITS; i++)
        code.text[stream.count + i] = DIGITS[check_digit(&stream, i)];
    return code;
}

static bool damaged(struct error *error, const char *how)
{
    return error_set(error, ERROR_INVALID, "the code is damaged: %s", how);
}

static bool read_digits(const char *string, struct stream *stream, struct error *error)
{
    for (; *string != '\0'; string++) {
        const char letter = text_lower(*string);
        if (!text_is_digit(letter) && (letter < 'a' || letter > 'z'))
            continue;
        if (stream->count == ESTUARY_CODE_MAX)
            return damaged(error, "it is too long");
        if (digit_of(letter) < 0)
            return damaged(error, "no code has the letter U");
        stream->digits[stream->count++] = (uint8_t)digit_of(letter);
    }
    if (stream->digits[0] != digit_of(PREFIX[0]) || stream->digits[1] != digit_of(PREFIX[1]))
        return damaged(error, "it should begin with " PREFIX);
    if (stream->count <= PREFIX_DIGITS + CHECK_DIGITS)
        return damaged(error, "it is too short");
    stream->count -= CHECK_DIGITS;
    for (int i = 0; i < CHECK_DIGITS; i++) {
        if (stream->digits[stream->count + i] != check_digit(stream, i))
            return damaged(error, "its checksum is wrong, so a letter is missing or mistyped");
    }
    return true;
}

bool estuary_code_read(const char *string, struct estuary_entry *entry, struct error *error)
{
    struct stream stream = {.reading = true};
    if (!read_digits(string, &stream, error))
        return false;
    if (stream.digits[PREFIX_DIGITS] != ESTUARY_VERSION)
        return error_set(error, ERROR_INVALID,
                         "the code is for version %d of the estuaries, and this program has only "
                         "version %d",
                         stream.digits[PREFIX_DIGITS], ESTUARY_VERSION);
    *entry = (struct estuary_entry){0};
    entry_fields(&stream, entry);
    return (!stream.bad && (stream.at_bit + DIGIT_BITS - 1) / DIGIT_BITS == stream.count) ||
           damaged(error, "it holds no estuary and plan");
}

bool estuary_code_check(const struct estuary *estuary, const struct estuary_entry *entry,
                        struct error *error)
{
    if (!estuary_id_same(&estuary->id, &entry->id))
        return error_set(error, ERROR_INVALID,
                         "the code is for %s at depth %d, not for this estuary", entry->id.name,
                         entry->id.depth);
    if (entry->attempt != estuary->attempt)
        return error_set(error, ERROR_INVALID,
                         "the code is for a draft of %s that the generator rejects",
                         entry->id.name);
    struct sim *game = estuary_game(estuary, &entry->plan, error);
    const bool fits = game != NULL;
    sim_free(game);
    return fits;
}
