/* The codes that have been checked, in memory and as text.
 *
 *     checksum SUM                     of all the lines after it
 *     estuary DAY ATTEMPT PAR PACK-SUM
 *     score CODE TICKS                 in order of code
 */
#include "harbour/daily.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "base/mem.h"
#include "estuary/plan.h"
#include "harbour/fields.h"
#include "solver/par.h"

enum {
    KEPT_MAX = 100000
};

static int by_code(const void *a, const void *b)
{
    return strcmp(a, b); /* a score begins with its code */
}

static struct harbour_score *add(struct harbour_scores *scores)
{
    scores->items =
        mem_grow(scores->items, &scores->capacity, scores->count + 1, sizeof *scores->items);
    return &scores->items[scores->count++];
}

static uint64_t pack_checksum(const struct estuary *estuary)
{
    return checksum_string(ESTUARY_VERSION, estuary->pack->source);
}

static bool read_estuary(struct harbour_scores *scores, struct harbour_fields *fields)
{
    if (harbour_next_line(fields) == NULL)
        return false;
    const uint64_t checksum = harbour_take_hex(fields);
    if (checksum != checksum_string(CHECKSUM_START, fields->next) ||
        harbour_next_line(fields) == NULL ||
        harbour_take_int(fields, ESTUARY_DAY_MAX) != scores->day)
        return false;
    const struct estuary_id id = estuary_id_of_day(scores->day);
    scores->estuary = estuary_make(&id, (int)harbour_take_int(fields, ESTUARY_ATTEMPTS - 1));
    scores->par_ticks = harbour_take_int(fields, SIM_TICK_MAX);
    return harbour_take_hex(fields) == pack_checksum(scores->estuary);
}

void harbour_scores_read(struct harbour_scores *scores, char *text)
{
    struct harbour_fields fields = {0};
    fields.next = text;
    const bool sound = read_estuary(scores, &fields);
    while (sound && harbour_next_line(&fields) != NULL) {
        struct harbour_score *score = add(scores);
        harbour_copy_word(&fields, score->code.text, sizeof score->code.text);
        score->ticks = harbour_take_int(&fields, SIM_NEVER);
    }
    scores->sorted = scores->count;
    if (!sound || fields.bad || scores->count > KEPT_MAX)
        harbour_scores_free(scores);
}

void harbour_scores_write(struct harbour_scores *scores, struct text *out)
{
    if (scores->count > 1)
        qsort(scores->items, scores->count, sizeof *scores->items, by_code);
    scores->sorted = scores->count;
    struct text lines = {0};
    text_printf(&lines, "estuary %d %d %" PRId64 " %016" PRIx64 "\n", scores->day,
                scores->estuary->attempt, scores->par_ticks, pack_checksum(scores->estuary));
    for (size_t i = 0; i < scores->count; i++)
        text_printf(&lines, "score %s %" PRId64 "\n", scores->items[i].code.text,
                    scores->items[i].ticks);
    text_printf(out, "checksum %016" PRIx64 "\n", checksum_string(CHECKSUM_START, lines.bytes));
    text_add(out, lines.bytes);
    text_free(&lines);
}

void harbour_scores_free(struct harbour_scores *scores)
{
    estuary_free(scores->estuary);
    free(scores->items);
    *scores = (struct harbour_scores){.day = scores->day};
}

const struct harbour_score *harbour_scores_find(const struct harbour_scores *scores,
                                                const char *code)
{
    return scores->sorted == 0
               ? NULL
               : bsearch(code, scores->items, scores->sorted, sizeof *scores->items, by_code);
}

bool harbour_scores_check(struct harbour_scores *scores, const char *code, int64_t *ticks,
                          struct error *error)
{
    if (scores->estuary == NULL) {
        const struct estuary_id id = estuary_id_of_day(scores->day);
        struct solver_par par;
        scores->estuary = solver_find(&id, &par, NULL, NULL);
        scores->par_ticks = par.ticks;
    }
    struct estuary_entry entry;
    const bool sound = estuary_code_read(code, &entry, error) &&
                       estuary_code_check(scores->estuary, &entry, error);
    *ticks = sound ? estuary_score(scores->estuary, &entry.plan).ticks : SIM_NEVER;
    struct harbour_score *score = add(scores);
    text_copy(score->code.text, sizeof score->code.text, code);
    score->ticks = *ticks;
    scores->changed = true;
    return sound && (*ticks != SIM_NEVER ||
                     error_set(error, ERROR_REFUSED, "that plan never reaches the goal"));
}
