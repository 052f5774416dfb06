#include "bot/bot.h"

#include "base/checksum.h"
#include "bot/buy.h"
#include "bot/layout.h"
#include "bot/orders.h"
#include "bot/route.h"
#include "bot/run.h"
#include "bot/voyage.h"
#include "query/gate.h"
#include "query/ports.h"

enum {
    BOT_FIRST_VISIT_TICKS = 30 * BOT_MINUTE_TICKS,
    BOT_VISIT_TICKS = 5 * BOT_MINUTE_TICKS,
    BOT_NOVELTY_TICKS = BOT_HOUR_TICKS, /* after which nobody buys by hand */
    BOT_GLANCES_PER_RUN = 20,
};

/* The gain worth a reset, as a share of all earned: to one who is watching, and to one who will be
 * gone in minutes and so has the rebuilding for nothing. */
#define BOT_WATCHING_SHARE 1.5
#define BOT_VISITING_SHARE 0.3

static const struct {
    const char *name;
    int64_t gap_ticks; /* from the start of one visit to the next; 0 for no absence */
} bot_habits[BOT_HABITS] = {
    [BOT_ACTIVE] = {"active", 0},
    [BOT_CASUAL] = {"casual", INT64_C(8) * BOT_HOUR_TICKS},
    [BOT_IDLE] = {"idle", INT64_C(24) * BOT_HOUR_TICKS},
};

/* A spell of play, and what the bot has already thought about in it. */
struct bot_spell {
    struct bot bot;
    enum bot_habit habit;
    uint64_t race_mark;
    uint64_t chart_mark;
};

const char *bot_habit_name(enum bot_habit habit)
{
    return bot_habits[habit].name;
}

enum bot_habit bot_habit_of(const char *name)
{
    int habit = 0;
    while (habit < BOT_HABITS && !text_same(name, bot_habits[habit].name))
        habit++;
    return (enum bot_habit)habit;
}

int64_t bot_next_visit(enum bot_habit habit, int64_t tick)
{
    const int64_t gap_ticks = bot_habits[habit].gap_ticks;
    if (gap_ticks == 0 || tick <= BOT_FIRST_VISIT_TICKS || tick % gap_ticks <= BOT_VISIT_TICKS)
        return tick;
    return tick - tick % gap_ticks + gap_ticks;
}

static bool bot_is_novice(const struct bot *bot)
{
    int runs = 0;
    query_runs(bot_look(bot), &runs);
    return runs == 0 && query_tick(bot_look(bot)) < BOT_NOVELTY_TICKS;
}

static bool bot_buys_by_hand(const struct bot *bot)
{
    return bot_is_novice(bot) || !query_has(bot_look(bot), PACK_FEATURE_FOREMAN) ||
           bot_crank_pays(bot);
}

/* Differs when a voyage ends, or there is a new port, ship or lasting upgrade to plan with. */
static uint64_t bot_chart_mark(const struct sim *sim)
{
    const struct pack *pack = query_pack(sim);
    uint64_t mark = checksum_int(query_voyage(sim).port == PACK_NONE, query_ships(sim));
    PACK_EACH (pack, PACK_PORT, port) {
        struct query_port facts;
        query_port(sim, port, &facts);
        mark = checksum_int(mark, facts.open + facts.won);
    }
    PACK_EACH (pack, PACK_UPGRADE, upgrade)
        if (pack->things[upgrade].travels)
            mark = checksum_int(mark, query_count(sim, upgrade));
    return mark;
}

static void bot_tend_charts(struct bot_spell *spell)
{
    struct bot *bot = &spell->bot;
    if (spell->chart_mark == bot_chart_mark(bot_look(bot)))
        return;
    if (query_voyage(bot_look(bot)).port == PACK_NONE) {
        if (!bot_sail(bot))
            bot_unroute(bot);
        bot_route_home(bot);
        bot_lay_out(bot);
    }
    spell->chart_mark = bot_chart_mark(bot_look(bot));
}

/* One look at the screen, and all that it calls for. */
static void bot_tend(struct bot_spell *spell, bool leaving)
{
    struct bot *bot = &spell->bot;
    if (query_here(bot_look(bot)) != PACK_NONE)
        bot_do(bot, "go home");
    if (!bot_turn_notch(bot))
        bot_reset(bot, spell->habit == BOT_ACTIVE ? BOT_WATCHING_SHARE : BOT_VISITING_SHARE);
    bot_choose(bot);
    bot_buy_lasting(bot);
    bot_give_orders(bot, bot_is_novice(bot) && !leaving);
    bot_tend_charts(spell);
    if (spell->race_mark != bot_race_mark(bot)) {
        bot_lay_out(bot);
        spell->race_mark = bot_race_mark(bot);
    }
    if (bot_buys_by_hand(bot))
        bot_buy_by_hand(bot);
}

/* An old run changes slowly, and is looked at less often. */
static int64_t bot_glance_ticks(const struct bot *bot)
{
    const struct sim *sim = bot_look(bot);
    if (bot_is_novice(bot))
        return query_has(sim, PACK_FEATURE_FOREMAN) ? 4 * BOT_SECOND_TICKS : BOT_SECOND_TICKS;
    const int64_t ticks = 10 * BOT_SECOND_TICKS + query_age_ticks(sim) / BOT_GLANCES_PER_RUN;
    return ticks < BOT_VISIT_TICKS ? ticks : BOT_VISIT_TICKS;
}

/* Waits at the keys, cranking if that pays. */
static bool bot_pass_time(struct bot *bot, int64_t ticks)
{
    if (bot_crank_pays(bot)) {
        const int per_s = query_pack(bot_look(bot))->cranks_per_s;
        const int64_t gap_ticks = (BOT_SECOND_TICKS + per_s - 1) / per_s;
        for (; ticks >= gap_ticks; ticks -= gap_ticks) {
            if (!bot_wait(bot, gap_ticks))
                return false;
            bot_do(bot, "crank");
        }
    }
    return bot_wait(bot, ticks);
}

static bool bot_play_spell(struct bot_spell *spell, int64_t until_tick)
{
    struct bot *bot = &spell->bot;
    for (int64_t now = query_tick(bot_look(bot)); now < until_tick;
         now = query_tick(bot_look(bot))) {
        const int64_t visit_tick = bot_next_visit(spell->habit, now);
        if (visit_tick > now) {
            if (!bot_wait(bot, (visit_tick < until_tick ? visit_tick : until_tick) - now))
                return false;
            continue;
        }
        if (bot_reach_ending(bot))
            return true;
        const int64_t next_tick = now + bot_glance_ticks(bot);
        bot_tend(spell, bot_next_visit(spell->habit, next_tick) > next_tick);
        if (!bot_pass_time(bot, (next_tick < until_tick ? next_tick : until_tick) - now) ||
            query_tick(bot_look(bot)) == now)
            return false;
    }
    return true;
}

bool bot_play(enum bot_habit habit, const struct bot_player *seat, int64_t until_tick)
{
    struct bot_spell spell = {.habit = habit};
    bot_begin(&spell.bot, seat);
    const bool played = bot_play_spell(&spell, until_tick);
    bot_end(&spell.bot);
    return played;
}
