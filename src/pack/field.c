#include "pack/field.h"

#include <assert.h>

#include "base/duration.h"
#include "base/mem.h"
#include "base/reader.h"
#include "pack/effect.h"
#include "pack/value/value.h"

#define HEAD PACK_BIT(PACK_HEAD)
#define RESOURCE PACK_BIT(PACK_RESOURCE)
#define GENERATOR PACK_BIT(PACK_GENERATOR)
#define UPGRADE PACK_BIT(PACK_UPGRADE)
#define CHOICE PACK_BIT(PACK_CHOICE)
#define NOTCH PACK_BIT(PACK_NOTCH)
#define ENDING PACK_BIT(PACK_ENDING)
#define PORT PACK_BIT(PACK_PORT)
#define FEATURE PACK_BIT(PACK_FEATURE)
#define GOAL PACK_BIT(PACK_GOAL)
#define LAYER PACK_BIT(PACK_LAYER)
#define TAG PACK_BIT(PACK_TAG)
#define MILESTONE PACK_BIT(PACK_MILESTONE)
#define RULE PACK_BIT(PACK_RULE)
#define POND PACK_BIT(PACK_POND)
#define GATE PACK_BIT(PACK_GATE)
#define CLOCK PACK_BIT(PACK_CLOCK)
#define TIDE PACK_BIT(PACK_TIDE)
#define SCENE PACK_BIT(PACK_SCENE)
#define ART PACK_BIT(PACK_ART)
#define ANSWER PACK_BIT(PACK_ANSWER)
#define STORY PACK_BIT(PACK_STORY)
#define NEWS PACK_BIT(PACK_NEWS)
#define EPILOGUE PACK_BIT(PACK_EPILOGUE)
#define READOUT PACK_BIT(PACK_READOUT)

#define ANY (HEAD - 1)
#define REVEALED (PACK_BIT(PACK_LAYER + 1) - 1)
#define EFFECTIVE (REVEALED & ~(RESOURCE | GOAL))

#define IN_THING(member) .offset = offsetof(struct pack_thing, member)
#define IN_PACK(member) .offset = offsetof(struct pack, member)
#define IN_MEDAL(metal, member)                                                                    \
    .offset = (metal) * sizeof(struct pack_medal) + offsetof(struct pack_medal, member),           \
    .flags = PACK_FIELD_OF_MEDALS
#define RANGE(from, to) .least = (from), .most = (to)

#define DAY_MS (INT64_C(24) * 3600 * 1000)

enum {
    PERCENT_MAX = 10000,
    CELLS_MAX = 1000,
    HEAD_MAX_IN = 1200,
    HORSEPOWER_MAX = 1000000,
    PACE_MAX_PCT = 1000,
    TEXT = PACK_FIELD_OPTIONAL,
    LINES = PACK_FIELD_OPTIONAL | PACK_FIELD_REPEATS,
    EARLY = PACK_FIELD_EARLY,
};

/* pack_value_pair fills two ints that stand side by side. */
static_assert(offsetof(struct pack_thing, y) == offsetof(struct pack_thing, x) + sizeof(int), "");
static_assert(offsetof(struct pack, home_y) == offsetof(struct pack, home_x) + sizeof(int), "");
static_assert(offsetof(struct pack_scene, horizon_y) == 6 * sizeof(int), "");
static_assert(sizeof(struct pack_span) == 2 * sizeof(int), "");

static const struct pack_want a_resource = {RESOURCE, 0, "a resource"};
static const struct pack_want a_product = {RESOURCE | GENERATOR | TAG, 0,
                                           "a resource, a generator or a tag of generators"};
static const struct pack_want generators = {GENERATOR, GENERATOR, "a generator or a tag of them"};
static const struct pack_want works = {GENERATOR, GENERATOR, "a work or a tag of them"};
static const struct pack_want a_count = {PACK_COUNTED, PACK_COUNTED, "something that is counted"};
static const struct pack_want a_tag = {TAG, 0, "a [tag]"};
static const struct pack_want a_port = {PORT, 0, "a port or 'home'"};
static const struct pack_want a_layer = {LAYER, 0, "a layer"};
static const struct pack_want a_span = {LAYER, 0, "a layer or 'ever'"};
static const struct pack_want a_clock = {CLOCK, 0, "a clock"};
static const struct pack_want a_tide = {TIDE, 0, "a tide"};
static const struct pack_want a_pond = {POND, 0, "a pond (leave the key out for the sea)"};
static const struct pack_want a_gate = {GATE, 0, "a gate"};
static const struct pack_want a_story = {STORY, 0, "a [story]"};
static const struct pack_want an_ending = {ENDING, 0, "an ending"};
static const struct pack_want a_scene = {SCENE, 0, "a scene"};

/* These four are in the order of their enums. */
static const char *const wheres[] = {"beside", "above", "below", "upstream", "downstream",
                                     "first",  "last",  "alone", NULL};
static const char *const motions[] = {"still", "timed", "flow", "grows", "pond", "arc", NULL};
static const char *const tiles[] = {"no", "left", "right", "both", NULL};
static const char *const powers[] = {"none", "all", "used", NULL};
static const char *const inks[] = {"plain", "water", "sky",   "sun",  "moon", "stone",
                                   "wood",  "leaf",  "grain", "fire", "iron", "salt",
                                   "silt",  "sail",  "brass", "dim",  NULL};

/* The commonest keys come first, as the table is searched from the top. */
const struct pack_field pack_fields[] = {
    {"row", ART, pack_value_rows, IN_THING(art), .flags = PACK_FIELD_REPEATS, .required = ART},
    {"title", ANY, pack_value_string, IN_THING(title)},
    {"needs", REVEALED | SCENE | ART | EPILOGUE | READOUT | NEWS, pack_value_cond, IN_THING(needs)},
    {"text", ANY, pack_value_string, IN_THING(text), .flags = TEXT},
    {"line", ANY, pack_value_lines, IN_THING(text), .flags = LINES},
    {"effect", EFFECTIVE, pack_value_effects, IN_THING(effects)},
    {"cost", GENERATOR | UPGRADE | NOTCH | ENDING | PORT, pack_value_amounts, IN_THING(cost),
     .required = GENERATOR | UPGRADE, .most = PACK_PRICE_MAX, .want = &a_resource},
    {"hint", ANY, pack_value_string, IN_THING(hint), .flags = TEXT},
    {"hint-2", ANY, pack_value_string, IN_THING(later_hints[0])},
    {"hint-3", ANY, pack_value_string, IN_THING(later_hints[1])},
    {"typed", PACK_BIT(PACK_GOAL), pack_value_string, IN_THING(typed), .flags = TEXT},
    {"tags", REVEALED | MILESTONE | RULE | POND | GATE, pack_value_things, IN_THING(tags),
     .flags = EARLY, .want = &a_tag},
    {"unless", REVEALED | SCENE | ART | EPILOGUE | READOUT | NEWS, pack_value_unless,
     IN_THING(needs)},
    {"shows", REVEALED, pack_value_cond, IN_THING(shows)},
    {"with", EFFECTIVE, pack_value_thing, IN_THING(with), .want = &a_count},
    {"lasts", REVEALED & ~LAYER, pack_value_lasts, IN_THING(lasts), .want = &a_span},
    {"travels", EFFECTIVE, pack_value_flag, IN_THING(travels)},
    {"scene", ANY & ~SCENE, pack_value_thing, IN_THING(scene), .required = ART, .want = &a_scene},
    {"at", PORT | ART, pack_value_pair, IN_THING(x), RANGE(-CELLS_MAX, CELLS_MAX)},
    {"while-latest", NOTCH, pack_value_effects, IN_THING(while_latest)},
    {"resets", NOTCH | ENDING, pack_value_thing, IN_THING(resets), .required = NOTCH,
     .want = &a_layer},
    {"limit", GENERATOR | UPGRADE, pack_value_int64, IN_THING(limit), RANGE(1, PACK_COUNT_MAX)},

    {"frame", ART, pack_value_frame, .flags = PACK_FIELD_REPEATS},
    {"ink", ART, pack_value_ink, IN_THING(art.ink), .names = inks},
    {"motion", ART, pack_value_motion, IN_THING(art.motion), .names = motions},
    {"pace", ART, pack_value_ms, IN_THING(art.pace_ms), RANGE(1, DAY_MS)},
    {"grows", ART, pack_value_thing, IN_THING(art.grows), .want = &a_count},
    {"per", ART, pack_value_int64, IN_THING(art.per), RANGE(1, PACK_COUNT_MAX)},
    {"drift", ART, pack_value_int, IN_THING(art.drift_x), RANGE(-CELLS_MAX, CELLS_MAX)},
    {"floats", ART, pack_value_flag, IN_THING(art.floats)},
    {"submerges", ART, pack_value_flag, IN_THING(art.submerges)},
    {"tile", ART, pack_value_tile, IN_THING(art.tile), .names = tiles},
    {"scatter", ART, pack_value_int, IN_THING(art.scatter), RANGE(10, 1000000)},
    {"hours", ART, pack_value_pair, IN_THING(art.hours), RANGE(0, PACK_SKY_HOURS)},
    {"weather", ART, pack_value_pair, IN_THING(art.weather), RANGE(0, PACK_SKY_WEATHER_MAX)},
    {"room", ART, pack_value_pair, IN_THING(art.room), RANGE(0, CELLS_MAX)},
    {"band", ART, pack_value_pair, IN_THING(art.band), RANGE(0, 100)},

    {"start", RESOURCE, pack_value_num, IN_THING(start)},
    {"plural", GENERATOR, pack_value_string, IN_THING(plural)},
    {"growth", GENERATOR, pack_value_growth, IN_THING(generator.growth)},
    {"makes", GENERATOR, pack_value_amounts, IN_THING(generator.makes), .flags = EARLY,
     .most = PACK_LIST_MAX, .want = &a_product},
    {"clock", GENERATOR, pack_value_thing, IN_THING(generator.clock), .flags = EARLY,
     .want = &a_clock},
    {"fall", GENERATOR, pack_value_int, IN_THING(generator.fall_ft), .flags = EARLY,
     RANGE(0, PACK_FALL_MAX_FT)},
    {"power", GENERATOR, pack_value_int, IN_THING(generator.power_hp), RANGE(1, PACK_POWER_MAX_HP)},
    {"group", CHOICE, pack_value_thing, IN_THING(group), .flags = EARLY, .required = CHOICE,
     .want = &a_tag},
    {"rechoose", TAG, pack_value_ticks, IN_THING(rechoose_ticks), RANGE(0, DURATION_MAX_MS)},

    {"letter", ANSWER, pack_value_thing, IN_THING(letter), .required = ANSWER, .want = &a_story},
    {"card", STORY, pack_value_flag, IN_THING(card)},
    {"ending", EPILOGUE, pack_value_thing, IN_THING(ending), .want = &an_ending},
    {"sum", READOUT, pack_value_sum, IN_THING(sum)},

    {"passage", FEATURE, pack_value_ticks, IN_THING(sea.passage_ticks), RANGE(1000, 365 * DAY_MS)},
    {"stores", FEATURE, pack_value_things, IN_THING(sea.stores), .want = &a_resource},
    {"halved-by", FEATURE, pack_value_int, IN_THING(sea.halving_digits), RANGE(1, 1000000)},
    {"holds", FEATURE, pack_value_int, IN_THING(sea.holds), RANGE(1, PACK_LIST_MAX)},

    {"tide", PORT, pack_value_thing, IN_THING(port.tide), .want = &a_tide},
    {"goal", PORT, pack_value_cond, IN_THING(port.goal), .required = PORT},
    {"season", PORT, pack_value_ticks, IN_THING(port.season_ticks), RANGE(0, DURATION_MAX_MS)},
    {"limits", PORT, pack_value_effects, IN_THING(port.limits)},
    {"exports", PORT, pack_value_effects, IN_THING(port.exports)},
    {"resonance", PORT, pack_value_effects, IN_THING(port.resonance)},
    {"bronze", PORT, pack_value_ticks, IN_MEDAL(PACK_BRONZE, ticks),
     RANGE(PACK_TICK_MS, DURATION_MAX_MS)},
    {"bronze-reward", PORT, pack_value_effects, IN_MEDAL(PACK_BRONZE, reward)},
    {"bronze-travels", PORT, pack_value_flag, IN_MEDAL(PACK_BRONZE, travels)},
    {"silver", PORT, pack_value_ticks, IN_MEDAL(PACK_SILVER, ticks),
     RANGE(PACK_TICK_MS, DURATION_MAX_MS)},
    {"silver-reward", PORT, pack_value_effects, IN_MEDAL(PACK_SILVER, reward)},
    {"silver-travels", PORT, pack_value_flag, IN_MEDAL(PACK_SILVER, travels)},
    {"gold", PORT, pack_value_ticks, IN_MEDAL(PACK_GOLD, ticks),
     RANGE(PACK_TICK_MS, DURATION_MAX_MS)},
    {"gold-reward", PORT, pack_value_effects, IN_MEDAL(PACK_GOLD, reward)},
    {"gold-travels", PORT, pack_value_flag, IN_MEDAL(PACK_GOLD, travels)},
    {"lanes", PORT, pack_value_lanes, IN_THING(port), .want = &a_port},
    {"gates", PORT, pack_value_things, IN_THING(port.sluices.gates), .want = &a_gate},
    {"horsepower", PORT, pack_value_int, IN_THING(port.sluices.horsepower),
     RANGE(1, HORSEPOWER_MAX)},
    {"pace-per-hp", PORT, pack_value_int, IN_THING(port.sluices.pace_pct_per_hp),
     RANGE(1, PACE_MAX_PCT)},

    {"gives", LAYER, pack_value_thing, IN_THING(layer.gives), .want = &a_resource},
    {"from", LAYER, pack_value_thing, IN_THING(layer.from), .want = &a_resource},
    {"at", LAYER, pack_value_positive, IN_THING(layer.at)},
    {"power", LAYER, pack_value_power, IN_THING(layer)},
    {"auto", LAYER, pack_value_growth, IN_THING(layer.auto_multiple)},
    {"ripens", LAYER, pack_value_ticks, IN_THING(layer.ripens_ticks), RANGE(0, DURATION_MAX_MS)},
    {"by-hand", LAYER, pack_value_flag, IN_THING(layer.by_hand)},

    {"of", MILESTONE, pack_value_thing, IN_THING(milestone.of), .required = MILESTONE,
     .want = &generators},
    {"at", MILESTONE, pack_value_counts, IN_THING(milestone), RANGE(1, PACK_COUNT_MAX)},
    {"every", MILESTONE, pack_value_int64, IN_THING(milestone.every), RANGE(1, PACK_COUNT_MAX)},
    {"factor", MILESTONE, pack_value_positive, IN_THING(milestone.factor), .required = MILESTONE},

    {"from", RULE, pack_value_thing, IN_THING(rule.from), .want = &works},
    {"to", RULE, pack_value_thing, IN_THING(rule.to), .required = RULE, .want = &works},
    {"where", RULE, pack_value_where, IN_THING(rule.where), .required = RULE, .names = wheres},
    {"factor", RULE, pack_value_positive, IN_THING(rule.factor)},
    {"clock", RULE, pack_value_thing, IN_THING(rule.clock), .want = &a_clock},
    {"off", RULE, pack_value_flag, IN_THING(rule.off)},

    {"area", POND, pack_value_int, IN_THING(area), RANGE(1, PACK_POND_AREA_MAX)},
    {"from", GATE, pack_value_thing, IN_THING(gate.from), .want = &a_pond},
    {"to", GATE, pack_value_thing, IN_THING(gate.to), .want = &a_pond},
    {"free", GATE, pack_value_int, IN_THING(gate.free_capacity), RANGE(0, PACK_CAPACITY_MAX)},
    {"wheel", GATE, pack_value_int, IN_THING(gate.wheel_capacity), RANGE(0, PACK_CAPACITY_MAX)},
    {"pump", GATE, pack_value_int, IN_THING(gate.pump_capacity), RANGE(0, PACK_CAPACITY_MAX)},
    {"least-head", GATE, pack_value_int, IN_THING(gate.least_head_in), RANGE(0, HEAD_MAX_IN)},
    {"lift", GATE, pack_value_int, IN_THING(gate.lift_in), RANGE(1, HEAD_MAX_IN)},
    {"two-way", GATE, pack_value_flag, IN_THING(gate.two_way)},
    {"off", GATE, pack_value_flag, IN_THING(gate.off)},
    {"start", GATE, pack_value_string, IN_THING(gate.start)},

    {"power", CLOCK, pack_value_clock_power, IN_THING(clock.power), .names = powers},
    {"still", CLOCK, pack_value_int, IN_THING(clock.still_pct), RANGE(0, PERCENT_MAX)},
    {"ebb", CLOCK, pack_value_int, IN_THING(clock.ebb_pct), RANGE(-PERCENT_MAX, PERCENT_MAX)},
    {"flood", CLOCK, pack_value_int, IN_THING(clock.flood_pct), RANGE(-PERCENT_MAX, PERCENT_MAX)},
    {"depth", CLOCK, pack_value_int, IN_THING(clock.depth_pct), RANGE(-PERCENT_MAX, PERCENT_MAX)},
    {"drowned", CLOCK, pack_value_int, IN_THING(clock.drowned_pct), RANGE(0, PERCENT_MAX)},
    {"drowns", CLOCK, pack_value_int, IN_THING(clock.drowns_ft), RANGE(0, 99)},

    {"period", TIDE, pack_value_ticks, IN_THING(tide.step_ticks), .required = TIDE,
     RANGE(PACK_TICK_MS, 365 * DAY_MS)},
    {"water", TIDE, pack_value_water, IN_THING(tide), .required = TIDE, RANGE(0, 99)},

    {"size", SCENE, pack_value_pair, IN_THING(picture.width), .required = SCENE,
     RANGE(1, CELLS_MAX)},
    {"focus", SCENE, pack_value_pair, IN_THING(picture.focus_x), RANGE(0, CELLS_MAX)},
    {"water", SCENE, pack_value_pair, IN_THING(picture.low_water_y), RANGE(0, CELLS_MAX)},
    {"horizon", SCENE, pack_value_int, IN_THING(picture.horizon_y), RANGE(0, CELLS_MAX)},
    {"behind", SCENE, pack_value_thing, IN_THING(picture.behind), .want = &a_scene},
    {"large", SCENE, pack_value_thing, IN_THING(picture.large), .want = &a_scene},
    {"day", SCENE, pack_value_ms, IN_THING(picture.day_ms), RANGE(60000, 365 * DAY_MS)},

    {"name", HEAD, pack_value_id, IN_PACK(name), .required = HEAD},
    {"title", HEAD, pack_value_string, IN_PACK(title)},
    {"text", HEAD, pack_value_string, IN_PACK(text), .flags = TEXT},
    {"credit", HEAD, pack_value_lines, IN_PACK(credits), .flags = LINES},
    {"revision", HEAD, pack_value_int64, IN_PACK(revision), RANGE(0, PACK_COUNT_MAX)},
    {"crank", HEAD, pack_value_amounts, IN_PACK(crank), .most = PACK_PRICE_MAX,
     .want = &a_resource},
    {"cranks-per-second", HEAD, pack_value_int, IN_PACK(cranks_per_s), RANGE(1, PACK_CRANKS_MAX)},
    {"tide", HEAD, pack_value_thing, IN_PACK(tide), .want = &a_tide},
    {"sites", HEAD, pack_value_int, IN_PACK(sites), RANGE(0, PACK_SITES_MAX)},
    {"fall", HEAD, pack_value_int, IN_PACK(fall_ft), RANGE(0, PACK_FALL_MAX_FT)},
    {"ships", HEAD, pack_value_int, IN_PACK(ships), RANGE(0, PACK_SHIPS_MAX)},
    {"gates", HEAD, pack_value_things, IN_PACK(sluices.gates), .want = &a_gate},
    {"horsepower", HEAD, pack_value_int, IN_PACK(sluices.horsepower), RANGE(1, HORSEPOWER_MAX)},
    {"pace-per-hp", HEAD, pack_value_int, IN_PACK(sluices.pace_pct_per_hp), RANGE(1, PACE_MAX_PCT)},
    {"chart", HEAD, pack_value_thing, IN_PACK(chart), .want = &a_scene},
    {"home", HEAD, pack_value_pair, IN_PACK(home_x), RANGE(0, CELLS_MAX)},
    {"round-share", HEAD, pack_value_int64, IN_PACK(round_share), RANGE(1, 1000000)},
    {"slowest-round", HEAD, pack_value_ticks, IN_PACK(slowest_round_ticks), RANGE(1000, DAY_MS)},

    {"tab-mill", HEAD, pack_value_string, IN_PACK(fiction[PACK_FICTION_TAB_MILL])},
    {"tab-upgrades", HEAD, pack_value_string, IN_PACK(fiction[PACK_FICTION_TAB_UPGRADES])},
    {"tab-book", HEAD, pack_value_string, IN_PACK(fiction[PACK_FICTION_TAB_BOOK])},
    {"tab-foreman", HEAD, pack_value_string, IN_PACK(fiction[PACK_FICTION_TAB_FOREMAN])},
    {"tab-almanac", HEAD, pack_value_string, IN_PACK(fiction[PACK_FICTION_TAB_ALMANAC])},
    {"tab-race", HEAD, pack_value_string, IN_PACK(fiction[PACK_FICTION_TAB_RACE])},
    {"tab-gate", HEAD, pack_value_string, IN_PACK(fiction[PACK_FICTION_TAB_GATE])},
    {"tab-runs", HEAD, pack_value_string, IN_PACK(fiction[PACK_FICTION_TAB_RUNS])},
    {"tab-chart", HEAD, pack_value_string, IN_PACK(fiction[PACK_FICTION_TAB_CHART])},
    {"tab-moon", HEAD, pack_value_string, IN_PACK(fiction[PACK_FICTION_TAB_MOON])},
    {"tabs-water", HEAD, pack_value_string, IN_PACK(fiction[PACK_FICTION_TABS_WATER])},
    {"tabs-office", HEAD, pack_value_string, IN_PACK(fiction[PACK_FICTION_TABS_OFFICE])},
    {"tabs-resets", HEAD, pack_value_string, IN_PACK(fiction[PACK_FICTION_TABS_RESETS])},
    {"tabs-sea", HEAD, pack_value_string, IN_PACK(fiction[PACK_FICTION_TABS_SEA])},
    {"notch-line", HEAD, pack_value_string, IN_PACK(fiction[PACK_FICTION_NOTCH_LINE])},
    {"notch-short", HEAD, pack_value_string, IN_PACK(fiction[PACK_FICTION_NOTCH_SHORT])},
    {"notch-text", HEAD, pack_value_string, IN_PACK(fiction[PACK_FICTION_NOTCH_TEXT])},
    {"notch-upgrade", HEAD, pack_value_string, IN_PACK(fiction[PACK_FICTION_NOTCH_UPGRADE])},
    {"prize", HEAD, pack_value_string, IN_PACK(fiction[PACK_FICTION_PRIZE])},
    {"prizes", HEAD, pack_value_string, IN_PACK(fiction[PACK_FICTION_PRIZES])},
    {"prize-line", HEAD, pack_value_string, IN_PACK(fiction[PACK_FICTION_PRIZE_LINE])},
    {"machine", HEAD, pack_value_string, IN_PACK(fiction[PACK_FICTION_MACHINE])},
    {"home-text", HEAD, pack_value_string, IN_PACK(fiction[PACK_FICTION_HOME_TEXT])},
    {"end-text", HEAD, pack_value_string, IN_PACK(fiction[PACK_FICTION_END_TEXT])},
    {"idle-goal", HEAD, pack_value_string, IN_PACK(fiction[PACK_FICTION_IDLE_GOAL])},
};

const int pack_field_count = MEM_COUNT(pack_fields);
static_assert(MEM_COUNT(pack_fields) <= PACK_FIELDS_MAX, "");

const char *pack_section_name(int kind)
{
    return kind == PACK_HEAD ? "pack" : pack_kind_name((enum pack_kind)kind);
}

static bool asks_to_consume(const char *key)
{
    static const char *const keys[] = {"takes", "consumes", "uses",   "eats",
                                       "burns", "input",    "inputs", "upkeep"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        if (strcmp(key, keys[i]) == 0)
            return true;
    }
    return false;
}

static void refuse_key(int kind, const char *key, struct error *error)
{
    if (asks_to_consume(key)) {
        error_set(error, ERROR_INVALID,
                  "%s: a pack cannot consume anything over time, so put the resource in a 'cost'; "
                  "tidemill-pack(5) lists what packs cannot do",
                  key);
        return;
    }
    struct reader_guess guess = {.word = key};
    bool known = false;
    for (int i = 0; i < pack_field_count; i++) {
        known = known || strcmp(pack_fields[i].key, key) == 0;
        if ((pack_fields[i].kinds & PACK_BIT(kind)) != 0)
            reader_guess_offer(&guess, pack_fields[i].key);
    }
    error_set(error, ERROR_INVALID,
              known ? "the key '%.60s' does not belong in [%s]" : "unknown key '%.60s' in [%s]",
              key, pack_section_name(kind));
    reader_suggest(error, guess.nearest);
}

const struct pack_field *pack_field_find(int kind, const char *key, struct error *error)
{
    for (int i = 0; i < pack_field_count; i++) {
        const struct pack_field *field = &pack_fields[i];
        if ((field->kinds & PACK_BIT(kind)) != 0 && field->key[0] == key[0] &&
            strcmp(field->key, key) == 0)
            return field;
    }
    refuse_key(kind, key, error);
    return NULL;
}
