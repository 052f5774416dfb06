/* A save of release 1.0 from each act, carried over to today's campaign. */
#include "unit/campaign/measure.h"

#include <math.h>
#include <stdlib.h>

#include "app/session/session.h"
#include "query/resources.h"
#include "sim/snapshot/snapshot.h"
#include "sim/state.h"

struct released {
    struct sim *before;
    struct sim *after;
};

static struct released released_open(int act)
{
    const char *top = getenv("top_srcdir");
    struct text path = {0};
    text_printf(&path, "%s/tests/fixtures/saves/act%d.db", top != NULL ? top : ".", act);
    struct error error;
    struct session *session = session_open(
        &(struct session_config){.path = text_string(&path), .read_only = true}, &error);
    ck_assert_msg(session != NULL, "%s", error.text);
    struct released save = {sim_clone(session_sim(session)), NULL};
    session_close(session);
    text_free(&path);
    save.after = sim_carry(save.before, campaign_pack(), &error);
    ck_assert_msg(save.after != NULL, "%s", error.text);
    return save;
}

static void released_free(struct released *save)
{
    sim_free(save->before);
    sim_free(save->after);
}

bool measure_released_holdings(int which, struct text *found)
{
    struct released save = released_open(which);
    const struct pack *old = save.before->pack;
    for (int thing = 0; thing < old->first[PACK_CRANK]; thing++) {
        const int now = campaign_find(old->things[thing].id);
        const bool kept = old->things[thing].kind == PACK_RESOURCE
                              ? !num_less(query_holding(save.after, now).amount,
                                          query_holding(save.before, thing).amount)
                              : query_count(save.after, now) >= query_count(save.before, thing);
        if (!kept)
            text_printf(found, "%s ", old->things[thing].id);
    }
    released_free(&save);
    return found->length_bytes == 0;
}

bool measure_released_pace(int which, struct text *found)
{
    struct released save = released_open(which);
    bool met = true;
    PACK_EACH (save.before->pack, PACK_RESOURCE, resource) {
        const char *id = save.before->pack->things[resource].id;
        const struct num before = query_holding(save.before, resource).income;
        if (num_is_zero(before))
            continue;
        const double ratio =
            num_to_double(num_div(query_holding(save.after, campaign_find(id)).income, before));
        text_printf(found, "%s x%.3g ", id, ratio);
        met &= ratio >= 1.0 - 1e-9;
    }
    released_free(&save);
    return met;
}

bool measure_released_ending(int which, struct text *found)
{
    struct released save = released_open(which);
    if (query_paused(save.after))
        campaign_script(save.after, "resume\n");
    const struct bot_player seat = campaign_player(save.after);
    ck_assert(bot_play(BOT_CASUAL, &seat, save.before->tick + 14 * CAMPAIGN_DAY));
    const double hours = measure_hours(campaign_first_of_kind(save.after, PACK_ENDING)) -
                         measure_hours(save.before->tick);
    text_printf(found, "%.0fh", hours);
    released_free(&save);
    return isfinite(hours);
}
