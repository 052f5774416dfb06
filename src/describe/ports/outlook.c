#include "describe/ports/outlook.h"

#include "describe/ports/medals.h"
#include "describe/words.h"
#include "query/foreman.h"
#include "query/goal.h"
#include "query/resources.h"
#include "query/shop.h"
#include "query/world/millrace.h"
#include "query/world/ports.h"

enum {
    SAME_TICKS = 30 * SIM_TICKS_PER_S,
};

/* In the functions that find causes, `sim` is the real game, which gives the names. `end` is the
 * copy, at the port on the last tick of the season. */

static bool is_unmade(const struct sim *sim, const struct sim *end, int resource)
{
    return query_pack(sim)->things[resource].lasts == 0 && query_seen(sim, resource) &&
           !query_holding(end, resource).rises;
}

/* The first generator that is for sale, was never bought, and costs some of a resource. */
static int starved_of(const struct sim *sim, const struct sim *end, int resource)
{
    PACK_EACH (query_pack(sim), PACK_GENERATOR, generator) {
        struct query_row row;
        query_row(end, generator, &row);
        if (row.own > 0 || row.bar != SIM_BLOCKER_NONE || row.unplaced ||
            !query_seen(sim, generator))
            continue;
        for (int i = 0; i < row.price.count; i++)
            if (row.price.items[i].thing == resource)
                return generator;
    }
    return PACK_NONE;
}

static bool is_asked_for(struct pack_cond goal, int resource)
{
    for (int i = 0; i < goal.count; i++)
        if (goal.terms[i].thing == resource)
            return true;
    return false;
}

static void blame_goods(const struct sim *sim, const struct sim *end, struct pack_cond goal,
                        struct query_line *causes)
{
    PACK_EACH (query_pack(sim), PACK_RESOURCE, resource)
        if (is_unmade(sim, end, resource) && is_asked_for(goal, resource))
            query_line_join(causes, " ",
                            query_line("Nothing makes %s.", query_title(sim, resource)).text);
    PACK_EACH (query_pack(sim), PACK_RESOURCE, resource) {
        if (!is_unmade(sim, end, resource) || is_asked_for(goal, resource))
            continue;
        const int starved = starved_of(sim, end, resource);
        if (starved != PACK_NONE)
            query_line_join(causes, " ",
                            query_line("No %s is made, so no %s is bought.",
                                       query_title(sim, resource), query_title(sim, starved))
                                .text);
    }
}

static void blame_race(const struct sim *sim, const struct sim *end, struct query_line *causes)
{
    struct query_millrace race;
    query_millrace(end, &race);
    for (int site = 0; site < race.sites; site++)
        if (race.site[site].work != PACK_NONE && !race.site[site].working)
            query_line_join(causes, " ",
                            query_line("%s stands idle on site %d.",
                                       query_title(sim, race.site[site].work), site + 1)
                                .text);
}

static void blame_ships(const struct sim *sim, int port, struct query_line *causes)
{
    if (query_ships(sim) == 0 || query_import(sim, port) != PACK_NONE)
        return;
    PACK_EACH (query_pack(sim), PACK_PORT, from)
        if (query_lane(sim, from, port) && query_exports(sim, from)) {
            query_line_join(causes, " ", "No ship calls here.");
            return;
        }
}

static struct describe_outlook work_out(const struct describe_context *context, const char *command)
{
    const struct sim *sim = context->sim;
    struct describe_outlook outlook = {
        .forecast =
            predict_voyage_forecast(context->trial, sim, command[0] == '\0' ? NULL : command)};
    if (!outlook.forecast.at_last_tick)
        return outlook;
    const struct sim *end = predict_trial_sim(context->trial);
    const int port = query_voyage(sim).port;
    const struct pack_cond goal = query_pack(sim)->things[port].port.goal;
    if (query_cond_seen(sim, goal))
        outlook.reached = describe_progress_words(end, goal, context->notation);
    if (query_order_count(end) == 0 && query_has(sim, PACK_FEATURE_FOREMAN))
        outlook.causes = query_line("The foreman has no orders.");
    blame_goods(sim, end, goal, &outlook.causes);
    blame_race(sim, end, &outlook.causes);
    blame_ships(end, port, &outlook.causes);
    return outlook;
}

static struct describe_outlook look_up(const struct describe_context *context, const char *command)
{
    const struct sim *sim = context->sim;
    struct describe_cache *cache = context->cache;
    if (cache == NULL)
        return work_out(context, command);
    struct describe_kept_outlook *kept = command[0] == '\0' ? &cache->as_is : &cache->tried[0];
    if (command[0] != '\0' && !text_same(kept->command.text, command)) {
        const struct describe_kept_outlook latest = cache->tried[0];
        cache->tried[0] = cache->tried[1];
        cache->tried[1] = latest;
    }
    const int64_t start_tick = query_voyage(sim).start_tick;
    const int64_t age_ticks = query_tick(sim) - kept->made_tick;
    const bool recent = age_ticks > 0 && age_ticks < cache->keep_ticks && !query_paused(sim);
    if (!kept->filled || kept->start_tick != start_tick || kept->notation != context->notation ||
        !text_same(kept->command.text, command) || (kept->changes != query_changes(sim) && !recent))
        *kept = (struct describe_kept_outlook){.filled = true,
                                               .start_tick = start_tick,
                                               .made_tick = query_tick(sim),
                                               .changes = query_changes(sim),
                                               .notation = context->notation,
                                               .command = query_line("%s", command),
                                               .outlook = work_out(context, command)};
    return kept->outlook;
}

static const struct describe_outlook unknown = {.forecast = {.end_tick = SIM_NEVER}};

struct describe_outlook describe_outlook(const struct describe_context *context)
{
    return query_voyage(context->sim).port == PACK_NONE ? unknown : look_up(context, "");
}

struct describe_outlook describe_outlook_here(const struct describe_context *context)
{
    if (query_here(context->sim) == PACK_NONE)
        return unknown;
    const struct predict_time time = predict_time_goal(describe_times(context));
    return time.exact && time.tick != SIM_NEVER ? unknown : describe_outlook(context);
}

/* "wins in 1h7m", "falls short, at 2.10T of 100T Iron made", or "". */
static struct query_line fate_words(const struct sim *sim, const struct describe_outlook *outlook)
{
    struct query_line line = {0};
    if (outlook->forecast.fate == QUERY_FATE_WON) {
        const int64_t left_ticks = outlook->forecast.end_tick - query_tick(sim);
        line = query_line("wins in %s", query_countdown(left_ticks > 0 ? left_ticks : 0).text);
    } else if (outlook->forecast.fate == QUERY_FATE_LOST) {
        line = query_line("falls short");
        query_line_join(&line, ", at ", outlook->reached.text);
    }
    return line;
}

void describe_outlook_rows(const struct describe_context *context, struct rows *rows)
{
    const struct describe_outlook outlook = describe_outlook(context);
    const bool wins = outlook.forecast.fate == QUERY_FATE_WON;
    rows_add(rows, "outlook", wins ? TONE_GOOD : TONE_WARN, "Outlook", "%s",
             fate_words(context->sim, &outlook).text)
        ->ticks = wins ? outlook.forecast.end_tick - query_tick(context->sim) : -1;
    if (wins)
        rows_add(rows, "medal", TONE_PRIZE, "Earns", "%s",
                 describe_medal_outlook(context->sim, outlook.forecast.end_tick).text);
    rows_add(rows, "causes", TONE_WARN, "", "%s", outlook.causes.text);
}

void describe_shortfall(const struct describe_context *context, struct rows *rows)
{
    const struct describe_outlook outlook = describe_outlook(context);
    if (outlook.forecast.fate == QUERY_FATE_LOST)
        rows_add(rows, "shortfall", TONE_WARN, "", "Left alone, the voyage to %s %s",
                 query_title(context->sim, query_voyage(context->sim).port),
                 fate_words(context->sim, &outlook).text);
    rows_add(rows, "causes", TONE_WARN, "", "%s", outlook.causes.text);
}

static struct query_line still_short_words(struct num before, const struct describe_outlook *after)
{
    const struct num margin = num_from_double(1.05);
    const bool nearer = num_less(num_mul(before, margin), after->forecast.share);
    if (!nearer && !num_less(num_mul(after->forecast.share, margin), before))
        return query_line("as short as ever");
    struct query_line line = query_line("%s", nearer ? "short, but nearer" : "further short");
    query_line_join(&line, ", at ", after->reached.text);
    return line;
}

void describe_outlook_with(const struct describe_context *context, const char *command,
                           const char *lead, struct rows *rows)
{
    if (query_voyage(context->sim).port == PACK_NONE)
        return;
    const struct predict_voyage_forecast before = describe_outlook(context).forecast;
    const struct describe_outlook after = look_up(context, command);
    const enum predict_fate fate = after.forecast.fate;
    if (fate == QUERY_FATE_UNKNOWN)
        return;
    struct query_line line = fate_words(context->sim, &after);
    if (before.fate == fate && fate == QUERY_FATE_LOST) {
        line = still_short_words(before.share, &after);
    } else if (before.fate == fate) {
        const int64_t saved_ticks = before.end_tick - after.forecast.end_tick;
        const int64_t gap_ticks = saved_ticks < 0 ? -saved_ticks : saved_ticks;
        if (gap_ticks < SAME_TICKS)
            query_line_add(&line, ", much as now");
        else
            query_line_add(&line, ", %s %s", query_rough(gap_ticks).text,
                           saved_ticks > 0 ? "sooner" : "later");
    }
    if (fate == QUERY_FATE_WON)
        query_line_join(&line, ": ",
                        describe_medal_outlook(context->sim, after.forecast.end_tick).text);
    rows_add(rows, "voyage", fate == QUERY_FATE_WON ? TONE_GOAL : TONE_WARN, "Voyage", "%s%s", lead,
             line.text)
        ->rank = 1;
}

void describe_outlook_of_choice(const struct describe_context *context, int thing,
                                struct rows *rows)
{
    const struct pack_thing *it = &query_pack(context->sim)->things[thing];
    if (it->kind != PACK_CHOICE || query_here(context->sim) == PACK_NONE)
        return;
    const struct query_group group = query_group(context->sim, it->group);
    if (group.open && group.held != thing)
        describe_outlook_with(context, query_line("choose %s", it->id).text, "", rows);
}
