/* Codes and plans: whatever is read can be scored, and written and read again. */
#include <string.h>

#include "base/checksum.h"
#include "estuary/code.h"
#include "estuary/plan.h"
#include "fuzz/fuzz.h"

#define DIGITS "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

enum {
    CHECK_DIGITS = 6,
    ESTUARIES_KEPT = 64,
    MAKE_EVERY = 512, /* of the inputs that name an estuary that is not kept */
    SCORE_EVERY = 32,
};

/* Making an estuary loads a pack, so they are kept. NULL if this one is not to be made now. */
static const struct estuary *estuary_for(const struct estuary_id *id, int attempt, bool may_replace)
{
    static struct estuary *kept[ESTUARIES_KEPT];
    const uint64_t sum =
        checksum_int(checksum_int(checksum_string(CHECKSUM_START, id->name), id->depth), attempt);
    struct estuary **slot = &kept[(sum >> 16) % ESTUARIES_KEPT];
    if (*slot != NULL && estuary_id_same(&(*slot)->id, id) && (*slot)->attempt == attempt)
        return *slot;
    if (*slot != NULL && !may_replace)
        return NULL;
    estuary_free(*slot);
    return *slot = estuary_make(id, attempt);
}

static void check_plan(const struct estuary *estuary, const struct estuary_plan *plan, bool scores)
{
    struct estuary_entry entry;
    FUZZ_MUST(estuary_code_read(estuary_code(estuary, plan).text, &entry, NULL));
    FUZZ_MUST(memcmp(&entry.plan, plan, sizeof *plan) == 0);
    if (!scores)
        return;
    FUZZ_MUST(estuary_code_check(estuary, &entry, NULL));

    struct text lines = {0};
    struct estuary_plan again;
    estuary_plan_text(estuary, plan, &lines);
    FUZZ_MUST(estuary_plan_read(estuary, "plan", lines.bytes, lines.length_bytes, &again, NULL));
    FUZZ_MUST(memcmp(&again, plan, sizeof *plan) == 0);
    text_free(&lines);
    FUZZ_MUST(estuary_score(estuary, plan).ticks > 0);
}

static void try_code(const char *string)
{
    struct estuary_entry entry;
    struct error error = {0};
    const size_t length_bytes = strlen(string);
    if (estuary_code_read(string, &entry, &error)) {
        const struct estuary *estuary =
            estuary_for(&entry.id, entry.attempt, fuzz_seldom(string, length_bytes, MAKE_EVERY));
        const bool scores = fuzz_seldom(string, length_bytes, SCORE_EVERY);
        if (estuary == NULL)
            return;
        if (estuary_code_check(estuary, &entry, &error)) {
            check_plan(estuary, &entry.plan, scores);
            return;
        }
        FUZZ_MUST(!scores || estuary_score(estuary, &entry.plan).ticks == SIM_NEVER);
    }
    fuzz_check_error(&error);
    FUZZ_MUST(error.kind == ERROR_INVALID);
}

/* Chance seldom passes the checksum, so the input is tried again with its checksum put right. */
void fuzz_codes(const char *bytes, size_t length_bytes)
{
    struct text code = {0};
    text_add_bytes(&code, bytes, length_bytes);
    try_code(text_string(&code));
    const size_t length = strspn(text_string(&code), DIGITS);
    if (length > CHECK_DIGITS && length <= ESTUARY_CODE_MAX) {
        uint8_t digits[ESTUARY_CODE_MAX];
        const size_t count = length - CHECK_DIGITS;
        for (size_t i = 0; i < count; i++)
            digits[i] = (uint8_t)(strchr(DIGITS, code.bytes[i]) - DIGITS);
        const uint64_t sum = checksum_bytes(CHECKSUM_START, digits, count);
        for (size_t i = 0; i < CHECK_DIGITS; i++)
            code.bytes[count + i] = DIGITS[sum >> (5 * i) & 31];
        code.bytes[length] = '\0';
        try_code(code.bytes);
    }
    text_free(&code);
}

/* The first line is also the estuary's id, after its "#". */
void fuzz_plans(const char *bytes, size_t length_bytes)
{
    struct text word = {0};
    text_add_bytes(&word, bytes, length_bytes);
    text_add(&word, "\n");
    word.bytes[strcspn(word.bytes, "\n")] = '\0';
    struct estuary_id id;
    struct error error = {0};
    if (estuary_id_read(word.bytes + strspn(word.bytes, "# "), 0, 0, &id, &error)) {
        const struct estuary *estuary =
            estuary_for(&id, 0, fuzz_seldom(bytes, length_bytes, MAKE_EVERY));
        struct estuary_plan plan;
        if (estuary != NULL &&
            estuary_plan_read(estuary, "plan", bytes, length_bytes, &plan, &error))
            check_plan(estuary, &plan, fuzz_seldom(bytes, length_bytes, SCORE_EVERY));
        else
            FUZZ_MUST(estuary == NULL || strncmp(error.text, "plan:", 5) == 0);
    }
    if (error.kind != ERROR_NONE)
        fuzz_check_error(&error);
    text_free(&word);
}
