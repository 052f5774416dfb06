/* Closed equals open. Random games are played by single ticks, in jumps and in random slices, and
 * reloaded from every checkpoint and from tick 0, and all must agree to the bit.
 * TIDEMILL_SEEDS=5000 makes a long run of it. */
#include <stdlib.h>

#include "sim/events/advance.h"
#include "sim/snapshot/snapshot.h"
#include "sim/state.h"
#include "unit/dice.h"
#include "unit/play.h"
#include "unit/suite.h"

enum {
    TURNS = 120,
    CHECKPOINT_EVERY = 8,
    CHECKPOINTS = TURNS / CHECKPOINT_EVERY,
    DEFAULT_SEEDS = 40,
};

enum manner {
    STEPPED,
    JUMPED,
    SLICED,
    MANNERS
};

struct table {
    uint64_t seed;
    struct play plays[MANNERS];
    struct game_checkpoint checkpoints[CHECKPOINTS];
    int checkpoint_count;
};

/* Names the first line that differs, which says far more than two hashes would. */
static void assert_same(const struct sim *expected, const struct sim *actual, const char *how)
{
    struct text a = {0};
    struct text b = {0};
    sim_snapshot_write(expected, &a);
    sim_snapshot_write(actual, &b);
    size_t line = 0;
    size_t at = 0;
    for (; a.bytes[at] == b.bytes[at] && a.bytes[at] != '\0'; at++)
        line = a.bytes[at] == '\n' ? at + 1 : line;
    if (a.bytes[at] != b.bytes[at])
        ck_abort_msg("%s, at tick %lld: \"%.100s\" is not \"%.100s\"", how,
                     (long long)expected->tick, b.bytes + line, a.bytes + line);
    text_free(&a);
    text_free(&b);
}

static void assert_all_same(const struct table *table)
{
    assert_same(play_sim(&table->plays[STEPPED]), play_sim(&table->plays[JUMPED]), "jumped");
    assert_same(play_sim(&table->plays[STEPPED]), play_sim(&table->plays[SLICED]), "sliced");
}

static void pass_time(struct table *table)
{
    static const int64_t longest_ticks[] = {1, 10, 60, 60, 300, 1500};
    const int64_t ticks = suite_below(&table->seed, longest_ticks[suite_below(&table->seed, 6)]);
    const int64_t end_tick = play_sim(&table->plays[JUMPED])->tick + ticks;
    for (int64_t i = 0; i < ticks; i++)
        game_step(table->plays[STEPPED].game);
    bool good = game_advance(table->plays[JUMPED].game, end_tick, NULL);
    for (int64_t left = ticks; left > 0;) {
        left = suite_below(&table->seed, left);
        good = good && game_advance(table->plays[SLICED].game, end_tick - left, NULL);
    }
    ck_assert(good);
}

static void give_command(struct table *table)
{
    struct text line = {0};
    dice_command(&table->seed, &line);
    struct error error = {0};
    const bool taken = game_command(table->plays[STEPPED].game, line.bytes, NULL, &error);
    ck_assert_msg(taken || error.kind == ERROR_REFUSED, "%s: %s", line.bytes, error.text);
    for (int manner = JUMPED; manner < MANNERS; manner++)
        ck_assert_msg(game_command(table->plays[manner].game, line.bytes, NULL, NULL) == taken,
                      "%s", line.bytes);
    text_free(&line);
}

static void deal_pack(struct table *table, void (*take)(struct play *, const char *))
{
    struct text source = {0};
    dice_pack(&table->seed, &source);
    for (int manner = 0; manner < MANNERS; manner++)
        take(&table->plays[manner], source.bytes);
    text_free(&source);
}

static void assert_reloads(struct play *play, const struct game_checkpoint *checkpoint)
{
    struct game *game = play_reload(play, checkpoint);
    assert_same(play_sim(play), game_sim(game), checkpoint != NULL ? "reloaded" : "replayed");
    const char *undoable = game_undoable(play->game);
    ck_assert_pstr_eq(game_undoable(game), undoable);
    game_free(game);
}

static void assert_verifies(struct table *table)
{
    struct play *play = &table->plays[SLICED];
    const struct game_callbacks callbacks = play_callbacks(play);
    struct game *game = game_new(play->packs[0], &callbacks);
    struct error error = {0};
    for (int i = 0; i < table->checkpoint_count; i++) {
        const struct game_checkpoint *checkpoint = &table->checkpoints[i];
        while (game_last_event(game) < checkpoint->event)
            ck_assert_msg(game_replay(game, &play->events[game_last_event(game)], &error), "%s",
                          error.text);
        ck_assert_msg(game_agrees(game, checkpoint, &error), "%s", error.text);
    }
    game_free(game);
}

START_TEST(every_way_of_passing_time_gives_one_game)
{
    struct table table = {.seed = (uint64_t)_i};
    deal_pack(&table, play_open);
    struct play *sliced = &table.plays[SLICED];
    for (int turn = 0; turn < TURNS; turn++) {
        if (turn == TURNS / 2 && _i % 4 == 0)
            deal_pack(&table, play_change_rules);
        give_command(&table);
        give_command(&table);
        pass_time(&table);
        assert_all_same(&table);
        if (turn % CHECKPOINT_EVERY == 0)
            game_checkpoint(sliced->game, &table.checkpoints[table.checkpoint_count++]);
    }
    assert_reloads(sliced, NULL);
    assert_verifies(&table);
    for (int i = 0; i < table.checkpoint_count; i++) {
        assert_reloads(sliced, &table.checkpoints[i]);
        text_free(&table.checkpoints[i].snapshot);
    }
    for (int manner = 0; manner < MANNERS; manner++)
        play_close(&table.plays[manner]);
}
END_TEST

struct tally {
    int notes[SIM_NOTE_DEQUEUED + 1];
    int by_foreman;
};

static void count_note(void *context, const struct sim *sim, const struct sim_note *note)
{
    struct tally *tally = context;
    (void)sim;
    tally->notes[note->kind]++;
    tally->by_foreman += note->agent == SIM_BY_FOREMAN;
}

/* The property above would hold of games in which nothing happened, too. */
START_TEST(random_games_are_eventful)
{
    struct tally tally = {0};
    int routes = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        uint64_t dice = seed;
        struct text text = {0};
        struct play play;
        dice_pack(&dice, &text);
        play_open(&play, text.bytes);
        struct sim *sim = sim_clone(play_sim(&play));
        sim->listener = count_note;
        sim->listener_context = &tally;
        for (int turn = 0; turn < 2 * TURNS; turn++) {
            text_clear(&text);
            dice_command(&dice, &text);
            routes +=
                sim_command(sim, text.bytes, NULL, NULL) && sim_verb_of(text.bytes) == SIM_ROUTE;
            sim_advance(sim, sim->tick + 80);
        }
        sim_free(sim);
        play_close(&play);
        text_free(&text);
    }
    for (int kind = 0; kind <= SIM_NOTE_DEQUEUED; kind++)
        ck_assert_msg(tally.notes[kind] >= 40, "only %d notes of kind %d", tally.notes[kind], kind);
    ck_assert_int_ge(tally.by_foreman, 400);
    ck_assert_int_ge(routes, 10);
}
END_TEST

void suite_fill(TCase *tests)
{
    const char *wanted = getenv("TIDEMILL_SEEDS");
    int64_t seeds = DEFAULT_SEEDS;
    if (wanted != NULL && !text_to_int(wanted, &seeds))
        seeds = DEFAULT_SEEDS;
    tcase_add_loop_test(tests, every_way_of_passing_time_gives_one_game, 0, (int)seeds);
    tcase_add_test(tests, random_games_are_eventful);
}
