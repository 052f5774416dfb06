/* Plain mode's pages on what has happened, and on what is to come. */
#include "describe/topics.h"

#include <stdlib.h>
#include <string.h>

#include "base/duration.h"
#include "describe/report.h"
#include "query/book.h"
#include "query/foreman.h"
#include "query/goal.h"

enum {
    BOOK_ENTRIES = 5
};

void topic_goal(const struct describe_context *context, struct rows *rows)
{
    struct query_goal goal;
    query_goal(context->sim, &goal);
    query_times_settle(context->times, context->sim);
    const struct query_time time = query_time_goal(context->times);
    const struct pack_cond cond = {.terms = goal.terms, .count = goal.term_count};
    rows_add(rows, "text", TONE_PLAIN, "Next", "%s",
             query_goal_words(context->sim, &goal, context->notation).text);
    rows_add(rows, "text", TONE_PLAIN, "So far", "%s",
             query_progress_words(context->sim, cond, context->notation).text);
    if (time.tick != SIM_NEVER)
        rows_add(rows, "text", TONE_PLAIN, "By waiting alone", "%s",
                 describe_when(context, time).text);
    rows_add(rows, "text", TONE_PLAIN, "Hint", "%s", goal.hint);
}

bool topic_book(const struct describe_context *context, const char *rest, struct rows *rows,
                struct error *error)
{
    int64_t wanted = BOOK_ENTRIES;
    if (rest[0] != '\0' && (!text_to_int(rest, &wanted) || wanted < 1))
        return error_set(error, ERROR_USAGE, "say how many entries, such as 'book 20'");
    struct query_things beats = {0};
    query_story(context->sim, -1, &beats);
    rows_add(rows, "text", TONE_PLAIN, "", "Entries in the day book: %d.", beats.count);
    for (int i = wanted < beats.count ? beats.count - (int)wanted : 0; i < beats.count; i++)
        rows_add(rows, "text", TONE_PLAIN,
                 query_date_words(query_first_tick(context->sim, beats.items[i])).text, "%s",
                 query_pack(context->sim)->things[beats.items[i]].text);
    free(beats.items);
    return true;
}

void topic_achievements(const struct describe_context *context, struct rows *rows)
{
    const struct pack *pack = query_pack(context->sim);
    rows_add(rows, "text", TONE_PLAIN, "", "Earned: %d of %d.",
             query_achievements_earned(context->sim), pack_count(pack, PACK_ACHIEVEMENT));
    PACK_EACH (pack, PACK_ACHIEVEMENT, thing) {
        struct query_achievement achievement;
        query_achievement(context->sim, thing, context->notation, &achievement);
        if (achievement.earned)
            rows_add(rows, "text", TONE_PLAIN, "Earned", "%s", achievement.title);
        else
            rows_add(rows, "text", TONE_PLAIN, "To come", "%s", achievement.how.text);
    }
}

void topic_queue(const struct describe_context *context, struct rows *rows)
{
    query_times_settle(context->times, context->sim);
    for (int i = 0; i < query_queue_length(context->sim); i++) {
        struct query_entry entry;
        query_entry(context->sim, i, context->notation, &entry);
        rows_add(rows, "text", TONE_PLAIN, "", "%d. %s, %s.", i + 1, entry.words.text,
                 entry.label[0] != '\0'
                     ? entry.label
                     : describe_when(context, query_time_entry(context->times, i)).text);
    }
    if (query_queue_length(context->sim) == 0)
        rows_add(rows, "text", TONE_PLAIN, "", "The queue is empty. Add to it with 'queue THING'.");
}

void topic_orders(const struct describe_context *context, struct rows *rows)
{
    for (int i = 0; i < query_order_count(context->sim); i++) {
        struct query_order order;
        query_order(context->sim, i, context->notation, &order);
        rows_add(rows, "text", TONE_PLAIN, "", "%d. %s: %s.", i + 1, order.command, order.why.text);
    }
    const struct query_time round = {.tick = query_next_round_tick(context->sim), .exact = true};
    if (query_order_count(context->sim) == 0)
        rows_add(rows, "text", TONE_PLAIN, "", "There are no orders. 'offers' suggests some.");
    else
        rows_add(rows, "text", TONE_PLAIN, "Next round", "%s", describe_when(context, round).text);
}

bool topic_offers(const struct describe_context *context, const char *rest, struct rows *rows,
                  struct error *error)
{
    const int thing = pack_find(query_pack(context->sim), rest);
    if (rest[0] != '\0' && (thing == PACK_NONE || !query_seen(context->sim, thing)))
        return error_set(error, ERROR_REFUSED, "you know of no '%.60s'", rest);
    struct query_offer offers[QUERY_OFFERS_MAX];
    const int count = query_offers(context->sim, thing, offers);
    for (int i = 0; i < count; i++)
        rows_add(rows, "text", TONE_PLAIN, "", "%s: %s", offers[i].words,
                 offers[i].position != PACK_NONE ? "already ordered." : offers[i].command);
    if (count == 0)
        rows_add(rows, "text", TONE_PLAIN, "", "There is nothing to suggest.");
    return true;
}

/* A plan is commands with semicolons between. */
static struct query_forecast *forecast(const struct describe_context *context, int64_t length_ms,
                                       const char *commands, struct error *error)
{
    struct text script = {0};
    for (const char *at = commands; *at != '\0'; at++)
        text_add_bytes(&script, *at == ';' ? "\n" : at, 1);
    const struct query_plan plan = {"plan", text_string(&script), script.length_bytes};
    struct query_forecast *made =
        query_forecast(context->sim, length_ms / PACK_TICK_MS, &plan, QUERY_SCREEN_VISITS, error);
    text_free(&script);
    return made;
}

bool topic_forecast(const struct describe_context *context, const char *rest, struct rows *rows,
                    struct error *error)
{
    struct text length = {0};
    int64_t length_ms = 0;
    text_add_bytes(&length, rest, strcspn(rest, " "));
    struct query_forecast *made = NULL;
    if (duration_parse(text_string(&length), &length_ms, error))
        made = forecast(context, length_ms, rest + length.length_bytes, error);
    text_free(&length);
    if (made == NULL)
        return false;
    struct text text = {0};
    query_forecast_text(context->sim, made, context->notation, &text);
    rows_add(rows, "text", TONE_TITLE, "", "%.*s", (int)text.length_bytes - 1, text.bytes);
    text_free(&text);
    query_forecast_free(made);
    return true;
}
