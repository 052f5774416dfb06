/* Keeping the heap small, in a process that stays open for months. Both functions do nothing unless
 * the C library is glibc. */
#ifndef OS_HEAP_H
#define OS_HEAP_H

/* Tunes malloc to use little memory. Call it early, before there is a second thread. */
void os_heap_keep_small(void);
/* Gives back to the system what loading has used and freed. */
void os_heap_trim(void);

#endif
