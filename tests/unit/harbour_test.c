/* Cards, notes, visits and the daily board. tests/e2e/harbour*.sh test the commands and the names.
 */
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/harbour/folder.h"
#include "base/mem.h"
#include "harbour/visit.h"
#include "pack/read.h"
#include "query/known.h"
#include "sim/command.h"
#include "solver/par.h"
#include "unit/suite.h"

#define DAY_MS INT64_C(86400000)

enum {
    MONDAY = 20829,
    READS = 1500,
};

static struct harbour_card sample_card(void)
{
    static struct harbour_record record = {"port", "creek", 1200};
    static struct harbour_sent_note note = {7, 99, "Good morning"};
    return (struct harbour_card){.name = "ann",
                                 .key = 5,
                                 .owner = (int64_t)geteuid(),
                                 .pack = "test",
                                 .records = &record,
                                 .record_count = 1,
                                 .notes = &note,
                                 .note_count = 1};
}

static bool reads_whole(const struct text *file, size_t length_bytes)
{
    struct harbour_card card;
    if (!harbour_card_read(&card, file->bytes, length_bytes, (int64_t)length_bytes, NULL))
        return false;
    ASSERT_TEXT(card.notes[0].text, "Good morning");
    ck_assert_int_eq(card.records[0].value, 1200);
    const bool whole = harbour_card_snapshot(&card, file, NULL) != NULL;
    harbour_card_free(&card);
    return whole;
}

START_TEST(every_cut_and_every_changed_byte_is_noticed)
{
    const struct harbour_card card = sample_card();
    struct text file = {0};
    harbour_card_write(&card, "game 0\nmill home 0 0\n", &file);
    ck_assert(reads_whole(&file, file.length_bytes));
    for (size_t at = 0; at < file.length_bytes; at++) {
        ck_assert(!reads_whole(&file, at));
        file.bytes[at] ^= 2;
        ck_assert_msg(!reads_whole(&file, file.length_bytes), "byte %zu", at);
        file.bytes[at] ^= 2;
    }
    text_free(&file);
}
END_TEST

struct writer {
    struct harbour_folder folder;
    atomic_bool stop;
    atomic_int writes;
};

static void *write_cards(void *context)
{
    struct writer *writer = context;
    const struct harbour_card card = sample_card();
    struct text snapshot = {0};
    for (int i = 0; i < 5000; i++)
        text_add(&snapshot, "a line of a long snapshot\n");
    while (!writer->stop)
        if (harbour_folder_write(&writer->folder, &card,
                                 snapshot.bytes + (writer->writes % 2 == 0 ? 0 : 100000), NULL))
            writer->writes++;
    text_free(&snapshot);
    return NULL;
}

START_TEST(a_card_is_never_seen_half_written)
{
    char path[] = "/tmp/tidemill-test.XXXXXX";
    struct writer writer = {0};
    const struct harbour_card card = sample_card();
    ck_assert(mkdtemp(path) != NULL && harbour_folder_open(&writer.folder, path, NULL));
    ck_assert(harbour_folder_write(&writer.folder, &card, "first\n", NULL));
    pthread_t thread;
    ck_assert_int_eq(pthread_create(&thread, NULL, write_cards, &writer), 0);
    int broken = 0;
    for (int i = 0; i < READS || writer.writes < READS / 10; i++) {
        struct harbour_player player = {.card = card};
        struct text file = {0};
        const bool found = harbour_folder_read_whole(&writer.folder, &player, &file, NULL);
        broken += !found || harbour_card_snapshot(&player.card, &file, NULL) == NULL;
        if (found)
            harbour_card_free(&player.card);
        text_free(&file);
    }
    writer.stop = true;
    pthread_join(thread, NULL);
    ck_assert(harbour_folder_remove(&writer.folder, card.name, card.key, NULL));
    harbour_folder_close(&writer.folder);
    ck_assert_int_eq(rmdir(path), 0);
    ck_assert_int_eq(broken, 0);
}
END_TEST

static struct harbour *new_harbour(int player_count, int64_t now_ms)
{
    struct harbour *harbour = mem_new(1, sizeof *harbour);
    harbour->players = mem_new((size_t)player_count, sizeof *harbour->players);
    harbour->player_count = player_count;
    harbour->now_ms = now_ms;
    for (int i = 0; i < player_count; i++) {
        harbour->players[i].name[0] = (char)('a' + i);
        harbour->players[i].card.owner = i;
    }
    return harbour;
}

static int collect(struct harbour *harbour)
{
    for (int i = 0; i < harbour->member.inbox_count; i++)
        harbour->member.inbox[i].is_new = false;
    harbour->notes_arrived = 0;
    harbour_collect_notes(harbour, 0);
    return harbour->notes_arrived;
}

START_TEST(a_flood_of_notes_arrives_once_and_pushes_out_nobody_else)
{
    struct harbour *harbour = new_harbour(3, 0);
    harbour->me = harbour->players;
    for (int i = 1; i < 3; i++) {
        struct harbour_card *card = &harbour->players[i].card;
        card->note_count = i == 1 ? 1 : HARBOUR_NOTES_MAX;
        card->notes = mem_new(HARBOUR_NOTES_MAX, sizeof *card->notes);
        for (int n = 0; n < card->note_count; n++)
            card->notes[n] = (struct harbour_sent_note){0, i * 100 + n, "hello"};
    }
    harbour->players[2].card.notes[0].sent_ms = 2 * DAY_MS;
    ck_assert_int_eq(collect(harbour), 1 + HARBOUR_NOTES_EACH);
    ck_assert_int_eq(collect(harbour), 0);
    ASSERT_TEXT(harbour->member.inbox[0].name, "b");
    ck_assert_int_lt(harbour->member.inbox[HARBOUR_NOTES_EACH].sent_ms, DAY_MS);
    harbour_free(harbour);
}
END_TEST

START_TEST(a_game_that_is_costly_to_catch_up_is_shown_as_it_was)
{
    const struct pack *pack =
        pack_read_string("test",
                         "[pack]\nname = test\n[resource sand]\nstart = 1\n"
                         "[generator pebble]\ncost = 1 sand\ngrowth = 1\nmakes = 0.00001 sand\n",
                         NULL);
    struct sim *sim = sim_new(pack);
    ck_assert(sim_command(sim, "order buy pebble", NULL, NULL));
    struct text snapshot = {0};
    harbour_snapshot_write(sim, &snapshot);
    const struct harbour_player player = {.card = sample_card()};
    struct harbour_visit *soon = harbour_visit_new(&player, snapshot.bytes, pack, 9000, 1, NULL);
    struct harbour_visit *late =
        harbour_visit_new(&player, snapshot.bytes, pack, HARBOUR_WALL_MAX_MS, 1, NULL);
    ck_assert(!soon->behind && query_tick(soon->sim) == 180);
    ck_assert(late->behind && query_tick(late->sim) < late->due_tick);
    harbour_visit_follow(soon, 1000);
    ck_assert_int_eq(query_tick(soon->sim), 200);
    harbour_visit_free(soon);
    harbour_visit_free(late);
    text_free(&snapshot);
    sim_free(sim);
    pack_release(pack);
}
END_TEST

/* Par's plan; a code for an attempt that is not the real one; and nonsense. */
static struct harbour *harbour_with_posts(int64_t now_ms, int64_t *par_ticks)
{
    const struct estuary_id id = estuary_id_of_day(MONDAY);
    struct solver_par par;
    struct estuary *real = solver_find(&id, &par, NULL, NULL);
    struct estuary *other = estuary_make(&id, real->attempt + 1);
    const struct estuary_code codes[] = {
        estuary_code(real, &par.plan), estuary_code(other, &other->start), {"1s"}};
    struct harbour *harbour = new_harbour(3, now_ms);
    for (int i = 0; i < 3; i++)
        harbour->players[i].card.posts[MONDAY % HARBOUR_POSTS_MAX] =
            (struct harbour_post){MONDAY, codes[i]};
    *par_ticks = par.ticks;
    estuary_free(real);
    estuary_free(other);
    return harbour;
}

START_TEST(only_true_codes_count_and_plans_wait_for_the_next_day)
{
    int64_t par_ticks = 0;
    struct harbour *harbour = harbour_with_posts((MONDAY + 1) * DAY_MS - 1, &par_ticks);
    struct harbour_scores scores = {.day = MONDAY};
    struct harbour_daily *daily = &harbour->today;
    harbour_daily_make(daily, harbour, &scores, 3);
    ck_assert_int_eq(daily->board.count, 1);
    ck_assert_int_eq(daily->board.places[0].value, par_ticks);
    ck_assert(daily->board.places[0].code == NULL && daily->plans[0].length_bytes == 0);

    /* The next reader replays nothing, unless the cache is damaged. */
    struct text cache = {0};
    harbour_scores_write(&scores, &cache);
    harbour->now_ms++;
    for (int damaged = 0; damaged < 2; damaged++) {
        char *copy = mem_string(cache.bytes);
        copy[cache.length_bytes - 2] ^= (char)damaged;
        harbour_scores_free(&scores);
        harbour_scores_read(&scores, copy);
        free(copy);
        harbour_daily_free(daily);
        harbour_daily_make(daily, harbour, &scores, 0);
        ck_assert_int_eq(daily->unchecked, damaged ? 3 : 0);
        ck_assert(damaged ||
                  (daily->board.places[0].code != NULL && daily->plans[0].bytes != NULL));
    }
    text_free(&cache);
    harbour_scores_free(&scores);
    harbour_free(harbour);
}
END_TEST

void suite_fill(TCase *tests)
{
    tcase_add_test(tests, every_cut_and_every_changed_byte_is_noticed);
    tcase_add_test(tests, a_card_is_never_seen_half_written);
    tcase_add_test(tests, a_flood_of_notes_arrives_once_and_pushes_out_nobody_else);
    tcase_add_test(tests, a_game_that_is_costly_to_catch_up_is_shown_as_it_was);
    tcase_add_test(tests, only_true_codes_count_and_plans_wait_for_the_next_day);
}
