/* Plain mode is the whole game. This walks every row of every tab of a save from each act, and
 * looks for what the screen shows in what plain mode's topics say: each name, each figure and each
 * warning. */

#include <stdlib.h>
#include <string.h>

#include "app/session/session.h"
#include "base/mem.h"
#include "describe/topics.h"
#include "predict/millrace_move.h"
#include "screen/harness.h"
#include "sim/snapshot/snapshot.h"
#include "ui/screen/screen_state.h"
#include "ui/views/views.h"

enum {
    WIDTH = 200,
    HEIGHT = 100,
    ROWS_WALKED = 30,
};

static struct harness *harness_of_act(int act)
{
    const struct query_line path =
        query_line("%s/tests/fixtures/saves/act%d.db", getenv("top_srcdir"), act);
    struct error error;
    struct session *session =
        session_open(&(struct session_config){.path = path.text, .read_only = true}, &error);
    ck_assert_msg(session != NULL, "%s", error.text);
    struct game_checkpoint checkpoint = {.tick = query_tick(session_sim(session)), .rules = 1};
    sim_snapshot_write(session_sim(session), &checkpoint.snapshot);
    struct harness *harness = harness_new(HARNESS_OPENING);
    game_free(harness->game);
    harness->game = game_restore(query_pack(session_sim(session)), &checkpoint, NULL, &error);
    ck_assert_msg(harness->game != NULL, "%s", error.text);
    text_free(&checkpoint.snapshot);
    session_close(session);
    return harness;
}

/* Adds text in lower case with one space between words, so that wrapping makes no difference. */
static void add_words(struct text *out, const char *text)
{
    for (; *text != '\0'; text++) {
        const bool kept = strchr(" \n:;()'\"", *text) == NULL &&
                          (strchr(".,", *text) == NULL || text_is_digit(text[1]));
        const char byte = kept ? text_lower(*text) : ' ';
        if (kept || (out->length_bytes > 0 && out->bytes[out->length_bytes - 1] != ' '))
            text_add_bytes(out, &byte, 1);
    }
}

static void ask(const struct describe_context *context, const char *name, const char *rest,
                struct text *told)
{
    struct rows rows = {0};
    struct text text = {0};
    struct error error;
    if (!topic_describe(topic_named(name), context, rest, &rows, &error))
        text_printf(&text, "%s\n", error.text);
    rows_text(&rows, &text);
    add_words(told, text_string(&text));
    text_free(&text);
    rows_free(&rows);
}

static void ask_move(const struct describe_context *context, int work, int site, struct text *told)
{
    struct predict_move move = {.work = work, .site = site};
    predict_move_try(context->trial, context->sim, &move);
    ask(context, "try", query_layout_text(context->sim, "layout set", &move.result.layout).text,
        told);
}

/* All that a player in plain mode can ask for. */
static void ask_everything(const struct sim *sim, enum num_notation notation, struct text *told)
{
    static const char *const lengths[] = {"1h", "4h", "8h", "1d"};
    struct describe_context context = describe_open(sim, notation);
    for (int i = 0; topic_at(i) != NULL; i++)
        ask(&context, topic_at(i)->name, "", told);
    ask(&context, "book", "1000", told);
    /* The almanac opens on one of these lengths. */
    for (size_t i = 0; i < MEM_COUNT(lengths); i++)
        ask(&context, "forecast", lengths[i], told);
    for (int thing = 0; thing < query_pack(sim)->first[PACK_TAG]; thing++) {
        ask(&context, "about", query_id(sim, thing), told);
        ask(&context, "why", query_id(sim, thing), told);
        const struct pack_thing *it = &query_pack(sim)->things[thing];
        const bool work = it->kind == PACK_GENERATOR && it->generator.fall_ft != PACK_NONE;
        for (int site = 1; work && site <= PACK_SITES_MAX; site++)
            ask(&context, "try", query_line("place %s %d", it->id, site).text, told);
        if (work)
            ask_move(&context, thing, 0, told);
        if (work)
            ask(&context, "try", query_line("lift %s", it->id).text, told);
    }
    describe_close(&context);
}

struct walk {
    const struct sim *sim;
    struct text told;
    struct text missed; /* a line for each */
    int checked;
    int warnings;
};

static void expect_told(struct walk *walk, const char *kind, const char *shown)
{
    struct text words = {0};
    add_words(&words, shown);
    walk->checked++;
    if (strstr(text_string(&walk->told), text_string(&words)) == NULL) {
        const struct query_line line = query_line("%s: %s\n", kind, shown);
        if (strstr(text_string(&walk->missed), line.text) == NULL)
            text_add(&walk->missed, line.text);
    }
    text_free(&words);
}

/* The labels of a chart's axis are no facts about the game. */
static bool is_power_of_ten(const char *figure)
{
    return figure[0] == '1' && !text_is_digit(figure[1 + strspn(figure + 1, "0.,")]);
}

/* An amount, a rate or a factor. Small whole numbers would be found anywhere, and times are written
 * in another form in a column. */
static void check_figures(struct walk *walk, const char *run)
{
    for (const char *at = run; *at != '\0'; at += strspn(at, " ")) {
        const size_t length_bytes = strcspn(at, " ");
        const char *word = at + (*at == '+');
        at += length_bytes;
        struct query_line figure = query_line("%.*s", (int)strcspn(word, " /~"), word);
        if (text_is_digit(word[*word == 'x']) && strpbrk(figure.text, ".,KMBTe") != NULL &&
            strchr(figure.text, ':') == NULL && !is_power_of_ten(figure.text))
            expect_told(walk, "figure", figure.text);
    }
}

/* Whether it is a phrase of three words or more, rather than a row of figures or a label. */
static bool is_phrase(const char *run)
{
    return strchr(run, ' ') != strrchr(run, ' ') && strpbrk(run, "aiou") != NULL;
}

/* A run is a stretch of one ink with no two spaces together. Buttons and advice on keys are the
 * screen's own. */
static void check_run(struct walk *walk, unsigned ink, const char *run)
{
    if (strncmp(run, "+ ", 2) == 0)
        return;
    /* The sea chart puts a mark before each port, and a text that is cut short ends in "~". */
    run += strchr("ox*", run[0]) != NULL && run[1] == ' ' ? 2 : 0;
    const struct query_line words = query_line("%.*s", (int)strcspn(run, "~"), run);
    if (ink == INK_WARN || ink == INK_BAD) {
        walk->warnings++;
        expect_told(walk, "warning", words.text);
    } else if (is_phrase(run) && run[0] != '^' && strstr(run, "Key ") == NULL &&
               (ink == INK_GOAL || ink == INK_GOOD || ink == INK_STORY || ink == INK_PLAIN)) {
        expect_told(walk, "fact", words.text);
    }
    check_figures(walk, run);
}

static void check_row(struct walk *walk, const struct canvas *canvas, int y)
{
    for (int x = 0; x < canvas->width;) {
        const struct canvas_cell *cells = canvas_at(canvas, 0, y);
        const unsigned ink = cells[x].ink & INK_MASK;
        struct query_line run = {0};
        for (; x < canvas->width && (cells[x].ink & INK_MASK) == ink &&
               (cells[x].code != ' ' ||
                (run.text[0] != '\0' && x + 1 < canvas->width && cells[x + 1].code != ' '));
             x++)
            query_line_add(&run, "%c", (char)cells[x].code);
        if (run.text[0] == '\0')
            x++;
        else
            check_run(walk, ink, run.text);
    }
}

/* The names of tabs are the screen's own, as buttons are. */
static void blank_tabs(struct harness *harness)
{
    const struct click_areas *areas = &harness->screen->click_areas;
    for (int i = 0; i < areas->count; i++) {
        const struct click_area *area = &areas->items[i];
        if (area->is_tab)
            canvas_fill(&harness->canvas, area->left, area->top, area->right - area->left, 1,
                        INK_PLAIN, ' ');
    }
}

static void check_screen(struct walk *walk, struct harness *harness)
{
    const char *picture = harness_text(harness);
    blank_tabs(harness);
    for (int thing = 0; thing < query_pack(walk->sim)->first[PACK_STORY]; thing++)
        if (query_seen(walk->sim, thing) && strstr(picture, query_title(walk->sim, thing)) != NULL)
            expect_told(walk, "name", query_title(walk->sim, thing));
    for (int y = 0; y < HEIGHT; y++)
        check_row(walk, &harness->canvas, y);
}

START_TEST(plain_mode_tells_all_that_the_screen_shows)
{
    struct harness *harness = harness_of_act(_i);
    if (query_paused(game_sim(harness->game)))
        harness_play(harness, "resume");
    struct walk walk = {.sim = game_sim(harness->game)};
    /* A column with one figure past the suffixes is all in scientific notation. */
    ask_everything(walk.sim, NUM_SUFFIX, &walk.told);
    ask_everything(walk.sim, NUM_SCIENTIFIC, &walk.told);
    harness_resize(harness, WIDTH, HEIGHT);
    for (int slot = 0; slot < views_count(); slot++) {
        if (views_at(slot)->page)
            continue;
        harness_prompt(harness, query_line("view %s", views_at(slot)->name).text);
        harness_keys(harness, "esc home");

        for (int row = 0; row < ROWS_WALKED; row++) {
            check_screen(&walk, harness);
            harness_keys(harness, "down");
        }
    }
    ck_assert_msg(walk.missed.length_bytes == 0, "plain mode leaves out:\n%.3000s",
                  text_string(&walk.missed));
    ck_assert_int_gt(walk.checked, 1000);
    ck_assert_int_gt(walk.warnings, 0);
    text_free(&walk.told);
    text_free(&walk.missed);
    harness_free(harness);
}
END_TEST

void suite_fill(TCase *tests)
{
    tcase_add_loop_test(tests, plain_mode_tells_all_that_the_screen_shows, 1, 5);
}
