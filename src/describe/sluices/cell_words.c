/* The words for a pace, and for what one cell of a table does. */
#include <math.h>
#include <stdlib.h>

#include "describe/sluices/sluices.h"

enum {
    WORKS_NAMED_MAX = 2
};

#define IN_PER_FT 12.0
#define LEVEL_FT 0.05 /* a smaller head reads as none */

struct query_line describe_pace(int64_t pace)
{
    const long long hundredths = (pace * 100 + WATER_PACE_UNIT / 2) / WATER_PACE_UNIT;
    return query_line("x%lld.%02lld", hundredths / 100, hundredths % 100);
}

struct query_line describe_pace_change(int64_t before, int64_t after)
{
    const long long tenths = llabs(after - before) * 1000 / before;
    const char sign = after < before ? '-' : '+';
    if (after == before)
        return query_line("same");
    if (tenths >= 10)
        return query_line("%c%lld%%", sign, (tenths + 5) / 10);
    return query_line("%c0.%lld%%", sign, tenths > 0 ? tenths : 1);
}

struct query_line describe_against_par(int64_t pace, int64_t par)
{
    if (pace > par)
        return query_line("par beaten by %s", describe_pace_change(par, pace).text + 1);
    return pace == par ? query_line("level with par")
                       : query_line("%d%% of par", (int)(pace * 100 / par));
}

const char *describe_setting(char setting)
{
    return setting == WATER_FREE    ? "free"
           : setting == WATER_WHEEL ? "wheel"
           : setting == WATER_PUMP  ? "pump"
                                    : "shut";
}

const char *describe_body(const struct query_waters *waters, int body)
{
    return body == WATER_SEA ? "the sea" : waters->ponds[body];
}

struct query_line describe_steps(uint32_t steps)
{
    struct query_line runs = {0};
    for (int first = 0; first < PACK_SLUICE_STEPS_MAX; first++) {
        if ((steps >> first & 1U) == 0)
            continue;
        int last = first;
        while ((steps >> (last + 1) & 1U) != 0)
            last++;
        query_line_join(&runs, ", ", query_line("%d", first + 1).text);
        if (last > first)
            query_line_add(&runs, "-%d", last + 1);
        first = last;
    }
    return query_line("step%s %s", (steps & (steps - 1)) != 0 ? "s" : "", runs.text);
}

struct query_line describe_head(const struct query_waters *waters, const struct sluice_trial *trial,
                                struct sluice_cell cell)
{
    const struct water_gate *gate = &waters->site.gates[cell.gate];
    const double head_ft = sluice_trial_head_ft(&waters->site, &trial->cycle, cell);
    const char *high = describe_body(waters, head_ft < 0 ? gate->to : gate->from);
    const char *low = describe_body(waters, head_ft < 0 ? gate->from : gate->to);
    if (fabs(head_ft) < LEVEL_FT)
        return query_line("%s is level with %s.", query_line_capital(high).text, low);
    return query_line("%s is %.1f ft above %s.", query_line_capital(high).text, fabs(head_ft), low);
}

/* "Millpond falls 1.7 ft". */
static struct query_line moved_words(const struct query_waters *waters, int gate, int32_t moved)
{
    const struct water_gate *it = &waters->site.gates[gate];
    const int pond = it->from != WATER_SEA ? it->from : it->to;
    return query_line("%s %s %.1f ft", waters->ponds[pond],
                      (moved > 0) == (pond == it->from) ? "falls" : "rises",
                      abs(moved) / (waters->site.areas[pond] * IN_PER_FT));
}

struct query_line describe_flow(const struct query_waters *waters, const struct sluice_trial *trial,
                                struct sluice_cell cell)
{
    const struct water_gate *gate = &waters->site.gates[cell.gate];
    const char setting = trial->table.rows[cell.gate][cell.step];
    const int32_t moved = trial->cycle.moved[cell.step][cell.gate];
    const double head_ft = sluice_trial_head_ft(&waters->site, &trial->cycle, cell);
    if (setting == WATER_SHUT)
        return query_line("The water is held.");
    if (moved == 0 && setting == WATER_WHEEL)
        return query_line(head_ft < -LEVEL_FT && !gate->two_way
                              ? "The wheel cannot turn this way."
                              : "Too little head to turn the wheel.");
    if (moved == 0)
        return query_line(setting == WATER_PUMP ? "The pump can lift no more." : "Nothing runs.");
    const struct query_line words = moved_words(waters, cell.gate, moved);
    if (setting == WATER_WHEEL)
        return query_line("%s, on a head of %.1f: %.1f hp%s.", words.text, fabs(head_ft),
                          (double)trial->cycle.power_chp[cell.step] / (double)WATER_CHP_PER_HP,
                          waters->site.gate_count > 1 ? " in all" : "");
    if (setting == WATER_PUMP)
        return query_line("%s; pumping takes %.1f hp a tide.", words.text,
                          (double)trial->cycle.pumping_chp / (double)WATER_CHP_PER_HP);
    return query_line("%s, and gives no power.", words.text);
}

/* Adds "Forge gains steps 7-8" for the works that turn in `more` and not in `less`. */
static void add_works(const struct query_waters *waters, const struct water_cycle *more,
                      const struct water_cycle *less, const char *verb, struct query_line *line)
{
    struct query_line names = {0};
    uint32_t steps = 0;
    int count = 0;
    for (int work = 0; work < waters->site.load_count; work++) {
        uint32_t own = 0;
        for (int step = 0; step < waters->site.steps; step++)
            own |= more->turning[step] > work && less->turning[step] <= work ? 1U << step : 0;
        if (own != 0 && ++count <= WORKS_NAMED_MAX)
            query_line_join(&names, " and ", waters->works[work]);
        steps |= own;
    }
    if (count > WORKS_NAMED_MAX)
        names = query_line("%d works", count);
    if (count > 0)
        query_line_join(line, "; ",
                        query_line("%s %s%s %s", names.text, verb, count > 1 ? "" : "s",
                                   describe_steps(steps).text)
                            .text);
}

/* Adds "1.3 hp more in steps 8-9" for the steps in which `more` has the more power. */
static void add_power(const struct water_site *site, const struct water_cycle *more,
                      const struct water_cycle *less, int apart, const char *word,
                      struct query_line *line)
{
    uint32_t steps = 0;
    int64_t sum_chp = 0;
    for (int step = 0; step < site->steps; step++) {
        if (step != apart && more->power_chp[step] > less->power_chp[step]) {
            steps |= 1U << step;
            sum_chp += more->power_chp[step] - less->power_chp[step];
        }
    }
    if (sum_chp >= WATER_CHP_PER_HP / 20)
        query_line_join(line, "; ",
                        query_line("%.1f hp %s in %s", (double)sum_chp / (double)WATER_CHP_PER_HP,
                                   word, describe_steps(steps).text)
                            .text);
}

struct query_line describe_knock_on(const struct query_waters *waters,
                                    const struct sluice_trial *before,
                                    const struct sluice_trial *after, int apart)
{
    struct query_line line = {0};
    if (!after->cycle.settled)
        return query_line("The ponds never settle, so there is no power.");
    add_works(waters, &after->cycle, &before->cycle, "gain", &line);
    add_works(waters, &before->cycle, &after->cycle, "lose", &line);
    if (line.text[0] != '\0')
        return query_line("%s.", line.text);
    if (waters->site.load_count > 0 && after->cycle.net_chp != before->cycle.net_chp)
        return query_line(after->pace == before->pace ? "Only spare power changes."
                                                      : "The pumps take from the works' share.");
    const bool gave = apart >= 0 && after->cycle.power_chp[apart] == 0;
    add_power(&waters->site, &after->cycle, &before->cycle, apart, "more", &line);
    add_power(&waters->site, &before->cycle, &after->cycle, gave ? -1 : apart, "less", &line);
    return line.text[0] != '\0' ? query_line("%s.", line.text) : line;
}
