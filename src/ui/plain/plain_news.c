/* What plain mode tells unasked: replies, time away, the story and the harbour's answers. */
#include "describe/harbour/harbour.h"
#include "describe/mill.h"
#include "describe/topics.h"
#include "describe/words.h"
#include "describe/world/event.h"
#include "pack/source.h"
#include "ui/plain/plain_state.h"

static void plain_tell_away(struct plain *plain, const struct updater_news *news)
{
    const int64_t before_tick = query_tick(news->before);
    const int64_t told_tick = query_tick(plain->told);
    struct describe_context context = plain->words;
    struct rows rows = {0};
    context.sim = news->after;
    /* A short absence is told as ordinary news, even if play began after the catching up. */
    if (query_tick(news->after) - before_tick < DESCRIBE_AWAY_TICKS) {
        if (before_tick < told_tick)
            sim_copy(plain->told, news->before);
        return;
    }
    describe_away(&context, news->before, &rows);
    describe_cards_since(news->after, before_tick < told_tick ? before_tick : told_tick, &rows);
    plain_add(plain, &rows);
    sim_copy(plain->told, news->after);
}

static void plain_tell_revision(struct plain *plain)
{
    struct rows rows = {0};
    describe_revision(&plain->words, &rows);
    plain_add(plain, &rows);
}

static void plain_tell_refusal(struct plain *plain, const struct updater_news *news)
{
    struct error why = news->error;
    if (plain->words.sim != NULL && news->kind == UPDATER_REPLY)
        describe_explain_refusal(plain->words.sim, news->line, plain->words.notation, &why);
    plain_say(plain, news->kind == UPDATER_RULES ? "Note" : "No", why.text);
}

static void plain_tell(struct plain *plain, const struct updater_news *news)
{
    if (news->kind == UPDATER_AWAY)
        plain_tell_away(plain, news);
    else if (!news->done)
        plain_tell_refusal(plain, news);
    else if (news->kind == UPDATER_RULES)
        plain_tell_revision(plain);
    else
        plain_say(
            plain, "",
            describe_outcome_words(plain->words.sim, &news->outcome, plain->words.notation).text);
}

void plain_look(struct plain *plain, int64_t ticket)
{
    for (bool warned = false;; plain_sleep(plain, false, true, PLAIN_LOOK_MS)) {
        const struct updater_view *view = updater_look(plain->play_context->updater);
        struct updater_news news;
        plain->words.sim = view->sim;
        plain->words.notation = plain->play_context->settings.notation;
        while (updater_next_news(plain->play_context->updater, &news)) {
            play_context_note_news(plain->play_context, &news);
            plain_tell(plain, &news);
            ticket = news.kind == UPDATER_REPLY && news.ticket == ticket ? 0 : ticket;
        }
        if (view->trouble != NULL && !plain->troubled)
            plain_say(plain, "Warning", view->trouble);
        else if (view->trouble == NULL && plain->troubled)
            plain_say(plain, "", "The game is being saved again.");
        plain->troubled = view->trouble != NULL;
        if (view->games != plain->games || query_pack(view->sim) != query_pack(plain->told))
            sim_copy(plain->told, view->sim);
        plain->games = view->games;
        if (plain->ended || (ticket == 0 && !view->catching_up))
            return;
        if (view->slow && !warned) {
            plain_say(plain, "", "Catching up with the time away.");
            plain_flush(plain);
            warned = true;
        }
    }
}

void plain_tell_news(struct plain *plain)
{
    struct rows rows = {0};
    describe_news(&plain->words, plain->told, &rows);
    plain_add(plain, &rows);
    sim_copy(plain->told, plain->words.sim);
}

bool plain_tell_harbour(struct plain *plain, bool quietly)
{
    bool answered = false;
    struct harbour_reply reply;
    while (play_context_next_reply(plain->play_context, &reply)) {
        struct rows rows = {0};
        const struct harbour_answer *answer = &reply.answer;
        const bool fits = answer->visit == NULL || pack_same_source(query_pack(answer->visit->sim),
                                                                    query_pack(plain->words.sim));
        if (!reply.done) {
            plain_say(plain, reply.asked ? "No" : "Warning", reply.error.text);
        } else {
            plain->words.member = &answer->harbour->member;
            plain_say(plain, "", describe_arrival_words(plain->words.member).text);
            if (reply.asked && fits && !quietly)
                describe_harbour(plain->words.sim, answer, plain->words.notation, &rows);
        }
        plain_add(plain, &rows);
        answered |= reply.asked;
        play_context_free_reply(&reply);
    }
    return answered;
}
