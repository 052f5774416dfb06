/* The sluices for plain mode and the shell. */
#include <string.h>

#include "describe/sluices/sluices.h"
#include "describe/topics.h"
#include "predict/sluices/sluice_search.h"
#include "query/foreman.h"

static double hp_of(int64_t chp)
{
    return (double)chp / (double)WATER_CHP_PER_HP;
}

static struct query_line gate_words(const struct query_waters *waters, int gate)
{
    const struct water_gate *it = &waters->site.gates[gate];
    struct query_line line =
        query_line("from %s to %s; it can be shut", describe_body(waters, it->from),
                   describe_body(waters, it->to));
    query_line_join(&line, ", ", it->free_capacity > 0 ? "free" : "");
    if (it->wheel_capacity > 0)
        query_line_add(&line, ", on a wheel that turns %s",
                       it->two_way ? "both ways" : "that way only");
    query_line_join(&line, ", ", it->pump_capacity > 0 ? "pumping back" : "");
    return line;
}

static void add_steps(const struct query_waters *waters, const struct sluice_trial *trial,
                      struct rows *rows)
{
    const struct water_site *site = &waters->site;
    const struct water_cycle *cycle = &trial->cycle;
    for (int step = 0; step < site->steps; step++) {
        struct query_line line =
            query_line("sea %.0f ft", sluice_trial_level_ft(site, cycle, WATER_SEA, step));
        for (int pond = 0; pond < site->pond_count; pond++)
            query_line_add(&line, ", %s %.1f", waters->ponds[pond],
                           sluice_trial_level_ft(site, cycle, pond, step));
        for (int gate = 0; gate < site->gate_count; gate++)
            query_line_add(&line, "%s%s", gate == 0 ? "; " : ", ",
                           describe_setting(trial->table.rows[gate][step]));
        if (cycle->power_chp[step] > 0)
            query_line_add(&line, "; %.2f hp", hp_of(cycle->power_chp[step]));
        if (cycle->power_chp[step] > 0 && site->load_count > 0)
            query_line_add(&line, ", %d of %d works turning", cycle->turning[step],
                           site->load_count);
        rows_add(rows, "step", TONE_PLAIN, query_line("Step %d", step + 1).text, "%s", line.text);
    }
    if (cycle->pumping_chp > 0)
        rows_add(rows, "pumping", TONE_PLAIN, "Pumping", "%.2f hp, summed over the steps",
                 hp_of(cycle->pumping_chp));
}

static void add_parts(const struct query_sluices *sluices, struct rows *rows)
{
    const struct query_waters *waters = &sluices->waters;
    for (int gate = 0; gate < waters->site.gate_count; gate++)
        rows_add(rows, "gate", TONE_PLAIN,
                 query_line("%s (%s)", waters->gates[gate], waters->gate_ids[gate]).text, "%s %s",
                 sluices->table.rows[gate], gate_words(waters, gate).text)
            ->id = waters->gate_ids[gate];
    for (int work = 0, sum_hp = 0; work < waters->site.load_count; work++) {
        sum_hp += waters->site.loads_hp[work];
        rows_add(rows, "work", TONE_PLAIN, waters->works[work],
                 "takes %d hp, and turns in a step that has %d", waters->site.loads_hp[work],
                 sum_hp);
    }
}

void describe_table(const struct query_sluices *sluices, struct rows *rows)
{
    struct sluice_trial trial;
    sluice_trial_run(&sluices->waters.site, &sluices->table, &trial);
    add_parts(sluices, rows);
    add_steps(&sluices->waters, &trial, rows);
}

/* 0 for "", from 1 for "hint [N]", and -1 for anything else. */
static int hint_asked(const char *rest)
{
    for (int hint = 1; hint <= DESCRIBE_HINTS; hint++)
        if (text_same(rest, query_line("hint %d", hint).text))
            return hint;
    return rest[0] == '\0' ? 0 : text_same(rest, "hint") ? 1 : -1;
}

static bool has_pump(const struct water_site *site)
{
    for (int gate = 0; gate < site->gate_count; gate++)
        if (site->gates[gate].pump_capacity > 0)
            return true;
    return false;
}

bool topic_sluices(const struct describe_context *context, const char *rest, struct rows *rows,
                   struct error *error)
{
    const int hint = hint_asked(rest);
    if (hint < 0)
        return error_set(error, ERROR_USAGE,
                         "say 'sluices', 'sluices hint [1|2|3]' or 'sluices set|save|load|forget'");
    struct query_sluices sluices;
    struct sluice_trial trial;
    struct water_table best;
    char names[SIM_SAVED_MAX][SIM_NAME_MAX];
    query_sluices(context->sim, &sluices);
    const struct query_waters *waters = &sluices.waters;
    const int64_t par = sluice_search_par(&waters->site, &best);
    sluice_trial_run(&waters->site, &sluices.table, &trial);
    if (hint > 0) {
        describe_sluice_hint(waters, &trial, &best, hint, rows);
        return true;
    }
    rows_add(rows, "pace", TONE_PLAIN, "Pace", "%s, %s", describe_pace(trial.pace).text,
             describe_against_par(trial.pace, par).text);
    rows_add(rows, "par", TONE_PLAIN, "Par", "%s, " DESCRIBE_PAR, describe_pace(par).text);
    describe_table(&sluices, rows);
    for (int i = 0, count = query_saved_names(context->sim, "sluices", names); i < count; i++)
        rows_add(rows, "saved", TONE_PLAIN, "Saved table", "%s",
                 describe_saved_table(context, names[i]).text);
    if (waters->site.gate_count == 1 && query_sluices_have_news(context->sim))
        rows_add(rows, "lesson", TONE_GOAL, "", "%s", describe_lesson(waters, &trial).text);
    rows_add(
        rows, "advice", TONE_DIM, "",
        "Use 'sluices set GATE ROW', with a letter for each step: . shut, f free, w wheel%s. "
        "Put 'try' in front to see first. 'sluices hint' gives a nudge; hints 2 and 3 say more.",
        has_pump(&waters->site) ? ", p pump" : "");
    return true;
}

void describe_sluices_tried(const struct describe_context *context, const struct sim *tried,
                            struct rows *rows)
{
    struct query_sluices now;
    struct query_sluices then;
    struct sluice_trial before;
    struct sluice_trial after;
    query_sluices(context->sim, &now);
    query_sluices(tried, &then);
    const bool same_table = memcmp(&now.table, &then.table, sizeof now.table) == 0;
    if (query_here(tried) != query_here(context->sim) || !query_sluices_open(context->sim) ||
        (same_table && now.pace == then.pace))
        return;
    rows_add(rows, "pace", TONE_PLAIN, "The pace would be", "%s, against %s now (%s)",
             describe_pace(then.pace).text, describe_pace(now.pace).text,
             describe_pace_change(now.pace, then.pace).text);
    if (same_table || !sluice_trial_same_site(&now.waters.site, &then.waters.site))
        return;
    sluice_trial_run(&now.waters.site, &now.table, &before);
    sluice_trial_run(&now.waters.site, &then.table, &after);
    rows_add(rows, "why", TONE_PLAIN, "", "%s",
             describe_knock_on(&now.waters, &before, &after, -1).text);
    add_steps(&now.waters, &after, rows);
}

struct query_line describe_saved_table(const struct describe_context *context, const char *name)
{
    struct query_sluices now;
    struct query_sluices then;
    predict_trial_begin(context->trial, context->sim);
    if (!predict_trial_do(context->trial, query_line("sluices load %s", name).text, NULL))
        return query_line("%s: it does not fit the gates", name);
    query_sluices(context->sim, &now);
    query_sluices(predict_trial_sim(context->trial), &then);
    if (memcmp(&now.table, &then.table, sizeof now.table) == 0)
        return query_line("%s: no change at this mill", name);
    return query_line("%s: pace %s (%s)", name, describe_pace(then.pace).text,
                      describe_pace_change(now.pace, then.pace).text);
}

void describe_sluices_json(const struct sim *sim, struct json *json)
{
    struct query_sluices sluices;
    struct sluice_trial trial;
    struct water_table best;
    query_sluices(sim, &sluices);
    const struct water_site *site = &sluices.waters.site;
    sluice_trial_run(site, &sluices.table, &trial);
    json_array(json, "gates");
    for (int gate = 0; gate < site->gate_count; gate++) {
        json_object(json, NULL);
        json_string(json, "id", sluices.waters.gate_ids[gate]);
        json_string(json, "row", sluices.table.rows[gate]);
        json_end(json);
    }
    json_end(json);
    json_decimal(json, "pace", (double)sluices.pace / (double)WATER_PACE_UNIT, 3);
    json_decimal(json, "par", (double)sluice_search_par(site, &best) / (double)WATER_PACE_UNIT, 3);
    json_array(json, "steps");
    for (int step = 0; step < site->steps; step++) {
        json_object(json, NULL);
        json_decimal(json, "sea_ft", sluice_trial_level_ft(site, &trial.cycle, WATER_SEA, step), 2);
        json_array(json, "ponds_ft");
        for (int pond = 0; pond < site->pond_count; pond++)
            json_decimal(json, NULL, sluice_trial_level_ft(site, &trial.cycle, pond, step), 2);
        json_end(json);
        json_decimal(json, "power_hp", hp_of(trial.cycle.power_chp[step]), 2);
        json_int(json, "turning", trial.cycle.turning[step]);
        json_end(json);
    }
    json_end(json);
}
