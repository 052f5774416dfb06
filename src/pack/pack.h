/* A content pack that has been read and checked. It holds the definition of a game and none of its
 * state. A pack never changes once read, so threads share it freely.
 *
 * Every section of a pack is a "thing" with an index. Things are sorted by kind and keep the pack's
 * order within a kind, so resources come first and generators next. */
#ifndef PACK_PACK_H
#define PACK_PACK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "num/num.h"
#include "pack/fiction.h"

enum {
    PACK_NONE = -1, /* in place of a thing's index */
    PACK_TICK_MS = 50,
    PACK_FOREVER = 1000, /* `lasts` of a thing that no reset clears */

    PACK_THINGS_MAX = 50000,
    PACK_RESOURCES_MAX = 256,
    PACK_CLOCKS_MAX = 64,
    PACK_LAYERS_MAX = 32,
    PACK_MILESTONES_MAX = 1000, /* since every generator looks at each */
    PACK_DEPTH_MAX = 32,        /* builders above one generator */
    PACK_PRICE_MAX = 8,         /* resources in one cost */
    PACK_TERMS_MAX = 12,        /* in one condition, counting "=" twice */
    PACK_SITES_MAX = 16,
    PACK_TIDE_STEPS_MAX = 48,
    PACK_SLUICE_STEPS_MAX = 24, /* in any tide of a pack that has gates */
    PACK_PLACE_PONDS_MAX = 4,   /* at home, or at one port */
    PACK_PLACE_GATES_MAX = 6,
    PACK_POND_AREA_MAX = 8,
    PACK_CAPACITY_MAX = 100000, /* of a gate */
    PACK_POWER_MAX_HP = 1000,   /* that one work takes */
    PACK_CRANKS_MAX = 20,       /* that may count in a second */
    PACK_ID_MAX = 48,           /* bytes */
    PACK_HINTS = 3,             /* for one thing */
    PACK_SIZE_MAX_MIB = 16,
    PACK_KEYS_MAX = 500000,
    PACK_FILES_MAX = 1000,
    PACK_LIST_MAX = 256,      /* items in one key's value */
    PACK_FLOWS_MAX = 100000,  /* things made, over all generators, once tags are expanded */
    PACK_REACH_MAX = 2000000, /* targets, over all effects, likewise */
};

#define PACK_COUNT_MAX INT64_C(1000000000000) /* of one generator */
#define PACK_CELLS ".fwp"                     /* what a gate can be set to */
#define PACK_CELL_WORDS ". shut, f free, w wheel, p pump"

enum pack_kind {
    PACK_RESOURCE,
    PACK_GENERATOR,
    PACK_UPGRADE,
    PACK_CHOICE, /* one of a group that exclude each other: contracts, branches */
    PACK_NOTCH,  /* bought like an upgrade, and sets off a reset */
    PACK_ENDING, /* likewise, and rolls the credits */
    PACK_PORT,   /* a challenge, played in a second mill */
    PACK_FEATURE,
    PACK_ANSWER, /* to a letter, which is a story beat */
    PACK_GIFT,   /* a rule from the open sea, of which only a few can be held */
    PACK_ACHIEVEMENT,
    PACK_STORY,
    PACK_GOAL,
    PACK_LAYER, /* a reset; each clears all that the ones before it clear */
    PACK_CRANK, /* built in, one to a pack, with the id "crank" */
    PACK_TAG,
    PACK_MILESTONE,
    PACK_RULE, /* between neighbours on the race */
    PACK_POND,
    PACK_GATE, /* between two ponds, or a pond and the sea */
    PACK_CLOCK,
    PACK_TIDE,
    PACK_SCENE,
    PACK_ART,
    PACK_EPILOGUE, /* what an ending tells of someone */
    PACK_READOUT,  /* a few words and a length of time, in the header */
    PACK_NEWS,     /* what a save is told on taking this revision */
    PACK_KINDS
};

/* What a condition or a "per" can measure. Add a new one at the end. */
enum pack_gauge {
    /* These rise with time between events. */
    PACK_GAUGE_AMOUNT, /* flour */
    PACK_GAUGE_MADE,   /* made flour: since it was last cleared */
    PACK_GAUGE_EVER,   /* ever flour */
    PACK_GAUGE_INCOME, /* income flour: a second, averaged over the tide */
    PACK_GAUGE_GAIN,   /* gain gate: what that reset would give */
    PACK_GAUGE_AGE,    /* age: of the run, in ms */
    PACK_GAUGE_TIME,   /* time: of the game, in ms */
    /* This falls with time. */
    PACK_GAUGE_PRICE, /* price: of what an order would buy, in ms of income */
    /* These change only at events. */
    PACK_GAUGE_COUNT,     /* donkey: bought, won, latched or done; for a tag, the sum */
    PACK_GAUGE_OWN,       /* count: of what an order would buy, or of an effect's target */
    PACK_GAUGE_FEWEST,    /* fewest TAG: the least count among its members */
    PACK_GAUGE_MOST,      /* most TAG */
    PACK_GAUGE_KINDS,     /* kinds TAG: members with at least 1; in "per K kinds TAG", at least K */
    PACK_GAUGE_DIGITS,    /* digits flour: of made flour, as of the last round; only after "per" */
    PACK_GAUGE_PLACED,    /* placed WORK or TAG: at work on the race */
    PACK_GAUGE_BOOST,     /* boost WORK: the product of the neighbour rules on it */
    PACK_GAUGE_SPARE,     /* spare: feet of fall not taken */
    PACK_GAUGE_EMPTY,     /* empty: sites with nothing at work */
    PACK_GAUGE_IMPORTS,   /* imports PORT or TAG: whose exports reach this mill */
    PACK_GAUGE_SILENT,    /* silent PORT or TAG */
    PACK_GAUGE_RESONANT,  /* resonant PORT or TAG */
    PACK_GAUGE_TRIED,     /* tried PORT or TAG: voyages begun */
    PACK_GAUGE_ROUTES,    /* routes: ships at sea */
    PACK_GAUGE_QUEUED,    /* queued: entries in the queue */
    PACK_GAUGE_ORDERS,    /* orders: standing orders switched on */
    PACK_GAUGE_PACE,      /* pace: that the sluices give, from 1 up */
    PACK_GAUGE_MEDALS,    /* medals PORT or TAG: 1 for bronze, 2 for silver and 3 for gold */
    PACK_GAUGE_GOLDS,     /* golds PORT or TAG */
    PACK_GAUGE_ESTUARIES, /* estuaries: won in the open sea */
    PACK_GAUGE_LAURELS,   /* laurels: for the medals won there */
    PACK_GAUGES
};

/* Every comparison is reduced to ">=" or "<", so that a term flips at exactly one level: "> 5" on
 * a whole-number gauge is ">= 6", on any other it is ">=" the next number up, and "=" is two. */
struct pack_term {
    enum pack_gauge gauge;
    int thing; /* or PACK_NONE */
    bool below;
    struct num level;
};

/* All of its terms. With none, it holds. */
struct pack_cond {
    const struct pack_term *terms;
    int count;
};

struct pack_amount {
    int thing;
    struct num amount;
};

struct pack_amounts {
    const struct pack_amount *items;
    int count;
};

struct pack_list {
    const int *things;
    int count;
};

enum pack_op {
    PACK_OP_TIMES,     /* TARGET x2              value */
    PACK_OP_COMPOUND,  /* TARGET x1.1 per 10 M   value^floor(M / step) */
    PACK_OP_PERCENT,   /* TARGET +5% per 10 M    1 + value * floor(M / step); value is 0.05 */
    PACK_OP_TOP,       /* top TAG x5             the last member of which any are bought */
    PACK_OP_COST,      /* TARGET cost x0.5 */
    PACK_OP_GROWTH,    /* TARGET growth 1.12     the last such effect in the pack's order wins */
    PACK_OP_LIMIT,     /* TARGET limit 10        number; the least wins */
    PACK_OP_CLOCK,     /* TARGET on flood        other: the clock on which it delivers */
    PACK_OP_MAKES,     /* TARGET makes 0.1 salt  value of the resource `other`, beside its own */
    PACK_OP_ON,        /* RULE on */
    PACK_OP_OFF,       /* TARGET off             a rule, or what may be neither bought nor work */
    PACK_OP_TAKES,     /* TARGET takes -1        number: feet of fall, more or less */
    PACK_OP_SITES,     /* sites +1               number, which may be negative */
    PACK_OP_FALL,      /* fall +2 */
    PACK_OP_SHIPS,     /* ships +1 */
    PACK_OP_SITES_CAP, /* sites limit 3 */
    PACK_OP_FALL_CAP,  /* fall limit 6 */
    PACK_OP_CRANK,     /* crank +2s              number: ms of income that each crank adds */
    PACK_OP_START,     /* start 100 flour        value; of a generator, it counts as bought */
    PACK_OP_KEEP,      /* keep TARGET            through any reset that the effect outlasts */
    PACK_OP_TIDE,      /* tide springs           target; the last such effect wins */
    PACK_OP_SILENT,    /* PORT silent */
    PACK_OP_RESONANT,  /* PORT resonant */
    PACK_OP_WHEEL,     /* GATE wheel +25%        number: per cent of its capacity, more or less */
    PACK_OP_FREE,      /* GATE free +25% */
    PACK_OP_PUMP,      /* GATE pump +50          number: capacity, more or less */
    PACK_OP_TWO_WAY,   /* GATE two-way */
    PACK_OP_AREA,      /* POND area +1 */
    PACK_OP_POWER,     /* TARGET power +1        number: horsepower that a work takes */
    PACK_OPS
};

struct pack_effect {
    enum pack_op op;
    int target; /* or PACK_NONE */
    int other;  /* or PACK_NONE */
    struct num value;
    int64_t number;
    /* For "per": the measure, and how much of it makes a step (at least 1). */
    enum pack_gauge gauge;
    int measured;
    int64_t step;
};

struct pack_effects {
    const struct pack_effect *items;
    int count;
};

struct pack_generator {
    struct num growth;
    struct pack_amounts makes; /* a second, for each one owned */
    int clock;                 /* a builder has the clock of what it makes */
    int fall_ft;               /* PACK_NONE unless it is a work, which needs a site */
    int power_hp;              /* that a work takes from the sluices */
    int depth;                 /* the longest chain of builders above it */
};

/* The sluices of home, or of a port. */
struct pack_sluices {
    struct pack_list gates; /* in the order in which they act */
    int horsepower;         /* the volume times head, in one step, that makes one horsepower */
    int pace_pct_per_hp;
};

/* Its numbers are explained in sim/sluices/water.h. */
struct pack_gate {
    int from; /* a pond, or PACK_NONE for the sea */
    int to;
    int free_capacity;
    int wheel_capacity;
    int pump_capacity;
    int least_head_in;
    int lift_in;
    const char *start; /* its row until the player sets one */
    int place;         /* the port whose `gates` has it, or PACK_NONE for home */
    bool listed;       /* in some `gates`, as every gate of a sound pack is */
    bool two_way;
    bool off; /* until an effect switches it on */
};

enum pack_metal {
    PACK_BRONZE,
    PACK_SILVER,
    PACK_GOLD,
    PACK_METALS
};

/* It is held while the port's best time is `ticks` or less. See pack/medal.h. */
struct pack_medal {
    int64_t ticks;              /* 0 if the port has no medals */
    struct pack_effects reward; /* in force at home */
    bool travels;               /* and on a voyage too */
};

struct pack_port {
    int tide;
    bool home_lane;
    struct pack_sluices sluices;
    struct pack_cond goal;         /* in the voyage's mill */
    int64_t season_ticks;          /* after which the voyage is lost; 0 for no end */
    struct pack_effects limits;    /* in the voyage's mill */
    struct pack_effects exports;   /* wherever a route carries them */
    struct pack_effects resonance; /* carried as well while it is resonant */
    struct pack_list lanes;        /* ports a ship can reach from here; made symmetrical */
    struct pack_medal *medals; /* PACK_METALS of them, kept apart so that every thing is smaller */
};

/* gain = floor(multipliers * (made `from` / `at`) ^ (power / 2^roots) * ripeness) */
struct pack_layer {
    int gives; /* a resource, or PACK_NONE */
    int from;
    struct num at;
    int power;
    int roots;
    struct num auto_multiple; /* an order needs this many times all that was made of `gives` */
    int64_t ripens_ticks;     /* a younger run gives less, in proportion */
    bool by_hand;             /* false if only a notch or an ending sets it off */
};

/* Each member of `of` gains `factor` at each count in `at`, then at each `every` past the last. */
struct pack_milestone {
    int of;
    const int64_t *at; /* rising */
    int at_count;
    int64_t every; /* or 0 */
    struct num factor;
};

enum pack_where {
    PACK_BESIDE,     /* `to` is on either site next to `from` */
    PACK_ABOVE,      /* on the site just upstream of `from` */
    PACK_BELOW,      /* on the site just downstream */
    PACK_UPSTREAM,   /* anywhere upstream */
    PACK_DOWNSTREAM, /* anywhere downstream */
    PACK_FIRST,      /* on the highest site; no `from` */
    PACK_LAST,       /* on the lowest site; no `from` */
    PACK_ALONE,      /* with no work beside it; no `from` */
};

struct pack_rule {
    int from; /* a work or a tag, or PACK_NONE */
    int to;
    enum pack_where where;
    struct num factor;
    int clock; /* on which `to` then delivers, or PACK_NONE */
    bool off;  /* until an effect switches it on */
};

/* Which power of the sluices sets a clock's pace. */
enum pack_power {
    PACK_POWER_NONE,
    PACK_POWER_ALL,  /* all that the wheels give */
    PACK_POWER_USED, /* only what the works on the race take */
};

/* Speed in one step of the tide, in per cent and at least 1: `still`, plus `ebb` for each foot
 * that the water falls, `flood` for each that it rises and `depth` for each that it stands at the
 * start of the step; but `drowned` while it stands at `drowns_ft` or more. */
struct pack_clock {
    int still_pct;
    int ebb_pct;
    int flood_pct;
    int depth_pct;
    int drowns_ft; /* or PACK_NONE */
    int drowned_pct;
    enum pack_power power;
};

struct pack_tide {
    int64_t step_ticks; /* the period is `steps` of these */
    int steps;
    int16_t water_ft[PACK_TIDE_STEPS_MAX]; /* at the start of each step, from 0 to 99 */
};

/* A picture. Where there is less room than this, the part around the focus is shown. */
struct pack_scene {
    int width;
    int height;
    int focus_x;
    int focus_y;
    int low_water_y; /* the row of the surface at low and at high water; PACK_NONE if dry */
    int high_water_y;
    int horizon_y;  /* the row on which the layers behind it stand */
    int behind;     /* a scene to draw first, or PACK_NONE */
    int large;      /* a scene to draw instead where there is room, or PACK_NONE */
    int64_t day_ms; /* 0 unless it is a sky */
};

enum {
    PACK_SKY_HOURS = 24,
    PACK_SKY_WEATHER_MAX = 9,
    PACK_SCENE_LAYERS_MAX = 8,
};

struct pack_span {
    int from;
    int to;
};

enum pack_tile {
    PACK_TILE_NONE,
    PACK_TILE_LEFT,
    PACK_TILE_RIGHT,
    PACK_TILE_BOTH,
};

enum pack_motion {
    PACK_STILL,
    PACK_TIMED, /* a frame each `pace_ms` */
    PACK_FLOW,  /* the same at full flow of the tide, and slower at slack water */
    PACK_GROWS, /* a frame for each `per` of the count of `grows`, stopping at the last */
    PACK_FILLS, /* from the first frame to the last as the first pond rises */
    PACK_ARC,   /* across a sky in its hours, with a frame for each day */
};

/* A piece of a scene, drawn in the pack's order while its thing's `needs` holds. A space is clear,
 * and a backquote is a space that hides what is behind. */
struct pack_art {
    const char *const *rows; /* frame after frame, `height` rows each; printable ASCII */
    int height;
    int frames;
    enum pack_motion motion;
    int64_t pace_ms;
    int grows;
    int64_t per;
    int drift_x;     /* columns that it crosses, one each `pace_ms`, before starting again */
    bool floats;     /* y counts from the water's surface */
    bool submerges;  /* water is drawn over it */
    const char *ink; /* one of the names in docs/pack-reference.md, such as "wood" */
    enum pack_tile tile;
    /* Only in a sky. */
    int scatter; /* a copy for each so many cells, or 0 */
    struct pack_span hours;
    struct pack_span weather;
    struct pack_span room; /* the rows of sky that it is drawn for */
    struct pack_span band; /* in per cent of the sky's height, from the top */
};

/* `each_ms` for each unit of a gauge, or for each of its digits. */
struct pack_addend {
    int64_t each_ms;
    enum pack_gauge gauge;
    int thing;
    bool digits;
};

struct pack_sum {
    const struct pack_addend *items;
    int count;
};

/* The keys of the feature "open-sea". See sim/sea/sea.h. */
struct pack_sea {
    int64_t passage_ticks; /* with no cargo; 0 if the pack has no sea */
    struct pack_list stores;
    int halving_digits; /* of cargo, that halve the passage */
    int holds;          /* gifts at once */
};

struct pack_thing {
    enum pack_kind kind;
    bool has_shows;
    bool travels;   /* though it lasts, its effects hold on a voyage too */
    const char *id; /* lower case */
    const char *title;
    const char *plural; /* of a generator's title, or NULL if English rules give it */
    const char *text;   /* "" if none. Repeated `line` keys are joined by newlines */
    const char *hint;   /* likewise: how to go about it */
    const char *typed;  /* likewise: a goal's text for a player who types commands */
    const char *later_hints[PACK_HINTS - 1]; /* each tells more; NULL where none is given */

    struct pack_cond needs;      /* with the terms of `unless` turned round and added */
    struct pack_cond shows;      /* when it is first seen, if before `needs` holds */
    struct pack_amounts cost;    /* resources, each once */
    int64_t limit;               /* how many can be had: 1 unless it is a generator or says so */
    struct pack_effects effects; /* in force while its count is not 0 */
    int with;                    /* and while this thing's count is not 0 either; or PACK_NONE */
    int lasts;                   /* how many layers' resets it outlasts, or PACK_FOREVER */
    struct pack_effects while_latest; /* a notch's, in force until another is turned */
    int resets;                       /* the layer that buying it sets off, or PACK_NONE */
    int group;                        /* a choice's tag, or PACK_NONE */
    int scene;                        /* its picture, or for art the scene it is in; or PACK_NONE */
    int x;                            /* of art in its scene, of a port on the chart */
    int y;

    struct pack_list tags;    /* that it is in, the built-in ones and its group among them */
    struct pack_list members; /* of a tag; a clock's generators; otherwise only itself */

    union {
        struct num start; /* of a resource */
        int64_t
            rechoose_ticks; /* of a tag: a choice in it can be swapped while the run is younger */
        struct pack_generator generator;
        struct pack_port port;
        struct pack_layer layer;
        struct pack_milestone milestone;
        struct pack_rule rule;
        int area; /* of a pond */
        struct pack_gate gate;
        struct pack_clock clock;
        struct pack_tide tide;
        struct pack_scene picture;
        struct pack_art art;
        struct pack_sea sea;
        int letter;          /* of an answer */
        bool card;           /* of a story beat: it is a turning point */
        int ending;          /* of an epilogue, or PACK_NONE for every ending */
        struct pack_sum sum; /* of a readout */
    };
};

/* Parts of the engine that a pack may hold back with a [feature] of this id. */
enum pack_feature {
    PACK_FEATURE_QUEUE,      /* queue */
    PACK_FEATURE_FOREMAN,    /* foreman */
    PACK_FEATURE_UNDO,       /* undo */
    PACK_FEATURE_ALMANAC,    /* almanac */
    PACK_FEATURE_TIDES,      /* tides: the readout */
    PACK_FEATURE_RACE,       /* race */
    PACK_FEATURE_AUTO_RESET, /* auto-reset */
    PACK_FEATURE_ROUTES,     /* shipping */
    PACK_FEATURE_SLUICES,    /* sluices */
    PACK_FEATURES
};

struct pack_store;

struct pack {
    const char *name;
    const char *title;
    const char *text;                   /* the opening line, or "" */
    const char *credits;                /* lines, or "" */
    const char *fiction[PACK_FICTIONS]; /* NULL where none is given: read it by pack_fiction */
    int64_t revision;
    const char *source; /* the whole pack as one UTF-8 text, which reads back to the same pack */

    const struct pack_thing *things;
    int thing_count;
    int first[PACK_KINDS + 1];    /* things of a kind are first[kind] to first[kind + 1] - 1 */
    int written[PACK_KINDS];      /* how many of each kind have sections, and are not built in */
    struct pack_list chain_order; /* all generators, each before any that it makes */
    int depth;                    /* the greatest of any generator */
    struct pack_list granters;    /* the things that have an `effect`, in order */

    struct pack_amounts crank; /* what one crank gives; none if there is no cranking */
    int cranks_per_s;
    int steady; /* the built-in clock "steady", at 100 per cent */
    int tide;   /* at home, or PACK_NONE, when every clock is steady */
    int chart;  /* the scene on which ports stand, or PACK_NONE */
    int home_x; /* on the chart */
    int home_y;
    int sites;
    int fall_ft;
    int ships;
    struct pack_sluices sluices; /* at home */
    int64_t round_share;         /* the gap between rounds stays under 1/this of the run's age */
    int64_t slowest_round_ticks; /* and under this, which is a second times a power of two */
    int features[PACK_FEATURES]; /* the thing that gates each, or PACK_NONE */

    struct pack_store *store; /* private: owns all of the above */
};

/* `thing` takes the index of each thing of one kind. */
#define PACK_EACH(pack, kind, thing)                                                               \
    for (int thing = (pack)->first[kind]; (thing) < (pack)->first[(kind) + 1]; (thing)++)

static inline int pack_count(const struct pack *pack, enum pack_kind kind)
{
    return pack->first[kind + 1] - pack->first[kind];
}

/* By id, in any letter case and in constant time. PACK_NONE if there is none. */
int pack_find(const struct pack *pack, const char *id);
/* Whether `thing` is `group` or is one of its members. */
bool pack_in(const struct pack *pack, int thing, int group);
/* `place` is a port, or PACK_NONE for home. */
const struct pack_sluices *pack_sluices_at(const struct pack *pack, int place);
/* As a section spells it: "generator", "port". */
const char *pack_kind_name(enum pack_kind kind);

/* A pack has an atomic reference count, and whoever keeps a pack must hold it. NULL is allowed. */
const struct pack *pack_hold(const struct pack *pack);
void pack_release(const struct pack *pack);

#endif
