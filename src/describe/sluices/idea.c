/* The idea of a gate's row, as one person would tell it to another: in sluices.h. */
#include <stdlib.h>

#include "describe/sluices/sluices.h"

enum phase {
    PHASE_RISING,
    PHASE_HIGH,
    PHASE_FALLING,
    PHASE_LOW,
    PHASES
};

enum {
    SLIGHT_PART = 8, /* a use with less than this part of the gate's water is left out */
    NAMED_PART = 3,  /* and so is a phase with less than this part of its use's */
};

/* High and low water are the top and bottom quarters of the range. */
static enum phase phase_of(const struct water_site *site, int step)
{
    int low_in = site->sea_in[0];
    int high_in = site->sea_in[0];
    for (int i = 1; i < site->steps; i++) {
        low_in = site->sea_in[i] < low_in ? site->sea_in[i] : low_in;
        high_in = site->sea_in[i] > high_in ? site->sea_in[i] : high_in;
    }
    const int level_in = site->sea_in[step];
    if (4 * (high_in - level_in) <= high_in - low_in)
        return PHASE_HIGH;
    if (4 * (level_in - low_in) <= high_in - low_in)
        return PHASE_LOW;
    const int before_in = site->sea_in[(step + site->steps - 1) % site->steps];
    return site->sea_in[(step + 1) % site->steps] > before_in ? PHASE_RISING : PHASE_FALLING;
}

/* The volume that one setting passes in one direction. */
struct use {
    int64_t by_phase[PHASES];
    int64_t volume;
};

static struct use use_of(const struct water_site *site, const struct sluice_trial *trial, int gate,
                         char setting, bool forwards)
{
    struct use use = {{0}, 0};
    for (int step = 0; step < site->steps; step++) {
        const int32_t moved = trial->cycle.moved[step][gate];
        if (trial->table.rows[gate][step] == setting && (moved > 0) == forwards) {
            use.by_phase[phase_of(site, step)] += abs(moved);
            use.volume += abs(moved);
        }
    }
    return use;
}

static struct query_line when_words(const struct use *use)
{
    static const char *const phases[PHASES] = {"on the flood", "at high water", "on the ebb",
                                               "at low water"};
    struct query_line line = {0};
    for (int phase = 0; phase < PHASES; phase++)
        if (NAMED_PART * use->by_phase[phase] >= use->volume)
            query_line_join(&line, " and ", phases[phase]);
    return line.text[0] != '\0' ? line : query_line("all through the tide");
}

struct query_line describe_gate_idea(const struct query_waters *waters,
                                     const struct sluice_trial *trial, int gate)
{
    static const char settings[] = {WATER_FREE, WATER_PUMP, WATER_WHEEL};
    const struct water_gate *it = &waters->site.gates[gate];
    struct query_line uses = {0};
    int64_t volume = 0;
    for (int step = 0; step < waters->site.steps; step++)
        volume += abs(trial->cycle.moved[step][gate]);
    for (size_t i = 0; i < 2 * sizeof settings; i++) {
        const bool forwards = i % 2 == 1;
        const struct use use = use_of(&waters->site, trial, gate, settings[i / 2], forwards);
        if (use.volume > 0 && SLIGHT_PART * use.volume >= volume)
            query_line_join(&uses, "; ",
                            query_line("%s into %s %s", describe_setting(settings[i / 2]),
                                       describe_body(waters, forwards ? it->to : it->from),
                                       when_words(&use).text)
                                .text);
    }
    return query_line("%s (%s to %s): %s.", waters->gates[gate], describe_body(waters, it->from),
                      describe_body(waters, it->to),
                      uses.text[0] != '\0' ? uses.text : "keep it shut");
}
