#include "describe/world/millrace.h"

#include <stdlib.h>

#include "describe/topics.h"
#include "describe/words.h"
#include "describe/world/outlook.h"
#include "query/foreman.h"
#include "query/shop.h"

struct query_line describe_fall(const struct query_millrace *before,
                                const struct query_millrace *after)
{
    struct query_line line =
        query_line("Fall: %d of %d ft taken", before->taken_ft, before->fall_ft);
    if (after->taken_ft != before->taken_ft)
        query_line_add(&line, ", %d after this move", after->taken_ft);
    if (before->wanted_ft > 0)
        query_line_add(&line, "; idle works claim %d more", before->wanted_ft);
    return line;
}

static struct query_line move_title(const struct sim *sim, const struct predict_move *move)
{
    const int there = move->before.site[move->site].work;
    const char *old = query_title(sim, there);
    const char *work = query_title(sim, move->work);
    if (move->work == there)
        return there == PACK_NONE ? query_line("Site %d is empty", move->site + 1)
                                  : query_line("Site %d has %s", move->site + 1, old);
    if (move->work == PACK_NONE)
        return query_line("Lift %s from site %d?", old, move->site + 1);
    if (there == PACK_NONE)
        return query_line("Put %s on site %d?", work, move->site + 1);
    if (query_site_of(&move->before, move->work) != PACK_NONE)
        return query_line("Swap %s with %s?", work, old);
    return query_line("Put %s in place of %s?", work, old);
}

static void add_shifts(const struct describe_context *context, const struct predict_move *move,
                       struct rows *rows)
{
    const int before = rows->count;
    for (int i = 0; i < move->change.count; i++) {
        const struct predict_shift shift = move->change.shifts[i];
        if (!predict_shift_is_slight(&move->change, i))
            rows_add(rows, "shift", num_less(shift.after, shift.before) ? TONE_BAD : TONE_GOOD, "",
                     "%s %s", describe_shift_words(shift, context->notation).text,
                     query_title(context->sim, shift.thing));
    }
    /* A work of which none is owned makes nothing anywhere, and describe_work says so. */
    if (rows->count == before &&
        (move->work == PACK_NONE || query_count(context->sim, move->work) > 0))
        rows_add(rows, "no_change", TONE_DIM, "", "No change in what is made.");
}

void describe_move(const struct describe_context *context, const struct predict_move *move,
                   struct rows *rows)
{
    rows_add(rows, "title", TONE_TITLE, "", "%s", move_title(context->sim, move).text);
    if (move->refusal.kind != ERROR_NONE) {
        rows_add(rows, "blocker", TONE_WARN, "", "%s", query_line_capital(move->refusal.text).text);
    } else if (!move->changes) {
        describe_site(context, &move->before, move->site, true, rows);
    } else {
        if (query_here(context->sim) != PACK_NONE)
            describe_outlook_with(context, move->command.text, "", rows);
        add_shifts(context, move, rows);
        describe_layout_change(context, &move->before, &move->after, rows);
    }
}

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
                                    const struct query_site *site)
{
    struct query_line line =
        site->work == PACK_NONE ? query_line("empty") : describe_name(context, site->work);
    if (site->working)
        query_line_add(&line, ", fall %d, %s from its neighbours", site->fall_ft,
                       describe_factor_words(site->boost, context->notation).text);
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
                 site_words(context, &race.site[i]).text);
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
             "Use 'place WORK SITE' and 'lift WORK'; put 'try' in front to see first.");
}
