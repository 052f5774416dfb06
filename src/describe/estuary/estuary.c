#include "describe/estuary/estuary.h"

#include "describe/words.h"

static const char *const weekdays[] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                       "Friday", "Saturday", "Sunday"};

struct query_line describe_estuary_time(int64_t ticks)
{
    if (ticks == SIM_NEVER)
        return query_line("never");
    const int seconds = (int)((ticks + SIM_TICKS_PER_S - 1) / SIM_TICKS_PER_S);
    if (seconds < 60)
        return query_line("%ds", seconds);
    if (seconds < 3600)
        return query_line("%dm %02ds", seconds / 60, seconds % 60);
    return query_line("%dh %02dm %02ds", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

struct query_line describe_estuary_id(const struct estuary_id *id)
{
    if (id->day != ESTUARY_UNDATED)
        return query_line("%s %s", weekdays[id->depth - 1], id->name);
    return id->lesson > 0 ? query_line("lesson %d", id->lesson)
                          : query_line("%s, depth %d", id->name, id->depth);
}

struct query_line describe_estuary_result(int64_t par_ticks, int64_t ticks)
{
    const enum estuary_medal medal = estuary_medal(par_ticks, ticks);
    return query_line(
        "[%.*s%.*s] %s, %d%% of par%s", (int)medal, "###", (int)(ESTUARY_GOLD - medal), "...",
        medal != ESTUARY_NO_MEDAL ? estuary_medal_name(medal) : "no medal",
        estuary_share_pct(par_ticks, ticks), ticks < par_ticks ? ": par beaten!" : "");
}

struct query_line describe_estuary_share(const struct estuary_id *id, int64_t par_ticks,
                                         int64_t ticks)
{
    return query_line("Tidemill %s %s",
                      id->day != ESTUARY_UNDATED ? id->name : describe_estuary_id(id).text,
                      describe_estuary_result(par_ticks, ticks).text);
}

struct query_line describe_estuary_medal_time(int64_t par_ticks, enum estuary_medal medal)
{
    return describe_estuary_time(estuary_medal_ticks(par_ticks, medal) / SIM_TICKS_PER_S *
                                 SIM_TICKS_PER_S);
}

void describe_estuary(const struct describe_context *context, const struct estuary *estuary,
                      struct rows *rows)
{
    const struct pack *pack = estuary->pack;
    rows_add(rows, "title", TONE_TITLE, "", "%s (%s)", pack->title,
             describe_estuary_id(&estuary->id).text);
    rows_add(rows, "story", TONE_STORY, "", "%s", pack->text);
    struct query_line goal = {0};
    PACK_EACH (pack, PACK_RESOURCE, good)
        query_line_join(&goal, good + 1 < pack_count(pack, PACK_RESOURCE) ? ", " : " and ",
                        query_line("%s %s",
                                   describe_held(context, estuary_wanted(estuary, good)).text,
                                   pack->things[good].title)
                            .text);
    rows_add(rows, "goal", TONE_GOAL, "Goal", "make %s, as soon as can be", goal.text)->gap = true;
    describe_estuary_quirks(context, rows);
}

void describe_estuary_quirks(const struct describe_context *context, struct rows *rows)
{
    const struct pack *pack = query_pack(context->sim);
    PACK_EACH (pack, PACK_FEATURE, quirk) {
        const struct pack_thing *it = &pack->things[quirk];
        struct query_line words = query_line("%s", it->text);
        query_line_join(&words, " ", describe_estuary_effects(context, quirk).text);
        rows_add(rows, "quirk", TONE_NEW, it->title, "%s", words.text)->id = it->id;
    }
}

void describe_estuary_par(int64_t par_ticks, struct rows *rows)
{
    rows_add(rows, "par", TONE_GOAL, "Par", "%s, the best that the solver found; it can be beaten",
             describe_estuary_time(par_ticks).text)
        ->ticks = par_ticks;
    rows_add(rows, "medals", TONE_PLAIN, "Medals", "gold %s, silver %s, bronze %s",
             describe_estuary_medal_time(par_ticks, ESTUARY_GOLD).text,
             describe_estuary_medal_time(par_ticks, ESTUARY_SILVER).text,
             describe_estuary_medal_time(par_ticks, ESTUARY_BRONZE).text);
}

struct query_line describe_estuary_beaten(int64_t by_ticks)
{
    return query_line("You have beaten par by %s! The solver never found this plan.",
                      describe_estuary_time(by_ticks).text);
}

static void add_medal(int64_t par_ticks, int64_t ticks, struct rows *rows)
{
    const enum estuary_medal medal = estuary_medal(par_ticks, ticks);
    struct query_line words = query_line("%s, at %d%% of par", estuary_medal_name(medal),
                                         estuary_share_pct(par_ticks, ticks));
    if (medal != ESTUARY_GOLD)
        query_line_add(
            &words, "; %s quicker wins %s",
            describe_estuary_time(ticks - estuary_medal_ticks(par_ticks, medal + 1)).text,
            estuary_medal_name(medal + 1));
    rows_add(rows, "medal", medal != ESTUARY_NO_MEDAL ? TONE_GOOD : TONE_DIM, "Medal", "%s",
             words.text);
    if (ticks < par_ticks)
        rows_add(rows, "beaten", TONE_PRIZE, "", "%s",
                 describe_estuary_beaten(par_ticks - ticks).text);
}

void describe_estuary_score(const struct estuary *estuary, const struct estuary_score *score,
                            int64_t par_ticks, struct rows *rows)
{
    const struct pack *pack = estuary->pack;
    if (score->ticks == SIM_NEVER)
        rows_add(rows, "time", TONE_BAD, "Time", "this plan does not reach the goal in %s",
                 query_rough(ESTUARY_SEASON_TICKS).text);
    else
        rows_add(rows, "time", TONE_PLAIN, "Time", "%s", describe_estuary_time(score->ticks).text)
            ->ticks = score->ticks;
    PACK_EACH (pack, PACK_RESOURCE, good) {
        const int64_t ticks = score->good_ticks[good];
        const bool last = ticks == score->ticks;
        struct row *row = rows_add(
            rows, "good", last ? TONE_WARN : TONE_DIM, pack->things[good].title, "%s%s",
            describe_estuary_time(ticks).text, last && ticks != SIM_NEVER ? ", the slowest" : "");
        row->id = pack->things[good].id;
        row->ticks = ticks != SIM_NEVER ? ticks : -1;
    }
    if (score->ticks != SIM_NEVER)
        add_medal(par_ticks, score->ticks, rows);
}
