/* What the works on the millrace do to each other, in millrace.h. */
#include "describe/words.h"
#include "describe/world/millrace.h"

static int work_on(const struct query_millrace *race, int site)
{
    return site == PACK_NONE ? PACK_NONE : race->site[site].work;
}

static void add_touch(const struct describe_context *context, const struct query_millrace *race,
                      const struct sim_touch *touch, bool lost, struct rows *rows)
{
    const struct sim *sim = context->sim;
    const struct pack_thing *things = query_pack(sim)->things;
    const int clock = things[touch->rule].rule.clock;
    struct query_line line = query_line("%s ", query_title(sim, work_on(race, touch->to_site)));
    enum tone tone = num_less(touch->factor, NUM_ONE) == lost ? TONE_GOOD : TONE_BAD;
    if (clock != PACK_NONE && num_equal(touch->factor, NUM_ONE)) {
        const bool drowns = things[clock].clock.drowns_ft != PACK_NONE;
        tone = !drowns ? TONE_PLAIN : lost ? TONE_GOOD : TONE_BAD;
        query_line_add(&line, "%s%s", lost ? "no longer " : "",
                       drowns ? "drowns at high water" : "keeps other hours");
    } else {
        query_line_add(&line, "%s%s: %s", lost ? "loses " : "",
                       describe_factor_words(touch->factor, context->notation).text,
                       query_title(sim, touch->rule));
    }
    if (touch->from_site != PACK_NONE)
        query_line_add(&line, ", from %s", query_title(sim, work_on(race, touch->from_site)));
    rows_add(rows, "remark", tone, "", "%s", line.text);
}

const char *describe_idle(enum query_idle idle)
{
    static const char *const words[] = {[QUERY_IDLE_NO_FALL] = "no fall",
                                        [QUERY_IDLE_BARRED] = "barred",
                                        [QUERY_IDLE_LOCKED] = "locked"};
    return words[idle];
}

static void add_idle(const struct sim *sim, const struct query_site *site, struct rows *rows)
{
    rows_add(rows, "remark", TONE_BAD, "", "%s stands idle: %s", query_title(sim, site->work),
             describe_idle(site->idle));
}

void describe_site(const struct describe_context *context, const struct query_millrace *race,
                   int site, bool outward, struct rows *rows)
{
    if (race->site[site].work != PACK_NONE && !race->site[site].working)
        add_idle(context->sim, &race->site[site], rows);
    for (int i = 0; i < race->touch_count; i++)
        if (race->touches[i].to_site == site)
            add_touch(context, race, &race->touches[i], false, rows);
    for (int i = 0; outward && i < race->touch_count; i++)
        if (race->touches[i].from_site == site)
            add_touch(context, race, &race->touches[i], false, rows);
}

/* Whether `touch`, which is from the layout `other`, is also in `race`. It is if the same rule
 * joins the same works on any sites, or if the rule acts on that work as many times as before. */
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

static bool stands(const struct query_millrace *race, int work, bool working)
{
    const int site = query_site_of(race, work);
    return site != PACK_NONE && race->site[site].working == working;
}

void describe_layout_change(const struct describe_context *context,
                            const struct query_millrace *before, const struct query_millrace *after,
                            struct rows *rows)
{
    for (int i = 0; i < before->sites; i++) {
        const int work = before->site[i].work;
        if (work != PACK_NONE && query_site_of(after, work) == PACK_NONE)
            rows_add(rows, "remark", TONE_WARN, "", "%s leaves the race",
                     query_title(context->sim, work));
    }
    for (int i = 0; i < after->sites; i++) {
        const struct query_site *site = &after->site[i];
        if (site->work != PACK_NONE && !site->working && !stands(before, site->work, false))
            add_idle(context->sim, site, rows);
        if (site->working && stands(before, site->work, false))
            rows_add(rows, "remark", TONE_GOOD, "", "%s has fall enough to work",
                     query_title(context->sim, site->work));
    }
    for (int i = 0; i < after->touch_count; i++)
        if (!has_touch(before, after, &after->touches[i]))
            add_touch(context, after, &after->touches[i], false, rows);
    for (int i = 0; i < before->touch_count; i++) {
        const struct sim_touch *touch = &before->touches[i];
        if (!has_touch(after, before, touch) &&
            stands(after, work_on(before, touch->to_site), true))
            add_touch(context, before, touch, true, rows);
    }
}
