/* Nothing here holds the two threads in step, so this is where a sanitizer can see a race. */
#include "unit/session/updater_rig.h"

#include <pthread.h>

#include "app/thread/handover.h"
#include "app/thread/updater.h"
#include "sim/state.h"
#include "unit/session/session_rig.h"

static struct updater *start(struct session *session)
{
    struct updater *updater = updater_start(session, &(struct updater_config){0}, NULL);
    ck_assert_ptr_nonnull(updater);
    return updater;
}

/* A frame: it comes with news, or after a few milliseconds. */
static const struct updater_view *next_look(struct updater *updater)
{
    (void)poll(&(struct pollfd){.fd = updater_fd(updater), .events = POLLIN}, 1, 5);
    return updater_look(updater);
}

static struct updater_news next_news(struct updater *updater, enum updater_news_kind kind)
{
    struct updater_news news;
    for (;; next_look(updater)) {
        while (updater_next_news(updater, &news)) {
            if (news.kind == kind)
                return news;
        }
    }
}

enum {
    SERIES = 20000
};

struct series {
    struct handover turns;
    int slots[HANDOVER_SLOTS][2];
};

static void *write_series(void *context)
{
    struct series *series = context;
    for (int i = 1; i <= SERIES; i++) {
        series->slots[series->turns.writing][0] = i;
        series->slots[series->turns.writing][1] = -i;
        handover_give(&series->turns);
    }
    return NULL;
}

START_TEST(a_hand_over_is_never_torn_or_out_of_order)
{
    struct series series = {0};
    pthread_t writer;
    handover_init(&series.turns);
    ck_assert_int_eq(pthread_create(&writer, NULL, write_series, &series), 0);
    int faults = 0;
    for (int last = 0; last < SERIES;) {
        const bool fresh = handover_take(&series.turns);
        const int *slot = series.slots[series.turns.reading];
        faults += slot[0] != -slot[1] || (fresh ? slot[0] <= last : slot[0] != last);
        last = slot[0];
    }
    ck_assert_int_eq(faults, 0);
    ck_assert_int_eq(pthread_join(writer, NULL), 0);
}
END_TEST

START_TEST(a_reply_never_comes_before_the_state_that_shows_it)
{
    rig_create(NULL);
    struct updater *updater = start(rig_open(NULL));
    for (int i = 0; i < 12; i++)
        updater_send(updater, "buy stand");
    for (int64_t bought = 0; bought < 12;) {
        struct updater_news news;
        updater_set_pace(updater, (enum updater_pace)(bought % 3));
        const struct sim *sim = next_look(updater)->sim;
        while (updater_next_news(updater, &news))
            bought += news.kind == UPDATER_REPLY && news.done;
        ck_assert_int_ge(sim->mills[SIM_HOME].count[pack_find(sim->pack, "stand")], bought);
        ck_assert_int_ge(rig_query("SELECT count(*) FROM event"), bought);
    }
    ck_assert(updater_stop(updater, NULL));
    rig_verify();
}
END_TEST

START_TEST(with_the_database_locked_the_counters_climb_and_a_line_waits)
{
    struct updater_news news;
    rig_create(NULL);
    struct updater *updater = start(rig_open(NULL));
    updater_send(updater, "buy stand");
    ck_assert(next_news(updater, UPDATER_REPLY).done);
    sqlite3 *lock = rig_lock();
    updater_send(updater, "buy stand");
    const int64_t tick = next_look(updater)->sim->tick;
    while (next_look(updater)->sim->tick < tick + 5)
        ck_assert(!updater_next_news(updater, &news));
    sqlite3_close(lock);
    ck_assert(next_news(updater, UPDATER_REPLY).done);
    ck_assert(updater_stop(updater, NULL));
    ck_assert_int_eq(rig_status(NULL).events, 2);
}
END_TEST

START_TEST(a_lock_that_stays_brings_a_banner_until_it_goes)
{
    rig_create(NULL);
    struct updater *updater = start(rig_open(NULL));
    updater_set_autosave(updater, 1, 1);
    sqlite3 *lock = rig_lock();
    while (next_look(updater)->trouble == NULL)
        continue;
    sqlite3_close(lock);
    updater_send(updater, "buy stand");
    ck_assert(next_news(updater, UPDATER_REPLY).done);
    ck_assert_ptr_null(updater_look(updater)->trouble);
    ck_assert(updater_stop(updater, NULL));
}
END_TEST

START_TEST(a_held_thread_leaves_the_save_alone)
{
    rig_create(NULL);
    struct updater *updater = start(rig_open(NULL));
    updater_send(updater, "buy stand");
    ck_assert(next_news(updater, UPDATER_REPLY).done);
    updater_hold(updater);
    updater_send(updater, "buy stand");
    for (const int64_t tick = next_look(updater)->sim->tick;
         next_look(updater)->sim->tick < tick + 3;)
        ck_assert_int_eq(rig_query("SELECT count(*) FROM event"), 1);
    updater_release(updater);
    ck_assert(next_news(updater, UPDATER_REPLY).done);
    ck_assert(updater_stop(updater, NULL));
}
END_TEST

/* While held, a machine so slow that 150 ms pass whenever the thread asks the time; and the thread
 * goes on past 2 s only when the screen has seen its progress. */
static struct fake_clock slow;
static pthread_t screen_thread;
static atomic_bool held;
static atomic_bool seen;

static int64_t slow_now_ns(void *context)
{
    if (!pthread_equal(pthread_self(), screen_thread) && held) {
        fake_clock_pass(context, 150 * LOOP_MS);
        while (!seen && fake_clock_now_ns(context) > 60 * DAY_MS * LOOP_MS + 2 * LOOP_S)
            (void)poll(NULL, 0, 1);
    }
    return fake_clock_now_ns(context);
}

static struct updater *start_slow_catch_up(void)
{
    fake_clock_init(&slow);
    rig_create(&slow.os);
    rig_busy_foreman(&slow.os);
    fake_clock_pass(&slow, 60 * DAY_MS * LOOP_MS);
    slow.os.monotonic.now_ns = slow_now_ns;
    slow.os.monotonic.sleep = loop_clock_real()->sleep;
    screen_thread = pthread_self();
    held = true;
    struct updater *updater = start(rig_open(&slow.os));
    const struct updater_view *view = next_look(updater);
    for (; !view->slow; view = next_look(updater))
        ck_assert(view->catching_up);
    ck_assert(view->catching_up && view->caught_up_ms > 0 &&
              view->caught_up_ms < view->catch_up_ms);
    ck_assert_int_ge(view->catch_up_ms, 60 * DAY_MS);
    return updater;
}

START_TEST(a_line_sent_during_catch_up_applies_after_it_at_the_present)
{
    struct updater *updater = start_slow_catch_up();
    updater_send(updater, "crank");
    held = false;
    seen = true;
    ck_assert_int_eq(next_news(updater, UPDATER_AWAY).before->tick, 0);
    ck_assert(next_news(updater, UPDATER_REPLY).done);
    ck_assert(!updater_look(updater)->catching_up);
    ck_assert_int_eq(rig_query("SELECT max(tick) FROM event"), slow.now_ns / (50 * LOOP_MS));
    ck_assert(updater_stop(updater, NULL));
}
END_TEST

START_TEST(quitting_cuts_a_slow_catch_up_short_without_loss)
{
    struct updater *updater = start_slow_catch_up();
    ck_assert(!updater_finish(updater, 0));
    seen = true;
    ck_assert(updater_finish(updater, 200000));
    ck_assert(updater_stop(updater, NULL));
    ck_assert_int_eq(rig_query("SELECT total_time FROM save"), 0);
    ck_assert_int_eq(rig_status(&slow.os).total_ms / 50, slow.now_ns / (50 * LOOP_MS));
}
END_TEST

void updater_live_fill(TCase *tests)
{
    tcase_add_test(tests, a_hand_over_is_never_torn_or_out_of_order);
    tcase_add_test(tests, a_reply_never_comes_before_the_state_that_shows_it);
    tcase_add_test(tests, with_the_database_locked_the_counters_climb_and_a_line_waits);
    tcase_add_test(tests, a_lock_that_stays_brings_a_banner_until_it_goes);
    tcase_add_test(tests, a_held_thread_leaves_the_save_alone);
    tcase_add_test(tests, a_line_sent_during_catch_up_applies_after_it_at_the_present);
    tcase_add_test(tests, quitting_cuts_a_slow_catch_up_short_without_loss);
}
