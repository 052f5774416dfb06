#include "app/harbour/link.h"

#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "app/thread/handover.h"
#include "base/mem.h"
#include "os/heap.h"
#include "os/thread.h"
#include "os/wake.h"

enum {
    PUBLISH_GAP_MS = 2000,
    HEARTBEAT_MS = HARBOUR_PLAYING_MS * 2 / 5,
    WATCHING_GAP_MS = 3000,
    PLAYING_GAP_MS = 20000,
    REST_PER_LOOK = 20, /* times the length of a look, at the least, before the next */
    CHECKS_AT_ONCE = 300,
    PLAYERS_KEPT = 100, /* in memory, while the harbour is not on show */
    UNANSWERED_MAX = 8,
};

struct asked {
    struct harbour_request request;
    const struct pack *pack; /* held */
};

struct harbour_link {
    pthread_t thread;
    struct os_wake thread_wake;
    struct os_wake caller_wake;
    struct handover_queue requests;
    struct handover_queue replies;
    atomic_bool playing;
    atomic_bool watching;
    atomic_bool changed;
    atomic_bool stopping;

    /* The thread's own. */
    struct harbour_client client; /* `playing` is what the card says; the pack is held */
    bool is_member;
    bool was_watching;
    bool has_complained;
    int64_t published_ms;
    int64_t looked_ms;
    int64_t look_length_ms;
};

static int64_t clock_ms(void)
{
    return os_clock_elapsed_us(os_clock_real()) / 1000;
}

static void give(struct harbour_link *link, struct harbour_reply *reply)
{
    handover_push(&link->replies, reply);
    os_wake_ring(&link->caller_wake);
}

/* Trouble that the player did not ask about is told once. */
static void complain(struct harbour_link *link, const struct error *error)
{
    if (link->has_complained)
        return;
    link->has_complained = true;
    struct harbour_reply *reply = mem_new(1, sizeof *reply);
    reply->error = *error;
    give(link, reply);
}

static void serve(struct harbour_link *link, const struct harbour_request *request, bool asked)
{
    struct harbour_reply *reply = mem_new(1, sizeof *reply);
    const int64_t start_ms = clock_ms();
    reply->asked = asked;
    reply->done = harbour_client_ask(&link->client, request, &reply->answer, &reply->error);
    link->looked_ms = clock_ms();
    link->look_length_ms = link->looked_ms - start_ms;
    if (reply->done) {
        struct harbour *harbour = reply->answer.harbour;
        if (request->only_notes && harbour->player_count > PLAYERS_KEPT) {
            harbour_forget_others(harbour);
            os_heap_trim();
        }
        link->is_member = harbour_member_has_joined(&harbour->member);
        if (harbour->today.unchecked + harbour->yesterday.unchecked > 0)
            link->looked_ms = link->look_length_ms = 0;
    }
    if (reply->done || asked) {
        give(link, reply);
    } else {
        complain(link, &reply->error);
        free(reply);
    }
}

static void serve_requests(struct harbour_link *link)
{
    while (handover_length(&link->requests) > 0) {
        struct asked *asked = handover_pop(&link->requests);
        pack_release(link->client.likely_pack);
        link->client.likely_pack = asked->pack;
        serve(link, &asked->request, true);
        link->was_watching = false; /* most answers lack the daily boards, so look again */
        free(asked);
    }
}

static int64_t publish_due_ms(const struct harbour_link *link, bool playing)
{
    if (link->changed || (link->is_member && playing != link->client.playing))
        return link->published_ms + PUBLISH_GAP_MS;
    return link->is_member && playing ? link->published_ms + HEARTBEAT_MS : INT64_MAX;
}

static void publish(struct harbour_link *link, bool playing)
{
    struct error error;
    link->changed = false;
    link->client.playing = playing;
    if (!harbour_client_publish(&link->client, &error))
        complain(link, &error);
    link->published_ms = clock_ms();
    if (!playing)
        os_heap_trim();
}

/* Plain mode takes no replies while it waits for a line, so they must not pile up. */
static int64_t look_due_ms(struct harbour_link *link, bool playing, bool watching)
{
    if (!playing || (!watching && !link->is_member) || handover_length(&link->replies) > 1)
        return INT64_MAX;
    if (watching && !link->was_watching)
        return 0;
    return link->looked_ms + link->look_length_ms * REST_PER_LOOK +
           (watching ? WATCHING_GAP_MS : PLAYING_GAP_MS);
}

/* Does what is due, and returns when to come again. */
static int64_t work(struct harbour_link *link)
{
    const bool playing = link->playing;
    const bool watching = link->watching;
    link->was_watching &= watching && playing;
    if (clock_ms() >= publish_due_ms(link, playing))
        publish(link, playing);
    serve_requests(link);
    if (clock_ms() >= look_due_ms(link, playing, watching)) {
        serve(link, &(struct harbour_request){.only_notes = !watching}, false);
        link->was_watching = watching;
    }
    const int64_t publish_ms = publish_due_ms(link, playing);
    const int64_t look_ms = look_due_ms(link, playing, watching);
    return publish_ms < look_ms ? publish_ms : look_ms;
}

static void *run(void *context)
{
    struct harbour_link *link = context;
    serve(link, &(struct harbour_request){.only_notes = true}, false);
    while (!link->stopping) {
        const int64_t due_ms = work(link);
        const int64_t left_ms = due_ms > clock_ms() ? due_ms - clock_ms() + 1 : 0;
        struct pollfd wake = {.fd = link->thread_wake.fd, .events = POLLIN};
        (void)poll(&wake, 1, left_ms > INT32_MAX ? -1 : (int)left_ms);
        os_wake_clear(&link->thread_wake);
    }
    serve_requests(link);
    if (link->changed || link->client.playing)
        publish(link, false);
    return NULL;
}

static void free_link(struct harbour_link *link)
{
    while (handover_length(&link->replies) > 0) {
        struct harbour_reply *reply = handover_pop(&link->replies);
        harbour_answer_free(&reply->answer);
        free(reply);
    }
    os_wake_close(&link->thread_wake);
    os_wake_close(&link->caller_wake);
    pack_release(link->client.likely_pack);
    free(link);
}

struct harbour_link *harbour_link_start(const struct harbour_client *client, struct error *error)
{
    struct harbour_link *link = mem_new(1, sizeof *link);
    link->client = *client;
    link->client.checks_at_once = CHECKS_AT_ONCE;
    pack_hold(client->likely_pack);
    link->caller_wake.fd = -1;
    if (os_wake_open(&link->thread_wake, error) && os_wake_open(&link->caller_wake, error) &&
        os_thread_start(&link->thread, run, link, error))
        return link;
    free_link(link);
    return NULL;
}

void harbour_link_stop(struct harbour_link *link)
{
    if (link == NULL)
        return;
    link->stopping = true;
    os_wake_ring(&link->thread_wake);
    (void)pthread_join(link->thread, NULL);
    free_link(link);
}

bool harbour_link_ask(struct harbour_link *link, const struct harbour_request *request,
                      const struct pack *pack)
{
    if (handover_length(&link->requests) + handover_length(&link->replies) >= UNANSWERED_MAX)
        return false;
    struct asked *asked = mem_new(1, sizeof *asked);
    *asked = (struct asked){*request, pack_hold(pack)};
    handover_push(&link->requests, asked);
    os_wake_ring(&link->thread_wake);
    return true;
}

void harbour_link_changed(struct harbour_link *link)
{
    if (!atomic_exchange(&link->changed, true))
        os_wake_ring(&link->thread_wake);
}

void harbour_link_set_presence(struct harbour_link *link, bool playing, bool watching)
{
    if (link->playing == playing && link->watching == watching)
        return;
    link->playing = playing;
    link->watching = watching;
    os_wake_ring(&link->thread_wake);
}

int harbour_link_fd(const struct harbour_link *link)
{
    return link->caller_wake.fd;
}

bool harbour_link_next(struct harbour_link *link, struct harbour_reply *reply)
{
    os_wake_clear(&link->caller_wake);
    if (handover_length(&link->replies) == 0)
        return false;
    struct harbour_reply *next = handover_pop(&link->replies);
    *reply = *next;
    free(next);
    os_wake_ring(&link->thread_wake); /* it may have been waiting for room */
    return true;
}
