/* Two ways to pass data from one thread to one other. Neither ever blocks. */
#ifndef APP_THREAD_HANDOVER_H
#define APP_THREAD_HANDOVER_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

enum {
    HANDOVER_SLOTS = 3,
    HANDOVER_QUEUE_MAX = 256,
};

/* Passes only the latest value. The caller keeps three slots: one is the writer's, one the
 * reader's, and the third is exchanged between them. */
struct handover {
    unsigned writing;
    unsigned reading;
    atomic_uint between;
};

void handover_init(struct handover *handover);
/* The writer has filled slot `writing`, and gets another. */
void handover_give(struct handover *handover);
/* For the writer: the third slot if the reader has finished with it, and otherwise -1. Nobody uses
 * it before the next handover_give, so its memory can be moved to slot `writing`. */
int handover_idle_slot(struct handover *handover);
/* If a slot has been given since the last call, the latest becomes `reading`. */
bool handover_take(struct handover *handover);

/* Passes every value, in order. Starts zeroed. */
struct handover_queue {
    atomic_size_t pushed;
    atomic_size_t popped;
    void *items[HANDOVER_QUEUE_MAX];
};

size_t handover_length(struct handover_queue *queue);
/* There must be room. */
void handover_push(struct handover_queue *queue, void *item);
/* NULL if it is empty. */
void *handover_pop(struct handover_queue *queue);

#endif
