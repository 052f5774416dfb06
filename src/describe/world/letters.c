#include "describe/world/letters.h"

#include <stdlib.h>

#include "describe/topics.h"
#include "describe/words.h"
#include "query/world/story.h"

enum {
    TENTHS_UNDER_MS = 60 * 1000 /* a shorter sum is told to the tenth of a second */
};

void describe_answer(const struct describe_context *context, int answer, struct rows *rows)
{
    const struct sim *sim = context->sim;
    const struct query_line line = query_line("answer %s", query_id(sim, answer));
    struct predict_change change;
    rows_add(rows, "does", TONE_PLAIN, "", "%s",
             describe_does_words(sim, answer, context->notation).text);
    if (!predict_preview(context->trial, sim, line.text, &change, NULL))
        return;
    const struct query_line words = describe_change_words(sim, &change, context->notation);
    rows_add(rows, "change", TONE_GOAL, "", "As the mill is set now: %s.",
             words.text[0] != '\0' ? words.text : "no rate changes");
}

void describe_answer_question(const struct describe_context *context, const char *line,
                              struct rows *rows)
{
    const struct sim *sim = context->sim;
    int answer = PACK_NONE;
    int64_t count = 0;
    if (sim_verb_of(line) != SIM_ANSWER || !query_allows(sim, line, NULL))
        return;
    sim_command_subject(query_pack(sim), line, &answer, &count);
    rows_add(rows, "question", TONE_TITLE, "", "%s: %s?",
             query_title(sim, query_pack(sim)->things[answer].letter), query_title(sim, answer));
    describe_answer(context, answer, rows);
    rows_add(rows, "after", TONE_WARN, "", "An answer is for good. No reset takes it back.")->gap =
        true;
}

static void add_waiting(const struct describe_context *context, int letter, struct rows *rows)
{
    const struct sim *sim = context->sim;
    struct query_things answers = {0};
    struct row *row = rows_add(rows, "letter", TONE_STORY, query_title(sim, letter), "%s",
                               query_text(sim, letter));
    row->id = query_id(sim, letter);
    row->gap = true;
    query_answers(sim, letter, &answers);
    for (int i = 0; i < answers.count; i++) {
        const int answer = answers.items[i];
        rows_add(rows, "answer", TONE_NEW,
                 query_line("Type 'answer %s'", query_id(sim, answer)).text, "%s",
                 query_title(sim, answer))
            ->id = query_id(sim, answer);
        describe_answer(context, answer, rows);
    }
    free(answers.items);
}

void topic_letters(const struct describe_context *context, struct rows *rows)
{
    const struct sim *sim = context->sim;
    struct query_things letters = {0};
    query_letters(sim, false, &letters);
    for (int i = 0; i < letters.count; i++) {
        const int given = query_answer_given(sim, letters.items[i]);
        if (given != PACK_NONE)
            rows_add(rows, "answered", TONE_DIM, query_title(sim, letters.items[i]), "%s. %s",
                     query_title(sim, given),
                     describe_does_words(sim, given, context->notation).text)
                ->id = query_id(sim, given);
    }
    query_letters(sim, true, &letters);
    rows_add(rows, "count", TONE_DIM, "Letters waiting", "%d", letters.count)->value =
        num_format_plain(num_from_int(letters.count));
    for (int i = 0; i < letters.count; i++)
        add_waiting(context, letters.items[i], rows);
    free(letters.items);
}

struct query_line describe_readout_words(const struct sim *sim)
{
    int64_t sum_ms = 0;
    const int readout = query_readout(sim, &sum_ms);
    const char *text = readout == PACK_NONE ? "" : query_text(sim, readout);
    const char *mark = strstr(text, "{}");
    if (mark == NULL)
        return query_line("%s", text);
    const struct query_line time =
        sum_ms < TENTHS_UNDER_MS
            ? query_line("%d.%ds", (int)(sum_ms / 1000), (int)(sum_ms % 1000 / 100))
            : query_line("%s", query_rough(sum_ms / PACK_TICK_MS).text);
    return query_line("%.*s%s%s", (int)(mark - text), text, time.text, mark + 2);
}
