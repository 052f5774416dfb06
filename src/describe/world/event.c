#include "describe/world/event.h"

#include <stdlib.h>

#include "base/mem.h"
#include "describe/ports/medals.h"
#include "describe/ports/ports.h"
#include "describe/resets/resets.h"
#include "describe/words.h"
#include "query/world/gate.h"
#include "query/world/ports.h"
#include "query/world/story.h"

enum {
    FRESH_TICKS = 5 * SIM_TICKS_PER_S
};

/* How many of a kind the player has had by their own doing, and which of them came last. */
static int64_t tally(const struct sim *sim, enum pack_kind kind, int *latest)
{
    int64_t sum = 0;
    *latest = PACK_NONE;
    PACK_EACH (query_pack(sim), kind, thing) {
        const int64_t count = query_count(sim, thing);
        sum += count - (kind == PACK_LAYER ? query_automatic(sim, thing) : 0);
        if (count > 0 && (*latest == PACK_NONE ||
                          query_first_tick(sim, thing) >= query_first_tick(sim, *latest)))
            *latest = thing;
    }
    return sum;
}

static int fresh_reset(const struct sim *sim)
{
    int count = 0;
    const struct sim_run *runs = query_runs(sim, &count);
    const bool fresh = count > 0 && query_tick(sim) - runs[count - 1].end_tick <= FRESH_TICKS;
    return fresh && query_pack(sim)->things[runs[count - 1].thing].kind == PACK_LAYER
               ? runs[count - 1].thing
               : PACK_NONE;
}

/* The latest voyage that was won, or NULL. */
static const struct sim_run *latest_win(const struct sim *sim)
{
    int count = 0;
    const struct sim_run *runs = query_runs(sim, &count);
    while (count-- > 0)
        if (runs[count].won && query_pack(sim)->things[runs[count].thing].kind == PACK_PORT)
            return &runs[count];
    return NULL;
}

/* The port at which a medal has been won since the last look, or PACK_NONE. */
static int medal_since(const struct sim *sim, struct describe_tallies *tallies)
{
    const int before = tallies->medals;
    tallies->medals = 0;
    PACK_EACH (query_pack(sim), PACK_PORT, port)
        tallies->medals += query_medals(sim, port);
    const struct sim_run *win = latest_win(sim);
    return tallies->counted && tallies->medals > before && win != NULL ? win->thing : PACK_NONE;
}

int describe_event_since(const struct sim *sim, struct describe_tallies *tallies)
{
    /* An ending is a reset as well, so it comes last and takes the reset's place. */
    static const enum pack_kind kinds[] = {PACK_LAYER, PACK_PORT, PACK_ENDING};
    int thing = medal_since(sim, tallies);
    for (size_t i = 0; i < MEM_COUNT(kinds); i++) {
        int latest = PACK_NONE;
        const int64_t sum = tally(sim, kinds[i], &latest);
        if (tallies->counted && sum > tallies->counts[i])
            thing = kinds[i] == PACK_LAYER ? fresh_reset(sim) : latest;
        tallies->counts[i] = sum;
    }
    tallies->counted = true;
    return thing;
}

/* Adds the story that was written at `tick` and has no card of its own, or else `otherwise`. */
static void add_story(const struct sim *sim, int64_t tick, const char *otherwise, struct rows *rows)
{
    const int before = rows->count;
    PACK_EACH (query_pack(sim), PACK_STORY, beat)
        if (query_first_tick(sim, beat) == tick && !query_pack(sim)->things[beat].card)
            rows_add(rows, "story", TONE_STORY, "", "%s", query_pack(sim)->things[beat].text);
    if (rows->count == before)
        rows_add(rows, "story", TONE_STORY, "", "%s", otherwise);
}

static void add_reset(const struct describe_context *context, int layer, struct rows *rows)
{
    const struct sim *sim = context->sim;
    const struct pack_thing *it = &query_pack(sim)->things[layer];
    int count = 0;
    const struct sim_run *runs = query_runs(sim, &count);
    while (count > 0 && runs[count - 1].thing != layer)
        count--;
    if (count > 0 && it->layer.gives != PACK_NONE)
        rows_add(rows, "gain", TONE_GOOD, "", "+%s %s, from a run of %s",
                 describe_held(context, runs[count - 1].gain).text,
                 query_title(sim, it->layer.gives), query_rough(runs[count - 1].length_ticks).text);
    if (layer == query_moon_layer(sim))
        rows_add(rows, "notches", TONE_NOTCH, "", "%s.", describe_notches(sim, false).text);
    add_story(sim, count > 0 ? runs[count - 1].end_tick : -1, it->text, rows);
}

void describe_epilogues(const struct sim *sim, int ending, struct rows *rows)
{
    struct query_things epilogues = {0};
    query_epilogues(sim, ending, &epilogues);
    for (int i = 0; i < epilogues.count; i++)
        rows_add(rows, "epilogue", TONE_FLAVOUR, "", "%s", query_text(sim, epilogues.items[i]));
    free(epilogues.items);
}

void describe_card(const struct sim *sim, int beat, struct rows *rows)
{
    const struct pack_thing *it = &query_pack(sim)->things[beat];
    const struct query_line date = describe_date_words(query_first_tick(sim, beat));
    const bool titled = strcmp(it->title, it->id) != 0;
    rows_add(rows, "title", TONE_TITLE, "", "%s%s%s", titled ? it->title : "", titled ? ". " : "",
             date.text)
        ->gap = true;
    rows_add(rows, "card", TONE_STORY, "", "%s", it->text);
}

void describe_cards_since(const struct sim *sim, int64_t after_tick, struct rows *rows)
{
    struct query_things beats = {0};
    query_cards(sim, after_tick, &beats);
    for (int i = 0; i < beats.count; i++)
        describe_card(sim, beats.items[i], rows);
    free(beats.items);
}

void describe_event(const struct describe_context *context, int thing, struct rows *rows)
{
    const struct sim *sim = context->sim;
    const struct pack *pack = query_pack(sim);
    const struct pack_thing *it = &pack->things[thing];
    const int64_t tick = query_first_tick(sim, thing);
    const struct sim_run *win = latest_win(sim);
    if (win != NULL && win->thing == thing && win->end_tick > tick &&
        query_medals(sim, thing) > 0) {
        rows_add(rows, "title", TONE_TITLE, "", "A %s medal at %s", describe_medal_held(sim, thing),
                 it->title);
        describe_medals_won(context, thing, rows);
        return;
    }
    rows_add(rows, "title", TONE_TITLE, "", "%s%s", it->title,
             it->kind == PACK_PORT ? " is won" : "");
    if (it->kind == PACK_LAYER) {
        add_reset(context, thing, rows);
    } else if (it->kind == PACK_PORT) {
        if (it->effects.count > 0)
            rows_add(rows, "prize", TONE_PRIZE, "", "%s: %s.",
                     pack_fiction(pack, PACK_FICTION_PRIZE_LINE, "The prize"),
                     describe_effects_words(sim, it->effects, context->notation).text);
        if (it->port.exports.count > 0)
            rows_add(rows, "exports", TONE_PLAIN, "", "A ship from there carries: %s.",
                     describe_exports(context, thing).text);
        describe_medals_won(context, thing, rows);
        add_story(sim, tick, "", rows);
    } else {
        rows_add(rows, "text", TONE_PLAIN, "", "%s", it->text);
        add_story(sim, tick, "", rows);
        describe_epilogues(sim, thing, rows);
        rows_add(rows, "credits", TONE_PLAIN, "", "%s", pack->credits);
        rows_add(rows, "end", TONE_DIM, "", "The end, after %s. %s", query_rough(tick).text,
                 pack_fiction(pack, PACK_FICTION_END_TEXT, "Play goes on."));
    }
}
