/* The open sea's commands, and its lines of a snapshot:
 *
 *     sea WINS LAURELS READY_TICK
 *     sea-gift ID
 */
#include "pack/medal.h"
#include "pack/traits.h"
#include "sim/mill.h"
#include "sim/sea/sea.h"
#include "sim/snapshot/snapshot_line.h"
#include "sim/syntax.h"

enum {
    WINS_MAX = 1000000000
};

static int medal_rank(const char *word)
{
    for (int metal = 0; metal < PACK_METALS; metal++) {
        if (strcmp(word, pack_medal_name((enum pack_metal)metal)) == 0)
            return metal + 1;
    }
    return 0;
}

static bool check_landfall(const struct sim *sim, struct sim_move *move, struct error *error)
{
    enum {
        CODE,
        NAME,
        DEPTH,
        MEDAL,
        GIFT,
        PAR,
        WORDS
    };
    char words[WORDS][SIM_WORD_MAX];
    const char *rest = move->rest;
    int count = 0;
    int64_t depth = 0;
    int index = 0;
    if (!sim_sea_ready(sim, error))
        return false;
    while (count < WORDS && sim_word(&rest, words[count]))
        count++;
    if (count < WORDS || !text_to_int(words[DEPTH], &depth) || medal_rank(words[MEDAL]) == 0)
        return error_set(error, ERROR_USAGE,
                         "a landfall cannot be tried ahead: 'estuary --code CODE' scores a code");
    if (!sim_sea_find_offer(sim, words[NAME], depth, &index, error))
        return false;
    move->parsed.landfall = (struct sim_landfall){medal_rank(words[MEDAL]) * (index + 1),
                                                  sim_sea_gift(sim->pack, words[GIFT])};
    sim_sea_cargo(sim, &move->cost);
    return sim->sea.wins < WINS_MAX || error_set(error, ERROR_REFUSED, "the sea has run out");
}

static void run_landfall(struct sim *sim, const struct sim_move *move)
{
    struct sim_mill *home = &sim->mills[SIM_HOME];
    const int gift = move->parsed.landfall.gift;
    sim_mill_settle(sim, home);
    sim_mill_pay(home, &move->cost);
    sim->sea.wins++;
    sim->sea.laurels += move->parsed.landfall.laurels;
    sim->sea.ready_tick = sim->tick + sim_sea_passage_ticks(sim->pack, &move->cost);
    sim->sea.gift = gift != PACK_NONE && home->count[gift] == 0 ? gift : PACK_NONE;
    sim_mill_outdate(home, SIM_STAGE_EFFECTS);
    sim_mill_commit(sim, home);
}

static bool check_keep(const struct sim *sim, struct sim_move *move, struct error *error)
{
    const char *id = sim->pack->things[move->things[0]].id;
    if (sim->mills[SIM_HOME].count[move->things[0]] > 0)
        return error_set(error, ERROR_REFUSED, "you have %s already", id);
    if (!sim_sea_open(sim) || move->things[0] != sim->sea.gift)
        return error_set(error, ERROR_REFUSED, "%s is not on offer: an estuary must send it", id);
    const int most = sim->pack->things[sim_sea_feature(sim->pack)].sea.holds;
    return sim_sea_gifts_held(sim) < most ||
           error_set(error, ERROR_REFUSED, "only %d can be held: drop one first", most);
}

static bool check_drop(const struct sim *sim, struct sim_move *move, struct error *error)
{
    return sim->mills[SIM_HOME].count[move->things[0]] > 0 ||
           error_set(error, ERROR_REFUSED, "%s is not held", sim->pack->things[move->things[0]].id);
}

/* The offer stands until the next win, so the newest gift can be tried, dropped and kept again. */
static void run_gift(struct sim *sim, const struct sim_move *move)
{
    struct sim_mill *home = &sim->mills[SIM_HOME];
    const int gift = move->things[0];
    sim_mill_settle(sim, home);
    sim_mill_count(sim, home, gift, move->verb == SIM_GIFT_KEEP ? 1 : -home->count[gift]);
    sim_mill_commit(sim, home);
}

static const struct sim_command_row commands[] = {
    {{SIM_LANDFALL,
      "landfall",
      "landfall CODE",
      "Win an estuary of the open sea with a plan's code",
      {SIM_ARG_REST},
      SIM_UNDOABLE | SIM_HOME_ONLY,
      SIM_ALWAYS},
     check_landfall,
     run_landfall},
    {{SIM_GIFT_KEEP,
      "gift keep",
      "gift keep GIFT",
      "Hold the rule that the latest estuary sent",
      {SIM_ARG_GIFT},
      SIM_UNDOABLE | SIM_HOME_ONLY,
      SIM_ALWAYS},
     check_keep,
     run_gift},
    {{SIM_GIFT_DROP,
      "gift drop",
      "gift drop GIFT",
      "Give up a rule from the open sea",
      {SIM_ARG_GIFT},
      SIM_UNDOABLE | SIM_HOME_ONLY,
      SIM_ALWAYS},
     check_drop,
     run_gift},
    {{.name = NULL}, NULL, NULL},
};

static void init(struct sim *sim)
{
    sim->sea.gift = PACK_NONE;
}

static enum sim_line_result read_sea(struct sim_line_reader *reader)
{
    struct sim_sea *sea = &reader->sim->sea;
    sea->wins = sim_take_int(reader, WINS_MAX, 0);
    sea->laurels = sim_take_int(reader, sea->wins * PACK_METALS * SIM_SEA_OFFERS, 0);
    sea->ready_tick = sim_take_int(reader, 2 * SIM_TICK_MAX, 0);
    return SIM_LINE_TAKEN;
}

static enum sim_line_result read_gift(struct sim_line_reader *reader)
{
    int gift = PACK_NONE;
    if (sim_take_thing(reader, PACK_BIT(PACK_GIFT), &gift))
        reader->sim->sea.gift = gift;
    /* An offer that this pack lacks lapses. Kept as text, it could outlive the next win. */
    return SIM_LINE_TAKEN;
}

static void write_sea(const struct sim_line_writer *writer)
{
    const struct sim_sea *sea = &writer->sim->sea;
    if (sea->wins == 0)
        return;
    text_printf(writer->out, "sea %lld %lld %lld\n", (long long)sea->wins, (long long)sea->laurels,
                (long long)sea->ready_tick);
    if (sea->gift != PACK_NONE)
        text_printf(writer->out, "sea-gift %s\n", writer->sim->pack->things[sea->gift].id);
}

static const struct sim_line_row lines[] = {
    {"sea", read_sea, false},
    {"sea-gift", read_gift, false},
    {NULL, NULL, false},
};

const struct sim_mechanic sim_sea_mechanic = {
    .commands = commands,
    .lines = lines,
    .init = init,
    .write_game = write_sea,
};
