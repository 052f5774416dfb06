#include "describe/hints.h"

#include <string.h>

#include "describe/mill.h"
#include "describe/topics.h"
#include "query/goal.h"

static int gather(const struct sim *sim, int thing, const char *hints[PACK_HINTS])
{
    if (thing == PACK_NONE)
        return 0;
    const struct pack_thing *it = &query_pack(sim)->things[thing];
    int count = 0;
    if (it->hint[0] != '\0')
        hints[count++] = it->hint;
    for (int i = 0; i < PACK_HINTS - 1; i++)
        if (it->later_hints[i] != NULL)
            hints[count++] = it->later_hints[i];
    return count;
}

int describe_hint_subject(const struct sim *sim)
{
    struct query_goal goal;
    query_goal(sim, &goal);
    return goal.thing;
}

int describe_hint_count(const struct sim *sim, int thing)
{
    const char *hints[PACK_HINTS];
    return gather(sim, thing, hints);
}

static struct query_line subject_words(const struct describe_context *context, int thing)
{
    if (thing != PACK_NONE && query_pack(context->sim)->things[thing].kind != PACK_GOAL)
        return describe_name(context, thing);
    struct query_goal goal;
    query_goal(context->sim, &goal);
    return describe_goal(context, &goal);
}

void describe_hints(const struct describe_context *context, int thing, int steps, struct rows *rows)
{
    const char *hints[PACK_HINTS];
    const int count = gather(context->sim, thing, hints);
    rows_add(rows, "title", TONE_TITLE, "", "%s", subject_words(context, thing).text);
    if (count == 0)
        rows_add(rows, "none", TONE_DIM, "", "There is no hint for this.");
    for (int i = 0; i < count && i < steps; i++) {
        struct row *row = rows_add(
            rows, "hint", TONE_PLAIN,
            count > 1 ? query_line("Hint %d of %d", i + 1, count).text : "Hint", "%s", hints[i]);
        row->gap = !context->typed;
        row->bare = true; /* after a row of the sluices, a full stop would read as a cell */
    }
}

bool topic_hint(const struct describe_context *context, const char *rest, struct rows *rows,
                struct error *error)
{
    const char *space = strrchr(rest, ' ');
    const char *last = space != NULL ? space + 1 : rest;
    const bool numbered = last[0] != '\0' && last[strspn(last, "0123456789")] == '\0';
    if (numbered && (last[1] != '\0' || last[0] < '1' || last[0] > '0' + PACK_HINTS))
        return error_set(error, ERROR_USAGE, "a hint's step is from 1 to %d", PACK_HINTS);
    const int steps = numbered ? last[0] - '0' : 1;
    const int name_bytes = (int)(!numbered ? strlen(rest) : space ? (size_t)(space - rest) : 0);
    const struct query_line name = query_line("%.*s", name_bytes, rest);
    const int thing = name_bytes == 0 ? describe_hint_subject(context->sim)
                                      : describe_find(context, name.text, error);
    if (name_bytes > 0 && thing == PACK_NONE)
        return false;
    if (name_bytes > 0 && query_pack(context->sim)->things[thing].kind == PACK_GOAL)
        return error_set(error, ERROR_USAGE, "say 'hint' alone for the next goal");
    describe_hints(context, thing, steps, rows);
    if (steps < describe_hint_count(context->sim, thing))
        rows_add(rows, "advice", TONE_DIM, "", "'hint %s%s%d' tells more, at no cost.",
                 name_bytes > 0 ? query_id(context->sim, thing) : "", name_bytes > 0 ? " " : "",
                 steps + 1);
    return true;
}
