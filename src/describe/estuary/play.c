#include "describe/estuary/play.h"

struct query_line describe_estuary_change(int64_t before_ticks, int64_t after_ticks)
{
    if (before_ticks == SIM_NEVER || after_ticks == SIM_NEVER)
        return (struct query_line){0};
    if (after_ticks == before_ticks)
        return query_line("no change");
    return after_ticks < before_ticks
               ? query_line("%s quicker", describe_estuary_time(before_ticks - after_ticks).text)
               : query_line("%s slower", describe_estuary_time(after_ticks - before_ticks).text);
}

struct query_line describe_estuary_feat(int64_t par_ticks, int64_t before_ticks,
                                        int64_t after_ticks)
{
    const enum estuary_medal medal = estuary_medal(par_ticks, after_ticks);
    if (after_ticks >= before_ticks)
        return (struct query_line){0};
    if (after_ticks < par_ticks)
        return describe_estuary_beaten(par_ticks - after_ticks);
    if (after_ticks == par_ticks)
        return query_line("Par! You have matched the best that the solver found.");
    if (medal > estuary_medal(par_ticks, before_ticks))
        return query_line("%s is yours!", query_line_capital(estuary_medal_name(medal)).text);
    return (struct query_line){0};
}

struct query_line describe_estuary_advice(const struct estuary *estuary,
                                          const struct estuary_score *score, int64_t par_ticks)
{
    const enum estuary_medal medal = estuary_medal(par_ticks, score->ticks);
    int slowest = 0;
    while (score->good_ticks[slowest] != score->ticks)
        slowest++;
    const char *good = estuary->pack->things[slowest].title;
    if (score->ticks == SIM_NEVER)
        return query_line("No work is making %s: it needs a site, fall and power.", good);
    if (score->ticks < par_ticks)
        return describe_estuary_feat(par_ticks, SIM_NEVER, score->ticks);
    if (score->ticks == par_ticks)
        return query_line("This is par: the best that the solver found. It may yet be beaten.");
    const bool gold = medal == ESTUARY_GOLD;
    const int64_t aim_ticks = gold ? par_ticks : estuary_medal_ticks(par_ticks, medal + 1);
    return query_line("%s is the slowest good. %s %s%s.", good,
                      describe_estuary_change(score->ticks, aim_ticks).text,
                      gold ? "makes par" : "wins ", gold ? "" : estuary_medal_name(medal + 1));
}

void describe_estuary_best(const struct estuary_id *id, const char *code, int64_t par_ticks,
                           int64_t ticks, struct rows *rows)
{
    rows_add(rows, "best", TONE_TITLE, "", "Your best for %s: %s", describe_estuary_id(id).text,
             describe_estuary_time(ticks).text);
    rows_add(rows, "note", TONE_DIM, "", "To share, giving nothing away:")->bare = true;
    rows_add(rows, "share", TONE_PRIZE, "", "%s", describe_estuary_share(id, par_ticks, ticks).text)
        ->bare = true;
    rows_add(rows, "note", TONE_DIM, "", "The plan itself, for 'tidemill estuary --code':")->bare =
        true;
    rows_add(rows, "code", TONE_PLAIN, "", "%s", code)->bare = true;
}

void describe_estuary_help(struct rows *rows)
{
    rows_add(rows, "aim", TONE_GOAL, "The aim",
             "make all the goods of the goal in the least time, so the slowest good counts. "
             "Nothing is bought and nothing is waited for: change the plan, and its time is "
             "worked out at once");
    rows_add(rows, "race", TONE_PLAIN, "Race",
             "put works on its sites, within its fall. Each work changes its neighbours, by the "
             "rules");
    rows_add(rows, "sluices", TONE_PLAIN, "Sluices",
             "set each gate for each step of the tide: " PACK_CELL_WORDS ". Fill the "
             "pond, hold it, and turn the wheel when the two sides differ most. The power that "
             "the works take sets the pace of them all, so look again when the race has changed");
    rows_add(rows, "choices", TONE_PLAIN, "Choices",
             "take one of each group. One that is slower now may be quicker with a race to suit");
    rows_add(rows, "par", TONE_PLAIN, "Par",
             "the best plan that the solver found. It can be beaten, and the medals are set from "
             "it. Your best plan is kept, and a missed day can be played later");
}
