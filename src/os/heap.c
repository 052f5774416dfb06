#include "os/heap.h"

#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum {
    HEAP_LARGE_BYTES = 48 * 1024
};

/* A copy of a game is mostly spare room. In pages of its own that room is never touched, and so
 * never resident; but glibc stops giving large blocks their own pages once one has been freed. */
void os_heap_be_frugal(void)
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
