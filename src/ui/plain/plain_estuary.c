#include "ui/plain/plain_estuary.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "app/session/today.h"
#include "base/reader.h"
#include "describe/estuary/play.h"
#include "describe/topics.h"
#include "os/idle.h"
#include "query/world/sluices.h"
#include "solver/par.h"
#include "ui/plain/write.h"
#include "ui/puzzle/puzzle.h"

enum {
    DAYS_LISTED = 7, /* besides those that were played */
};

static const char commands[] =
    "Change the plan with 'place WORK SITE', 'lift WORK', 'layout set WORK...', 'sluices set GATE "
    "ROW' and 'choose CHOICE'; go back with 'undo', 'best' or 'restart'. Read 'estuary', 'rules', "
    "'plan', 'share' or 'days'. There are also 'hint', 'open ID', 'help' and 'quit'.";

struct plain_puzzle {
    struct play_context *play_context;
    struct puzzle puzzle;
    struct rows rows;  /* to be written */
    struct error told; /* the last trouble with the file of bests */
};

static void say(struct plain_puzzle *plain, const char *label, const char *text)
{
    rows_add(&plain->rows, "text", TONE_PLAIN, label, "%s", text);
}

static void tell_best(struct plain_puzzle *plain)
{
    const struct best *best = bests_find(plain->puzzle.bests, &plain->puzzle.estuary->id);
    if (best == NULL)
        say(plain, "", DESCRIBE_NO_CODE);
    else
        describe_estuary_best(&best->id, best->code.text, best->par_ticks, best->ticks,
                              &plain->rows);
}

static void tell_days(struct plain_puzzle *plain)
{
    const struct bests *bests = plain->puzzle.bests;
    for (size_t i = 0; i < bests->count; i++)
        say(plain, describe_estuary_id(&bests->items[i].id).text,
            describe_estuary_result(bests->items[i].par_ticks, bests->items[i].ticks).text);
    const int today = today_utc();
    for (int day = today; day > today - DAYS_LISTED && day >= 0; day--) {
        const struct estuary_id id = estuary_id_of_day(day);
        if (bests_find(bests, &id) == NULL)
            say(plain, describe_estuary_id(&id).text, "not played");
    }
}

/* False if the word names nothing to read. */
static bool tell(struct plain_puzzle *plain, const char *word)
{
    const struct puzzle *puzzle = &plain->puzzle;
    struct describe_context words =
        describe_open(puzzle->game, plain->play_context->settings.notation);
    const int count = plain->rows.count;
    if (text_same(word, "estuary")) {
        describe_estuary(&words, puzzle->estuary, &plain->rows);
        describe_estuary_par(puzzle->par_ticks, &plain->rows);
    } else if (text_same(word, "rules")) {
        describe_estuary_parts(&words, puzzle->estuary, &plain->rows);
    } else if (text_same(word, "plan")) {
        struct text lines = {0};
        char *rest = NULL;
        describe_estuary_plan(&words, &plain->rows);
        estuary_plan_text(puzzle->estuary, &puzzle->plan, &lines);
        for (const char *line = strtok_r(lines.bytes, "\n", &rest); line != NULL;
             line = strtok_r(NULL, "\n", &rest))
            rows_add(&plain->rows, "command", TONE_PLAIN, "Plan", "%s", line)->bare = true;
        text_free(&lines);
    } else if (text_same(word, "share")) {
        tell_best(plain);
    } else if (text_same(word, "days")) {
        tell_days(plain);
    } else if (text_same(word, "help") || text_same(word, "?")) {
        describe_estuary_help(&plain->rows);
        say(plain, "", commands);
    }
    describe_close(&words);
    return plain->rows.count > count;
}

static void tell_score(struct plain_puzzle *plain)
{
    const struct puzzle *puzzle = &plain->puzzle;
    describe_estuary_score(puzzle->estuary, &puzzle->score, puzzle->par_ticks, &plain->rows);
}

static void open_estuary(struct plain_puzzle *plain, const struct estuary_id *id)
{
    struct solver_par par;
    struct estuary *estuary = solver_find(id, &par, NULL, NULL);
    puzzle_open(&plain->puzzle, estuary, par.ticks, &plain->play_context->bests);
    tell(plain, "estuary");
    if (puzzle_best_ticks(&plain->puzzle) != SIM_NEVER)
        say(plain, "", "Your best plan is resumed.");
    tell_score(plain);
    if (id->lesson > 0)
        say(plain, "",
            id->lesson < ESTUARY_LESSONS
                ? query_line("Afterwards, type 'open lesson-%d'.", id->lesson + 1).text
                : "Afterwards, type 'open daily'.");
}

static bool change(struct puzzle *puzzle, const char *line, struct error *error)
{
    if (text_same(line, "undo"))
        return puzzle_undo(puzzle, error);
    if (text_same(line, "best"))
        return puzzle_load_best(puzzle, error);
    if (text_same(line, "restart"))
        return puzzle_set(puzzle, &puzzle->estuary->start, error);
    return puzzle_command(puzzle, line, error);
}

/* As on the screen, a hint is about the table, for the race as it stands. */
static bool hint(struct plain_puzzle *plain, const char *step, struct error *error)
{
    const struct puzzle *puzzle = &plain->puzzle;
    if (strlen(step) > 1 || strspn(step, "123") < strlen(step))
        return error_set(error, ERROR_USAGE, "say 'hint', 'hint 2' or 'hint 3'");
    if (estuary_is_secret(&puzzle->estuary->id, plain->play_context->restricted, today_utc()))
        return error_set(error, ERROR_REFUSED, "there are no hints here until the day is over");
    say(plain, "",
        describe_estuary_advice(puzzle->estuary, &puzzle->score, puzzle->par_ticks).text);
    if (!query_sluices_open(puzzle->game))
        return true;
    struct describe_context words =
        describe_open(puzzle->game, plain->play_context->settings.notation);
    const bool told = topic_sluices(&words, query_line("hint %s", *step != '\0' ? step : "1").text,
                                    &plain->rows, error);
    describe_close(&words);
    if (*step != '3')
        say(plain, "",
            query_line("'hint %d' tells more of the best table for this race.",
                       *step == '2' ? 3 : 2)
                .text);
    return told;
}

static bool obey(struct plain_puzzle *plain, const char *line, struct error *error)
{
    struct query_line word;
    const char *rest = text_take_word(line, word.text, sizeof word.text);
    struct estuary_id id;
    if (text_same(word.text, "hint"))
        return hint(plain, rest, error);
    if (text_same(word.text, "open")) {
        if (!estuary_id_read(*rest != '\0' ? rest : "daily", 0, today_utc(), &id, error))
            return false;
        open_estuary(plain, &id);
    } else if (!tell(plain, line)) {
        if (!change(&plain->puzzle, line, error))
            return false;
        tell_score(plain);
    }
    return true;
}

/* Keeps enough of a long line for the reader to refuse it. */
static bool take_from_stdin(void *context, struct text *line)
{
    (void)context;
    int byte = 0;
    while ((byte = getchar()) != EOF && byte != '\n') {
        if (line->length_bytes <= READER_LINE_MAX)
            text_add_bytes(line, &(char){(char)byte}, 1);
    }
    os_idle_touch();
    return byte != EOF || line->length_bytes > 0;
}

/* False when the player leaves. */
static bool answer(struct plain_puzzle *plain, const struct text *typed)
{
    struct reader reader;
    struct error error;
    char *line = NULL;
    reader_open(&reader, "input", text_string(typed), typed->length_bytes);
    const enum reader_found found = reader_line(&reader, &line, &error);
    if (found == READER_LINE && line[0] == ':')
        line++;
    const bool leaves = found == READER_LINE && (text_same(line, "quit") || text_same(line, "q") ||
                                                 text_same(line, "exit"));
    if (found == READER_END)
        tell_score(plain);
    else if (!leaves && (found == READER_BAD || !obey(plain, line, &error)))
        say(plain, "No", error.text);
    reader_close(&reader);
    return !leaves;
}

/* Returns what plain_write does. */
static int flush(struct plain_puzzle *plain)
{
    struct bests *bests = &plain->play_context->bests;
    struct text lines = {0};
    bests_save(bests);
    if (bests->trouble.kind != ERROR_NONE && strcmp(bests->trouble.text, plain->told.text) != 0)
        say(plain, "Warning", bests->trouble.text);
    plain->told = bests->trouble;
    rows_text(&plain->rows, &lines);
    rows_free(&plain->rows);
    text_add(&lines, isatty(STDIN_FILENO) ? "> " : "");
    const int cause = plain_write(&lines);
    text_free(&lines);
    return cause;
}

bool plain_estuary_play(struct play_context *play_context, const struct estuary_id *id,
                        plain_line_fn *take_line, void *context, struct error *error)
{
    struct plain_puzzle plain = {.play_context = play_context};
    open_estuary(&plain, id);
    say(&plain, "", commands);
    if (play_context->bests.count == 0 && id->lesson == 0)
        say(&plain, "", "New to estuaries? Type 'open lesson-1' for three short lessons.");
    int cause = flush(&plain);
    struct text typed = {0};
    for (; cause == 0 && take_line(context, &typed) && answer(&plain, &typed); text_clear(&typed))
        cause = flush(&plain);
    text_free(&typed);
    rows_free(&plain.rows);
    puzzle_close(&plain.puzzle);
    return plain_write_ended_well(cause, error);
}

bool plain_estuary_run(struct play_context *play_context, struct error *error)
{
    return plain_estuary_play(play_context, play_context->only_estuary, take_from_stdin, NULL,
                              error);
}
