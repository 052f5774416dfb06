/* Another player's card: reading it, its notes and boards, and a visit under the shipped game.
 *
 * The bytes are tried as a whole file. Since anybody can forge a checksum, they are then also tried
 * as a head, a line "--" and a snapshot, with the right lengths and checksums put in. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "app/session/pack_files.h"
#include "base/checksum.h"
#include "base/mem.h"
#include "describe/harbour/harbour.h"
#include "fuzz/fuzz.h"
#include "query/resources.h"

#define NOW_MS INT64_C(1800000000000)

enum {
    WORK_MS = 1,
    VISIT_EVERY = 32, /* of the cards that are read, since a visit runs the whole game */
};

static const struct pack *campaign(void)
{
    static const struct pack *pack;
    if (pack == NULL) {
        char *path = fuzz_corpus_path("../../../data", "tidemill");
        pack = pack_files_load(path, NULL);
        free(path);
    }
    FUZZ_MUST(pack != NULL);
    return pack;
}

static void check_words(const struct sim *known, const struct harbour_answer *answer)
{
    struct rows rows = {0};
    struct text text = {0};
    describe_harbour(known, answer, NUM_SUFFIX, &rows);
    rows_text(&rows, &text);
    struct json json = {.out = &text};
    json_object(&json, NULL);
    describe_harbour_json(known, answer, NUM_SUFFIX, &json);
    json_end(&json);
    FUZZ_MUST(fuzz_is_safe(text_string(&text)));
    text_free(&text);
    rows_free(&rows);
}

/* A forged note must not damage the reader's own file. */
static void check_inbox(const struct harbour_member *member)
{
    struct harbour_member again = {0};
    struct text text = {0};
    harbour_member_write(member, &text);
    FUZZ_MUST(text.bytes == NULL || harbour_member_read(&again, text.bytes));
    FUZZ_MUST(again.inbox_count == member->inbox_count && again.inbox_count <= HARBOUR_NOTES_EACH);
    harbour_member_free(&again);
    text_free(&text);
}

static void visit(struct harbour_answer *answer, const struct text *file)
{
    const struct harbour_player *player = answer->harbour->players;
    struct error error = {0};
    const char *snapshot = harbour_card_snapshot(&player->card, file, &error);
    if (snapshot != NULL)
        answer->visit = harbour_visit_new(player, snapshot, campaign(), NOW_MS, WORK_MS, &error);
    if (answer->visit == NULL) {
        fuzz_check_error(&error);
        check_words(NULL, answer);
        return;
    }
    harbour_visit_follow(answer->visit, 1000);
    (void)query_tide(answer->visit->sim, 1);
    PACK_EACH (campaign(), PACK_ART, art)
        (void)query_holds(answer->visit->sim, campaign()->things[art].needs);
    check_words(answer->visit->sim, answer);
}

static void try_file(const struct text *file)
{
    struct harbour_player player = {.written_ms = NOW_MS};
    struct error error = {0};
    if (!harbour_card_read(&player.card, text_string(file), file->length_bytes,
                           (int64_t)file->length_bytes, &error)) {
        fuzz_check_error(&error);
        return;
    }
    text_copy(player.name, sizeof player.name, player.card.name);
    struct harbour *harbour = mem_new(1, sizeof *harbour);
    *harbour = (struct harbour){.now_ms = NOW_MS, .player_count = 1, .member.key = player.card.key};
    harbour->me = harbour->players = mem_new(1, sizeof player);
    harbour->players[0] = player;
    harbour_collect_notes(harbour, 0);
    check_inbox(&harbour->member);
    struct harbour_answer answer = {.harbour = harbour};
    if (fuzz_seldom(file->bytes, file->length_bytes, VISIT_EVERY))
        visit(&answer, file);
    else
        check_words(NULL, &answer);
    harbour_answer_free(&answer);
}

void fuzz_cards(const char *bytes, size_t length_bytes)
{
    struct text file = {0};
    text_add_bytes(&file, bytes, length_bytes);
    try_file(&file);

    const char *whole = text_string(&file);
    const char *mark = strstr(whole, "\n--\n");
    const char *snapshot = mark != NULL ? mark + 4 : "";
    struct text head = {0};
    struct text forged = {0};
    text_printf(&head, "snapshot %zu %016" PRIx64 "\n", strlen(snapshot),
                checksum_string(CHECKSUM_START, snapshot));
    text_add_bytes(&head, whole, mark != NULL ? (size_t)(mark - whole) + 1 : length_bytes);
    text_printf(&forged, "tidemill-card 1 %zu %016" PRIx64 "\n", head.length_bytes,
                checksum_bytes(CHECKSUM_START, head.bytes, head.length_bytes));
    text_add_bytes(&forged, head.bytes, head.length_bytes);
    text_add(&forged, snapshot);
    try_file(&forged);
    text_free(&forged);
    text_free(&head);
    text_free(&file);
}
