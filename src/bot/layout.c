#include "bot/layout.h"

#include <math.h>
#include <stdlib.h>

#include "base/checksum.h"
#include "bot/table.h"
#include "query/shop.h"
#include "query/world/millrace.h"

enum {
    LAYOUT_ROUNDS = 2,
    LAYOUT_REMEMBERED = 1021,
};

struct layout {
    int work[PACK_SITES_MAX];
    double score;
};

struct layout_search {
    struct bot *bot; /* on_copy */
    struct bot_aim aim;
    struct query_things works;
    int sites;
    int fall_ft;
    uint64_t
        tried[LAYOUT_REMEMBERED]; /* checksums, in this climb: none can be better than its best */
};

static void layout_set(struct bot *bot, const struct layout *layout, int sites)
{
    struct text line = {0};
    for (int site = 0; site < sites; site++) {
        text_add(&line, " ");
        text_add(&line, layout->work[site] == PACK_NONE ? "-" : bot_id(bot, layout->work[site]));
    }
    bot_do(bot, "layout set%s", text_string(&line));
    text_free(&line);
}

static int layout_fall_ft(const struct layout_search *search, const struct layout *layout)
{
    int fall_ft = 0;
    for (int site = 0; site < search->sites; site++)
        if (layout->work[site] != PACK_NONE)
            fall_ft += query_fall_ft(bot_look(search->bot), layout->work[site]);
    return fall_ft;
}

static void layout_weigh(struct layout_search *search, struct layout *layout)
{
    layout_set(search->bot, layout, search->sites);
    layout->score = bot_neglects(search->bot, BOT_LAYOUT)
                        ? bot_careless_score(search->bot, &search->aim)
                        : bot_score(search->bot, &search->aim);
}

/* Keeps `tried` in `best` if it fits the fall and is better. */
static bool layout_try(struct layout_search *search, struct layout tried, struct layout *best)
{
    if (memcmp(tried.work, best->work, sizeof tried.work) == 0 ||
        layout_fall_ft(search, &tried) > search->fall_ft)
        return false;
    const uint64_t sum = checksum_bytes(CHECKSUM_START, tried.work, sizeof tried.work);
    if (search->tried[sum % LAYOUT_REMEMBERED] == sum)
        return false;
    search->tried[sum % LAYOUT_REMEMBERED] = sum;
    layout_weigh(search, &tried);
    if (tried.score <= best->score + BOT_MARGIN)
        return false;
    *best = tried;
    return true;
}

/* Returns the layout with `work` (or PACK_NONE) on `site`. If the work stood on another site, the
 * two sites swap their works. */
static struct layout layout_with(struct layout layout, int work, int site)
{
    for (int other = 0; other < PACK_SITES_MAX && work != PACK_NONE; other++)
        if (layout.work[other] == work)
            layout.work[other] = layout.work[site];
    layout.work[site] = work;
    return layout;
}

/* Returns the layout with the work on `from` removed and inserted at `to`. The other works keep
 * their order. */
static struct layout layout_slid(struct layout layout, int from, int to)
{
    const int work = layout.work[from];
    const int step = to > from ? 1 : -1;
    for (int site = from; site != to; site += step)
        layout.work[site] = layout.work[site + step];
    layout.work[to] = work;
    return layout;
}

static bool layout_improve(struct layout_search *search, struct layout *best)
{
    bool improved = false;
    for (int i = 0; i <= search->works.count; i++) {
        const int work = i < search->works.count ? search->works.items[i] : PACK_NONE;
        for (int site = 0; site < search->sites; site++)
            improved |= layout_try(search, layout_with(*best, work, site), best);
    }
    for (int from = 0; from < search->sites; from++)
        for (int to = 0; to < search->sites; to++)
            if (abs(to - from) > 1)
                improved |= layout_try(search, layout_slid(*best, from, to), best);
    return improved;
}

/* Tries to add a work that needs more fall than is left, by removing another work. */
static bool layout_trade(struct layout_search *search, struct layout *best)
{
    for (int i = 0; i < search->works.count; i++)
        for (int site = 0; site < search->sites; site++) {
            const struct layout heavy = layout_with(*best, search->works.items[i], site);
            if (layout_fall_ft(search, &heavy) <= search->fall_ft)
                continue;
            for (int out = 0; out < search->sites; out++)
                if (out != site && layout_try(search, layout_with(heavy, PACK_NONE, out), best))
                    return true;
        }
    return false;
}

static struct layout layout_climb(struct layout_search *search, struct layout layout)
{
    memset(search->tried, 0, sizeof search->tried);
    layout_weigh(search, &layout);
    while (layout_improve(search, &layout) || layout_trade(search, &layout))
        continue;
    return layout;
}

static void layout_list_works(struct layout_search *search)
{
    struct query_things all = {0};
    query_works(bot_look(search->bot), &all);
    for (int i = 0; i < all.count; i++) {
        struct query_row row;
        query_row(bot_look(search->bot), all.items[i], &row);
        if (row.bar != SIM_BLOCKER_BANNED)
            query_things_add(&search->works, all.items[i]);
    }
    free(all.items);
}

static struct layout layout_standing(const struct bot *bot)
{
    struct query_millrace race;
    query_millrace(bot_look(bot), &race);
    struct layout layout = {{0}, -INFINITY};
    for (int site = 0; site < PACK_SITES_MAX; site++)
        layout.work[site] = site < race.sites ? race.site[site].work : PACK_NONE;
    return layout;
}

/* The present layout, less the works that stand idle. */
static struct layout layout_working(const struct bot *bot, const struct query_millrace *race)
{
    struct layout layout = layout_standing(bot);
    for (int site = 0; site < race->sites; site++)
        if (!race->site[site].working)
            layout.work[site] = PACK_NONE;
    return layout;
}

/* The best table depends on the layout, and the best layout on the table, so it goes between the
 * two. The copy is left with both. */
static struct layout layout_with_table(struct layout_search *search, struct layout layout)
{
    for (int round = 0; round < LAYOUT_ROUNDS; round++) {
        layout = layout_climb(search, layout);
        layout_set(search->bot, &layout, search->sites);
        if (!bot_mend_table(search->bot))
            break;
    }
    layout_weigh(search, &layout);
    return layout;
}

enum layout_start {
    LAYOUT_FROM_PRESENT = 1,
    LAYOUT_FROM_EMPTY = 2,
};

/* `starts` is a set of layout_starts. One who neglects the layout only adds to the present one. */
static void layout_find(struct bot *bot, struct bot_aim aim, int starts)
{
    if (!query_millrace_open(bot_look(bot))) {
        bot_mend_table(bot);
        return;
    }
    struct query_millrace race;
    query_millrace(bot_look(bot), &race);
    struct layout_search search = {bot_on_copy(bot), aim, {0}, race.sites, race.fall_ft, {0}};
    layout_list_works(&search);
    bot_mend_table(search.bot);

    if (bot_neglects(bot, BOT_LAYOUT))
        starts = LAYOUT_FROM_PRESENT;
    struct layout best = layout_working(bot, &race);
    if (starts & LAYOUT_FROM_PRESENT)
        best = layout_with_table(&search, best);
    struct water_table table = query_sluice_site(bot_look(search.bot))->table;
    if (starts & LAYOUT_FROM_EMPTY) {
        struct layout fresh = {{0}, 0.0};
        for (int site = 0; site < PACK_SITES_MAX; site++)
            fresh.work[site] = PACK_NONE;
        fresh = layout_with_table(&search, fresh);
        if (fresh.score > best.score + BOT_MARGIN) {
            best = fresh;
            table = query_sluice_site(bot_look(search.bot))->table;
        }
    }
    if (memcmp(layout_standing(bot).work, best.work, sizeof best.work) != 0)
        layout_set(bot, &best, race.sites);
    bot_set_table(bot, &table);
    free(search.works.items);
}

void bot_lay_out(struct bot *bot)
{
    layout_find(bot, bot_aim(bot), LAYOUT_FROM_PRESENT | LAYOUT_FROM_EMPTY);
}

void bot_lay_out_for(struct bot *bot, struct bot_aim aim)
{
    layout_find(bot, aim, LAYOUT_FROM_EMPTY);
}

void bot_mend_layout(struct bot *bot, struct bot_aim aim)
{
    layout_find(bot, aim, LAYOUT_FROM_PRESENT);
}

uint64_t bot_mill_fingerprint(const struct bot *bot)
{
    const struct sim *sim = bot_look(bot);
    uint64_t mark = bot_sluices_fingerprint(bot);
    if (!query_millrace_open(sim))
        return mark;
    struct query_millrace race;
    struct query_things things = {0};
    query_millrace(sim, &race);
    mark = checksum_int(checksum_int(mark, race.sites), race.fall_ft);
    query_works(sim, &things);
    mark = checksum_int(mark, things.count);
    query_rules(sim, PACK_NONE, &things);
    mark = checksum_int(mark, things.count);
    free(things.items);
    return checksum_int(mark, bot_ending_in_reach(bot));
}
