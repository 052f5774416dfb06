/* An estuary in full, for a player who has only this text to plan from. */
#include "describe/estuary.h"
#include "describe/topics.h"
#include "describe/words.h"
#include "describe/world/millrace.h"
#include "query/millrace.h"

static void add_choices(const struct describe_context *context, const struct estuary *estuary,
                        struct rows *rows)
{
    const struct pack_thing *things = estuary->pack->things;
    for (int i = 0; i < estuary->group_count; i++) {
        const struct pack_thing *group = &things[estuary->groups[i]];
        rows_add(rows, "group", TONE_TITLE, "", "%s: choose one", group->title)->gap = true;
        for (int member = 0; member < group->members.count; member++) {
            const int choice = group->members.things[member];
            const struct query_line does =
                describe_effects_words(context->sim, things[choice].effects, context->notation);
            rows_add(rows, "choice", TONE_PLAIN, describe_name(context, choice).text, "%s %s",
                     things[choice].text, query_line_capital(does.text).text)
                ->id = things[choice].id;
        }
    }
}

static void add_works(const struct describe_context *context, const struct pack *pack,
                      struct rows *rows)
{
    struct query_millrace race;
    query_millrace(context->sim, &race);
    rows_add(rows, "race", TONE_TITLE, "", "The race: %d sites and %d ft of fall", race.sites,
             race.fall_ft)
        ->gap = true;
    PACK_EACH (pack, PACK_GENERATOR, work) {
        const struct pack_generator *it = &pack->things[work].generator;
        struct query_line words = query_line("makes nothing");
        if (it->makes.count > 0)
            words = query_line("%s %s/s", num_format_plain(it->makes.items[0].amount).text,
                               pack->things[it->makes.items[0].thing].title);
        rows_add(rows, "work", TONE_PLAIN, describe_name(context, work).text,
                 "%s, fall %d, power %d", words.text, it->fall_ft, it->power_hp)
            ->id = pack->things[work].id;
    }
    describe_rules(context, PACK_NONE, rows);
}

void describe_estuary_parts(const struct describe_context *context, const struct estuary *estuary,
                            struct rows *rows)
{
    add_choices(context, estuary, rows);
    add_works(context, estuary->pack, rows);
}
