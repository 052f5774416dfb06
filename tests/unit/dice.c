#include "unit/dice.h"

#include "base/mem.h"
#include "estuary/landfall.h"
#include "estuary/plan.h"
#include "unit/suite.h"

enum {
    RESOURCES = 3,
    MAKERS = 3,   /* g0 to g2 */
    WORKS = 3,    /* g3 to g5 */
    BUILDERS = 3, /* g6 to g8, a chain that ends in the works */
    GENERATORS = MAKERS + WORKS + BUILDERS,
    UPGRADES = 10,
    LATCHES = 8,
    PORTS = 3,
    LANDFALLS = 2,
};

static int roll(uint64_t *seed, int bound)
{
    return (int)suite_below(seed, bound);
}

/* The nearest estuary after so many wins, at the first attempt that its starting plan finishes. */
static struct estuary *sea_offer(int wins, int64_t *ticks)
{
    struct estuary_id id = {.name = "sea-1a", .depth = 1, .day = ESTUARY_UNDATED};
    id.name[4] = (char)('1' + wins);
    for (int attempt = 0;; attempt++) {
        struct estuary *estuary = estuary_make(&id, attempt);
        *ticks = estuary_score(estuary, &estuary->start).ticks;
        if (*ticks != SIM_NEVER)
            return estuary;
        estuary_free(estuary);
    }
}

/* Adds a landfall's line, or else the id of its gift. Replay takes par on trust. */
static void add_sea(int wins, bool is_line, struct text *out)
{
    int64_t ticks = 0;
    struct estuary *estuary = sea_offer(wins, &ticks);
    if (is_line)
        ck_assert(estuary_landfall(estuary, &estuary->start, ticks, out, NULL));
    else
        text_printf(out, "gift-%s", estuary->gift);
    estuary_free(estuary);
}

/* Adds `pattern`, with each $ and its letter replaced by something of that sort. */
static void expand(uint64_t *seed, const char *pattern, struct text *out)
{
    static const char *const comparisons[] = {"<", "<=", ">", ">=", ">=", "="};
    static const char *const clocks[] = {"steady", "ebb", "flood"};
    for (const char *at = pattern; *at != '\0'; at++) {
        if (*at != '$') {
            text_add_bytes(out, at, 1);
            continue;
        }
        switch (*++at) {
        case 'r':
            text_printf(out, "r%d", roll(seed, RESOURCES));
            break;
        case 'g':
            text_printf(out, "g%d", roll(seed, GENERATORS));
            break;
        case 'm':
            text_printf(out, "g%d", roll(seed, MAKERS));
            break;
        case 'w':
            text_printf(out, "g%d", MAKERS + roll(seed, WORKS));
            break;
        case 'u':
            text_printf(out, "u%d", roll(seed, UPGRADES));
            break;
        case 'p':
            text_printf(out, "p%d", roll(seed, PORTS));
            break;
        case 'd':
            text_add_int(out, 1 + roll(seed, 3));
            break;
        case 'n':
            text_add_int(out, 1 + roll(seed, 30));
            break;
        case 'a':
            text_add_int(out, 1 + roll(seed, 9));
            text_printf(out, "e%d", 1 + roll(seed, 4));
            break;
        case 's':
            for (int step = 0; step < 4; step++)
                text_add_bytes(out, &".fwwp"[roll(seed, 5)], 1);
            break;
        case 'l':
        case 'f':
            add_sea(roll(seed, LANDFALLS), *at == 'l', out);
            break;
        case 'c':
            text_add(out, comparisons[roll(seed, (int)MEM_COUNT(comparisons))]);
            break;
        default:
            text_add(out, clocks[roll(seed, (int)MEM_COUNT(clocks))]);
            break;
        }
    }
}

#define ONE_OF(seed, patterns, out)                                                                \
    expand(seed, (patterns)[roll(seed, (int)MEM_COUNT(patterns))], out)

static const char *const thresholds[] = {
    "$r >= $a",
    "made $r > $a",
    "ever $r >= $a and $m >= $d",
    "income $r >= $n",
    "$g >= $n",
    "plain >= $n and $r >= $a",
    "age >= $ns",
    "time > $dm",
    "gain gate >= $d",
    "fewest plain >= $d",
    "most generators > $n",
    "kinds generators >= $d",
    "crank >= $d",
    "placed works >= $d",
    "queued >= $d",
    "orders >= $d",
    "upgrades >= $d",
    "achievements >= $d",
    "boost $w >= 2",
    "routes >= 1",
    "tried ports >= $d",
    "pace >= 1.$d",
    "estuaries >= 1",
};

static const char *const effects[] = {
    "$g x$d.5",
    "$r x2",
    "plain x1.1 per $d $g",
    "$r +$n% per achievements",
    "$r +$n% per digits $r",
    "$m +$n% per count",
    "$r +5% per made silt",
    "$r +1% per crank",
    "$r +20% per spare",
    "$r +20% per empty",
    "makers x1.2 per $d kinds generators",
    "makers +$n% per fewest plain",
    "$r +50% per routes",
    "top plain x3",
    "$g cost x0.5",
    "$g growth 1.1$d",
    "$g limit $n",
    "$m on $k",
    "$m makes 0.$d $r",
    "$g off",
    "$u off",
    "foul on",
    "warm x2",
    "steps x1.5",
    "$w takes -1",
    "sites +1",
    "fall +2",
    "sites limit 2",
    "crank +$ds",
    "gate x2",
    "start $a $r",
    "start $d $m",
    "keep $u",
    "keep $m",
    "tide springs",
    "back on",
    "sluice wheel +$n%",
    "sluice two-way",
    "back pump +$n",
    "upper area +$d",
    "$w power +$d",
};

static void add_effects(uint64_t *seed, const char *key, struct text *out)
{
    text_printf(out, "%s = ", key);
    ONE_OF(seed, effects, out);
    text_add(out, ", ");
    ONE_OF(seed, effects, out);
    text_add(out, "\n");
}

static void add_needs(uint64_t *seed, struct text *out)
{
    text_add(out, "needs = ");
    ONE_OF(seed, thresholds, out);
    if (roll(seed, 4) == 0) {
        text_add(out, "\nunless = ");
        ONE_OF(seed, thresholds, out);
    }
    text_add(out, "\n");
}

static void add_generators(uint64_t *seed, struct text *out)
{
    for (int i = 0; i < MAKERS; i++) {
        text_printf(out, "[generator g%d]\ntags = plain\nmakes = %d.3 r%d\n", i, 1 + roll(seed, 9),
                    i);
        expand(seed, "cost = $n r0\ngrowth = 1.$d7\nclock = $k\n", out);
    }
    for (int i = MAKERS; i < MAKERS + WORKS; i++) {
        text_printf(out, "[generator g%d]\n", i);
        expand(seed, "cost = $n r0, $n r1\ngrowth = 1.$d\nmakes = $n $r\nclock = ebb\nfall = $d\n",
               out);
        if (roll(seed, 3) == 0)
            add_needs(seed, out);
    }
    for (int i = MAKERS + WORKS; i < GENERATORS; i++) {
        text_printf(out, "[generator g%d]\n", i);
        if (i == MAKERS + WORKS)
            text_add(out, "makes = 0.01 works\n");
        else
            text_printf(out, "makes = 0.02 g%d\n", i - 1);
        expand(seed, "cost = $a $r\ngrowth = $d.5\n", out);
        if (roll(seed, 2) == 0)
            add_needs(seed, out);
    }
}

static void add_rewards(uint64_t *seed, struct text *out)
{
    for (int i = 0; i < UPGRADES; i++) {
        text_printf(out, "[upgrade u%d]\n", i);
        expand(seed, i < 2 ? "cost = $d silt\nlasts = gate\ntravels = yes\n" : "cost = $a $r\n",
               out);
        text_add(out, i == 0 ? "with = left\n" : "");
        add_effects(seed, "effect", out);
        if (roll(seed, 2) == 0)
            add_needs(seed, out);
    }
    for (int i = 0; i < LATCHES; i++) {
        text_printf(out, "[%s a%d]\ntext = So.\n", i % 2 == 0 ? "achievement" : "story", i);
        add_needs(seed, out);
        if (roll(seed, 2) == 0)
            add_effects(seed, "effect", out);
    }
    text_add(out, "[choice left]\ngroup = side\n");
    add_effects(seed, "effect", out);
    text_add(out, "[choice right]\ngroup = side\nneeds = age >= 3s\n");
    add_effects(seed, "effect", out);
}

static void add_ports(uint64_t *seed, struct text *out)
{
    for (int i = 0; i < PORTS; i++) {
        text_printf(out, "[port p%d]\nlanes = home, p%d\nat = 1 1\n", i, (i + 1) % PORTS);
        expand(seed, "tide = springs\ngoal = made r0 >= $n and r0 >= $n0\nseason = $n0s\n", out);
        text_printf(out, "gates = quay%d\n", i);
        add_effects(seed, "limits", out);
        add_effects(seed, "exports", out);
        add_effects(seed, "resonance", out);
        text_add(out, "bronze = 5m\nsilver = 30s\ngold = 5s\nsilver-travels = yes\n");
        add_effects(seed, "silver-reward", out);
        add_effects(seed, "effect", out);
        text_printf(out, "[gate quay%d]\nfrom = lower\nfree = 90\nwheel = 30\npump = 20\n", i);
        expand(seed, "start = f$s\n", out);
    }
}

void dice_pack(uint64_t *seed, struct text *out)
{
    expand(
        seed,
        "[pack]\nname = dice\ncrank = 2 r0\ntide = neaps\nsites = 3\nfall = 5\nships = 2\n"
        "round-share = $d\nslowest-round = 16s\ngates = sluice, back\nhorsepower = $n0\n"
        "[resource r0]\nstart = 60\n[resource r1]\n[resource r2]\n[resource silt]\nlasts = gate\n"
        "[tag plain]\n[tag side]\nrechoose = $ns\n"
        "[tide neaps]\nperiod = $ns\nwater = 0 $d 5 $d\n"
        "[tide springs]\nperiod = $ns\nwater = 0 4 9 7 $d\n"
        "[pond lower]\narea = $d\n[pond upper]\n"
        "[gate sluice]\nfrom = lower\nfree = 90\nwheel = $n\npump = $n\nstart = $s\n"
        "[gate back]\nfrom = upper\nto = lower\nfree = 40\nwheel = $n\noff = yes\n"
        "[clock ebb]\nstill = $n\nebb = 40\npower = used\n"
        "[clock flood]\nstill = 50\nflood = $n\ndepth = $d\npower = all\n"
        "[clock dry]\nstill = 100\ndrowns = 4\ndrowned = 5\n"
        "[milestone steps]\nof = generators\nat = 5\nevery = 20\nfactor = 2\n"
        "[rule warm]\nfrom = $w\nto = works\nwhere = beside\nfactor = 2\n"
        "[rule foul]\nfrom = $w\nto = works\nwhere = downstream\nfactor = 0.5\noff = yes\n"
        "[rule drown]\nto = works\nwhere = last\nclock = dry\n"
        "[layer gate]\ngives = silt\nfrom = r0\nat = $n00\npower = $d/4\n"
        "[layer moon]\nby-hand = no\n"
        "[notch n0]\ncost = $a r0\nresets = moon\nlasts = moon\neffect = p0 silent, p1 resonant\n"
        "while-latest = drown off, makers x$d\n",
        out);
    expand(seed, "[story letter]\nneeds = made r0 >= $n\n[answer yea]\nletter = letter\n", out);
    add_effects(seed, "effect", out);
    text_add(out, "[answer nay]\nletter = letter\ntravels = yes\n");
    add_effects(seed, "effect", out);
    expand(seed,
           "[feature open-sea]\nneeds = made r0 >= $n\nstores = r0, r1\npassage = $ns\n"
           "halved-by = $d\nholds = 1\neffect = $r +$n% per laurels\n",
           out);
    for (int wins = 0; wins < LANDFALLS; wins++) {
        text_add(out, "[gift ");
        add_sea(wins, false, out);
        text_add(out, "]\n");
        add_effects(seed, "effect", out);
    }
    add_generators(seed, out);
    add_rewards(seed, out);
    add_ports(seed, out);
}

static const char *const commands[] = {
    "crank",
    "buy $m",
    "buy $m $d",
    "buy $g max",
    "buy $u",
    "undo",
    "undo",
    "choose left",
    "choose right",
    "answer yea",
    "answer nay",
    "$l",
    "$l",
    "gift keep $f",
    "gift drop $f",
    "queue $g $d",
    "queue $m $n",
    "queue $u",
    "queue buy $g max",
    "queue reset gate $d",
    "queue place $w $d",
    "queue sail $p",
    "queue turn n0",
    "queue move $d $d",
    "queue drop $d",
    "queue drop all",
    "order buy $g",
    "order buy generators",
    "order buy upgrades",
    "order buy plain if price <= $ns",
    "order buy generators if price $c $ns and count $c $n",
    "order buy $g if $g $c $n and $r $c $a",
    "order buy $m if r0 >= 100 and r0 < 120",
    "order buy $m if income $r $c $n0",
    "order buy plain if age $c $n0s and most plain < $n",
    "order reset gate",
    "order reset gate if gain $c $n and age > $ns",
    "order off $d",
    "order on all",
    "order move $d $d",
    "order drop $d",
    "orders save set$d",
    "orders load set$d",
    "place $w $d",
    "place $w $d",
    "lift $w",
    "layout save $p",
    "layout save $p - $w",
    "layout load $p",
    "sluices set sluice $s",
    "sluices set sluice $sw",
    "sluices set sluice ffww back $s",
    "sluices set quay$d f$s",
    "queue sluices set sluice $s",
    "sluices save set$d",
    "sluices load set$d",
    "reset gate",
    "sail $p",
    "sail $p",
    "go home",
    "go $p",
    "abandon",
    "route $p home",
    "route $p home",
    "route $p home",
    "route $p $p",
    "unroute home",
    "round",
    "round",
    "itinerary add $p",
    "itinerary add $p via $p with right",
    "itinerary set p0; p1 via p0 with left; p2 via p1 p0; $p via $p",
    "itinerary edit $d $p with right",
    "itinerary move $d $d",
    "itinerary drop $d",
    "itinerary start",
    "itinerary start",
    "queue itinerary start",
    "itinerary stop",
    "turn n0",
    "pause",
    "resume",
    "resume",
    "resume",
};

void dice_command(uint64_t *seed, struct text *out)
{
    ONE_OF(seed, commands, out);
}
