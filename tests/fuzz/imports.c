/* Imports: the armour, and then the strings that its checksum would otherwise keep from view. */
#include "app/recovery/export.h"
#include "app/recovery/export_encoding.h"
#include "fuzz/fuzz.h"
#include "fuzz/play.h"
#include "sim/snapshot/snapshot.h"

enum {
    TIME_DIGITS_MAX = 7, /* of total_time in ms: a long game is sound, but slow to prove */
};

static bool is_long_game(const char *bytes, size_t length_bytes)
{
    size_t at = 0;
    for (int skipped = 0; skipped < 2 && at < length_bytes; skipped++)
        at += strnlen(bytes + at, length_bytes - at) + 1;
    return at < length_bytes && strnlen(bytes + at, length_bytes - at) > TIME_DIGITS_MAX;
}

static void close_import(struct replay *replay)
{
    replay_free(replay);
    store_free(replay->store);
}

static void check_round_trip(struct replay *first)
{
    struct text text = {0};
    struct replay second = {0};
    FUZZ_MUST(export_write(first->store, &first->head, &text, NULL, NULL, NULL));
    FUZZ_MUST(fuzz_is_safe(text_string(&text)));
    FUZZ_MUST(export_read(text.bytes, text.length_bytes, &second, NULL));
    FUZZ_MUST(sim_hash(game_sim(second.game)) == sim_hash(game_sim(first->game)));
    fuzz_check_reports(game_sim(second.game));
    close_import(&second);
    text_free(&text);
}

static void try_strings(const char *bytes, size_t length_bytes)
{
    if (is_long_game(bytes, length_bytes))
        return;
    struct replay replay = {0};
    struct error error = {0};
    if (export_read_strings(bytes, length_bytes, &replay, &error))
        check_round_trip(&replay);
    else
        fuzz_check_error(&error);
    close_import(&replay);
}

void fuzz_imports(const char *bytes, size_t length_bytes)
{
    struct text strings = {0};
    struct error error = {0};
    if (export_encoding_read(bytes, length_bytes, &strings, &error)) {
        try_strings(text_string(&strings), strings.length_bytes);
    } else {
        fuzz_check_error(&error);
        try_strings(bytes, length_bytes);
    }
    text_free(&strings);
}
