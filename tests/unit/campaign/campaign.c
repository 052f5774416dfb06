#include "unit/campaign/campaign.h"

#include <stdlib.h>

#include "app/session/pack_files.h"
#include "base/duration.h"
#include "base/mem.h"
#include "sim/events/advance.h"
#include "sim/state.h"
#include "unit/campaign/measure.h"

#define CAMPAIGN_LONGEST (40 * CAMPAIGN_DAY)

static const struct pack *tidemill;
static struct campaign played[BOT_HABITS];
static struct campaign both_endings;

const struct campaign *campaign_to_both_endings(void)
{
    return &both_endings;
}

const struct pack *campaign_pack(void)
{
    return tidemill;
}

const struct pack *campaign_load(const char *relative_path)
{
    const char *top = getenv("top_srcdir");
    struct text path = {0};
    struct error error;
    text_printf(&path, "%s/%s", top != NULL ? top : ".", relative_path);
    const struct pack *pack = pack_files_load(text_string(&path), &error);
    ck_assert_msg(pack != NULL, "%s", error.text);
    text_free(&path);
    return pack;
}

int campaign_find(const char *id)
{
    const int thing = pack_find(tidemill, id);
    ck_assert_msg(thing != PACK_NONE, "the game has no %s", id);
    return thing;
}

int64_t campaign_first(const struct campaign *campaign, const char *id)
{
    return game_sim(campaign->game)->records[campaign_find(id)].first_tick;
}

int64_t campaign_first_of_kind(const struct sim *sim, enum pack_kind kind)
{
    int64_t first = SIM_NEVER;
    PACK_EACH (sim->pack, kind, thing)
        if (sim->records[thing].first_tick < first)
            first = sim->records[thing].first_tick;
    return first;
}

static bool keep_row(void *context, const struct game_event *event, struct error *error)
{
    (void)error;
    struct campaign *campaign = context;
    campaign->rows =
        mem_grow(campaign->rows, &campaign->capacity, campaign->count + 1, sizeof *campaign->rows);
    campaign->rows[campaign->count++] =
        (struct campaign_row){event->tick, mem_string(event->command), mem_string(event->cost)};
    return true;
}

static const struct sim *look_at_game(void *context)
{
    return game_sim(context);
}

static bool command_game(void *context, const char *line)
{
    return game_command(context, line, NULL, NULL);
}

static bool wait_in_game(void *context, int64_t tick)
{
    return game_advance(context, tick, NULL);
}

static void begin(struct campaign *campaign)
{
    const struct game_callbacks callbacks = {.context = campaign, .commit = keep_row};
    campaign->game = game_new(tidemill, &callbacks);
}

static void play(struct campaign *campaign, enum bot_habit habit)
{
    const struct bot_player seat = {campaign->game, look_at_game, command_game, wait_in_game, NULL};
    ck_assert(bot_play(habit, &seat, CAMPAIGN_LONGEST));
}

static void copy_ledger(struct campaign *to, const struct campaign *from)
{
    for (size_t i = 0; i < from->count; i++) {
        ck_assert(game_advance(to->game, from->rows[i].tick, NULL));
        ck_assert(game_command(to->game, from->rows[i].command, NULL, NULL));
    }
}

const struct campaign *campaign_of(enum bot_habit habit)
{
    if (played[habit].game == NULL) {
        begin(&played[habit]);
        play(&played[habit], habit);
    }
    return &played[habit];
}

static void load(void)
{
    tidemill = campaign_load("data/tidemill");
}

static void set_up(void)
{
    load();
    for (int habit = 0; habit < BOT_HABITS; habit++)
        campaign_of((enum bot_habit)habit);
    begin(&both_endings);
    copy_ledger(&both_endings, &played[BOT_ACTIVE]);
    play(&both_endings, BOT_ACTIVE);
}

static void forget(struct campaign *campaign)
{
    for (size_t i = 0; i < campaign->count; i++) {
        free(campaign->rows[i].command);
        free(campaign->rows[i].cost);
    }
    free(campaign->rows);
    game_free(campaign->game);
}

static void tear_down(void)
{
    for (int habit = 0; habit < BOT_HABITS; habit++)
        forget(&played[habit]);
    forget(&both_endings);
    pack_release(tidemill);
}

static const struct sim *look_at_sim(void *context)
{
    return context;
}

static bool command_sim(void *context, const char *line)
{
    return sim_command(context, line, NULL, NULL);
}

static bool wait_in_sim(void *context, int64_t tick)
{
    sim_advance(context, tick);
    return true;
}

struct bot_player campaign_player(struct sim *sim)
{
    return (struct bot_player){sim, look_at_sim, command_sim, wait_in_sim, NULL};
}

static bool starts_with(const char *string, const char *prefix)
{
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

static void script_line(struct sim *sim, const char *line)
{
    struct error error;
    int64_t length_ms = 0;
    if (!starts_with(line, "wait ")) {
        ck_assert_msg(sim_command(sim, line, NULL, &error), "%s: %s", line, error.text);
        return;
    }
    ck_assert(duration_parse(line + strlen("wait "), &length_ms, &error));
    sim_advance(sim, sim->tick + length_ms / PACK_TICK_MS);
}

void campaign_script(struct sim *sim, const char *script)
{
    for (const char *end = strchr(script, '\n'); end != NULL; end = strchr(script, '\n')) {
        char *line = mem_string_part(script, (size_t)(end - script));
        script_line(sim, line);
        free(line);
        script = end + 1;
    }
}

struct campaign_walk campaign_walk(const struct campaign *campaign)
{
    return (struct campaign_walk){campaign, game_new(tidemill, NULL), 0};
}

void campaign_walk_free(struct campaign_walk *walk)
{
    game_free(walk->game);
}

static void walk_one(struct campaign_walk *walk)
{
    const struct campaign_row *row = &walk->campaign->rows[walk->next++];
    const struct game_event event = {(int64_t)walk->next, row->tick, row->command, row->cost};
    struct error error;
    if (!game_replay(walk->game, &event, &error))
        ck_abort_msg("%s", error.text);
}

const struct sim *campaign_walk_to(struct campaign_walk *walk, int64_t tick)
{
    while (walk->next < walk->campaign->count && walk->campaign->rows[walk->next].tick <= tick)
        walk_one(walk);
    ck_assert(game_advance(walk->game, tick, NULL));
    return game_sim(walk->game);
}

const struct sim *campaign_walk_up_to(struct campaign_walk *walk, const char *prefix)
{
    for (; walk->next < walk->campaign->count; walk_one(walk)) {
        const struct campaign_row *row = &walk->campaign->rows[walk->next];
        if (starts_with(row->command, prefix)) {
            ck_assert(game_advance(walk->game, row->tick, NULL));
            return game_sim(walk->game);
        }
    }
    return NULL;
}

const struct sim *campaign_walk_past(struct campaign_walk *walk, const char *prefix)
{
    if (campaign_walk_up_to(walk, prefix) == NULL)
        return NULL;
    walk_one(walk);
    ck_assert(game_advance(walk->game, walk->campaign->rows[walk->next - 1].tick, NULL));
    return game_sim(walk->game);
}

void suite_fill(TCase *tests)
{
    /* Every build plays the same game, so CI measures the balance in only one of them. */
    if (getenv("TIDEMILL_SKIP_BALANCE") != NULL)
        exit(77); /* which Automake counts as a skip */
    measure_add_tests(tests);
    if (getenv("TIDEMILL_BALANCE") != NULL) {
        tcase_add_unchecked_fixture(tests, load, NULL);
        return;
    }
    tcase_add_unchecked_fixture(tests, set_up, tear_down);
    campaign_add_pace_tests(tests);
    campaign_add_advice_tests(tests);
    campaign_add_choice_tests(tests);
    campaign_add_voyage_tests(tests);
    campaign_add_content_tests(tests);
    campaign_add_promise_tests(tests);
}
