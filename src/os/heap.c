#include "os/heap.h"

#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum {
    HEAP_LARGE_BYTES = 48 * 1024
};

/* A copy of a game is mostly unused space. If the copy has its own pages, that space is never
 * touched and so takes no memory. But glibc stops giving large blocks their own pages once one has
 * been freed, unless the threshold is fixed. */
void os_heap_keep_small(void)
{
#ifdef __GLIBC__
    (void)mallopt(M_MMAP_THRESHOLD, HEAP_LARGE_BYTES);
    (void)mallopt(M_TOP_PAD, 0); /* or they would be cut from the spare end of the heap */
    (void)mallopt(M_ARENA_MAX, 1);
#endif
}

void os_heap_trim(void)
{
#ifdef __GLIBC__
    (void)malloc_trim(0);
#endif
}
