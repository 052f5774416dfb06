#include "bot/bot.h"

#include "base/checksum.h"
#include "bot/buy.h"
#include "bot/chart.h"
#include "bot/choose.h"
#include "bot/itinerary.h"
#include "bot/lasting.h"
#include "bot/layout.h"
#include "bot/orders.h"
#include "bot/route.h"
#include "bot/run.h"
#include "query/world/gate.h"
#include "query/world/itinerary.h"
#include "query/world/ports.h"

enum {
    BOT_FIRST_VISIT_TICKS = 30 * BOT_MINUTE_TICKS,
    BOT_VISIT_TICKS = 5 * BOT_MINUTE_TICKS,
    BOT_BY_HAND_TICKS = BOT_HOUR_TICKS, /* after which nobody buys by hand */
    BOT_LOOKS_PER_RUN = 20,
};

/* The least gain for which a bot resets, as a share of all that it has earned. A bot that is about
 * to leave accepts less, because the mill is rebuilt while it is away. */
#define BOT_WATCHING_SHARE 1.5
#define BOT_VISITING_SHARE 0.3

static const struct {
    const char *name;
    int64_t gap_ticks; /* from the start of one visit to the next; 0 for no absence */
} bot_habits[BOT_HABITS] = {
    [BOT_ACTIVE] = {"active", 0},
    [BOT_CASUAL] = {"casual", INT64_C(8) * BOT_HOUR_TICKS},
    [BOT_IDLE] = {"idle", INT64_C(24) * BOT_HOUR_TICKS},
    [BOT_CARELESS] = {"careless", INT64_C(8) * BOT_HOUR_TICKS},
};

static const char *const bot_skills[BOT_SKILLS] = {
    [BOT_SLUICES] = "sluices", [BOT_LAYOUT] = "layout",   [BOT_ROUTES] = "routes",
    [BOT_CHOICES] = "choices", [BOT_NOTCHES] = "notches",
};

/* One call of bot_play. The fingerprints record what the bot has already planned for. */
struct bot_session {
    struct bot bot;
    enum bot_habit habit;
    uint64_t mill_fingerprint;
    uint64_t chart_fingerprint;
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

const char *bot_skill_name(enum bot_skill skill)
{
    return bot_skills[skill];
}

enum bot_skill bot_skill_of(const char *name)
{
    int skill = 0;
    while (skill < BOT_SKILLS && !text_same(name, bot_skills[skill]))
        skill++;
    return (enum bot_skill)skill;
}

int64_t bot_next_visit(enum bot_habit habit, int64_t tick)
{
    const int64_t gap_ticks = bot_habits[habit].gap_ticks;
    if (gap_ticks == 0 || tick <= BOT_FIRST_VISIT_TICKS || tick % gap_ticks <= BOT_VISIT_TICKS)
        return tick;
    return tick - tick % gap_ticks + gap_ticks;
}

static bool bot_is_starting(const struct bot *bot)
{
    int runs = 0;
    query_runs(bot_look(bot), &runs);
    return runs == 0 && query_tick(bot_look(bot)) < BOT_BY_HAND_TICKS;
}

static bool bot_buys_by_hand(const struct bot *bot)
{
    return bot_is_starting(bot) || !query_has(bot_look(bot), PACK_FEATURE_FOREMAN) ||
           bot_crank_pays(bot);
}

/* Returns a number that changes when a voyage ends, or when there is a new port, ship or lasting
 * upgrade to plan with. */
static uint64_t bot_chart_fingerprint(const struct sim *sim)
{
    const struct pack *pack = query_pack(sim);
    uint64_t mark = checksum_int(query_voyage(sim).port == PACK_NONE, query_ships(sim));
    PACK_EACH (pack, PACK_PORT, port) {
        struct query_port facts;
        query_port(sim, port, &facts);
        mark = checksum_int(mark, facts.open + facts.won + query_medals(sim, port));
    }
    PACK_EACH (pack, PACK_UPGRADE, upgrade)
        if (pack->things[upgrade].travels)
            mark = checksum_int(mark, query_count(sim, upgrade));
    return mark;
}

static void bot_plan_voyages(struct bot_session *session)
{
    struct bot *bot = &session->bot;
    if (session->chart_fingerprint == bot_chart_fingerprint(bot_look(bot)))
        return;
    if (query_voyage(bot_look(bot)).port == PACK_NONE) {
        const int64_t gap_ticks = bot_habits[session->habit].gap_ticks;
        const bool overnight = gap_ticks > 0 && query_itinerary_open(bot_look(bot));
        if (!overnight && bot_sail(bot)) {
            bot_do(bot, "go home");
            bot_route_home(bot);
        } else {
            bot_route_afresh(bot);
        }
        bot_lay_out(bot);
        if (overnight)
            bot_plan_itinerary(bot, query_tick(bot_look(bot)) + gap_ticks);
    }
    session->chart_fingerprint = bot_chart_fingerprint(bot_look(bot));
}

/* Looks at the game once, and gives every command that is worth giving now. */
static void bot_take_turn(struct bot_session *session, bool leaving)
{
    struct bot *bot = &session->bot;
    if (query_here(bot_look(bot)) != PACK_NONE)
        bot_do(bot, "go home");
    if (!bot_turn_notch(bot))
        bot_reset(bot, session->habit == BOT_ACTIVE ? BOT_WATCHING_SHARE : BOT_VISITING_SHARE);
    bot_choose(bot, false);
    bot_buy_lasting(bot);
    bot_give_orders(bot, bot_is_starting(bot) && !leaving);
    bot_answer(bot);
    bot_plan_voyages(session);
    if (session->mill_fingerprint != bot_mill_fingerprint(bot)) {
        bot_lay_out(bot);
        session->mill_fingerprint = bot_mill_fingerprint(bot);
    }
    if (bot_buys_by_hand(bot))
        bot_buy_by_hand(bot);
    if (query_age_ticks(bot_look(bot)) >= BOT_HOUR_TICKS)
        bot_do(bot, "round");
}

/* Returns the time until the bot next looks. An old run changes slowly, so it is looked at less
 * often. */
static int64_t bot_look_gap_ticks(const struct bot *bot)
{
    const struct sim *sim = bot_look(bot);
    if (bot_is_starting(bot))
        return query_has(sim, PACK_FEATURE_FOREMAN) ? 4 * BOT_SECOND_TICKS : BOT_SECOND_TICKS;
    const int64_t ticks = 10 * BOT_SECOND_TICKS + query_age_ticks(sim) / BOT_LOOKS_PER_RUN;
    return ticks < BOT_VISIT_TICKS ? ticks : BOT_VISIT_TICKS;
}

/* Lets time pass while the bot is present, and cranks if that is worthwhile. */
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

static bool bot_play_until(struct bot_session *session, int64_t until_tick)
{
    struct bot *bot = &session->bot;
    for (int64_t now = query_tick(bot_look(bot)); now < until_tick;
         now = query_tick(bot_look(bot))) {
        const int64_t visit_tick = bot_next_visit(session->habit, now);
        if (visit_tick > now) {
            if (!bot_wait(bot, (visit_tick < until_tick ? visit_tick : until_tick) - now))
                return false;
            continue;
        }
        if (bot_reach_ending(bot))
            return true;
        const int64_t next_tick = now + bot_look_gap_ticks(bot);
        bot_take_turn(session, bot_next_visit(session->habit, next_tick) > next_tick);
        if (!bot_pass_time(bot, (next_tick < until_tick ? next_tick : until_tick) - now) ||
            query_tick(bot_look(bot)) == now)
            return false;
    }
    return true;
}

bool bot_play(enum bot_habit habit, const struct bot_player *player, int64_t until_tick)
{
    return bot_play_neglecting(habit, 0, player, until_tick);
}

bool bot_play_neglecting(enum bot_habit habit, unsigned neglected, const struct bot_player *player,
                         int64_t until_tick)
{
    struct bot_session session = {.habit = habit};
    bot_begin(&session.bot, player);
    session.bot.mind->neglected = habit == BOT_CARELESS ? BOT_SKILL_BIT(BOT_SKILLS) - 1 : neglected;
    const bool played = bot_play_until(&session, until_tick);
    bot_end(&session.bot);
    return played;
}
