#include "harbour/visit.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "pack/source.h"
#include "query/known.h"
#include "sim/events/advance.h"
#include "sim/snapshot/snapshot.h"

void harbour_snapshot_write(const struct sim *sim, struct text *out)
{
    sim_snapshot_write(sim, out);
}

struct harbour_visit *harbour_visit_new(const struct harbour_player *player, const char *snapshot,
                                        const struct pack *pack, int64_t now_ms, int work_ms,
                                        struct error *error)
{
    if (strcmp(player->card.pack, pack->name) != 0) {
        error_set(error, ERROR_REFUSED, "%s plays '%s', and you play '%s'", player->name,
                  player->card.pack, pack->name);
        return NULL;
    }
    struct sim *sim = sim_snapshot_read(pack, snapshot, error);
    if (sim == NULL)
        return NULL;
    struct harbour_visit *visit = mem_new(1, sizeof *visit);
    text_copy(visit->name, sizeof visit->name, player->name);
    visit->sim = sim;
    visit->due_tick = harbour_card_time_ms(&player->card, now_ms) / PACK_TICK_MS;
    visit->behind = !sim_advance_within(sim, visit->due_tick, (int64_t)work_ms * SIM_WORK_PER_MS);
    visit->other_rules = player->card.rules != pack_source_sum(pack);
    visit->playing = harbour_is_playing(player, now_ms);
    visit->away_ms = now_ms > player->written_ms ? now_ms - player->written_ms : 0;
    visit->basis = harbour_basis(player);
    return visit;
}

void harbour_visit_follow(struct harbour_visit *visit, int64_t elapsed_ms)
{
    if (!visit->behind)
        (void)sim_advance_within(visit->sim, visit->due_tick + elapsed_ms / PACK_TICK_MS,
                                 SIM_WORK_PER_MS);
}

void harbour_visit_free(struct harbour_visit *visit)
{
    if (visit != NULL)
        sim_free(visit->sim);
    free(visit);
}
