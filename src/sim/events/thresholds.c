#include "sim/events/thresholds.h"

#include "sim/events/watch.h"

/* The rising heaps are the levels of a wake, then `age` and `time`. */
static int first_rising_heap(const struct pack *pack)
{
    return pack->first[PACK_MILESTONE];
}

int sim_thresholds_node_count(const struct pack *pack)
{
    return 2 * pack->first[PACK_CRANK] + 1;
}

int sim_thresholds_heap_count(const struct pack *pack)
{
    return first_rising_heap(pack) + sim_wake_level_count(pack) + 2;
}

void sim_thresholds_clear(struct sim_thresholds *index, const struct pack *pack)
{
    index->due = 0;
    memset(index->parked, 0, (size_t)sim_thresholds_heap_count(pack) * sizeof *index->parked);
}

static const struct pack_term *parked_on(const struct sim_thresholds *index,
                                         const struct pack *pack, int threshold)
{
    return &sim_threshold_cond(pack, threshold).terms[index->nodes[threshold].term];
}

/* With a pack, thresholds are ordered by level. With NULL, they are ordered by number. */
static bool precedes(const struct sim_thresholds *index, const struct pack *pack, int a, int b)
{
    if (pack == NULL)
        return a < b;
    return num_less(parked_on(index, pack, a)->level, parked_on(index, pack, b)->level);
}

/* Merges two skew heaps from the top down, in amortized logarithmic time. */
static int merge(struct sim_thresholds *index, const struct pack *pack, int a, int b)
{
    struct sim_threshold *nodes = index->nodes;
    int tail = 0; /* node 0 is no threshold, so its left link can hold the new root */
    while (a != 0 && b != 0) {
        const int first = precedes(index, pack, b, a) ? b : a;
        b = first == a ? b : a;
        a = (int)nodes[first].right;
        nodes[first].right = nodes[first].left;
        nodes[tail].left = (unsigned)first & 0xffffffU;
        tail = first;
    }
    nodes[tail].left = (unsigned)(a != 0 ? a : b) & 0xffffffU;
    return (int)nodes[0].left;
}

static int take_root(struct sim_thresholds *index, const struct pack *pack, int *root)
{
    const int taken = *root;
    *root = merge(index, pack, (int)index->nodes[taken].left, (int)index->nodes[taken].right);
    return taken;
}

void sim_thresholds_push(struct sim_thresholds *index, int *root, int threshold)
{
    index->nodes[threshold] = (struct sim_threshold){0};
    *root = merge(index, NULL, *root, threshold);
}

int sim_thresholds_pop(struct sim_thresholds *index, int *root)
{
    return *root != 0 ? take_root(index, NULL, root) : 0;
}

static int heap_for(const struct pack *pack, const struct pack_term *term)
{
    if (term->below)
        return PACK_NONE;
    if (term->gauge == PACK_GAUGE_AGE || term->gauge == PACK_GAUGE_TIME)
        return first_rising_heap(pack) + sim_wake_level_count(pack) +
               (term->gauge == PACK_GAUGE_TIME);
    if (term->gauge == PACK_GAUGE_COUNT && term->thing < pack->first[PACK_MILESTONE])
        return term->thing;
    const int slot = sim_wake_slot(pack, term);
    return slot != PACK_NONE ? first_rising_heap(pack) + slot : PACK_NONE;
}

bool sim_thresholds_park(struct sim_thresholds *index, const struct pack *pack, int threshold,
                         const struct pack_term *term)
{
    const int heap = heap_for(pack, term);
    if (heap == PACK_NONE)
        return false;
    const ptrdiff_t position = term - sim_threshold_cond(pack, threshold).terms;
    index->nodes[threshold] = (struct sim_threshold){.term = (unsigned char)position};
    index->parked[heap] = merge(index, pack, index->parked[heap], threshold);
    return true;
}

void sim_thresholds_release_risen(struct sim_thresholds *index, struct sim_reading *reading)
{
    const struct pack *pack = reading->sim->pack;
    const int *end = index->parked + sim_thresholds_heap_count(pack);
    for (int *root = index->parked + first_rising_heap(pack); root < end; root++) {
        while (*root != 0 && sim_term_holds(reading, parked_on(index, pack, *root)))
            sim_thresholds_push(index, &index->due, take_root(index, pack, root));
    }
}

bool sim_thresholds_release_count(struct sim_thresholds *index, const struct pack *pack, int thing,
                                  int64_t count)
{
    int *root = &index->parked[thing];
    const int before = *root;
    while (*root != 0 && !num_less(num_from_int(count), parked_on(index, pack, *root)->level))
        sim_thresholds_push(index, &index->due, take_root(index, pack, root));
    return *root != before;
}

void sim_thresholds_watch(const struct sim_thresholds *index, struct sim_wake *wake,
                          const struct sim_reading *reading)
{
    const struct pack *pack = reading->sim->pack;
    const int end = sim_thresholds_heap_count(pack);
    for (int heap = first_rising_heap(pack); heap < end; heap++) {
        if (index->parked[heap] != 0)
            sim_wake_on(wake, reading, parked_on(index, pack, index->parked[heap]));
    }
}
