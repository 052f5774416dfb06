#include "app/thread/handover.h"

#include <assert.h>

enum {
    FRESH = 4 /* a flag on `between`: the reader has not taken that slot yet */
};

void handover_init(struct handover *handover)
{
    handover->writing = 0;
    handover->reading = 1;
    atomic_init(&handover->between, 2);
}

void handover_give(struct handover *handover)
{
    handover->writing = atomic_exchange(&handover->between, handover->writing + FRESH) % FRESH;
}

int handover_idle_slot(struct handover *handover)
{
    const unsigned between = atomic_load(&handover->between);
    return between < FRESH ? (int)between : -1;
}

bool handover_take(struct handover *handover)
{
    if (atomic_load(&handover->between) < FRESH)
        return false;
    handover->reading = atomic_exchange(&handover->between, handover->reading) % FRESH;
    return true;
}

size_t handover_length(struct handover_queue *queue)
{
    const size_t popped = atomic_load(&queue->popped);
    return atomic_load(&queue->pushed) - popped;
}

void handover_push(struct handover_queue *queue, void *item)
{
    assert(item != NULL && handover_length(queue) < HANDOVER_QUEUE_MAX);
    queue->items[atomic_load(&queue->pushed) % HANDOVER_QUEUE_MAX] = item;
    atomic_fetch_add(&queue->pushed, 1);
}

void *handover_pop(struct handover_queue *queue)
{
    if (handover_length(queue) == 0)
        return NULL;
    void *item = queue->items[atomic_load(&queue->popped) % HANDOVER_QUEUE_MAX];
    atomic_fetch_add(&queue->popped, 1);
    return item;
}
