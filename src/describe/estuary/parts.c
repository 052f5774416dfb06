/* An estuary in full, for a player who has only this text to plan from. */
#include <string.h>

#include "describe/estuary/estuary.h"
#include "describe/sluices/sluices.h"
#include "describe/words.h"
#include "describe/world/millrace.h"
#include "query/world/millrace.h"

struct query_line describe_estuary_effects(const struct describe_context *context, int choice)
{
    const struct pack_thing *it = &query_pack(context->sim)->things[choice];
    return query_line_capital(
        describe_effects_words(context->sim, it->effects, context->notation).text);
}

struct query_line describe_estuary_choice(const struct describe_context *context, int choice)
{
    return query_line("%s %s", query_pack(context->sim)->things[choice].text,
                      describe_estuary_effects(context, choice).text);
}

static void add_choices(const struct describe_context *context, const struct estuary *estuary,
                        struct rows *rows)
{
    const struct pack_thing *things = estuary->pack->things;
    for (int i = 0; i < estuary->group_count; i++) {
        const struct pack_thing *group = &things[estuary->groups[i]];
        rows_add(rows, "group", TONE_TITLE, "", "%s: choose one", group->title)->gap = true;
        for (int member = 0; member < group->members.count; member++) {
            const int choice = group->members.things[member];
            rows_add(rows, "choice", TONE_PLAIN, describe_name(context, choice).text, "%s",
                     describe_estuary_choice(context, choice).text)
                ->id = things[choice].id;
        }
    }
}

struct query_line describe_estuary_work(const struct describe_context *context, int work)
{
    const struct pack *pack = query_pack(context->sim);
    const struct pack_amounts makes = pack->things[work].generator.makes;
    const int power_hp = query_power_hp(context->sim, work);
    struct query_line words = query_line("makes nothing");
    if (makes.count > 0)
        words = query_line("%s %s/s", num_format_plain(makes.items[0].amount).text,
                           pack->things[makes.items[0].thing].title);
    query_line_add(&words, ", fall %d", query_fall_ft(context->sim, work));
    if (power_hp > 0)
        query_line_add(&words, ", %d hp", power_hp);
    const struct pack_list tags = pack->things[work].tags;
    for (int i = 0; i < tags.count; i++) {
        const struct pack_thing *tag = &pack->things[tags.things[i]];
        if (tag->members.count < pack_count(pack, PACK_GENERATOR) &&
            strcmp(tag->title, tag->id) != 0)
            query_line_add(&words, ", %s", tag->id);
    }
    return words;
}

void describe_estuary_works(const struct describe_context *context, const struct pack *pack,
                            struct rows *rows)
{
    rows_add(rows, "works", TONE_TITLE, "", "The works and their rules%s",
             pack_count(pack, PACK_CHOICE) > 0 ? ", under this plan's choices" : "")
        ->gap = true;
    PACK_EACH (pack, PACK_GENERATOR, work) {
        rows_add(rows, "work", TONE_PLAIN, describe_name(context, work).text, "%s",
                 describe_estuary_work(context, work).text)
            ->id = pack->things[work].id;
    }
    describe_rules(context, PACK_NONE, rows);
}

void describe_estuary_parts(const struct describe_context *context, const struct estuary *estuary,
                            struct rows *rows)
{
    add_choices(context, estuary, rows);
    describe_estuary_works(context, estuary->pack, rows);
}

void describe_estuary_plan(const struct describe_context *context, struct rows *rows)
{
    struct query_millrace race;
    query_millrace(context->sim, &race);
    rows_add(rows, "race", TONE_TITLE, "", "The race: %d sites, and %d of %d ft of fall taken",
             race.sites, race.taken_ft, race.fall_ft)
        ->gap = true;
    for (int i = 0; i < race.sites; i++) {
        const struct query_site *site = &race.site[i];
        struct query_line words =
            site->work == PACK_NONE ? query_line("empty") : describe_name(context, site->work);
        if (site->working)
            query_line_add(&words, ", %s from its neighbours",
                           describe_factor_words(site->boost, context->notation).text);
        rows_add(rows, "site", TONE_PLAIN, query_line("Site %d", i + 1).text, "%s", words.text);
        describe_site(context, &race, i, false, rows);
    }
    if (!query_sluices_open(context->sim))
        return;
    struct query_sluices sluices;
    query_sluices(context->sim, &sluices);
    rows_add(rows, "pace", TONE_TITLE, "", "The sluices: pace %s", describe_pace(sluices.pace).text)
        ->gap = true;
    describe_table(&sluices, rows);
}
