#include "screen/neighbours.h"

#include "base/mem.h"
#include "harbour/request.h"

#define HOUR_MS INT64_C(3600000)
#define NOW_MS (500000 * HOUR_MS)

struct harbour *neighbours_new(void)
{
    static const char *const names[] = {"ann", "bob", "cuthbert-the-younger",
                                        "dot", "eli", "fay@eve"};
    struct harbour *harbour = mem_new(1, sizeof *harbour);
    harbour->now_ms = NOW_MS;
    harbour->player_count = (int)MEM_COUNT(names);
    harbour->me = harbour->players = mem_new(MEM_COUNT(names), sizeof *harbour->players);
    harbour->is_scored = true;
    harbour->today = (struct harbour_daily){.par_ticks = 60000, .board = {.of_times = true}};
    for (int i = 0; i < harbour->player_count; i++) {
        struct harbour_player *player = &harbour->players[i];
        text_copy(player->name, sizeof player->name, names[i]);
        player->card = (struct harbour_card){.pack = "test",
                                             .owner = i,
                                             .wall_time_ms = NOW_MS - HOUR_MS,
                                             .act = 1 + i % 4,
                                             .playing = true};
        player->written_ms = NOW_MS - i / 2 * HOUR_MS * 15;
        harbour_board_add(&harbour->today.board,
                          (struct harbour_place){.player = player, .value = 69000 - i * 2000});
    }
    harbour_board_rank(&harbour->today.board);
    return harbour;
}

void neighbours_visit(struct harness *harness, struct harbour *harbour, const struct sim *sim)
{
    struct text snapshot = {0};
    struct harbour_player *player = &harbour->players[1];
    const struct pack *pack = query_pack(game_sim(harness->game));
    text_copy(player->card.pack, sizeof player->card.pack, pack->name);
    harbour_snapshot_write(sim, &snapshot);
    struct harbour_answer answer = {
        .verb = HARBOUR_VISIT,
        .harbour = harbour,
        .visit = harbour_visit_new(player, snapshot.bytes, pack, NOW_MS, 100, NULL)};
    screen_harbour_answer(harness->screen, harness_frame(harness), &answer);
    harbour_visit_free(answer.visit);
    text_free(&snapshot);
}
