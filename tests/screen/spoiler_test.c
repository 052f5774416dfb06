/* Nothing that the player is shown may name a thing that they have not seen. Each test takes a game
 * from some act, overwrites the words of every unseen thing with a marker, asks for everything that
 * can be shown, and fails on any marker. The game never changes, so a marker is always a leak. */
#include <stdlib.h>
#include <string.h>

#include "base/mem.h"
#include "describe/report.h"
#include "describe/topics.h"
#include "describe/words.h"
#include "describe/world/attention.h"
#include "query/complete.h"
#include "screen/starts.h"
#include "sim/events/advance.h"
#include "sim/state.h"

#define MARKER "zq"

struct marked {
    struct harness *harness;
    struct sim *sim;
    struct sim *before; /* the same game, some time earlier */
    uint64_t seed;
    char (*ids)[PACK_ID_MAX + sizeof MARKER]; /* by thing */
};

/* Whether the game under test has revealed only what its own pack would. */
static bool as_played;

/* A stand-in for a name gives away that a thing exists. In a game as it is played, only the list of
 * achievements may do that. Where more is revealed, a seen thing may refer to an unseen one, but no
 * unseen thing may be listed. */
static void check_stand_ins(const char *asked, const char *shown)
{
    if (strstr(shown, "\"id\": \"" QUERY_UNKNOWN) != NULL ||
        strstr(shown, "\n" QUERY_UNKNOWN "\n") != NULL)
        ck_abort_msg("'%s' lists something unseen:\n%.3000s", asked, shown);
    for (const char *at = shown; as_played && (at = strstr(at, QUERY_UNKNOWN)) != NULL;
         at += strlen(QUERY_UNKNOWN)) {
        if (at - shown < 4 || strncmp(at - 4, "[ ] ", 4) != 0)
            ck_abort_msg("'%s' hints at something unseen:\n%.3000s", asked,
                         at - shown > 200 ? at - 200 : shown);
    }
}

static void check(const char *asked, const char *shown)
{
    check_stand_ins(asked, shown);
    if (strstr(shown, MARKER) != NULL || strstr(shown, "Zq") != NULL)
        ck_abort_msg("'%s' names something unseen:\n%.3000s", asked, shown);
}

static bool is_secret(const struct sim *sim, int thing)
{
    return thing < sim->pack->first[PACK_CRANK] && sim->records[thing].seen_tick == SIM_NEVER;
}

/* Real games reveal things in a sensible order, so few seen things refer to unseen ones. This
 * reveals a random half of the rest, as a pack with other `shows` keys would. */
static void reveal_at_random(struct marked *marked)
{
    struct pack_thing *things = (struct pack_thing *)marked->sim->pack->things;
    for (int thing = 0; thing < marked->sim->pack->first[PACK_CRANK]; thing++) {
        if (!is_secret(marked->sim, thing) || suite_below(&marked->seed, 2) == 0)
            continue;
        marked->sim->records[thing].seen_tick = marked->sim->tick;
        if (!things[thing].has_shows)
            things[thing].shows = things[thing].needs;
        things[thing].has_shows = true;
    }
}

/* The next goal is shown on purpose. */
static int next_goal(const struct sim *sim)
{
    int goal = sim->pack->first[PACK_GOAL + 1];
    while (goal > sim->pack->first[PACK_GOAL] && sim->mills[SIM_HOME].count[goal - 1] == 0)
        goal--;
    return goal < sim->pack->first[PACK_GOAL + 1] ? goal : PACK_NONE;
}

/* So is the hint of an achievement whose condition names nothing unseen. */
static bool is_in_sight(const struct sim *sim, int thing)
{
    const struct pack_thing *def = &sim->pack->things[thing];
    for (int i = 0; i < def->needs.count; i++) {
        if (def->needs.terms[i].thing != PACK_NONE && is_secret(sim, def->needs.terms[i].thing))
            return false;
    }
    return def->kind == PACK_ACHIEVEMENT;
}

/* Even cases take a start as it is, and odd ones reveal more of it. */
static struct marked marked_open(int index)
{
    struct marked marked = {.seed = (uint64_t)index + 1};
    marked.harness = starts_open(index / 2, &marked.seed);
    marked.before = sim_clone(game_sim(marked.harness->game));
    marked.sim = sim_clone(marked.before);
    sim_advance(marked.sim, marked.sim->tick + INT64_C(90) * SIM_TICKS_PER_S);
    as_played = index % 2 == 0;
    if (!as_played)
        reveal_at_random(&marked);
    const struct pack *pack = marked.sim->pack;
    struct pack_thing *things = (struct pack_thing *)pack->things;
    marked.ids = mem_new((size_t)pack->thing_count, sizeof *marked.ids);
    const int goal = next_goal(marked.sim);
    for (int thing = 0; thing < pack->thing_count; thing++) {
        if (!is_secret(marked.sim, thing) || thing == goal)
            continue;
        things[thing].title = things[thing].text = MARKER;
        if (things[thing].hint[0] != '\0' && !is_in_sight(marked.sim, thing))
            things[thing].hint = MARKER;
    }
    return marked;
}

/* Afterwards an unseen thing's old id is a near miss for its new one, and a prefix of it. */
static void mark_ids(struct marked *marked)
{
    struct pack_thing *things = (struct pack_thing *)marked->sim->pack->things;
    for (int thing = 0; thing < marked->sim->pack->thing_count; thing++) {
        if (!is_secret(marked->sim, thing))
            continue;
        (void)stpcpy(stpcpy(marked->ids[thing], things[thing].id), MARKER);
        things[thing].id = marked->ids[thing];
    }
}

static void marked_close(struct marked *marked)
{
    sim_free(marked->sim);
    sim_free(marked->before);
    harness_free(marked->harness);
    free(marked->ids);
}

/* The id that the pack gave a thing. */
static struct query_line plain_id(const struct marked *marked, int thing)
{
    const char *id = marked->sim->pack->things[thing].id;
    const size_t marker_bytes = id == marked->ids[thing] ? strlen(MARKER) : 0;
    return query_line("%.*s", (int)(strlen(id) - marker_bytes), id);
}

/* A command that is taken is dropped, and one that is refused gets its reply. */
static void press(struct marked *marked, uint32_t key)
{
    struct harness *harness = marked->harness;
    struct screen_frame frame = *harness_frame(harness);
    struct screen_request request;
    struct error error;
    frame.sim = marked->sim;
    frame.now_ms = harness->frame.now_ms += 800; /* slow enough not to count as a held key */
    screen_input(harness->screen, &frame, &(struct input){.kind = INPUT_KEY, .key = key});
    while (screen_take(harness->screen, &request)) {
        if (request.kind == SCREEN_COMMAND && !sim_command_check(marked->sim, request.text, &error))
            screen_reply(harness->screen, &frame, query_line("%s", request.text).text, NULL,
                         &error);
    }
    screen_draw(harness->screen, &frame, &harness->canvas);
    text_clear(&harness->picture);
    canvas_dump(&harness->canvas, &harness->picture);
    check(input_key_name(key).text, text_string(&harness->picture));
}

static void walk_tab(struct marked *marked, uint32_t group, uint32_t tab)
{
    static const char openers[] = "i\rarnowe?p";
    static const uint32_t moves[] = {INPUT_DOWN, INPUT_DOWN, INPUT_UP, INPUT_END, '\r', 'i', 'w'};
    for (int step = 0; step < 14; step++) {
        press(marked, group);
        press(marked, tab);
        for (int64_t downs = 1 + suite_below(&marked->seed, 3); downs > 0; downs--)
            press(marked, INPUT_DOWN);
        press(marked, (unsigned char)openers[step < 10 ? step : step % 2]);
        press(marked, moves[suite_below(&marked->seed, (int64_t)MEM_COUNT(moves))]);
        press(marked, INPUT_ESCAPE);
        press(marked, INPUT_ESCAPE);
    }
}

START_TEST(no_view_names_what_is_unseen)
{
    struct marked marked = marked_open(_i);
    mark_ids(&marked);
    harness_resize(marked.harness, _i % 3 == 0 ? 70 : 130, 50);
    press(&marked, INPUT_ESCAPE);
    struct screen_frame frame = *harness_frame(marked.harness);
    frame.sim = marked.sim;
    screen_away(marked.harness->screen, &frame, marked.before);
    press(&marked, INPUT_DOWN);
    press(&marked, INPUT_ESCAPE);
    for (const char *tab = "11 22 33 38 39 44 48 55 58 59 66 68 77 78 79 "; *tab != '\0'; tab += 3)
        walk_tab(&marked, (unsigned char)tab[0], (unsigned char)tab[1]);
    marked_close(&marked);
}
END_TEST

static void check_text(const char *asked, struct text *shown)
{
    check(asked, text_string(shown));
    text_clear(shown);
}

static void check_rows(const char *asked, struct rows *rows)
{
    struct text shown = {0};
    struct json json = {.out = &shown};
    json_object(&json, NULL);
    rows_json(rows, &json, "rows");
    rows_text(rows, &shown);
    check(asked, text_string(&shown));
    text_free(&shown);
    rows_free(rows);
}

static void ask_topic(const struct describe_context *context, const struct topic *topic,
                      const char *rest)
{
    struct rows rows = {0};
    struct error error = {0};
    const struct query_line asked = query_line("%s %s", topic->name, rest);
    if (!topic_describe(topic, context, rest, &rows, &error))
        check(asked.text, error.text);
    check_rows(asked.text, &rows);
}

/* Every page, and every page about a thing for each thing, seen or not. */
static void ask_topics(const struct marked *marked, const struct describe_context *context)
{
    const struct topic *topic = NULL;
    for (int i = 0; (topic = topic_at(i)) != NULL; i++) {
        ask_topic(context, topic, strstr(topic->usage, "DURATION") != NULL ? "2h" : "");
        if (strstr(topic->usage, "COUNT") != NULL)
            ask_topic(context, topic, "1000");
        for (int thing = 0;
             strstr(topic->usage, "THING") != NULL && thing < marked->sim->pack->first[PACK_SCENE];
             thing++)
            ask_topic(context, topic, plain_id(marked, thing).text);
    }
}

static void ask_reports(const struct marked *marked, const struct describe_context *context)
{
    const struct sim *sim = marked->sim;
    struct text shown = {0};
    struct rows rows = {0};
    struct predict_forecast *forecast =
        predict_forecast(sim, INT64_C(86400) * SIM_TICKS_PER_S, NULL, QUERY_SCREEN_WORK, NULL);
    describe_status_text(sim, NUM_SUFFIX, &shown);
    describe_status_json(sim, true, &shown);
    describe_firsts_text(sim, &shown);
    ck_assert(describe_status_format(sim, describe_attention_calls(sim, &QUERY_NO_VISIT, 0),
                                     "{next} {eta} {attention} {tide} {queue}", NUM_SUFFIX, false,
                                     &shown, NULL));
    check_text("status", &shown);
    describe_list_text(sim, NUM_SUFFIX, &shown);
    describe_list_json(sim, &shown);
    check_text("list", &shown);
    describe_orders_json(sim, NUM_SUFFIX, &shown);
    describe_queue_json(sim, NUM_SUFFIX, &shown);
    check_text("orders and queue", &shown);
    describe_forecast_text(sim, forecast, NUM_SUFFIX, &shown);
    describe_forecast_json(sim, forecast, &shown);
    check_text("forecast", &shown);
    describe_news(context, marked->before, &rows);
    check_rows("news", &rows);
    predict_forecast_free(forecast);
    text_free(&shown);
}

START_TEST(no_page_or_report_names_what_is_unseen)
{
    struct marked marked = marked_open(_i);
    mark_ids(&marked);
    struct describe_context context = describe_open(marked.sim, NUM_SUFFIX);
    ask_topics(&marked, &context);
    ask_reports(&marked, &context);
    describe_close(&context);
    marked_close(&marked);
}
END_TEST

static void try_line(const struct describe_context *context, const char *line, bool previews)
{
    struct error error = {0};
    if (!sim_command_check(context->sim, line, &error)) {
        describe_explain_refusal(context->sim, line, NUM_SUFFIX, &error);
        check(line, error.text);
    } else if (previews) {
        ask_topic(context, topic_named("try"), line);
    }
}

/* Each is followed by an id. */
static const char *const commands[] = {
    "buy",   "choose",     "queue",     "queue reset", "queue sail",
    "lift",  "layout set", "order buy", "order reset", "order buy generators if",
    "reset", "sail",       "go",        "unroute",     "turn",
};

static void name_every_thing(const struct marked *marked, const struct describe_context *context)
{
    for (int thing = 0; thing < marked->sim->pack->first[PACK_MILESTONE]; thing++) {
        const struct query_line id = plain_id(marked, thing);
        const enum pack_kind kind = marked->sim->pack->things[thing].kind;
        /* These kinds are many, and all are refused alike. */
        if ((kind == PACK_ACHIEVEMENT || kind == PACK_STORY || kind == PACK_UPGRADE) &&
            thing % 8 != 0)
            continue;
        for (size_t i = 0; i < MEM_COUNT(commands); i++)
            try_line(context, query_line("%s %s", commands[i], id.text).text,
                     !is_secret(marked->sim, thing) && strchr(commands[i], ' ') == NULL);
        try_line(context, query_line("place %s 1", id.text).text, !is_secret(marked->sim, thing));
        try_line(context, query_line("route %s home", id.text).text,
                 !is_secret(marked->sim, thing));
        ask_topic(context, topic_named("about"), id.text);
        ask_topic(context, topic_named("why"), id.text);
    }
}

/* The player types the id of each thing: first its true id, and then a near miss for it. */
START_TEST(no_refusal_or_preview_names_what_is_unseen)
{
    struct marked marked = marked_open(_i);
    struct describe_context context = describe_open(marked.sim, NUM_SUFFIX);
    name_every_thing(&marked, &context);
    mark_ids(&marked);
    name_every_thing(&marked, &context);
    describe_close(&context);
    marked_close(&marked);
}
END_TEST

/* Completes `line`, and then the line with each of a few words that were offered. */
static void complete(struct marked *marked, const char *line, int depth)
{
    struct text words = {0};
    topic_complete(marked->sim, line, &words);
    check(line, text_string(&words));
    int index = 0;
    for (const char *at = text_string(&words); depth > 0 && *at != '\0'; index++) {
        const int word_bytes = (int)strcspn(at, "\n");
        if (index < 2 || suite_below(&marked->seed, index) == 0)
            complete(marked, query_line("%s%.*s ", line, word_bytes, at).text, depth - 1);
        at += word_bytes + 1;
    }
    text_free(&words);
}

START_TEST(no_completion_names_what_is_unseen)
{
    struct marked marked = marked_open(_i);
    mark_ids(&marked);
    for (int verb = 0; verb < SIM_VERBS; verb++)
        complete(&marked, query_line("%s ", query_verb((enum sim_verb)verb)->name).text, 2);
    for (int i = 0; topic_at(i) != NULL; i++)
        complete(&marked, query_line("%s ", topic_at(i)->name).text, 1);
    for (size_t i = 0; i < MEM_COUNT(commands); i++)
        complete(&marked, query_line("%s ", commands[i]).text, 1);
    marked_close(&marked);
}
END_TEST

void suite_fill(TCase *tests)
{
    const int cases = 2 * starts_count();
    tcase_add_loop_test(tests, no_view_names_what_is_unseen, 0, cases);
    tcase_add_loop_test(tests, no_page_or_report_names_what_is_unseen, 0, cases);
    tcase_add_loop_test(tests, no_refusal_or_preview_names_what_is_unseen, 0, cases);
    tcase_add_loop_test(tests, no_completion_names_what_is_unseen, 0, cases);
}
