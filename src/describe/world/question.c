#include "describe/world/question.h"

#include "describe/ports/outlook.h"
#include "describe/resets/resets.h"
#include "describe/words.h"
#include "describe/world/letters.h"
#include "describe/world/millrace.h"
#include "predict/loss.h"
#include "query/shop.h"
#include "query/world/gate.h"

enum {
    LOSSES_MAX = 8
};

static void ask(struct rows *rows, const struct pack_thing *it)
{
    if (it->kind == PACK_PORT)
        rows_add(rows, "question", TONE_TITLE, "", "Give up the voyage to %s?", it->title);
    else
        rows_add(rows, "question", TONE_TITLE, "", "%s: %s?", it->title,
                 it->kind == PACK_ENDING ? "end the story so" : "begin a new run");
}

static void add_loss(const struct describe_context *context, struct predict_loss loss,
                     struct rows *rows)
{
    const struct sim *sim = context->sim;
    const struct pack_thing *it = &query_pack(sim)->things[loss.thing];
    const int layer = it->kind == PACK_LAYER ? loss.thing : it->resets;
    if (it->kind == PACK_PORT) {
        rows_add(rows, "lose", TONE_BAD, "", "The mill there is lost. Home loses nothing.");
        return;
    }
    if (it->kind == PACK_ENDING)
        rows_add(rows, "after", TONE_PLAIN, "", "Play goes on afterwards, in a new run.");
    if (it->kind == PACK_NOTCH)
        describe_notch_warnings(context, loss.thing, true, rows);
    if (loss.when != QUERY_LOSS_NOW)
        rows_add(rows, "when", TONE_WARN, "", "%s, without asking again. As things stand:",
                 loss.when == QUERY_LOSS_QUEUED ? "The queue will do it when it can"
                                                : "The foreman will do it run after run");
    struct query_reset reset;
    query_reset(sim, layer, &reset);
    if (reset.gives != PACK_NONE) {
        struct query_line gain = query_line("%s %s", describe_held(context, reset.gain).text,
                                            query_title(sim, reset.gives));
        query_line_join(&gain, ": ", describe_reset_worth(context, layer).text);
        rows_add(rows, "gain", TONE_GOOD, "", "You gain %s.", gain.text);
    }
    rows_add(rows, "lose", TONE_BAD, "", "You lose %s.",
             describe_reset_holdings(context, layer, false).text);
}

/* A choice shuts out the others for the run. The branches of a tree are chosen again in every run,
 * and are not asked about. */
static void ask_choice(const struct describe_context *context, const char *line, struct rows *rows)
{
    const struct sim *sim = context->sim;
    const int choice = predict_choice_taken(sim, line);
    if (choice == PACK_NONE)
        return;
    const struct query_group group = query_group(sim, query_pack(sim)->things[choice].group);
    if (group.is_tree)
        return;
    rows_add(rows, "question", TONE_TITLE, "", "%s %s%s?", group.open ? "Take" : "Pick",
             query_title(sim, choice), group.open ? "" : " for the next run");
    rows_add(rows, "does", TONE_PLAIN, "", "%s",
             describe_does_words(sim, choice, context->notation).text)
        ->gap = true;
    rows_add(rows, "after", TONE_PLAIN, "", "%s",
             group.open ? "You can hold only one of these."
                        : "The one that you hold stands until then.")
        ->gap = true;
}

static void add_losses(const struct describe_context *context, const char *line, bool asking,
                       struct rows *rows)
{
    struct predict_loss losses[LOSSES_MAX];
    const int count = predict_losses(context->trial, context->sim, line, losses, LOSSES_MAX);
    for (int i = 0; i < count; i++) {
        if (asking)
            ask(rows, &query_pack(context->sim)->things[losses[i].thing]);
        add_loss(context, losses[i], rows);
    }
}

bool describe_question(const struct describe_context *context, const char *line, struct rows *rows)
{
    const int before = rows->count;
    add_losses(context, line, true, rows);
    ask_choice(context, line, rows);
    describe_answer_question(context, line, rows);
    return rows->count > before;
}

void describe_consequences(const struct describe_context *context, const char *line,
                           struct rows *rows)
{
    const int count = rows->count;
    struct query_millrace before;
    struct query_millrace after;
    add_losses(context, line, false, rows);
    predict_trial_begin(context->trial, context->sim);
    if (rows->count > count || !predict_trial_do(context->trial, line, NULL))
        return;
    const struct sim *copy = predict_trial_sim(context->trial);
    query_millrace(context->sim, &before);
    query_millrace(copy, &after);
    if (query_here(copy) == query_here(context->sim))
        describe_layout_change(context, &before, &after, rows);
    describe_outlook_with(context, line, "", rows);
}
