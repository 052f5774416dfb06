#include "describe/world/film.h"

#include "describe/words.h"
#include "query/resources.h"

enum {
    STILLS_PER_S = 1000 / FILM_STILL_MS
};

static struct query_line newest_generator(const struct sim *sim)
{
    int newest = PACK_NONE;
    PACK_EACH (query_pack(sim), PACK_GENERATOR, thing)
        if (query_count(sim, thing) > 0 &&
            (newest == PACK_NONE || query_first_tick(sim, thing) >= query_first_tick(sim, newest)))
            newest = thing;
    if (newest == PACK_NONE)
        return (struct query_line){0};
    const int64_t count = query_count(sim, newest);
    return query_line("%s %s", query_count_text(count).text,
                      describe_noun(sim, newest, count == 1).text);
}

static struct query_line shot_words(const struct sim *sim, int shot)
{
    const enum pack_kind kind = query_pack(sim)->things[shot].kind;
    return query_line("%s%s", query_title(sim, shot), kind == PACK_PORT ? " is won" : "");
}

struct query_line describe_film_caption(const struct film *film, int still, const struct sim *sim)
{
    const int shot = film_thing_in(film, film_cue(film, still)->shot, sim);
    return shot != PACK_NONE ? shot_words(sim, shot) : newest_generator(sim);
}

struct query_line describe_film_made(const struct sim *sim, enum num_notation notation)
{
    const int resource = query_pack(sim)->first[PACK_RESOURCE];
    if (!query_seen(sim, resource))
        return (struct query_line){0};
    return query_line("%s %s made", num_format(query_ever(sim, resource), notation, NUM_DOWN).text,
                      query_title(sim, resource));
}

/* It changes once a second, so that it can be read. */
struct query_line describe_film_speed(const struct film *film, int still)
{
    const int from = still - still % STILLS_PER_S;
    const int to =
        from + STILLS_PER_S < film_length(film) ? from + STILLS_PER_S : film_length(film) - 1;
    const int64_t ticks = film_cue(film, to)->tick - film_cue(film, from)->tick;
    if (ticks < SIM_TICKS_PER_S)
        return (struct query_line){0};
    return query_line("%s a second", query_rough(ticks).text);
}

static void add_moment(const struct sim *sim, int thing, const char *key, const char *text,
                       struct rows *rows)
{
    const int64_t tick = query_first_tick(sim, thing);
    const bool is_beat = query_pack(sim)->things[thing].kind == PACK_STORY;
    struct row *row = rows_add(rows, key, is_beat ? TONE_STORY : TONE_GOOD,
                               describe_date_words(tick).text, "%s", text);
    row->id = query_id(sim, thing);
    row->ticks = tick;
}

static void add_still(const struct film *film, int still, enum num_notation notation,
                      struct rows *rows)
{
    const struct film_cue *cue = film_cue(film, still);
    const bool first = still == film_start(film);
    const bool cuts = cue->shot != PACK_NONE && (cue->shot_age == 0 || first);
    const bool turns = cue->page != PACK_NONE && (cue->page_age == 0 || first);
    if (!cuts && !turns)
        return;
    struct sim *sim = film_look(film, still);
    const int page = turns ? film_thing_in(film, cue->page, sim) : PACK_NONE;
    const int shot = cuts ? film_thing_in(film, cue->shot, sim) : PACK_NONE;
    if (page != PACK_NONE)
        add_moment(sim, page, "entry", query_text(sim, page), rows);
    if (shot != PACK_NONE) {
        struct query_line line = shot_words(sim, shot);
        query_line_join(&line, ", with ", describe_film_made(sim, notation).text);
        add_moment(sim, shot, "event", line.text, rows);
    }
    film_look_end(sim);
}

/* A page may wait its turn on the screen. Told in words, it takes its place by date. */
static void sort_by_date(struct row *items, int count)
{
    for (int i = 1; i < count; i++) {
        const struct row row = items[i];
        int at = i;
        for (; at > 0 && items[at - 1].ticks > row.ticks; at--)
            items[at] = items[at - 1];
        items[at] = row;
    }
}

void describe_film(const struct film *film, enum num_notation notation, struct rows *rows)
{
    struct sim *last = film_look(film, film_length(film) - 1);
    rows_add(rows, "title", TONE_TITLE, "", "%s: the first %s", film_pack(film)->title,
             query_rough(query_tick(last)).text);
    const int before = rows->count;
    for (int still = film_start(film); still < film_length(film); still++)
        add_still(film, still, notation, rows);
    sort_by_date(rows->items + before, rows->count - before);
    struct query_line line = describe_film_made(last, notation);
    query_line_join(&line, ", and ", newest_generator(last).text);
    rows_add(rows, "end", TONE_PLAIN, describe_date_words(query_tick(last)).text, "%s", line.text)
        ->ticks = query_tick(last);
    film_look_end(last);
}
