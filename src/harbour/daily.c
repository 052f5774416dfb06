#include "harbour/daily.h"

#include <stdlib.h>

#include "estuary/plan.h"
#include "harbour/harbour.h"

bool harbour_has_posts(const struct harbour *harbour, int day)
{
    for (int i = 0; i < harbour->player_count; i++)
        if (harbour_post_of(harbour->players[i].card.posts, day) != NULL)
            return true;
    return false;
}

static void show_plans(struct harbour_daily *daily, const struct estuary *estuary)
{
    for (int i = 0; i < daily->board.count && i < HARBOUR_PLANS_SHOWN; i++) {
        struct estuary_entry entry;
        if (estuary_code_read(daily->board.places[i].code, &entry, NULL) &&
            estuary_code_check(estuary, &entry, NULL))
            estuary_plan_text(estuary, &entry.plan, &daily->plans[i]);
    }
}

void harbour_daily_make(struct harbour_daily *daily, const struct harbour *harbour,
                        struct harbour_scores *scores, int most)
{
    const bool is_over = scores->day < estuary_day_of(harbour->now_ms);
    *daily = (struct harbour_daily){.day = scores->day, .board = {.of_times = true}};
    for (int i = 0; i < harbour->player_count; i++) {
        const struct harbour_player *player = &harbour->players[i];
        const struct harbour_post *post = harbour_post_of(player->card.posts, scores->day);
        if (post == NULL)
            continue;
        const struct harbour_score *known = harbour_scores_find(scores, post->code.text);
        int64_t ticks = known != NULL ? known->ticks : SIM_NEVER;
        if (known == NULL && most-- > 0)
            (void)harbour_scores_check(scores, post->code.text, &ticks, NULL);
        else if (known == NULL)
            daily->unchecked++;
        if (ticks != SIM_NEVER)
            harbour_board_add(&daily->board,
                              (struct harbour_place){.player = player,
                                                     .value = ticks,
                                                     .code = is_over ? post->code.text : NULL});
    }
    harbour_board_rank(&daily->board);
    daily->par_ticks = scores->par_ticks;
    if (is_over)
        show_plans(daily, scores->estuary);
}

void harbour_daily_free(struct harbour_daily *daily)
{
    free(daily->board.places);
    for (int i = 0; i < HARBOUR_PLANS_SHOWN; i++)
        text_free(&daily->plans[i]);
    *daily = (struct harbour_daily){0};
}
