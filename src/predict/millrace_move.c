#include "predict/millrace_move.h"

void predict_move_try(struct predict_trial *trial, const struct sim *sim, struct predict_move *move)
{
    query_millrace(sim, &move->before);
    if (move->site >= move->before.sites)
        move->site = move->before.sites > 0 ? move->before.sites - 1 : 0;
    const int there = move->before.site[move->site].work;
    move->refusal.kind = ERROR_NONE;
    move->command = move->work == PACK_NONE
                        ? query_line("lift %s", query_id(sim, there))
                        : query_line("place %s %d", query_id(sim, move->work), move->site + 1);
    move->changes = move->work != there &&
                    predict_preview(trial, sim, move->command.text, &move->change, &move->refusal);
    move->after = move->before;
    if (move->changes)
        query_millrace(predict_trial_sim(trial), &move->after);
}
