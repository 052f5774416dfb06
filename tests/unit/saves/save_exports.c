/* An export survives what clipboards do, and an import takes nothing but a whole, sound game. */
#include "app/recovery/backup.h"
#include "app/recovery/export_encoding.h"
#include "base/mem.h"
#include "sim/snapshot/snapshot.h"
#include "unit/saves/save_rig.h"

static const struct {
    const char *before;
    const char *line_end;
    size_t columns; /* to wrap at afresh, or 0 */
    const char *after;
    bool utf16;
} clipboards[] = {
    {"", "\n", 0, "", false},
    {"\xef\xbb\xbf", "\r\n", 0, "", false},
    {"\n\n", " \n\n\t", 0, "\n\n", false},
    {"", "\r", 7, "", false},
    {"", "", 0, "", false},
    {"Here is [my] game:\n```\n> ", "\n> ", 60, "\n```\nEnjoy!", false},
    {"", "\xc2\xa0\xe2\x80\x8b\n", 0, "", false},
    {"", "\r\n", 0, "", true},
};

static struct text paste(const struct text *text, int clipboard)
{
    const size_t columns = clipboards[clipboard].columns;
    struct text pasted = {0};
    text_add(&pasted, clipboards[clipboard].before);
    for (size_t i = 0; i < text->length_bytes; i++) {
        if (text->bytes[i] != '\n')
            text_add_bytes(&pasted, &text->bytes[i], 1);
        if (columns != 0 ? i % columns == columns - 1 : text->bytes[i] == '\n')
            text_add(&pasted, clipboards[clipboard].line_end);
    }
    text_add(&pasted, clipboards[clipboard].after);
    if (!clipboards[clipboard].utf16)
        return pasted;
    struct text wide = {0};
    text_add(&wide, "\xff\xfe");
    for (size_t i = 0; i < pasted.length_bytes; i++)
        text_add_bytes(&wide, (const char[]){pasted.bytes[i], 0}, 2);
    text_free(&pasted);
    return wide;
}

START_TEST(a_game_survives_a_clipboard_and_earns_on_the_way)
{
    rig_make(10 + _i);
    struct text text = rig_export();
    struct text pasted = paste(&text, _i);
    rig_pass_s(3600);
    const uint64_t hash = rig_hash();
    session_close(rig_new());
    RIG_OK(rig_import(&pasted) && rig_verifies(SAVE));
    ck_assert_uint_eq(rig_hash(), hash);
    text_free(&pasted);
    text_free(&text);
}
END_TEST

START_TEST(a_running_game_follows_an_import_and_the_old_one_is_kept)
{
    rig_make(10);
    const uint64_t old_id = rig_head(SAVE).game_id;
    struct text text = rig_export();
    struct session *session = rig_open(false);
    rig_play(session, 5);
    RIG_OK(rig_import(&text) && session_follow(session, &rig_error));
    ck_assert_int_eq(game_last_event(session_game(session)), 10);
    ck_assert_uint_eq(sim_hash(session_sim(session)), rig_hash());
    ck_assert_uint_ne(rig_head(SAVE).game_id, old_id);
    rig_do(session, "crank");
    struct backups backups = backup_list(SAVE);
    ck_assert(backups.count == 1 && backups.items[0].reason == BACKUP_IMPORT);
    ck_assert_int_eq(rig_head(backups.items[0].path).last_event, 15);
    backup_list_free(&backups);
    session_close(session);
    text_free(&text);
}
END_TEST

static void is_refused(const struct text *text, const struct text *save)
{
    ck_assert(!rig_import(text) && rig_error.kind == ERROR_INVALID && rig_holds(SAVE, save));
}

/* The last digit is left alone: some of its bits stand for nothing. */
START_TEST(a_change_or_a_cut_anywhere_is_refused)
{
    rig_make(10);
    struct text save = rig_read(SAVE);
    struct text text = rig_export();
    const size_t last_digit = (size_t)(strrchr(text.bytes, '[') - text.bytes) - 2;
    for (size_t at = 0; at < text.length_bytes - 1; at++) {
        const char byte = text.bytes[at];
        text.bytes[at] = byte == 'A' ? '!' : 'A';
        if (at != last_digit && byte != '\n')
            is_refused(&text, &save);
        text.bytes[at] = byte;
        is_refused(&(struct text){text.bytes, at, 0}, &save);
    }
    RIG_SAYS("cut short");
    text_free(&text);
    text_free(&save);
}
END_TEST

/* Whole exports, with "pack" for lemonade's text. */
static const struct {
    const char *message;
    const char *strings[14];
} unsound[] = {
    {"newer Tidemill (format 2", {"2"}},
    {"newer Tidemill (engine 9999", {"1", "9999"}},
    {"time is malformed", {"1", "1", "-1", "0"}},
    {"time is malformed", {"1", "1", "6307200000001", "0"}},
    {"packs is malformed", {"1", "1", "0", "0", "2", "pack"}},
    {"its pack:1", {"1", "1", "0", "0", "1", "\x1b[2J"}},
    {"last pack", {"1", "1", "0", "0", "2", "pack", "pack"}},
    {"no pack 2", {"1", "1", "0", "0", "1", "pack", "0", "rules 2", ""}},
    {"ledger is malformed", {"1", "1", "0", "0", "1", "pack", "0", "crank"}},
    {"ledger is malformed",
     {"1", "1", "500", "0", "1", "pack", "9", "crank", "", "8", "crank", ""}},
    {"event 1 is later", {"1", "1", "0", "0", "1", "pack", "1", "crank", ""}},
    {"event 1", {"1", "1", "0", "0", "1", "pack", "0", "buy stand", "1 cash"}},
    {"event 1", {"1", "1", "0", "0", "1", "pack", "0", "buy stand 999", ""}},
    {"event 1", {"1", "1", "0", "0", "1", "pack", "0", "buy \x1b]0;title\a", ""}},
};

START_TEST(a_whole_export_of_an_unsound_game_is_refused)
{
    rig_make(1);
    struct text save = rig_read(SAVE);
    struct text text = {0};
    struct export_encoding export_encoding = export_encoding_begin(&text);
    for (const char *const *string = unsound[_i].strings; *string != NULL; string++)
        export_encoding_add(&export_encoding,
                            strcmp(*string, "pack") == 0 ? rig_pack->source : *string);
    export_encoding_end(&export_encoding);
    is_refused(&text, &save);
    RIG_SAYS(unsound[_i].message);
    ck_assert_ptr_null(strchr(rig_error.text, '\x1b'));
    text_free(&text);
    text_free(&save);
}
END_TEST

void save_export_cases(TCase *tests)
{
    tcase_add_loop_test(tests, a_game_survives_a_clipboard_and_earns_on_the_way, 0,
                        MEM_COUNT(clipboards));
    tcase_add_test(tests, a_running_game_follows_an_import_and_the_old_one_is_kept);
    tcase_add_test(tests, a_change_or_a_cut_anywhere_is_refused);
    tcase_add_loop_test(tests, a_whole_export_of_an_unsound_game_is_refused, 0, MEM_COUNT(unsound));
}
