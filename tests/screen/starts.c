#include "screen/starts.h"

#include <stdlib.h>

#include "app/session/pack_files.h"
#include "app/session/session.h"
#include "base/mem.h"
#include "query/world/ports.h"
#include "sim/snapshot/snapshot.h"

static const struct start {
    const char *save; /* in tests/fixtures/saves; or NULL for the test pack, with a port won */
    bool keeps_pack;  /* it is played under the pack that it holds, and not today's */
    bool voyages;     /* one is under way, and another is queued at home */
} starts[] = {
    {"act1", false, false}, {"act2", false, false}, {"act3", false, false}, {"act4", false, false},
    {"act3", false, true},  {"act4", false, true},  {"act4", true, true},   {NULL, false, true},
};

int starts_count(void)
{
    return HARNESS_STAGES + (int)MEM_COUNT(starts);
}

static struct query_line source_path(const char *relative_path)
{
    const char *top = getenv("top_srcdir");
    return query_line("%s/%s", top != NULL ? top : ".", relative_path);
}

static struct game *load(const struct start *start)
{
    struct error error;
    const struct query_line path =
        source_path(query_line("tests/fixtures/saves/%s.db", start->save).text);
    struct session *session =
        session_open(&(struct session_config){.path = path.text, .read_only = true}, &error);
    ck_assert_msg(session != NULL, "%s", error.text);
    const struct sim *sim = session_sim(session);
    const struct pack *pack = start->keeps_pack
                                  ? pack_hold(query_pack(sim))
                                  : pack_files_load(source_path("data/tidemill").text, &error);
    ck_assert_msg(pack != NULL, "%s", error.text);
    struct game_checkpoint checkpoint = {.tick = query_tick(sim), .rules = 1};
    sim_snapshot_write(sim, &checkpoint.snapshot);
    struct game *game = game_restore(pack, &checkpoint, NULL, &error);
    ck_assert_msg(game != NULL, "%s", error.text);
    text_free(&checkpoint.snapshot);
    pack_release(pack);
    session_close(session);
    return game;
}

static bool name_port(struct game *game, const char *verb, int port)
{
    const struct query_line line = query_line("%s %s", verb, query_id(game_sim(game), port));
    return game_command(game, line.text, NULL, NULL);
}

bool starts_queue_voyages(struct harness *harness, int first, int second)
{
    static const char *const resets[] = {"go home", "queue clear", "abandon"};
    struct game *game = harness->game;
    for (size_t i = 0; i < MEM_COUNT(resets); i++)
        (void)game_command(game, resets[i], NULL, NULL);
    return name_port(game, "sail", first) && game_command(game, "go home", NULL, NULL) &&
           name_port(game, "queue sail", second) && name_port(game, "go", first);
}

static void queue_any_voyages(struct harness *harness, uint64_t *seed)
{
    struct query_things ports = {0};
    bool queued = false;
    query_ports(game_sim(harness->game), &ports);
    for (int tries = 0; tries < 100 && !queued; tries++) {
        const int first = ports.items[suite_below(seed, ports.count)];
        queued = starts_queue_voyages(harness, first, ports.items[suite_below(seed, ports.count)]);
    }
    ck_assert(queued);
    free(ports.items);
}

static struct harness *open_start(const struct start *start, uint64_t *seed)
{
    struct harness *harness = harness_new(start->save == NULL ? HARNESS_PORT_WON : HARNESS_OPENING);
    if (start->save != NULL) {
        game_free(harness->game);
        harness->game = load(start);
        harness_play(harness, "resume\n");
    }
    if (start->voyages)
        queue_any_voyages(harness, seed);
    return harness;
}

struct harness *starts_open(int index, uint64_t *seed)
{
    return index < HARNESS_STAGES ? harness_new((enum harness_stage)index)
                                  : open_start(&starts[index - HARNESS_STAGES], seed);
}

struct harness *starts_open_with_ports(void)
{
    return open_start(&(struct start){.save = "act3"}, NULL);
}
