/* Scripts, prompt lines and files of orders, played under the pack that uses the whole grammar. */
#include <stdlib.h>

#include "app/session/pack_files.h"
#include "base/duration.h"
#include "base/mem.h"
#include "base/reader.h"
#include "fuzz/fuzz.h"
#include "fuzz/play.h"
#include "query/complete.h"
#include "query/foreman.h"

enum {
    LINES_MAX = 60, /* of one script, so that runs stay quick */
};

static const struct pack *whole_pack(void)
{
    static const struct pack *pack;
    if (pack == NULL) {
        char *path = fuzz_corpus_path("packs", "whole.pack");
        pack = pack_files_load(path, NULL);
        free(path);
    }
    FUZZ_MUST(pack != NULL);
    return pack;
}

static void play_line(struct fuzz_play *play, const char *line)
{
    int64_t length_ms = 0;
    if (strncmp(line, "wait ", 5) == 0 && duration_parse(line + 5, &length_ms, NULL)) {
        fuzz_play_wait(play, length_ms / PACK_TICK_MS);
        return;
    }
    struct text words = {0};
    (void)query_complete(game_sim(play->game), line, &words);
    text_free(&words);
    fuzz_play_command(play, line);
}

static void play_script(struct fuzz_play *play, const char *bytes, size_t length_bytes)
{
    struct reader reader;
    char *line = NULL;
    reader_open(&reader, "script", bytes, length_bytes);
    for (int i = 0; i < LINES_MAX && reader_line(&reader, &line, NULL) == READER_LINE; i++)
        play_line(play, line);
    reader_close(&reader);
}

static void play_editable_list(struct fuzz_play *play, enum query_editable_list editable_list,
                               const char *bytes, size_t length_bytes)
{
    struct text command = {0};
    struct error error = {0};
    if (query_editable_list_read(game_sim(play->game), editable_list, "sheet", bytes, length_bytes,
                                 &command, &error))
        fuzz_play_command(play, text_string(&command));
    else
        fuzz_check_error(&error);
    text_free(&command);
}

void fuzz_commands(const char *bytes, size_t length_bytes)
{
    struct fuzz_play play;
    fuzz_play_begin(&play, whole_pack());
    play_script(&play, bytes, length_bytes);
    play_editable_list(&play, QUERY_EDITABLE_LIST_ORDERS, bytes, length_bytes);
    play_editable_list(&play, QUERY_EDITABLE_LIST_QUEUE, bytes, length_bytes);
    /* The shell's arguments pass through no reader. */
    char *raw = mem_string_part(bytes, length_bytes);
    play_line(&play, raw);
    free(raw);
    fuzz_play_wait(&play, 21);
    fuzz_play_end(&play);
}
