#include "predict/millrace_move.h"

void predict_relayout(struct predict_trial *trial, const struct sim *sim,
                      const struct query_layout *layout, struct predict_relayout *result)
{
    const struct query_layout running = query_layout(sim);
    result->layout = *layout;
    result->changes = predict_preview(trial, sim, query_layout_text(sim, "layout set", layout).text,
                                      &result->change, NULL) &&
                      !query_layout_same(layout, &running);
    /* The new layout may win the voyage at once, and then the copy's player is at home. */
    if (query_here(predict_trial_sim(trial)) != query_here(sim))
        predict_trial_begin(trial, sim);
    query_millrace(sim, &result->before);
    query_millrace(predict_trial_sim(trial), &result->after);
}

static int wanted_ft(const struct query_millrace *race)
{
    return race->taken_ft + race->wanted_ft;
}

static struct query_layout make_move(const struct sim *sim, struct predict_move *move)
{
    struct query_millrace race;
    struct query_layout layout = query_layout(sim);
    query_millrace(sim, &race);
    if (move->site >= race.sites)
        move->site = race.sites > 0 ? race.sites - 1 : 0;
    const int there = race.site[move->site].work;
    const bool is_new = move->work != PACK_NONE && query_site_of(&race, move->work) == PACK_NONE;
    const bool has_room = query_site_of(&race, PACK_NONE) != PACK_NONE;
    move->barred = is_new && query_work_barred(sim, move->work);
    move->shifts = there != PACK_NONE && move->work != PACK_NONE && move->work != there &&
                   (move->inserts || (is_new && has_room));
    move->pushed_off = PACK_NONE;
    if (move->barred || race.sites == 0)
        return layout;
    if (is_new && !has_room)
        move->pushed_off = move->shifts ? race.site[race.sites - 1].work : there;
    if (move->shifts)
        query_layout_insert(&layout, race.sites, move->work, move->site);
    else
        query_layout_put(&layout, move->work, move->site);
    return layout;
}

void predict_move_try(struct predict_trial *trial, const struct sim *sim, struct predict_move *move)
{
    const struct query_layout layout = make_move(sim, move);
    predict_relayout(trial, sim, &layout, &move->result);
    const struct query_millrace *after = &move->result.after;
    const bool overdraws =
        wanted_ft(after) > after->fall_ft && wanted_ft(after) > wanted_ft(&move->result.before);
    move->lacking_ft = overdraws ? wanted_ft(after) - after->fall_ft : 0;
}
