#include "fuzz/play.h"

#include "describe/report.h"
#include "fuzz/fuzz.h"
#include "sim/events/advance.h"
#include "sim/snapshot/snapshot.h"
#include "sim/state.h"

enum {
    WORK_MAX = SIM_WORK_PER_MS / 4,
    STEPPED_TICKS_MAX = 40,
};

static bool replay_event(void *context, const struct game_event *event, struct error *error)
{
    const struct fuzz_play *play = context;
    FUZZ_MUST(fuzz_is_safe(event->command) && strchr(event->command, '\n') == NULL);
    FUZZ_MUST(game_replay(play->replayed, event, error));
    return true;
}

void fuzz_play_begin(struct fuzz_play *play, const struct pack *pack)
{
    play->game = game_new(pack, &(struct game_callbacks){.context = play, .commit = replay_event});
    play->replayed = game_new(pack, NULL);
}

void fuzz_play_command(struct fuzz_play *play, const char *line)
{
    const uint64_t before = sim_hash(game_sim(play->game));
    struct error error = {0};
    if (game_command(play->game, line, NULL, &error))
        return;
    fuzz_check_error(&error);
    FUZZ_MUST(sim_hash(game_sim(play->game)) == before);
}

void fuzz_play_wait(struct fuzz_play *play, int64_t ticks)
{
    struct sim *lookahead = sim_clone(game_sim(play->game));
    const int64_t from_tick = lookahead->tick;
    const int64_t to_tick = ticks < SIM_TICK_MAX - from_tick ? from_tick + ticks : SIM_TICK_MAX;
    (void)sim_advance_within(lookahead, to_tick, WORK_MAX);
    if (lookahead->tick - from_tick > STEPPED_TICKS_MAX)
        FUZZ_MUST(game_advance(play->game, lookahead->tick, NULL));
    while (game_sim(play->game)->tick < lookahead->tick)
        game_step(play->game);
    FUZZ_MUST(sim_hash(game_sim(play->game)) == sim_hash(lookahead));
    sim_free(lookahead);
}

static void check_snapshot(const struct sim *sim)
{
    struct text snapshot = {0};
    sim_snapshot_write(sim, &snapshot);
    struct sim *again = sim_snapshot_read(sim->pack, text_string(&snapshot), NULL);
    FUZZ_MUST(again != NULL && sim_hash(again) == sim_hash(sim));
    sim_free(again);
    text_free(&snapshot);
}

void fuzz_check_reports(const struct sim *sim)
{
    struct text out = {0};
    describe_status_text(sim, NUM_SUFFIX, &out);
    describe_status_json(sim, true, &out);
    describe_list_text(sim, NUM_SCIENTIFIC, &out);
    FUZZ_MUST(fuzz_is_safe(text_string(&out)));
    text_free(&out);
}

void fuzz_play_end(struct fuzz_play *play)
{
    const struct sim *sim = game_sim(play->game);
    FUZZ_MUST(game_advance(play->replayed, sim->tick, NULL));
    FUZZ_MUST(sim_hash(game_sim(play->replayed)) == sim_hash(sim));
    check_snapshot(sim);
    fuzz_check_reports(sim);
    game_free(play->replayed);
    game_free(play->game);
}
