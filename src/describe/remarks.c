/* The remarks on a layout and on a move, in race.h. */
#include "describe/words.h"
#include "query/millrace.h"

struct remarking {
    const struct sim *sim;
    enum num_notation notation;
    struct query_remark *remarks;
    int room;
    int count;
};

static void remark(struct remarking *out, int worth, struct query_line line)
{
    if (out->count == out->room)
        return;
    struct query_remark *it = &out->remarks[out->count++];
    it->worth = worth;
    text_copy(it->text, sizeof it->text, line.text);
}

static int work_on(const struct query_millrace *race, int site)
{
    return site == PACK_NONE ? PACK_NONE : race->site[site].work;
}

static void remark_touch(struct remarking *out, const struct query_millrace *race,
                         const struct sim_touch *touch, bool lost)
{
    const struct sim *sim = out->sim;
    const int clock = sim->pack->things[touch->rule].rule.clock;
    struct query_line line =
        query_line("%s %s", query_title(sim, work_on(race, touch->to_site)), lost ? "loses " : "");
    int worth = num_less(touch->factor, NUM_ONE) ? -1 : 1;
    if (clock != PACK_NONE && num_equal(touch->factor, NUM_ONE)) {
        const bool drowns = sim->pack->things[clock].clock.drowns_ft != PACK_NONE;
        worth = drowns ? -1 : 0;
        line = query_line("%s %s%s", query_title(sim, work_on(race, touch->to_site)),
                          lost ? "no longer " : "",
                          drowns ? "drowns at high water" : "keeps other hours");
    } else {
        query_line_add(&line, "%s: %s", query_factor_words(touch->factor, out->notation).text,
                       query_title(sim, touch->rule));
    }
    if (touch->from_site != PACK_NONE)
        query_line_add(&line, ", from %s", query_title(sim, work_on(race, touch->from_site)));
    remark(out, lost ? -worth : worth, line);
}

static void remark_idle(struct remarking *out, const struct query_site *site)
{
    remark(out, -1,
           query_line("%s stands idle: %s", query_title(out->sim, site->work), site->idle));
}

int query_site_remarks(const struct sim *sim, const struct query_millrace *race, int site,
                       enum num_notation notation, struct query_remark *remarks, int room)
{
    struct remarking out = {sim, notation, remarks, room, 0};
    if (race->site[site].work != PACK_NONE && !race->site[site].working)
        remark_idle(&out, &race->site[site]);
    for (int i = 0; i < race->touch_count; i++)
        if (race->touches[i].to_site == site)
            remark_touch(&out, race, &race->touches[i], false);
    for (int i = 0; i < race->touch_count; i++)
        if (race->touches[i].from_site == site)
            remark_touch(&out, race, &race->touches[i], false);
    return out.count;
}

/* Whether `race` has what `touch` does in `other`: the same rule between the same works on whatever
 * sites, or as often on that work from whatever neighbours. */
static bool has_touch(const struct query_millrace *race, const struct query_millrace *other,
                      const struct sim_touch *touch)
{
    const int work = work_on(other, touch->to_site);
    int surplus = 0;
    for (int i = 0; i < other->touch_count; i++)
        surplus +=
            other->touches[i].rule == touch->rule && other->touches[i].to_site == touch->to_site;
    for (int i = 0; i < race->touch_count; i++) {
        const struct sim_touch *it = &race->touches[i];
        if (it->rule != touch->rule || work_on(race, it->to_site) != work)
            continue;
        if (work_on(race, it->from_site) == work_on(other, touch->from_site))
            return true;
        surplus--;
    }
    return surplus == 0;
}

static bool is_working(const struct query_millrace *race, int work)
{
    for (int site = 0; site < race->sites; site++)
        if (race->site[site].work == work)
            return race->site[site].working;
    return false;
}

static bool is_idle_in(const struct query_millrace *race, int work)
{
    for (int site = 0; site < race->sites; site++)
        if (race->site[site].work == work)
            return !race->site[site].working;
    return false;
}

int query_move_remarks(const struct sim *sim, const struct query_millrace *before,
                       const struct query_millrace *after, enum num_notation notation,
                       struct query_remark *remarks, int room)
{
    struct remarking out = {sim, notation, remarks, room, 0};
    for (int i = 0; i < after->sites; i++) {
        const struct query_site *site = &after->site[i];
        if (site->work != PACK_NONE && !site->working && !is_idle_in(before, site->work))
            remark_idle(&out, site);
        if (site->working && is_idle_in(before, site->work))
            remark(&out, 1, query_line("%s has fall enough to work", query_title(sim, site->work)));
    }
    for (int i = 0; i < after->touch_count; i++)
        if (!has_touch(before, after, &after->touches[i]))
            remark_touch(&out, after, &after->touches[i], false);
    for (int i = 0; i < before->touch_count; i++) {
        const struct sim_touch *touch = &before->touches[i];
        if (!has_touch(after, before, touch) && is_working(after, work_on(before, touch->to_site)))
            remark_touch(&out, before, touch, true);
    }
    return out.count;
}
