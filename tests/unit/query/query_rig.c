#include "unit/query/query_rig.h"

#include <stdlib.h>

#include "describe/mill.h"
#include "pack/read.h"
#include "sim/events/advance.h"
#include "sim/state.h"

static void play_line(struct sim *sim, const char *line)
{
    struct error error;
    int64_t length_ms = 0;
    if (strncmp(line, "wait ", 5) != 0) {
        ck_assert_msg(sim_command(sim, line, NULL, &error), "%s: %s", line, error.text);
        return;
    }
    ck_assert(duration_parse(line + 5, &length_ms, &error));
    sim_advance(sim, sim->tick + length_ms / PACK_TICK_MS);
}

void rig_play(struct sim *sim, const char *script)
{
    while (*script != '\0') {
        const size_t length_bytes = strcspn(script, "|");
        play_line(sim, query_line("%.*s", (int)length_bytes, script).text);
        script += length_bytes + (script[length_bytes] == '|');
    }
}

static struct sim *start(const char *path, const char *more, const char *script)
{
    struct error error;
    char *source = suite_read(path);
    struct text whole = {0};
    text_printf(&whole, "%s\n%s", source, more);
    const struct pack *pack = pack_read_string(path, whole.bytes, &error);
    text_free(&whole);
    ck_assert_msg(pack != NULL, "%s", error.text);
    struct sim *sim = sim_new(pack);
    pack_release(pack);
    free(source);
    rig_play(sim, script);
    return sim;
}

struct sim *rig_estuary(const char *script)
{
    return start("tests/fixtures/estuary.pack", "", script);
}

struct sim *rig_estuary_with(const char *sections, const char *script)
{
    return start("tests/fixtures/estuary.pack", sections, script);
}

struct sim *rig_lemonade(const char *script)
{
    return start("data/lemonade.pack", "", script);
}

int rig_thing(const struct sim *sim, const char *id)
{
    const int thing = pack_find(sim->pack, id);
    ck_assert_msg(thing != PACK_NONE, "no thing %s", id);
    return thing;
}

void rig_away(const struct sim *before, const struct sim *after, struct text *out)
{
    struct describe_context context = describe_open(after, NUM_SUFFIX);
    struct rows rows = {0};
    describe_away(&context, before, &rows);
    rows_text(&rows, out);
    rows_free(&rows);
    describe_close(&context);
}
