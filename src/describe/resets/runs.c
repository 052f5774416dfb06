#include "describe/resets/runs.h"

#include "base/mem.h"
#include "describe/ports/medals.h"
#include "describe/topics.h"
#include "pack/traits.h"
#include "query/resources.h"
#include "query/world/gate.h"

enum {
    HOUR_TICKS = 3600 * SIM_TICKS_PER_S
};

void describe_totals(const struct sim *sim, struct rows *rows)
{
    const struct pack *pack = query_pack(sim);
    const struct query_line book =
        query_line("%s entries", pack_tab_title(pack, "book", "Journal"));
    const struct {
        enum pack_kind kind;
        const char *key;
        const char *label;
    } tallies[] = {{PACK_GENERATOR, "generators", "Generators tried"},
                   {PACK_UPGRADE, "upgrades", "Upgrades tried"},
                   {PACK_ACHIEVEMENT, "achievements", "Achievements"},
                   {PACK_STORY, "story", book.text},
                   {PACK_ENDING, "endings", "Endings"}};
    int64_t automatic = 0;
    PACK_EACH_OF (pack, PACK_SOLD | PACK_BIT(PACK_RESOURCE), thing)
        automatic += query_automatic(sim, thing);
    rows_add(rows, "time", TONE_PLAIN, "Time", "%s", query_rough(query_tick(sim)).text)->ticks =
        query_tick(sim);
    rows_add(rows, "cranks", TONE_PLAIN, "Cranks", "%s",
             query_count_text(query_count(sim, pack->first[PACK_CRANK])).text);
    rows_add(rows, "automatic", TONE_PLAIN, "Bought for you", "%s",
             query_count_text(automatic).text);
    for (size_t i = 0; i < MEM_COUNT(tallies); i++) {
        int had = 0;
        PACK_EACH (pack, tallies[i].kind, thing)
            had += query_first_tick(sim, thing) != SIM_NEVER;
        if (had > 0)
            rows_add(rows, tallies[i].key, TONE_PLAIN, tallies[i].label, "%d of %d", had,
                     pack_count(pack, tallies[i].kind));
    }
    describe_medal_total(sim, rows);
}

static void set(struct describe_figures *line, int column, const char *figure)
{
    text_copy(line->figures[column], sizeof line->figures[column], figure);
}

/* The present run as it would stand if it were ended now. It has no `thing` if it cannot be. */
static struct sim_run present_run(const struct sim *sim)
{
    struct sim_run run = {.thing = PACK_NONE, .length_ticks = query_age_ticks(sim)};
    PACK_EACH (query_pack(sim), PACK_LAYER, layer) {
        struct query_reset reset;
        query_reset(sim, layer, &reset);
        if (run.thing == PACK_NONE && reset.allowed && reset.gives != PACK_NONE &&
            query_here(sim) == PACK_NONE) {
            run.thing = layer;
            run.gain = reset.gain;
        }
    }
    return run;
}

static bool run_line(const struct describe_context *context, int age, struct describe_figures *line)
{
    const struct sim *sim = context->sim;
    int count = 0;
    const struct sim_run *runs = query_runs(sim, &count);
    if (age > count)
        return false;
    const struct sim_run run = age == 0 ? present_run(sim) : runs[count - age];
    const int cause = age == 0 ? PACK_NONE : query_run_cause(sim, &run);
    *line = (struct describe_figures){age == 0 ? "This one, so far" : query_title(sim, cause),
                                      {"", "-", "-"},
                                      cause,
                                      run.length_ticks};
    set(line, 0, query_rough(run.length_ticks - run.length_ticks % SIM_TICKS_PER_S).text);
    if (run.thing == PACK_NONE)
        return true;
    const struct pack_thing *it = &query_pack(sim)->things[run.thing];
    if (it->kind == PACK_PORT) {
        const char *medal = describe_medal_for(sim, run.thing, run.length_ticks);
        set(line, 1,
            run.won ? (medal[0] != '\0' ? medal : "won")
                    : query_line("lost, %d%%", query_percent(num_to_double(run.gain))).text);
    } else if (it->layer.gives != PACK_NONE) {
        set(line, 1, query_line("+%s", describe_held(context, run.gain).text).text);
        if (run.length_ticks > 0)
            set(line, 2,
                num_format(num_div(num_mul(run.gain, num_from_int(HOUR_TICKS)),
                                   num_from_int(run.length_ticks)),
                           context->notation, NUM_NEAREST)
                    .text);
    }
    return true;
}

bool describe_table_next(const struct describe_context *context, enum describe_table table, int *at,
                         struct describe_figures *line)
{
    const struct sim *sim = context->sim;
    const struct pack *pack = query_pack(sim);
    if (table == DESCRIBE_RUNS)
        return run_line(context, (*at)++, line);
    while (*at < pack->first[PACK_LAYER + 1]) {
        const int thing = (*at)++;
        const enum pack_kind kind = pack->things[thing].kind;
        *line = (struct describe_figures){query_title(sim, thing), {""}, thing, -1};
        if (table == DESCRIBE_GOODS && kind == PACK_RESOURCE && query_seen(sim, thing)) {
            const struct query_holding holding = query_holding(sim, thing);
            set(line, 0,
                holding.rises ? num_format(holding.income, context->notation, NUM_NEAREST).text
                              : "-");
            set(line, 1, describe_held(context, query_made(sim, thing)).text);
            set(line, 2, describe_held(context, query_ever(sim, thing)).text);
            return true;
        }
        if (table == DESCRIBE_BESTS && (kind == PACK_PORT || kind == PACK_LAYER) &&
            query_times_run(sim, thing) > 0) {
            const int64_t best_ticks = query_best_ticks(sim, thing);
            line->ticks = best_ticks == SIM_NEVER ? -1 : best_ticks;
            set(line, 0, kind == PACK_PORT ? describe_medal_held(sim, thing) : "");
            set(line, 1, query_count_text(query_times_run(sim, thing)).text);
            set(line, 2, best_ticks == SIM_NEVER ? "-" : query_rough(best_ticks).text);
            return true;
        }
    }
    return false;
}

const struct describe_figures *describe_table_head(enum describe_table table)
{
    static const struct describe_figures heads[] = {
        [DESCRIBE_RUNS] = {.name = "The latest runs", .figures = {"length", "result", "an hour"}},
        [DESCRIBE_GOODS] = {.name = "Goods", .figures = {"a second", "made", "ever"}},
        [DESCRIBE_BESTS] = {.name = "Best times", .figures = {"", "runs", "best"}},
    };
    return &heads[table];
}

static void add_table(const struct describe_context *context, enum describe_table table,
                      const char *key, struct rows *rows)
{
    const struct describe_figures *head = describe_table_head(table);
    struct describe_figures line;
    for (int at = 0, count = 0; describe_table_next(context, table, &at, &line); count++) {
        struct query_line words = {0};
        for (int i = 0; i < DESCRIBE_FIGURES; i++)
            if (line.figures[i][0] != '\0' && !text_same(line.figures[i], "-"))
                query_line_join(&words, "; ",
                                query_line("%s%s%s", head->figures[i],
                                           head->figures[i][0] != '\0' ? " " : "", line.figures[i])
                                    .text);
        if (count == 0)
            rows_add(rows, "title", TONE_TITLE, "", "%s", head->name);
        struct row *row = rows_add(rows, key, TONE_PLAIN, line.name, "%s", words.text);
        row->id = line.thing == PACK_NONE ? NULL : query_id(context->sim, line.thing);
        row->ticks = line.ticks;
    }
}

void topic_runs(const struct describe_context *context, struct rows *rows)
{
    add_table(context, DESCRIBE_RUNS, "run", rows);
    rows_add(rows, "title", TONE_TITLE, "", "In all");
    describe_totals(context->sim, rows);
    add_table(context, DESCRIBE_GOODS, "goods", rows);
    add_table(context, DESCRIBE_BESTS, "best", rows);
}
