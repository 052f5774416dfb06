#include "describe/world/millrace.h"

#include <stdlib.h>

#include "describe/topics.h"
#include "describe/words.h"
#include "query/foreman.h"
#include "query/shop.h"

void describe_work(const struct describe_context *context, int work, const char *key,
                   struct rows *rows)
{
    struct query_row row;
    query_row(context->sim, work, &row);
    const struct query_line price =
        describe_amounts_words(context->sim, &row.price, context->notation, NUM_UP);
    if (num_is_zero(row.amount))
        rows_add(rows, "owned", TONE_WARN, "", "None owned yet. Key %s buys one: %s.", key,
                 price.text);
    else
        rows_add(rows, "owned", TONE_PLAIN, "", "%s owned. Key %s buys more: %s.",
                 describe_held(context, num_floor(row.amount)).text, key, price.text);
}

/* A rule speaks of a tag by its title, so the tag's members are named once. */
static void add_tags(const struct sim *sim, struct rows *rows)
{
    const struct pack *pack = query_pack(sim);
    PACK_EACH (pack, PACK_TAG, tag) {
        bool used = false;
        PACK_EACH (pack, PACK_RULE, rule)
            used = used || pack->things[rule].rule.from == tag || pack->things[rule].rule.to == tag;
        struct query_line names = {0};
        for (int i = 0; used && i < pack->things[tag].members.count; i++) {
            const int member = pack->things[tag].members.things[i];
            query_line_join(&names, ", ", query_seen(sim, member) ? query_title(sim, member) : "");
        }
        rows_add(rows, "tag", TONE_DIM, query_line_capital(pack->things[tag].title).text, "%s",
                 names.text);
    }
}

void describe_rules(const struct describe_context *context, int work, struct rows *rows)
{
    struct query_things rules = {0};
    query_rules(context->sim, work, &rules);
    for (int i = 0; i < rules.count; i++) {
        const struct pack_thing *it = &query_pack(context->sim)->things[rules.items[i]];
        const bool harms = num_less(it->rule.factor, NUM_ONE) || it->rule.clock != PACK_NONE;
        rows_add(rows, "rule", harms ? TONE_BAD : TONE_GOOD, it->title, "%s",
                 describe_rule_words(context->sim, rules.items[i], context->notation).text);
    }
    free(rules.items);
    if (work == PACK_NONE)
        add_tags(context->sim, rows);
}

struct query_line describe_saved_layout(const struct describe_context *context, const char *name)
{
    struct query_line words = query_line("%s", name);
    struct predict_change change;
    if (predict_preview(context->trial, context->sim, query_line("layout load %s", name).text,
                        &change, NULL))
        query_line_join(&words, ": ",
                        describe_change_words(context->sim, &change, context->notation).text);
    return words;
}

static struct query_line site_words(const struct describe_context *context,
                                    const struct query_site *site, int steps)
{
    struct query_line line =
        site->work == PACK_NONE ? query_line("empty") : describe_name(context, site->work);
    if (site->working)
        query_line_add(&line, ", fall %d, %s from its neighbours", site->fall_ft,
                       describe_factor_words(site->boost, context->notation).text);
    if (site->power_hp > 0)
        query_line_add(&line, ", %d hp, turning in %d of %d steps", site->power_hp,
                       site->turning_steps, steps);
    query_line_join(&line, ", ", site->drowns && !site->working ? "drowns at high water" : "");
    return line;
}

void topic_race(const struct describe_context *context, struct rows *rows)
{
    const struct sim *sim = context->sim;
    struct query_millrace race;
    struct query_things works = {0};
    char names[SIM_SAVED_MAX][SIM_NAME_MAX];
    query_millrace(sim, &race);
    rows_add(rows, "fall", TONE_PLAIN, "", "%d sites, from the top. %s", race.sites,
             describe_fall(&race, &race).text);
    for (int i = 0; i < race.sites; i++) {
        rows_add(rows, "site", TONE_PLAIN, query_line("Site %d", i + 1).text, "%s",
                 site_words(context, &race.site[i], race.steps).text);
        describe_site(context, &race, i, false, rows);
    }
    query_works(sim, &works);
    for (int i = 0; i < works.count; i++)
        rows_add(rows, "work", TONE_PLAIN, "Work", "%s, fall %d",
                 describe_name(context, works.items[i]).text, query_fall_ft(sim, works.items[i]))
            ->id = query_id(sim, works.items[i]);
    free(works.items);
    describe_rules(context, PACK_NONE, rows);
    for (int i = 0, count = query_saved_names(sim, "layout", names); i < count; i++)
        rows_add(rows, "layout", TONE_PLAIN, "Saved layout", "%s",
                 describe_saved_layout(context, names[i]).text);
    rows_add(rows, "advice", TONE_DIM, "",
             "Use 'place WORK SITE', 'lift WORK' or 'layout set WORK...'; put 'try' in front to "
             "see first.");
}
