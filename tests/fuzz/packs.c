/* Packs: each fault has its place, and the engine can play whatever is accepted. */
#include "base/mem.h"
#include "fuzz/fuzz.h"
#include "fuzz/play.h"
#include "pack/read.h"

static void check_problems(const char *problems)
{
    FUZZ_MUST(problems[0] != '\0' && fuzz_is_safe(problems));
    for (const char *line = problems; *line != '\0'; line = strchr(line, '\n') + 1)
        FUZZ_MUST(strncmp(line, "p:", 2) == 0 && line[2] >= '1' && line[2] <= '9');
}

static void check_source(const struct pack *pack)
{
    FUZZ_MUST(fuzz_is_safe(pack->source));
    const struct pack *again = pack_read_string("source", pack->source, NULL);
    FUZZ_MUST(again != NULL && strcmp(again->source, pack->source) == 0);
    FUZZ_MUST(again->thing_count == pack->thing_count);
    pack_release(again);
}

/* What a player might try with each thing of a kind. */
static const struct move {
    enum pack_kind kind;
    const char *before;
    const char *after;
} moves[] = {
    {PACK_CHOICE, "choose ", ""},       {PACK_GENERATOR, "buy ", " max"},
    {PACK_GENERATOR, "place ", " 1"},   {PACK_UPGRADE, "queue ", ""},
    {PACK_GENERATOR, "order buy ", ""}, {PACK_LAYER, "order reset ", ""},
    {PACK_PORT, "sail ", ""},           {PACK_PORT, "route ", " home"},
    {PACK_NOTCH, "turn ", ""},          {PACK_LAYER, "reset ", ""},
    {PACK_ENDING, "buy ", ""},
};

static void try_move(struct fuzz_play *play, const struct pack *pack, const struct move *move)
{
    struct text line = {0};
    PACK_EACH (pack, move->kind, thing) {
        text_clear(&line);
        text_printf(&line, "%s%s%s", move->before, pack->things[thing].id, move->after);
        fuzz_play_command(play, line.bytes);
    }
    text_free(&line);
}

static void play_a_little(const struct pack *pack)
{
    struct fuzz_play play;
    fuzz_play_begin(&play, pack);
    fuzz_play_command(&play, "crank");
    for (size_t i = 0; i < MEM_COUNT(moves); i++) {
        try_move(&play, pack, &moves[i]);
        fuzz_play_wait(&play, i % 4 == 3 ? 100000 : 7);
    }
    fuzz_play_wait(&play, SIM_TICK_MAX);
    fuzz_play_end(&play);
}

void fuzz_packs(const char *bytes, size_t length_bytes)
{
    struct text problems = {0};
    const struct pack *pack =
        pack_read(&(struct pack_file){"p", bytes, length_bytes}, 1, &problems);
    if (pack != NULL) {
        check_source(pack);
        play_a_little(pack);
    } else {
        check_problems(text_string(&problems));
    }
    pack_release(pack);
    text_free(&problems);
}
