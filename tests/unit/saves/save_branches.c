/* A save that is copied and played twice has two branches. Repair never mixes them up. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/recovery/repair.h"
#include "store/read.h"
#include "store/write.h"
#include "unit/saves/save_rig.h"

enum {
    HISTORIES = 40,
    STEPS = 40,
    COPIES = 3,
    PAGE_BYTES = 4096,
};

/* `here` is play as the program does it, with backups. Otherwise it is as on another machine. */
static void play(int events, int64_t gap_s, bool here)
{
    struct session *session = rig_open(false);
    RIG_OK(session != NULL);
    for (int i = 0; i < events; i++) {
        rig_pass_s(gap_s);
        rig_do(session, "crank");
        RIG_OK(!here || session_back_up(session, &rig_error));
    }
    session_close(session);
}

static void put(const char *path, const struct text *bytes)
{
    (void)unlink(path);
    rig_write(path, bytes->bytes, bytes->length_bytes);
}

START_TEST(repair_counts_the_loss_and_leaves_the_abandoned_branch_alone)
{
    session_close(rig_new());
    play(1, 1, true);
    struct text copy = rig_read(SAVE);
    play(3, 4800, true);
    put(SAVE, &copy);
    play(3, 1, _i == 2);
    rig_sql(SAVE, _i == 0 ? "UPDATE event SET command = 'crunk' WHERE number = 2"
                          : "DELETE FROM event WHERE number = 2");
    struct repair repair;
    repair_plan(&repair, SAVE, NULL);
    ck_assert_int_eq(repair.events_kept, _i == 2 ? 4 : 1);
    ck_assert_int_eq(repair.events_lost, _i == 2 ? 0 : 3);
    repair_free(&repair);
    text_free(&copy);
}
END_TEST

START_TEST(a_backup_that_nothing_can_confirm_is_used_and_the_offer_says_so)
{
    session_close(rig_new());
    play(3, 4800, true);
    play(3, 1, true);
    rig_sql(SAVE, "DELETE FROM event WHERE number > 1");
    struct repair repair;
    repair_plan(&repair, SAVE, NULL);
    ck_assert(repair.events_kept == 3 && repair.events_lost == 3);
    ck_assert_ptr_nonnull(strstr(repair.offer, "cannot confirm 2"));
    repair_free(&repair);
}
END_TEST

static void damage(const struct text *sound, int64_t events, uint64_t *seed)
{
    const int64_t first = 1 + suite_below(seed, events);
    const int64_t last = first + suite_below(seed, 3);
    const int64_t kind = suite_below(seed, 8);
    static const char *const changes[] = {"DELETE FROM event", "UPDATE event SET command = 'crunk'",
                                          "UPDATE event SET checksum = 1",
                                          "UPDATE event SET tick = NULL, checksum = NULL"};
    char script[160];
    (void)snprintf(script, sizeof script, "%s WHERE number BETWEEN %" PRId64 " AND %" PRId64,
                   changes[kind % 4], first, last);
    if (kind < 5)
        rig_sql(SAVE, script);
    if (kind == 4 || kind == 5)
        rig_sql(SAVE, "DELETE FROM save");
    if (kind > 5)
        ck_assert_int_eq(
            truncate(SAVE,
                     suite_below(seed, (int64_t)sound->length_bytes / PAGE_BYTES) * PAGE_BYTES),
            0);
}

/* Only a copy that was put in place and has not been played here since can leave repair with no way
 * to know its branch. Then the events that repair calls confirmed must still be right. */
static bool damage_and_repair(bool played_here, uint64_t *seed, int history)
{
    struct text sound = rig_read(SAVE);
    put("truth.db", &sound);
    struct store *truth = rig_store("truth.db", STORE_READ);
    const int64_t events = store_head(truth)->last_event;
    damage(&sound, events + (events == 0), seed);
    struct repair repair;
    repair_plan(&repair, SAVE, rig_pack);
    const bool possible = repair.verdict == REPAIR_POSSIBLE;
    if (possible) {
        int64_t shared = 0;
        RIG_OK(store_count_shared(truth, repair.draft, &shared, &rig_error));
        ck_assert_msg(shared >= repair.events_kept - (played_here ? 0 : repair.events_unconfirmed),
                      "history %d: only %d are right: %s", history, (int)shared, repair.offer);
        ck_assert(repair.events_lost < 0 || repair.events_kept + repair.events_lost == events);
    }
    if (possible && suite_below(seed, 3) == 0)
        RIG_OK(repair_apply(&repair, SAVE, rig_now_ms(), NULL, &rig_error));
    else
        put(SAVE, &sound);
    repair_free(&repair);
    store_free(truth);
    text_free(&sound);
    return possible;
}

static int run_history(int history)
{
    uint64_t seed = 1000 + (uint64_t)history;
    struct text copies[COPIES] = {0};
    bool played_here = true;
    int repairs = 0;
    rig_reset();
    session_close(rig_new());
    play(1, 1, true);
    for (int step = 0; step < STEPS; step++) {
        struct text *copy = &copies[suite_below(&seed, COPIES)];
        const int64_t choice = suite_below(&seed, 10);
        const int events = 1 + (int)suite_below(&seed, 4);
        if (choice < 3) {
            play(events, choice == 0 ? 2000 : 1, true);
            played_here = true;
        } else if (choice < 5 || copy->length_bytes == 0) {
            text_free(copy);
            *copy = rig_read(SAVE);
        } else if (choice < 7) {
            put(SAVE, copy);
            play(choice == 5 ? 0 : events, 1, false);
            played_here = false;
        } else {
            repairs += damage_and_repair(played_here, &seed, history);
        }
    }
    for (int i = 0; i < COPIES; i++)
        text_free(&copies[i]);
    return repairs;
}

START_TEST(random_histories_never_yield_an_event_of_another_branch)
{
    int64_t histories = HISTORIES;
    ck_assert(getenv("TIDEMILL_SEEDS") == NULL ||
              text_to_int(getenv("TIDEMILL_SEEDS"), &histories));
    int repairs = 0;
    for (int history = 0; history < histories; history++)
        repairs += run_history(history);
    printf("%d histories, %d repairs\n", (int)histories, repairs);
    ck_assert_int_gt(repairs, histories * 3);
}
END_TEST

void save_branch_cases(TCase *tests)
{
    tcase_add_loop_test(tests, repair_counts_the_loss_and_leaves_the_abandoned_branch_alone, 0, 3);
    tcase_add_test(tests, a_backup_that_nothing_can_confirm_is_used_and_the_offer_says_so);
    tcase_add_test(tests, random_histories_never_yield_an_event_of_another_branch);
}
